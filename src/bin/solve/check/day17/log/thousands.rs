//! Taking the marks out of numbers such as `1,001`, `1.001`, `1_001` and `1 001`.
//!
//! One line cannot tell `1,001` from the two numbers of `65,100`. The whole log can: a sign that
//! parts two numbers is, on some line, followed by other than three digits, as in `1,1`.

use std::collections::HashSet;

const MARKS: [char; 9] = [',', '.', '_', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// A mark between two stretches of digits.
struct Gap {
    /// Where the mark is in the text.
    at: usize,
    spot: Spot,
    has_the_form_of_thousands: bool,
}

/// What lets the same gap be known on other lines: its mark, and the two bytes before its number.
type Spot = (char, [u8; 2]);

pub(super) fn without_marks(text: &str) -> String {
    let parting = gaps(text).filter(|gap| !gap.has_the_form_of_thousands);
    let parting = HashSet::<Spot>::from_iter(parting.map(|gap| gap.spot));
    let (mut plain, mut copied) = (String::new(), 0);
    for Gap { at, spot: (mark, _), .. } in gaps(text).filter(|gap| !parting.contains(&gap.spot)) {
        plain += &text[copied..at];
        copied = at + mark.len_utf8();
    }
    plain + &text[copied..]
}

fn gaps(text: &str) -> impl Iterator<Item = Gap> {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices(MARKS).filter_map(move |(at, mark)| {
        let (before, after) = (&text[..at], &text[at + mark.len()..]);
        // Columns are padded with spaces, which part numbers just as one space does.
        if !before.ends_with(is_digit) || !after.trim_start_matches(' ').starts_with(is_digit) {
            return None;
        }
        let lead_in = before.trim_end_matches(is_digit);
        let digits_after = after.bytes().take_while(u8::is_ascii_digit).count();
        Some(Gap {
            at,
            spot: (mark.chars().next()?, last_two_bytes(lead_in)),
            has_the_form_of_thousands: before.len() - lead_in.len() <= 3 && digits_after == 3,
        })
    })
}

/// Without padding, and no further back than the start of the line or another number.
fn last_two_bytes(lead_in: &str) -> [u8; 2] {
    let bytes = lead_in.trim_end_matches(' ').bytes().rev();
    let mut bytes = bytes.take_while(|&byte| byte != b'\n' && !byte.is_ascii_digit()).fuse();
    [0; 2].map(|none| bytes.next().unwrap_or(none))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_that_is_always_followed_by_three_digits_goes() {
        for mark in MARKS {
            assert_eq!(without_marks(&format!("h 999\nh 1{mark}001")), "h 999\nh 1001");
        }
    }

    #[test]
    fn a_mark_that_parts_two_numbers_on_another_line_stays() {
        for text in ["1,1\n65,100", " 64  98\n 65 100"] {
            assert_eq!(without_marks(text), text);
        }
    }

    #[test]
    fn one_line_may_have_both() {
        assert_eq!(
            without_marks("at 2,0: h 1\nat 2,999: h 1,001"),
            "at 2,0: h 1\nat 2,999: h 1001"
        );
    }
}
