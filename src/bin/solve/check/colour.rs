//! The colour codes that programs print, which no check wants to read.

/// A colour code has digits that nobody sees:
///
/// ```text
/// rock 12: height ␛[1;32m17␛[0m
/// ```
pub(super) fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let after_code = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain += after_code.strip_prefix(['m', 'K']).unwrap_or(piece);
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_code_is_no_number() {
        assert_eq!(without_colours("rock 12: height \x1b[1;32m17\x1b[0m"), "rock 12: height 17");
    }
}
