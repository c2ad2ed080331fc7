//! Someone else's text, made safe to print.

/// A line, clipped and with its control codes escaped.
pub(super) fn line(text: &str) -> String {
    const WIDTH: usize = 100;

    let shown = |character: char| match character {
        '\\' | '\'' | '"' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let mut escaped = text.trim_end().chars().flat_map(|c| Vec::from_iter(shown(c).chars()));
    let clipped = String::from_iter(escaped.by_ref().take(WIDTH));
    if escaped.next().is_some() { clipped + "…" } else { clipped }
}

/// The last lines of some output that are not blank, each marked as a quotation.
pub(super) fn ending(output: &[u8]) -> Vec<String> {
    let output = String::from_utf8_lossy(output);
    let lines = output.lines().rev().filter(|text| !text.trim().is_empty()).take(6);
    let mut lines = Vec::from_iter(lines.map(|text| format!("  | {}", line(text))));
    lines.reverse();
    lines
}
