//! Which layout a file has, and the cards that it holds in that layout.

mod column_names;
mod column_use;
mod grid;
mod guess;
mod header;
mod list;
mod named_columns;
mod numbering;
mod one_line;
mod pairs;
mod rows;
mod spaces;
mod survey;
mod tally;

use memo_core::Label;

pub(crate) use self::guess::could_mislead;
use self::one_line::OneLine;
use self::rows::Rows;
use self::survey::Survey;
use crate::error::{Cause, Fault};
use crate::note::{Remark, quote};
use crate::pile::Pile;
use crate::syntax::quotes::unquote;
use crate::syntax::{Lines, Preamble};
use crate::{Format, ReadOptions};

enum Layout {
    Cards,
    Rows(Rows),
    Pairs,
    List,
}

impl Layout {
    fn format(&self) -> Format {
        match self {
            Self::Cards => Format::Cards,
            Self::Rows(_) => Format::Rows,
            Self::Pairs => Format::Pairs,
            Self::List => Format::List,
        }
    }
}

/// Whether `part` is more than half of `whole`.
fn most(part: usize, whole: usize) -> bool {
    2 * part > whole
}

/// As much of `line` as a guess needs, so that an endless one is soon refused. It is more than a
/// spreadsheet's widest row of empty cells.
fn glimpse(line: &str) -> &str {
    const BYTES: usize = 1 << 17;
    if line.len() <= BYTES {
        return line;
    }
    let start = &line[..line.floor_char_boundary(BYTES)];
    // Half a word would mislead, but a far-off space is not the edge of one.
    start
        .rsplit_once(' ')
        .filter(|(_, cut)| cut.len() < Label::MAX_CHARS)
        .map_or(start, |(words, _)| words)
}

/// Finds the cards in `text`. `is_csv` is whether the file's name says that it is CSV.
pub(crate) fn find_cards(
    text: &str,
    is_csv: bool,
    options: &ReadOptions,
    remarks: &mut Vec<Remark>,
) -> Result<Pile, Fault> {
    let mut lines = Lines::new(text);
    let preamble = Preamble::take(&mut lines);
    let mut whole = Survey::of(lines, preamble.separator, is_csv);
    let may_be_pairs = options.format.is_none_or(|format| format == Format::Pairs);
    if may_be_pairs && options.columns.is_none() {
        whole = whole.without_list_markers().unwrap_or(whole);
    }
    let is_bare =
        preamble.separator.is_none() && options.columns.is_none() && options.header != Some(true);
    if may_be_pairs
        && is_bare
        && let Some(line) = OneLine::of(&whole)
    {
        let mut pile = Pile::new(Format::Pairs, is_csv);
        line.add_to(&mut pile, remarks)?;
        return Ok(pile);
    }
    let is_told = options.format.is_some() || options.columns.is_some();
    let aligned = may_be_pairs.then(|| whole.in_aligned_columns()).flatten();
    let aligned = aligned.filter(|_| is_told || !guess::has_twins(&whole));
    let is_aligned = aligned.is_some();
    let whole = aligned.unwrap_or(whole);
    let declared = match (options.format, options.columns) {
        (Some(Format::Pairs) | None, Some(_)) => Some(Format::Pairs),
        (Some(format), Some(_)) => return Err(Cause::ColumnsWithoutPairs(format).into()),
        (Some(format), None) => Some(format),
        (None, None) => {
            (preamble.is_anki || is_aligned || header::heads_pairs(&whole, options.header))
                .then_some(Format::Pairs)
        }
    };
    let below_header = (options.header == Some(true)).then(|| whole.without_first_line());
    let survey = below_header.as_ref().unwrap_or(&whole);
    let layout = match declared {
        None => guess::layout(survey, remarks),
        Some(Format::Cards) => Layout::Cards,
        Some(Format::Rows) => Layout::Rows(guess::forced_rows(survey)),
        Some(Format::Pairs) => Layout::Pairs,
        Some(Format::List) => Layout::List,
    };

    let mut pile = Pile::new(layout.format(), is_csv);
    match layout {
        Layout::Cards => add_lines(survey, &mut pile)?,
        Layout::Rows(rows) => rows.add_to(&mut pile, survey)?,
        Layout::Pairs => {
            pairs::add_to(&mut pile, &whole, &preamble, options, remarks)?;
            remarks.extend(whole.tied_separator().filter(|_| is_csv));
        }
        Layout::List => {
            let title = options.header.is_none().then(|| list::likely_title(survey)).flatten();
            remarks.extend(title.map(|line| Remark::ListTitle { text: quote(line.text) }));
            list::add_to(&mut pile, survey)?;
        }
    }
    Ok(pile)
}

fn add_lines(survey: &Survey<'_>, pile: &mut Pile) -> Result<(), Fault> {
    survey.lines(None).try_for_each(|line| pile.add(line.number, &unquote(line.text)))
}
