//! Splitting a program's output into lines, and a line into words and numbers.

use crate::check::colour::without_colours;

#[derive(Clone, Copy, Default)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// The spaces and punctuation between it and the token before.
    pub(super) gap: &'a str,
}

impl Token<'_> {
    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }
}

/// The lines, without colour codes. A progress line that ends in `\r` is a line too.
pub(super) fn lines(text: &str) -> impl Iterator<Item = String> {
    text.split(['\n', '\r']).map(without_colours)
}

pub(super) fn split(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    while let Some(skipped) = line[end..].find(|c: char| c.is_ascii_alphanumeric()) {
        let (gap, mut start) = (end, end + skipped);
        end = start + line[start..].bytes().take_while(u8::is_ascii_alphabetic).count();
        if end == start {
            end = end_of_number(line, start);
            start -= usize::from(has_sign(&line[..start]));
        }
        tokens.push(Token { text: &line[start..end], gap: &line[gap..start] });
    }
    tokens
}

/// The dash in `day 22-1` is no sign.
fn has_sign(before: &str) -> bool {
    matches!(before.as_bytes(), [b'-'] | [.., b' ' | b'=' | b'(', b'-'])
}

/// A number keeps its thousands, its decimals and their exponent: `6,032`, `1.25`, `1.5e+12`. But
/// `6032,503` is two numbers.
fn end_of_number(line: &str, start: usize) -> usize {
    let digits = |from: usize| line[from..].bytes().take_while(u8::is_ascii_digit).count();
    let after = |end: usize, mark: &str| {
        let next = end + mark.len();
        (line[end..].starts_with(mark) && digits(next) > 0).then(|| next + digits(next))
    };
    let (mut end, may_have_thousands) = (start + digits(start), digits(start) <= 3);
    while may_have_thousands && line[end..].starts_with([',', '_']) && digits(end + 1) == 3 {
        end += 4;
    }
    match after(end, ".") {
        Some(end) => after(end, "e+").or(after(end, "e")).unwrap_or(end),
        None => end,
    }
}
