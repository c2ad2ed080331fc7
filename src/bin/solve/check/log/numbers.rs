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

/// The `0` of `4.0` and the `64` of `int64` are numbers too. A reading that picks them soon fails.
pub(crate) fn numbers(line: &str) -> impl Iterator<Item = i64> {
    stretches(line).flat_map(|found| {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complex_number_has_two_parts() {
        assert!(numbers("4j (3-4j)").eq([0, 4, 3, -4]));
    }

    #[test]
    fn a_dash_between_numbers_is_no_minus() {
        assert!(numbers("3-4").eq([3, 4]));
    }

    #[test]
    fn only_a_plain_number_that_stands_alone_is_lone() {
        assert_eq!(lone_number(" 17 (ok)"), Some(17));
        for text in ["15->17", "+2 = 17", "15, now 17", "+2", "1k"] {
            assert_eq!(lone_number(text), None, "{text}");
        }
    }
}
