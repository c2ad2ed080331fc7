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

/// The last lines of some output, each marked as a quotation. Blank lines are left out, and so is a
/// stack below its first frame, which would push out the error above it.
pub(super) fn ending(output: &[u8]) -> Vec<String> {
    let output = String::from_utf8_lossy(output);
    let mut lines =
        Vec::from_iter(output.lines().rev().filter(|text| !text.trim().is_empty()).take(200));
    lines.reverse();
    lines.dedup_by(|below, above| {
        [below, above].iter().all(|text| text.trim_start().starts_with("at "))
    });
    lines[lines.len().saturating_sub(6)..]
        .iter()
        .map(|text| format!("  | {}", line(text)))
        .collect()
}
