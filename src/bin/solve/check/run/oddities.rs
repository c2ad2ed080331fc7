//! The flaws of a file that our parser reads past, and that the user's may trip on.

use solve::Warning;

/// Whether a file has a flaw, and the words for it.
pub(crate) type Flaw = (bool, &'static str);

/// The parser's `warnings`, the flaws that any file may have, and the day's own.
pub(crate) fn list(text: &str, warnings: &[Warning], of_the_day: &[Flaw]) -> Vec<String> {
    let of_any_file = [
        (text.starts_with('\u{feff}'), "it starts with a byte order mark"),
        (text.starts_with(['\n', '\r']), "it starts with a blank line"),
        (text.ends_with("\n\n"), "it ends in a blank line"),
        (text.contains('\r'), "its lines end in CRLF"),
    ];
    let flaws = of_any_file.iter().chain(of_the_day).filter(|(is_present, _)| *is_present);
    warnings.iter().map(Warning::to_string).chain(flaws.map(|&(_, words)| words.into())).collect()
}
