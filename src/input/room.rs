//! Tables that grow with an input. If there is no memory for one, that is an error and no abort.

use super::InputError;

/// Makes room in a table for so many more items.
#[inline]
pub(crate) fn reserve<T>(table: &mut Vec<T>, more: usize) -> Result<(), InputError> {
    table.try_reserve(more).map_err(|_| InputError::out_of_memory())
}

/// As `Vec::push`.
#[inline]
pub(crate) fn push<T>(table: &mut Vec<T>, item: T) -> Result<(), InputError> {
    reserve(table, 1)?;
    table.push(item);
    Ok(())
}

/// As `Vec::with_capacity`.
#[inline]
pub(crate) fn with_capacity<T>(count: usize) -> Result<Vec<T>, InputError> {
    let mut table = Vec::new();
    table.try_reserve_exact(count).map_err(|_| InputError::out_of_memory())?;
    Ok(table)
}

/// As `vec![item; count]`.
#[inline]
pub(crate) fn filled<T: Clone>(item: T, count: usize) -> Result<Vec<T>, InputError> {
    let mut table = with_capacity(count)?;
    table.resize(count, item);
    Ok(table)
}
