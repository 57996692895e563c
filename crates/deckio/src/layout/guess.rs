//! The layout of a file that has no header and does not declare one.

use super::grid::{Grid, count_each};
use super::most;
use super::rows::{Rows, Split, is_simple_row};
use super::survey::{SAMPLE, Survey};
use crate::Format;
use crate::label::{fingerprint, tidy};
use crate::note::{Remark, quote};
use crate::syntax::quotes::unquote;
use crate::syntax::{Line, Separator};

pub(super) enum Layout {
    Cards,
    Rows(Rows),
    Pairs,
    List,
}

pub(super) fn layout(survey: &Survey<'_>, remarks: &mut Vec<Remark>) -> Layout {
    let separator = survey.separator();
    let split_lines = survey.lines_split_by(separator);
    let mostly_split = most(split_lines, survey.rows(separator));
    let mut splits = row_separators(survey).map(Split::At).chain(spaces(survey)).chain(run(survey));
    let rows = splits.find_map(|split| Grid::of(survey, split).as_rows());

    let might_be = match rows {
        Some(_) if !mostly_split => Format::Rows,
        _ if mostly_split => Format::Pairs,
        _ if spaces(survey).is_some() => Format::Rows,
        _ => return Layout::Cards,
    };
    let twins = twin_lines(survey);
    if most(twins.len(), survey.rows(separator)) {
        let is_wide = |rows: &Rows| twins.iter().all(|it| rows.split.cards(it).nth(2).is_some());
        if !rows.as_ref().is_some_and(is_wide) {
            remarks.push(Remark::TwinLines { text: quote(&tidy(twins[0])), might_be });
            return Layout::Cards;
        }
    }
    if let Some(rows) = rows {
        remarks.push(Remark::Rows { between: rows.split.to_string() });
        return Layout::Rows(rows);
    }
    let is_wide = |line: Line<'_>| separator.filled(line.text).nth(2).is_some();
    let is_word_line = || split_lines == 1 && survey.lines(Some(separator)).any(is_wide);
    if mostly_split && !is_word_line() { Layout::Pairs } else { Layout::Cards }
}

/// How to split a file that the user says has rows, whatever it looks like.
pub(super) fn forced_rows(survey: &Survey<'_>) -> Rows {
    let separator = survey.separator();
    let mut likely = row_separators(survey).map(Split::At).chain(spaces(survey));
    likely.find_map(|split| Grid::of(survey, split).as_rows()).unwrap_or_else(|| {
        let has_words = |line: Line<'_>| Split::Words.cards(line.text).nth(1).is_some();
        let split = if 2 * survey.lines_split_by(separator) >= survey.rows(separator) {
            Split::At(separator)
        } else if survey.lines(None).take(SAMPLE).any(has_words) || !twin_lines(survey).is_empty() {
            Split::Words
        } else {
            Split::Run
        };
        Rows { split, title: None }
    })
}

/// The separators that might part rows of cards. With only one row, a title can tie with it.
fn row_separators(survey: &Survey<'_>) -> impl Iterator<Item = Separator> {
    let best = survey.separator();
    Separator::TABULAR.into_iter().filter(move |&separator| {
        let lines = survey.lines_split_by(separator);
        lines > 0 && (separator == best || survey.lines_split_by(best) == 1)
    })
}

/// Spaces might part the cards if the top of the file has a row of characters or numbers.
fn spaces(survey: &Survey<'_>) -> Option<Split> {
    const TOP: usize = 8;
    survey.lines(None).take(TOP).any(|line| is_simple_row(line.text)).then_some(Split::Spaces)
}

fn run(survey: &Survey<'_>) -> Option<Split> {
    let mut lines = survey.lines(None);
    let (Some(line), None) = (lines.next(), lines.next()) else { return None };
    let has_separator = unquote(line.text).contains(char::is_whitespace)
        || Separator::TABULAR.iter().any(|separator| separator.splits(line.text));
    (!has_separator).then_some(Split::Run)
}

/// The lines that have a twin, in order.
fn twin_lines<'a>(survey: &Survey<'a>) -> Vec<&'a str> {
    let lines = || survey.lines(None).take(SAMPLE).map(|line| line.text);
    let prints: Vec<u64> = lines().map(|line| fingerprint(&unquote(line))).collect();
    let separator = survey.separator();
    let twins = lines().zip(count_each(&prints)).filter(|&(_, copies)| copies > 1);
    twins.map(|(line, _)| line).filter(|line| separator.filled(line).next().is_some()).collect()
}
