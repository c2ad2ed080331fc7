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
