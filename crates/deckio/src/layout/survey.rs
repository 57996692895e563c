//! One pass over a file, counting what the guesses rest on.

use memo_core::Deck;

use super::tally::Tally;
use super::{column_names, glimpse, most};
use crate::note::Remark;
use crate::syntax::{Line, Lines, Separator, is_dash};

/// No guess looks at more lines or cells than this. Any deck within the limit has fewer.
pub(super) const SAMPLE: usize = 2 * Deck::MAX_CARDS;

pub(super) struct Survey<'a> {
    lines: Lines<'a>,
    declared: Option<Separator>,
    /// Whether the file's name says that it is CSV.
    is_csv: bool,
    /// A lone first line above the file's only gap.
    pub(super) title: Option<Line<'a>>,
    /// The counts, less a title that does not name columns.
    tally: Tally,
}

impl<'a> Survey<'a> {
    pub(super) fn of(lines: Lines<'a>, declared: Option<Separator>, is_csv: bool) -> Self {
        let tried = declared.as_ref().map_or(&Separator::GUESSED[..], std::slice::from_ref);
        let (mut all, mut below_first) = (Tally::new(tried), Tally::new(tried));
        let (mut first, mut in_gap, mut gaps, mut is_set_off) = (None, false, 0, false);
        for line in lines.clone().take(SAMPLE) {
            let tally = if first.is_none() { &mut all } else { &mut below_first };
            if !tally.count(line.text, declared.is_some()) {
                in_gap = true;
                continue;
            }
            if first.is_some() && (in_gap || line.after_blank) {
                gaps += 1;
                is_set_off |= below_first.filled == 1;
            }
            first = first.or(Some(line));
            in_gap = false;
        }
        let title = first.filter(|_| is_set_off && gaps == 1);
        let is_header = |line: Line<'_>| {
            tried.iter().any(|separator| column_names::head(separator.filled(line.text)))
        };
        if title.is_none_or(is_header) {
            below_first.add(&all);
        }
        Self { lines, declared, is_csv, title, tally: below_first }
    }

    pub(super) fn without_first_line(&self) -> Self {
        let first = self.lines(None).next().map_or(0, |line| line.number);
        Self::of(self.lines.after(first), self.declared, self.is_csv)
    }

    /// The file without the numbers or bullets of a word processor's list, if the tabs after them
    /// hide a pair deck, as in `1.⇥cat - gato`.
    pub(super) fn without_list_markers(&self) -> Option<Self> {
        if self.declared.is_some() || self.separator() != Separator::TAB {
            return None;
        }
        let inner = Self::of(self.lines.without_list_markers(), None, self.is_csv);
        let separator = inner.separator();
        let is_pairs = most(inner.lines_split_by(separator), inner.rows(separator));
        Some(inner).filter(|_| is_pairs && separator != Separator::TAB)
    }

    /// The file as columns that spaces line up, if that splits more lines than any separator.
    pub(super) fn in_aligned_columns(&self) -> Option<Self> {
        const TOP: usize = 64;
        // Spaces may also pad a separator, or follow a list's number or bullet.
        let is_mark = |c: char| "=|;:,\t•*".contains(c) || is_dash(c);
        let is_number = |cell: &str| matches!(cell.trim_start_matches(char::is_numeric), "." | ")");
        let width = |line: Line<'_>| {
            let mut cells = Separator::Gap.filled(glimpse(line.text));
            let (front, back) = (cells.next()?, cells.next()?);
            let is_padding =
                front.ends_with(is_mark) || back.starts_with(is_mark) || is_number(&front);
            (!is_padding).then(|| 2 + cells.count())
        };
        self.lines(None).take(TOP).find_map(width).filter(|_| self.declared.is_none())?;
        let widths: Vec<usize> = self.lines(None).take(SAMPLE).filter_map(width).collect();
        // An empty cell leaves no trace, so with unequal rows the columns cannot be told.
        let is_table = widths.iter().all(|&width| width == widths[0])
            && widths.len() > self.lines_split_by(self.separator()).max(1)
            && most(widths.len(), self.tally.filled);
        is_table.then(|| Self::of(self.lines(None), Some(Separator::Gap), self.is_csv))
    }

    pub(super) fn only_line(&self) -> Option<Line<'a>> {
        let mut lines = self.lines(None);
        lines.next().filter(|_| self.tally.filled <= 1 && lines.next().is_none())
    }

    /// The lines, ready to be split at `separator`: without padding, unless it is their columns.
    pub(super) fn lines(&self, separator: Option<Separator>) -> Lines<'a> {
        if separator.is_some_and(|it| it == Separator::TAB || self.declared.is_some()) {
            // The columns are beyond doubt, so the `;` that ends `&nbsp;` is not an empty one.
            return self.lines.clone();
        }
        self.lines.without(self.padding().filter(|&padding| Some(padding) != separator))
    }

    /// The separator that empty columns leave at the ends of most lines.
    fn padding(&self) -> Option<Separator> {
        let padded = Separator::TABULAR.into_iter().zip(self.tally.padded);
        let (padding, lines) = padded.max_by_key(|&(_, lines)| lines)?;
        most(lines, self.tally.filled).then_some(padding)
    }

    pub(super) fn separator(&self) -> Separator {
        let commonest = self.commonest_separator();
        self.spreadsheet_rival(commonest).unwrap_or(commonest)
    }

    /// In a CSV file, a spreadsheet's separator that is on as many lines as the sign of a sum.
    fn spreadsheet_rival(&self, sign: Separator) -> Option<Separator> {
        if !self.is_csv || !matches!(sign, Separator::EQUALS | Separator::Dash | Separator::Colon) {
            return None;
        }
        let lines = self.lines_split_by(sign);
        let mut rivals = Separator::TABULAR.into_iter().zip(self.tally.tight);
        let ties =
            |&(it, tight): &(_, usize)| tight >= lines && most(self.lines_split_by(it), lines);
        rivals.find(ties).map(|(rival, _)| rival)
    }

    /// The separator that splits the most lines.
    fn commonest_separator(&self) -> Separator {
        let best = self.tally.splits.iter().rev().max_by_key(|&&(_, lines)| lines);
        match best {
            Some(&(separator, lines)) if lines > 0 => separator,
            _ => self.declared.unwrap_or(Separator::COMMA),
        }
    }

    pub(super) fn lines_split_by(&self, separator: Separator) -> usize {
        self.tally.splits.iter().find(|it| it.0 == separator).map_or(0, |it| it.1)
    }

    /// The lines that hold a card if `separator` parts the cells.
    pub(super) fn rows(&self, separator: Separator) -> usize {
        let bare = Separator::TABULAR.into_iter().zip(self.tally.bare);
        let cards = bare.filter(|&(it, _)| it != separator && Some(it) != self.padding());
        self.tally.filled + cards.map(|(_, lines)| lines).sum::<usize>()
    }

    /// A remark if a spreadsheet's separator and a typed one would serve alike.
    pub(super) fn tied_separator(&self) -> Option<Remark> {
        let best = self.commonest_separator();
        if self.spreadsheet_rival(best).is_some() {
            return Some(Remark::SignInCsv { sign: best });
        }
        let ties = |&c: &char| self.lines_split_by(Separator::Char(c)) == self.lines_split_by(best);
        let is_typed = self.declared.is_none() && !Separator::TABULAR.contains(&best);
        [';', ',']
            .into_iter()
            .find(ties)
            .filter(|_| is_typed)
            .map(|other| Remark::SeparatorTie { other })
    }
}
