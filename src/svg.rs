//! What the two pictures share: a card with a title, and text on it.

use std::fmt::Display;
use std::io::{self, Write};

/// The card brings its own background, so a picture reads the same on light and dark pages.
pub(crate) const PAPER: &str = "#fbfaf7";
pub(crate) const INK: &str = "#252b37";
pub(crate) const FAINT_INK: &str = "#667085";
/// The space between the card's edge and its contents.
pub(crate) const PADDING: f64 = 24.0;
/// The height that the title and the subtitle take.
pub(crate) const HEADER: f64 = 76.0;

/// Opens a card that is `size` or, if its title needs it, wider. Returns the width.
pub(crate) fn open(
    out: &mut impl Write,
    (width, height): (f64, f64),
    title: &str,
    subtitle: &str,
) -> io::Result<f64> {
    // Fonts differ, so these widths of a character are generous.
    let text = (12 * title.chars().count()).max(8 * subtitle.chars().count());
    let (width, height) = (width.max(text as f64 + 2.0 * PADDING).ceil(), height.ceil());
    let (inner_width, inner_height) = (width - 1.0, height - 1.0);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13">
<title>{title}</title>
<rect x="0.5" y="0.5" width="{inner_width}" height="{inner_height}" rx="10" fill="{PAPER}" stroke="#c9ccd3"/>
<text x="{PADDING}" y="38" font-size="18" font-weight="bold" fill="{INK}">{title}</text>"##
    )?;
    label(out, (PADDING, 55.0), Anchor::Start, FAINT_INK, subtitle)?;
    Ok(width)
}

pub(crate) fn close(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "</svg>")
}

/// The part of a label that lies at its position.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Start,
    Middle,
}

/// A line of text, level with `y`.
pub(crate) fn label(
    out: &mut impl Write,
    (x, y): (f64, f64),
    anchor: Anchor,
    colour: &str,
    text: impl Display,
) -> io::Result<()> {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
    };
    writeln!(
        out,
        r#"<text x="{x:.1}" y="{y:.1}" dy="0.35em" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
    )
}
