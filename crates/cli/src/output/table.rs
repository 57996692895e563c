//! Aligned columns.

use std::borrow::Borrow;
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
    print_lazily(out, columns, || rows.iter())
}

/// Like [`print()`], for more rows than should be held. They are made twice.
pub(crate) fn print_lazily<const N: usize, Rows: Iterator<Item: Borrow<[String; N]>>>(
    out: &mut Output,
    columns: [(&str, Align); N],
    rows: impl Fn() -> Rows,
) -> io::Result<()> {
    let mut widths = [0; N];
    for row in rows() {
        for ((widest, cell), (heading, _)) in widths.iter_mut().zip(row.borrow()).zip(columns) {
            if let cell @ 1.. = width(cell) {
                *widest = cell.max(*widest).max(width(heading));
            }
        }
    }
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
    rows()
        .try_for_each(|row| writeln!(out, "{}", line(row.borrow().each_ref().map(String::as_str))))
}
