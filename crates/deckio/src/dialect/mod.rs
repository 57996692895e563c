//! Which separator the lines of a table agree on.
//!
//! Each candidate is tried on a sample, and scored by how many lines it splits, how evenly, and
//! how unlikely it is to be a label's own punctuation.

mod candidates;

use std::borrow::Cow;

use foldhash::HashSet;

use self::candidates::Candidate;
use crate::label::trim;
use crate::profile::names;
use crate::table::quotes::masked;
use crate::table::{SAMPLE, Separator, Split, Table, glimpse, marker, most};

/// The best way to split a table's lines.
pub(crate) struct Dialect<'a> {
    pub(crate) table: Table<'a>,
    /// Whether enough lines split for the table to be columns.
    pub(crate) is_agreed: bool,
    /// Whether they split only as prose would, at commas that a space follows.
    pub(crate) is_like_prose: bool,
    /// Another separator that splits as many lines.
    pub(crate) rival: Option<Separator>,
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

impl<'a> Dialect<'a> {
    /// `given` is the only separator to try. `is_csv` is whether the file's name says CSV.
    pub(crate) fn of(table: &Table<'a>, given: Option<&Separator>, is_csv: bool) -> Self {
        if table.is_grid() {
            let rows = table.sample();
            let is_agreed = 4 * rows.iter().filter(|row| row.width() > 1).count() > rows.len();
            return Self { table: table.clone(), is_agreed, is_like_prose: false, rival: None };
        }
        let best = |table: &Table<'a>| Self::best(table, given, is_csv);
        // In `1.⇥first`, the number is a card and not a list's.
        let unmarked = unmarked(table).map(|table| best(&table));
        unmarked.filter(|dialect| dialect.is_agreed).unwrap_or_else(|| best(table))
    }

    fn best(table: &Table<'a>, given: Option<&Separator>, is_csv: bool) -> Self {
        let lines = sample(table);
        let candidates = match given {
            Some(separator) => vec![Candidate::given(separator.clone())],
            None => candidates::of(&lines),
        };
        let mut trials: Vec<Trial> =
            candidates.into_iter().map(|it| Trial::of(it, &lines, is_csv)).collect();
        trials.retain(|trial| trial.splits > 0 || given.is_some());
        trials.sort_by(|a, b| b.score.total_cmp(&a.score));
        let Some(best) = trials.first() else {
            let table = table.split_by(Split::At(Separator::COMMA));
            return Self { table, is_agreed: false, is_like_prose: false, rival: None };
        };

        let separator = &best.candidate.separator;
        // The `;` that ends `&nbsp;` is not an empty column beside tabs.
        let mut split = if separator.is_tabular() { table.clone() } else { unpadded(table) };
        split.split = best.split(&lines);
        let is_agreed = best.splits > 0 && best.candidate.is_enough(best.splits, best.lines);
        let is_like_prose = separator.is_tabular() && !best.is_tight;
        let rival =
            trials[1..].iter().find(|it| it.splits >= best.splits && it.score > 0.9 * best.score);
        let rival = rival.filter(|rival| rival.candidate.is_usual && !best.splits_names);
        Self {
            table: split,
            is_agreed,
            is_like_prose,
            rival: rival.map(|it| it.candidate.separator.clone()),
        }
    }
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

/// What one candidate does to the sample.
struct Trial {
    candidate: Candidate,
    /// The lines that hold more than separators.
    lines: usize,
    /// The lines that it splits.
    splits: usize,
    /// Whether most lines have it with no space after, as a spreadsheet writes it.
    is_tight: bool,
    /// Whether it splits one of the first lines into the usual names of columns.
    splits_names: bool,
    score: f64,
}

impl Trial {
    fn of(candidate: Candidate, sample: &[Cow<'_, str>], is_csv: bool) -> Self {
        let separator = &candidate.separator;
        let (mut widths, mut fronts) = (Vec::new(), HashSet::default());
        let (mut lines, mut titles, mut tight) = (0, 0, 0);
        for line in sample {
            let cells: Vec<_> = separator.cells(line).collect();
            let filled: Vec<&str> =
                cells.iter().map(|it| &**it).filter(|it| !it.is_empty()).collect();
            let is_empty_row = line.chars().all(|c| c.is_whitespace() || c == ',' || c == ';');
            lines += usize::from(!filled.is_empty() && (!is_empty_row || line.len() == 1));
            match filled[..] {
                [front, back, ..] if candidate.cuts_cleanly(front, back) => {
                    widths.push(cells.len());
                    fronts.insert(front.to_owned());
                    tight += usize::from(tight_cells(separator, line) > 1);
                }
                [_] if cells.len() > 1 && separator.is_tabular() && widths.is_empty() => {
                    titles += 1
                }
                [heading] if heading.starts_with('#') || heading.ends_with(':') => titles += 1,
                _ => {}
            }
        }
        // `Translate: cat` and `Translate: dog` are not pairs.
        let is_caption =
            !separator.is_tabular() && commonest(&widths).0 == 2 && 5 * fronts.len() < widths.len();
        let splits = if is_caption { 0 } else { widths.len() };
        // Titles and headings are no evidence against it.
        lines -= if splits > 1 { titles.min(splits + 2) } else { 0 };
        let share = splits as f64 / lines.max(1) as f64;
        let evenness = commonest(&widths).1 as f64 / splits.max(1) as f64;
        let is_tight = 5 * tight >= 4 * splits;
        let is_names = |line: &Cow<'_, str>| names::are_header(separator.filled(line));
        let splits_names = sample.iter().take(3).any(is_names);
        let weight = candidate.weight(is_tight, is_csv) + if splits_names { 0.3 } else { 0.0 };
        let score = share * (weight + 0.05 * evenness);
        Self { candidate, lines, splits, is_tight, splits_names, score }
    }

    /// Whether the separator always parts cells, or is sometimes punctuation or alignment.
    fn split(&self, sample: &[Cow<'_, str>]) -> Split {
        let separator = self.candidate.separator.clone();
        let measure = |width: &dyn Fn(&str) -> usize| {
            let split = sample.iter().filter(|line| separator.filled(line).nth(1).is_some());
            split.map(|line| width(line)).collect::<Vec<_>>()
        };
        let mut widths = measure(&|line| separator.spans(line).count());
        let (usual, times) = commonest(&widths);
        let filled = measure(&|line| separator.filled(line).count());
        let (usually_filled, times_filled) = commonest(&filled);
        let is_even = |times: usize| 10 * times >= 9 * widths.len();
        match separator {
            Separator::Char('\t') if times_filled > times && is_even(times_filled) => {
                Split::Aligned(separator)
            }
            Separator::Char('\t') => Split::At(separator),
            Separator::Spaces | Separator::Leader(' ')
                if usually_filled > 2 && is_even(times_filled) =>
            {
                Split::Aligned(separator)
            }
            Separator::Script => Split::Into(2, separator),
            _ if is_even(times) => Split::Into(usual.max(2), separator),
            _ if separator.is_tabular() && self.is_tight => {
                let width = commonest(&measure(&|line| tight_cells(&separator, line))).0;
                Split::Into(width.max(2), separator)
            }
            _ => {
                widths.sort_unstable();
                Split::Into(widths[widths.len() / 8], separator)
            }
        }
    }
}

/// The cells of `line`, if a separator that a space follows is punctuation.
fn tight_cells(separator: &Separator, line: &str) -> usize {
    1 + separator.spans(line).skip(1).filter(|span| !line[span.start..].starts_with(' ')).count()
}

/// The commonest of `values`, or the least of those that tie, and how often it comes.
fn commonest(values: &[usize]) -> (usize, usize) {
    let mut values = values.to_vec();
    values.sort_unstable();
    let runs = values.chunk_by(PartialEq::eq).rev().map(|run| (run[0], run.len()));
    runs.max_by_key(|&(_, times)| times).unwrap_or_default()
}
