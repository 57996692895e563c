//! Measures and fits text. Everything here counts cells as the screen's buffer does.

use memo_core::text::printable;
use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

/// The cells that `text` is drawn in. Measured whole, a ligature or a half-width voicing mark
/// would come out narrower, and the text would lose its end.
pub(crate) fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let drawn = text.graphemes(true).filter(|it| !it.contains(char::is_control));
    drawn.map(|it| usize::from(it.cell_width())).sum()
}

/// `text`, then spaces up to `columns`.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// Breaks at spaces, and within a long word only between whole characters as people see them.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0);
    for word in printable(text).split(' ') {
        let whole = width(word) <= columns;
        let pieces: Vec<&str> = if whole { vec![word] } else { word.graphemes(true).collect() };
        for (index, piece) in pieces.into_iter().enumerate() {
            let space = usize::from(index == 0 && !line.is_empty());
            if !line.is_empty() && used + space + width(piece) > columns {
                lines.push(std::mem::take(&mut line));
                used = 0;
            } else if space > 0 {
                line.push(' ');
                used += 1;
            }
            line.push_str(piece);
            used += width(piece);
        }
    }
    lines.push(line);
    lines
}

/// `text`, or as much of its start as fits with an ellipsis.
pub(crate) fn cut(text: &str, columns: usize) -> String {
    fitting(text.graphemes(true), text, columns).map_or(text.to_owned(), |it| it.concat() + "…")
}

/// `text`, or as much of its end as fits with an ellipsis.
pub(crate) fn cut_start(text: &str, columns: usize) -> String {
    let end = fitting(text.graphemes(true).rev(), text, columns);
    end.map_or(text.to_owned(), |it| it.into_iter().chain(["…"]).rev().collect())
}

/// The first `graphemes` that leave room for an ellipsis; `None` if all of `text` fits.
fn fitting<'a>(
    graphemes: impl Iterator<Item = &'a str>,
    text: &str,
    columns: usize,
) -> Option<Vec<&'a str>> {
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += width(grapheme);
        used <= columns
    };
    (width(text) > columns).then(|| graphemes.take_while(fits).collect())
}
