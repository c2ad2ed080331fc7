//! Scans that test many bytes at once. The fixed-size loops compile to vector instructions, as
//! long as the test is a plain comparison.

use super::{InputError, room};

/// How many bytes at the start of `bytes` pass `test`.
#[inline]
pub(crate) fn span(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let (chunks, rest) = bytes.as_chunks::<16>();
    let passes = |chunk: &[u8; 16]| chunk.iter().fold(true, |all, &byte| all & test(byte));
    let whole = chunks.iter().take_while(|chunk| passes(chunk)).count();
    let last = chunks.get(whole).map_or(rest, |chunk| chunk);
    16 * whole + last.iter().take_while(|&&byte| test(byte)).count()
}

/// One bit for each byte, lowest bit first, set where the byte passes `test`. Zeros follow,
/// so that `bits_from` can start at any of them.
pub(crate) fn pack(bytes: &[u8], test: impl Fn(u8) -> bool) -> Result<Vec<u8>, InputError> {
    // Multiplying by this moves the lowest bit of each of eight bytes into the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;

    let mut bits = room::with_capacity(bytes.len() / 8 + 40)?;
    for chunk in bytes.chunks(256) {
        let mut passed = [0; 256];
        for (flag, &byte) in passed.iter_mut().zip(chunk) {
            *flag = u8::from(test(byte));
        }
        let words = passed.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        bits.extend(words.map(|word| (word.wrapping_mul(GATHER) >> 56) as u8));
    }
    bits.extend([0; 8]);
    Ok(bits)
}

/// Packed bits from `bit` on: 57 or more of them, then zeros.
#[inline]
pub(crate) fn bits_from(bits: &[u8], bit: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bits[bit / 8..bit / 8 + 8]);
    u64::from_le_bytes(word) >> (bit % 8)
}
