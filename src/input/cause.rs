//! Causes of a bad input that show in its text, whichever day it is for.

/// What probably put a wrong character at byte `offset`.
pub(super) fn of(text: &str, offset: usize) -> Option<&'static str> {
    let rest = &text[offset..];
    let is_padding = |character| matches!(character, '\0' | '\x1a');
    let zeros = text.as_bytes().first_chunk().map(|bytes| bytes.map(|byte| byte == 0));
    Some(if matches!(zeros, Some([true, false, true, false] | [false, true, false, true])) {
        "the file may be UTF-16: save it as UTF-8"
    } else if is_web_page(text.trim_ascii_start()) {
        "this looks like a web page, so the download may have failed"
    } else if ["&gt;", "&lt;", "&amp;", "&nbsp;", "&#"].iter().any(|code| rest.starts_with(code)) {
        "the text is escaped as HTML, as in `&gt;` for `>` and `&lt;` for `<`: put those back"
    } else if !text.lines().any(is_of_a_puzzle) {
        "there is no puzzle input in this text, so the download may have failed"
    } else if rest.starts_with(is_padding)
        && rest.chars().all(|character| is_padding(character) || character.is_ascii_whitespace())
    {
        "the file ends in zero bytes or a Ctrl-Z: remove them"
    } else if rest.starts_with('\r') && !rest.starts_with("\r\n") {
        "lines end in LF or CRLF: save the file with either"
    } else {
        return None;
    })
}

fn is_web_page(text: &str) -> bool {
    text.starts_with("<!") || text.starts_with("<html") || text.contains("</") && is_tag(text)
}

fn is_tag(text: &str) -> bool {
    matches!(text.as_bytes(), [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'?', ..])
}

/// Whether at least half of the line is jets or tiles, or all of it is a path with a turn.
fn is_of_a_puzzle(line: &str) -> bool {
    let shown = || line.chars().filter(|c| !c.is_whitespace() && !c.is_control());
    let marks = shown().filter(|&character| "<>.#".contains(character)).count();
    let is_turn = |character| "LRlr".contains(character);
    marks > 0 && 2 * marks >= shown().count()
        || line.contains(is_turn) && shown().all(|c| c.is_ascii_digit() || is_turn(c))
}
