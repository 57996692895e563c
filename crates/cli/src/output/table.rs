//! Aligned columns.

use std::io::{self, Write};

use memo_core::text::{pad, width};

use super::{Output, style};

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Prints `rows` under the headings of `columns`. A column with nothing in it is left out.
pub(crate) fn print<const N: usize>(
    out: &mut Output,
    columns: [(&str, Align); N],
    rows: &[[String; N]],
) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
        if widest == 0 { 0 } else { widest.max(width(columns[column].0)) }
    });
    let line = |cells: [&str; N]| {
        let shown = (0..N).filter(|&column| widths[column] > 0);
        let cells = shown.map(|column| match columns[column].1 {
            Align::Left => pad(cells[column], widths[column]),
            Align::Right => " ".repeat(widths[column] - width(cells[column])) + cells[column],
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let headings = out.paint(style::STRONG, line(columns.map(|(heading, _)| heading)));
    writeln!(out, "{headings}")?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(row.each_ref().map(String::as_str))))
}
