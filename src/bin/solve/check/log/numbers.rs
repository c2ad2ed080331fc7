//! The whole numbers on a line.

/// Any greater number is read as this, so that sums and differences cannot overflow.
pub(crate) const VAST: i64 = 1 << 60;
/// What programs put between thousands.
const MARKS: [char; 9] = [',', '.', '_', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// The `0` of `4.0` and the `64` of `int64` are numbers too. They follow no track. There are no
/// signs, as no right value has one.
pub(crate) fn numbers(line: &str) -> impl Iterator<Item = i64> {
    line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).map(value)
}

/// The number that a text begins with, if it is plain and the only one. A stated line needs that, as
/// any of these may mean 17:
///
/// ```text
/// 15->17
/// +2 = 17
/// 15, now 17
/// ```
pub(crate) fn lone_number(text: &str) -> Option<i64> {
    let (number, after) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let number = number.trim_start();
    let (sign, size) = number.strip_prefix('-').map_or((1, number), |size| (-1, size));
    let mut groups = size.split(MARKS);
    let is_plain = groups.clone().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
        && !groups.next()?.is_empty()
        && groups.all(|thousands| thousands.len() == 3)
        && !after.starts_with(char::is_alphabetic);
    is_plain.then(|| sign * value(&size.replace(MARKS, "")))
}

fn value(digits: &str) -> i64 {
    digits.parse().map_or(VAST, |value: i64| value.min(VAST))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_number_that_stands_alone_is_lone() {
        for (text, number) in [(" 17 (ok)", 17), ("-1", -1), ("1,514,285", 1_514_285)] {
            assert_eq!(lone_number(text), Some(number), "{text}");
        }
        for text in ["15->17", "+2 = 17", "15, now 17", "+2", "1k", "15, 170", "15,17", ".500"] {
            assert_eq!(lone_number(text), None, "{text}");
        }
    }
}
