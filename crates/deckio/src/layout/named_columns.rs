//! The columns that a header sets aside for the pairs.

use super::column_names::{self, Role};
use super::glimpse;
use super::survey::SAMPLE;
use crate::syntax::{Line, Lines, Separator};

/// Columns count from 1.
pub(super) struct NamedColumns {
    /// The front and the back of each table. Several may stand side by side.
    pub(super) pairs: Vec<[usize; 2]>,
    /// The other columns whose names could head cards.
    pub(super) spare: Vec<usize>,
}

impl NamedColumns {
    /// `None` unless `header` is column names that stand above their columns. `numbering` only
    /// numbers the rows, and `ignored` are Anki's own.
    pub(super) fn of(
        header: Line<'_>,
        rows: Lines<'_>,
        separator: Separator,
        numbering: Option<usize>,
        ignored: &[usize],
    ) -> Option<Self> {
        let text = glimpse(header.text);
        if !column_names::head(separator.filled(text)) || only_lines_up(text, rows, separator) {
            return None;
        }
        let cells = (1..).zip(separator.cells(text));
        let cells = cells.filter(|(column, name)| !name.is_empty() && !ignored.contains(column));
        let (columns, names): (Vec<usize>, Vec<_>) = cells.unzip();
        if columns.len() == 2 && numbering == Some(columns[0]) {
            // The numbers have no name, so each name is one column left of its own.
            return None;
        }
        let role = |index: usize| match column_names::role(&names[index]) {
            _ if numbering == Some(columns[index]) => Role::Numbering,
            role => role,
        };
        let (mut pairs, mut spare) = (Vec::new(), Vec::new());
        for table in column_names::tables(&names) {
            let mut ranked: Vec<_> = table.map(|index| (role(index), columns[index])).collect();
            let is_side = |it: &&(Role, usize)| it.0 == Role::Side;
            if ranked.iter().filter(is_side).count() < 2 {
                ranked.iter_mut().for_each(|it| it.0 = it.0.max(Role::Name));
            }
            ranked.sort_unstable();
            let [(_, one), (_, other), rest @ ..] = ranked.as_slice() else { continue };
            pairs.push([*one.min(other), *one.max(other)]);
            spare.extend(rest.iter().filter(|it| it.0 <= Role::Name).map(|it| it.1));
        }
        (!pairs.is_empty()).then_some(Self { pairs, spare })
    }
}

/// Whether tabs or spaces were typed until the words lined up, so that their number means nothing.
fn only_lines_up(header: &str, rows: Lines<'_>, separator: Separator) -> bool {
    if separator != Separator::TAB {
        return separator == Separator::Gap;
    }
    // How many cells a line has, how many are filled, and the last of those.
    let measure = |line: &str| {
        (1..).zip(separator.cells(glimpse(line))).fold(
            (0, 0, 0),
            |(_, filled, last), (at, cell)| {
                if cell.is_empty() { (at, filled, last) } else { (at, filled + 1, at) }
            },
        )
    };
    let (width, names, last_name) = measure(header);
    let (mut is_ragged, mut is_astray) = (false, names < last_name);
    for (cells, filled, last) in rows.take(SAMPLE).map(|line| measure(line.text)) {
        if filled > names {
            return false;
        }
        is_ragged |= filled > 1 && cells != width;
        is_astray |= last > last_name;
    }
    is_ragged && is_astray
}
