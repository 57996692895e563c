//! The layout of a file that has no header and does not declare one.

use super::grid::{Grid, MOST_TITLE_LINES, count_each};
use super::rows::{Rows, Split};
use super::spaces::is_simple_row;
use super::survey::{SAMPLE, Survey};
use super::{Layout, column_names, most};
use crate::Format;
use crate::label::{fingerprint, tidy};
use crate::note::{Remark, quote};
use crate::syntax::quotes::unquote;
use crate::syntax::{Line, Separator};

pub(super) fn layout(survey: &Survey<'_>, remarks: &mut Vec<Remark>) -> Layout {
    let separator = survey.separator();
    let (split_lines, lines) = (survey.lines_split_by(separator), survey.rows(separator));
    let mostly_split = most(split_lines, lines);
    let mut splits = likely_splits(survey);
    if splits.is_empty() && !mostly_split {
        return Layout::Cards;
    }

    let twins = twin_lines(survey);
    let mostly_twins = most(twins.len(), lines);
    if mostly_twins {
        splits.retain(|split| twins.iter().all(|line| split.is_wide(line)));
    }
    if let Some(rows) = splits.into_iter().find_map(|split| Grid::of(survey, split).as_rows()) {
        remarks.push(Remark::Rows { between: rows.split.to_string() });
        return Layout::Rows(rows);
    }
    if mostly_twins {
        let might_be = if mostly_split { Format::Pairs } else { Format::Rows };
        let divides =
            |line: &&str| if mostly_split { separator.splits(line) } else { is_simple_row(line) };
        let example = twins.into_iter().find(divides);
        remarks
            .extend(example.map(|line| Remark::TwinLines { text: quote(&tidy(line)), might_be }));
        return Layout::Cards;
    }
    let is_wide = |line: Line<'_>| Split::At(separator).is_wide(line.text);
    let is_word_line = || split_lines == 1 && survey.lines(None).last().is_some_and(is_wide);
    if mostly_split && !is_word_line() { Layout::Pairs } else { Layout::Cards }
}

/// Whether a file that spaces seem to part into columns is playable as cards or rows instead.
pub(super) fn has_twins(survey: &Survey<'_>) -> bool {
    let is_rows = |split| Grid::of(survey, split).as_rows().is_some();
    most(twin_lines(survey).len(), survey.rows(survey.separator()))
        || likely_splits(survey).into_iter().any(is_rows)
}

/// How to split a file that the user says has rows, whatever it looks like.
pub(super) fn forced_rows(survey: &Survey<'_>) -> Rows {
    let separator = survey.separator();
    let mut likely = likely_splits(survey).into_iter();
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

/// Whether `label`, bare on a line of a file in which every line has a twin, could be read as
/// anything but itself.
pub(crate) fn could_mislead(label: &str) -> bool {
    let is_instruction = label.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="));
    let is_header = |it: &Separator| it.splits(label) && column_names::head(it.filled(label));
    is_instruction
        || label.starts_with(['#', '%', '{', '<', ',', ';'])
        || label.ends_with([',', ';'])
        || !label.chars().all(char::is_alphanumeric)
            && (label.contains('"')
                || Separator::TABULAR.iter().any(|&it| Split::At(it).is_wide(label))
                || Split::Spaces.is_wide(label)
                || Separator::GUESSED.iter().any(is_header))
}

/// The ways of splitting that might give rows of cards, by tests that cost little.
fn likely_splits(survey: &Survey<'_>) -> Vec<Split> {
    const TOP: usize = 32;
    let is_enough = |rows: usize, lines| rows > 0 && most(rows + MOST_TITLE_LINES, lines);
    let best = survey.separator();
    let tabular = Separator::TABULAR.into_iter().filter(|&separator| {
        let (rows, lines) = (survey.lines_split_by(separator), survey.rows(separator));
        // Over a few rows, a title's punctuation may split more lines than the true separator.
        is_enough(rows, lines)
            && (separator == best || rows + survey.lines_split_by(best) <= lines + 1)
    });
    let top: Vec<bool> =
        survey.lines(None).take(TOP).map(|line| is_simple_row(line.text)).collect();
    let spaces = is_enough(top.iter().filter(|&&is_row| is_row).count(), top.len());
    let run = survey.only_line().is_some_and(|line| {
        !unquote(line.text).contains(char::is_whitespace)
            && Separator::TABULAR.iter().all(|&separator| survey.lines_split_by(separator) == 0)
    });
    let others = [spaces.then_some(Split::Spaces), run.then_some(Split::Run)];
    tabular.map(Split::At).chain(others.into_iter().flatten()).collect()
}

/// The lines that have a twin, in order. Empty rows do not count.
fn twin_lines<'a>(survey: &Survey<'a>) -> Vec<&'a str> {
    let separator = Some(survey.separator()).filter(|it| Separator::TABULAR.contains(it));
    let is_empty = |line: &str| separator.is_some_and(|it| it.filled(line).next().is_none());
    let mut lines: Vec<&str> = survey.lines(None).take(SAMPLE).map(|line| line.text).collect();
    let prints: Vec<u64> = lines.iter().map(|line| fingerprint(&unquote(line))).collect();
    let mut copies = count_each(&prints).into_iter();
    lines.retain(|line| copies.next() > Some(1) && !is_empty(line));
    lines
}
