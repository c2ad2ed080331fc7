//! The whole numbers on a line.

/// Any greater number is read as this, so that sums and differences cannot overflow.
pub(crate) const VAST: i64 = 1 << 60;

/// A stretch of digits, with all of the line before and after it.
#[derive(Clone, Copy)]
struct Digits<'a> {
    before: &'a str,
    digits: &'a str,
    after: &'a str,
}

pub(crate) fn numbers(line: &str) -> impl Iterator<Item = i64> {
    let whole = stretches(line).filter(|&found| !is_fraction(found) && !is_part_of_a_type(found));
    whole.flat_map(|found| {
        let real_part = lacks_its_real_part(found).then_some(0);
        let size = value(found.digits);
        real_part.into_iter().chain([if is_negative(found) { -size } else { size }])
    })
}

/// The number that a text begins with, if it is plain and the only one. The certain shape asks for
/// that, as any of these may mean 17:
///
/// ```text
/// 15->17
/// +2 = 17
/// 15, now 17
/// ```
pub(crate) fn lone_number(text: &str) -> Option<i64> {
    let mut found = stretches(text.trim_start());
    let Digits { before, digits, after } = found.next()?;
    let is_plain = ["", "-"].contains(&before) && !after.starts_with(char::is_alphabetic);
    let size = value(digits);
    (is_plain && found.next().is_none()).then_some(if before == "-" { -size } else { size })
}

fn stretches(line: &str) -> impl Iterator<Item = Digits<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].bytes().position(|byte| byte.is_ascii_digit())?;
        end = start + line[start..].bytes().take_while(u8::is_ascii_digit).count();
        Some(Digits { before: &line[..start], digits: &line[start..end], after: &line[end..] })
    })
}

fn value(digits: &str) -> i64 {
    digits.parse().map_or(VAST, |value: i64| value.min(VAST))
}

/// The `0` of `4.0` is no number of its own.
fn is_fraction(found: Digits<'_>) -> bool {
    matches!(found.before.as_bytes(), [.., b'0'..=b'9', b'.'])
}

/// Nor is the `64` of `np.int64(32)`.
fn is_part_of_a_type(found: Digits<'_>) -> bool {
    (found.before.ends_with("int") || found.before.ends_with("float"))
        && found.after.starts_with('(')
}

/// Python prints the complex number `0+4j` as `4j`.
fn lacks_its_real_part(found: Digits<'_>) -> bool {
    found.after.starts_with('j') && !is_joined_by_a_sign(found)
}

/// The dash of `3-4` is no minus, but that of `3-4j` is.
fn is_negative(found: Digits<'_>) -> bool {
    found.before.ends_with('-') && (found.after.starts_with('j') || !is_joined_by_a_sign(found))
}

fn is_joined_by_a_sign(found: Digits<'_>) -> bool {
    matches!(found.before.as_bytes(), [.., b'0'..=b'9', b'-' | b'+'])
}
