//! An entry that runs on to the next line, as in text from a PDF.

use std::ops::Range;

use super::TablePlan;
use crate::profile::script_of;
use crate::table::{Cell, Row};

/// No editor breaks a shorter line, and no card shows the end of a longer one.
const FULL_LINES: Range<usize> = 60..1000;

impl TablePlan<'_> {
    /// The table's rows, with such entries made whole.
    pub(crate) fn rows(&self) -> Box<dyn Iterator<Item = Row<'_>> + '_> {
        if self.typed_separator().is_none() || self.sides != [[[1], [2]]] {
            return self.table.rows();
        }
        let is_counted = |row: &Row<'_>| self.asides.kind_of(row).is_none();
        let first_line =
            self.table.body().filter(is_counted).nth(self.skipped).map_or(0, |it| it.line);
        let are_sentences =
            self.profile.get(&2).is_some_and(|it| it.share(|it| it.ends_with('.')) > 0.8);
        let goes_on = move |row: &Row<'_>, below: &Row<'_>| {
            row.line >= first_line && self.runs_on(row, below, are_sentences)
        };
        let mut rows = self.table.rows().peekable();
        Box::new(std::iter::from_fn(move || {
            let mut row = rows.next()?;
            while let Some(below) = rows.next_if(|below| goes_on(&row, below)) {
                match &mut row.cells[..] {
                    [_, back] => back.text.to_mut().extend([" ", below.get(1)]),
                    _ => row.cells.push(Cell { column: 2, text: below.get(1).to_owned().into() }),
                }
            }
            Some(row)
        }))
    }

    /// `are_sentences` is whether most backs end in a full stop, so that one with none is unfinished.
    fn runs_on(&self, row: &Row<'_>, below: &Row<'_>, are_sentences: bool) -> bool {
        let ([Cell { column: 1, text: rest }], None, None) =
            (&below.cells[..], row.heading, below.heading)
        else {
            return false;
        };
        let script = |column: usize| self.profile.get(&column)?.script;
        match &row.cells[..] {
            // Only a difference of script shows that a lone line is a back.
            [front] => {
                !below.after_gap
                    && [script_of(&front.text), script_of(rest)] == [script(1), script(2)]
                    && script(1).zip(script(2)).is_some_and(|(one, other)| one != other)
                    && !rest.starts_with(['#', '/'])
                    && !front.text.ends_with(|c: char| c.is_numeric() || c == ':')
            }
            [front, back] => {
                let length = front.text.len() + back.text.len();
                let is_full = FULL_LINES.contains(&length) && !below.after_gap;
                (is_full || are_sentences && length < FULL_LINES.end)
                    && back.text.ends_with(|c: char| c.is_lowercase() || c == ',')
                    && rest.starts_with(char::is_lowercase)
                    && (rest.ends_with('.') || rest.split(' ').nth(3).is_some())
                    && script_of(rest) == script_of(&back.text)
            }
            _ => false,
        }
    }
}
