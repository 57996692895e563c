//! A pair whose back slipped onto the next line, as happens in text from a PDF.

use super::TablePlan;
use crate::profile::script_of;
use crate::table::{Cell, Row};

impl TablePlan<'_> {
    /// The table's rows, where a lone front and a lone back below it are one. Only a difference of
    /// script can show that.
    pub(crate) fn rows(&self) -> Box<dyn Iterator<Item = Row<'_>> + '_> {
        let script = |column: usize| self.profile.get(&column)?.script;
        let scripts = [script(1), script(2)];
        if self.table.is_grid()
            || self.skipped > 0
            || self.sides != [[[1], [2]]]
            || scripts.contains(&None)
            || scripts[0] == scripts[1]
        {
            return self.table.rows();
        }
        let is_lone = move |row: &Row<'_>, side: usize| {
            row.width() == 1 && row.heading.is_none() && script_of(row.get(1)) == scripts[side]
        };
        let mut rows = self.table.rows().peekable();
        Box::new(std::iter::from_fn(move || {
            let mut row = rows.next()?;
            let is_front =
                is_lone(&row, 0) && !row.get(1).ends_with(|c: char| c.is_numeric() || c == ':');
            if let Some(below) = rows.next_if(|it| is_front && !it.after_gap && is_lone(it, 1)) {
                row.cells.extend(below.cells.into_iter().map(|it| Cell { column: 2, ..it }));
            }
            Some(row)
        }))
    }
}
