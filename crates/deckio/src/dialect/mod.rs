//! Which separator the lines of a table agree on.
//!
//! Each candidate is tried on a sample, and scored by how many lines it splits, how evenly, and
//! how unlikely it is to be a label's own punctuation.

mod candidates;
mod spare;
mod trial;

use std::borrow::Cow;

use memo_core::text::listed;

use self::candidates::Candidate;
use self::trial::Trial;
use crate::Format;
use crate::label::trim;
use crate::note::{Note, NoteKind, Remedy, quote};
use crate::table::quotes::masked;
use crate::table::{Cut, SAMPLE, Separator, Split, Table, glimpse, marker, most};

/// The best way to split a table's lines.
pub(crate) struct Dialect<'a> {
    pub(crate) table: Table<'a>,
    /// Whether enough lines split for the table to be columns.
    pub(crate) is_agreed: bool,
    /// Whether they split only as prose would, at commas that a space follows or wide ones.
    pub(crate) is_like_prose: bool,
    /// What the user should check, if another separator was used too or would do as well.
    pub(crate) doubt: Option<Note>,
}

/// `table` without the separator that empty columns leave at the ends of most lines.
pub(crate) fn unpadded<'a>(table: &Table<'a>) -> Table<'a> {
    let lines = sample(table);
    let padding = |&c: &char| {
        let is_padded = |line: &&&str| line.starts_with(c) || line.ends_with(c);
        let is_bare = |line: &&str| Separator::Char(c).strip(line).is_empty();
        let edged =
            lines.iter().map(|line| line.trim_matches(|it: char| it != c && it.is_whitespace()));
        let filled: Vec<&str> = edged.filter(|line| !is_bare(line)).collect();
        most(filled.iter().filter(is_padded).count(), filled.len())
    };
    let mut table = table.clone();
    table.padding = Separator::TABULAR.iter().rev().copied().find(padding);
    table
}

/// `table` without its list numbers or bullets, if it has them.
pub(crate) fn unmarked<'a>(table: &Table<'a>) -> Option<Table<'a>> {
    if table.keeps_markers {
        return None;
    }
    let mut unmarked = table.clone();
    unmarked.has_markers = true;
    marker::mark_most(table.lines().take(SAMPLE).map(|line| line.text)).then_some(unmarked)
}

/// Whether the bullets are cells, such as a `+` beside each word that is learnt: the lines that lack
/// one have as many tabs.
fn has_column_of_marks(table: &Table<'_>) -> bool {
    let (mut marked, mut plain) = (Vec::new(), Vec::new());
    for line in table.lines().take(SAMPLE).map(|line| glimpse(line.text)) {
        let tabs = line.trim_end().matches('\t').count();
        if marker::is_bulleted(line) { &mut marked } else { &mut plain }.push(tabs);
    }
    let width = marked.first().filter(|&&tabs| tabs > 1);
    width.is_some_and(|width| most(plain.iter().filter(|it| *it == width).count(), plain.len()))
}

impl<'a> Dialect<'a> {
    /// `given` is the only separator to try. `is_csv` is whether the file's name says CSV.
    pub(crate) fn of(table: &Table<'a>, given: Option<&Separator>, is_csv: bool) -> Self {
        if table.is_grid() {
            // Rows are often numbered before they are filled in.
            let mut rows = table.sample();
            rows.retain(|row| row.width() > 1 || row.texts().any(|it| it.parse::<u32>().is_err()));
            let is_agreed = 4 * rows.iter().filter(|row| row.width() > 1).count() > rows.len();
            return Self::plain(table.clone(), is_agreed);
        }
        let best = |table: &Table<'a>| Self::best(table, given, is_csv);
        // In `1.⇥first`, the number is a card and not a list's.
        let unmarked =
            unmarked(table).filter(|_| !has_column_of_marks(table)).map(|table| best(&table));
        unmarked.filter(|dialect| dialect.is_agreed).unwrap_or_else(|| best(table))
    }

    /// Whether so many lines split that each must be an entry of its own. Any line of two
    /// sentences splits at a full stop, so that shows nothing.
    pub(crate) fn has_columns(&self) -> bool {
        let rows = self.table.sample();
        let split = rows.iter().filter(|row| row.width() > 1).count();
        self.is_agreed
            && !self.table.split.separator().is_some_and(Separator::is_full_stop)
            && 100 * split > rows.len() * if self.is_like_prose { 90 } else { 66 }
    }

    fn plain(table: Table<'a>, is_agreed: bool) -> Self {
        Self { table, is_agreed, is_like_prose: false, doubt: None }
    }

    fn best(table: &Table<'a>, given: Option<&Separator>, is_csv: bool) -> Self {
        let lines = sample(table);
        let candidates = match given {
            Some(separator) => vec![Candidate::given(separator.clone())],
            None => candidates::of(&lines),
        };
        let mut trials = Trial::ranked(candidates, &lines, is_csv);
        trials.retain(|trial| trial.splits > 0 || given.is_some());
        let Some(best) = trials.first() else {
            return Self::plain(table.split_by(Split::At(Separator::COMMA)), false);
        };

        let separator = &best.candidate.separator;
        // The `;` that ends `&nbsp;` is not an empty column beside tabs.
        let mut split = if separator.is_tabular() { table.clone() } else { unpadded(table) };
        split.split = best.split(&lines);
        let is_agreed = best.is_enough();
        let spares = match given {
            None if is_agreed => match items(table, &lines) {
                Some(items) => spare::of(separator, &items, true),
                None => spare::of(separator, &lines, false),
            },
            _ => Vec::new(),
        };
        let width = if let Split::Into(cut) = &split.split { cut.width } else { 2 };
        let others = separator.slip().into_iter().chain(spares.iter().cloned());
        split.spares = others.map(|it| Split::Into(Cut::new(width, it))).collect();
        let rival = trials[1..].iter().find(|it| {
            it.splits >= best.splits
                && it.score > 0.9 * best.score
                && it.front_bytes != best.front_bytes
                && it.candidate.rivals(separator)
                && !best.splits_names
        });
        let is_like_prose = separator.is_tabular() && !best.is_tight
            || matches!(separator, Separator::Char('，' | '、' | '；'));
        let doubt = doubt(separator, rival.map(|it| &it.candidate.separator), &spares);
        let doubt = doubt.or_else(|| is_like_prose.then(|| guessed_cut(&split))?);
        let doubt = doubt.or_else(|| guessed_slip(&split));
        let doubt = doubt.or_else(|| best.candidate.may_be_in_words().then(|| in_words(separator)));
        Self { table: split, is_agreed, is_like_prose, doubt }
    }
}

fn doubt(used: &Separator, rival: Option<&Separator>, spares: &[Separator]) -> Option<Note> {
    let (message, remedy) = match (rival, spares) {
        (Some(rival), _) => (format!("though {rival} would split as many lines"), rival),
        (None, [_, ..]) => (format!("or at {} where a line has none", listed(spares, "or")), used),
        (None, []) => return None,
    };
    let note = Note::doubt(NoteKind::Separator, format!("split at {used}, {message}"));
    Some(note.offering(remedy.name().map(Remedy::Separator)))
}

fn in_words(used: &Separator) -> Note {
    let message = format!("split at {used}, which may be part of the words");
    Note::doubt(NoteKind::Separator, message).offering([Remedy::Format(Format::List)])
}

/// Where the sides are parted as words are, `to go, to walk, ir` could be cut in either place.
fn guessed_cut(table: &Table<'_>) -> Option<Note> {
    let Split::Into(cut) = &table.split else { return None };
    let line = table.lines().take(SAMPLE).find(|line| cut.is_a_guess(glimpse(line.text)))?;
    let (text, number, separator) = (quote(line.text), line.number, &cut.separator);
    let message = format!(
        "{text}, on line {number}, has too many {separator}, so the last are taken for punctuation; if not, put each side in quotes"
    );
    Some(Note::doubt(NoteKind::Separator, message))
}

/// Among lines of three cells, `key:value pair: x` lacks either a space or a cell.
fn guessed_slip(table: &Table<'_>) -> Option<Note> {
    let Split::Into(Cut { separator, width: width @ 3.., .. }) = &table.split else { return None };
    let slip = separator.slip()?;
    let line = table.lines().take(SAMPLE).find(|line| {
        let text = glimpse(line.text);
        let cells = separator.spans(text).count();
        (2..*width).contains(&cells) && slip.spans(text).nth(cells).is_some()
    })?;
    let (text, number) = (quote(line.text), line.number);
    let message = format!(
        "{text}, on line {number}, has too few {separator}, so it is also cut at one that is typed differently; if that is part of a side, put the side in quotes"
    );
    Some(Note::doubt(NoteKind::Separator, message))
}

/// The first items of a list that marks nearly all its lines. The others are titles.
fn items<'t>(table: &Table<'_>, sample: &[Cow<'t, str>]) -> Option<Vec<Cow<'t, str>>> {
    let mut marked = table.has_markers.then(|| table.clone())?;
    marked.has_markers = false;
    let is_item = marked.lines().map(|line| marker::split(line.text).is_some());
    let items: Vec<_> =
        sample.iter().zip(is_item).filter(|it| it.1).map(|it| it.0.clone()).collect();
    (5 * items.len() >= 4 * sample.len()).then_some(items)
}

/// The first lines, with a letter in place of each quoted cell.
fn sample<'t>(table: &'t Table<'_>) -> Vec<Cow<'t, str>> {
    const BYTES: usize = 1 << 18;
    let mut bytes = 0;
    let lines = table.lines().take(SAMPLE).map(|line| masked(glimpse(line.text)));
    let mut sample = Vec::new();
    for line in lines.filter(|line| !trim(line).is_empty()) {
        bytes += line.len();
        sample.push(line);
        if bytes > BYTES {
            break;
        }
    }
    sample
}
