//! Words that are each dealt twice.

use super::rows::Split;
use super::survey::{SAMPLE, Survey};
use super::{add_lines, column_names, glimpse};
use crate::error::Fault;
use crate::label::trim;
use crate::pile::Pile;
use crate::syntax::{Line, Separator};

/// A list has one word a line, or all its words on one line.
pub(super) fn add_to(pile: &mut Pile, survey: &Survey<'_>) -> Result<(), Fault> {
    if let Some(line) = survey.only_line() {
        let separator = Separator::TABULAR.into_iter().find(|it| it.splits(line.text));
        let split = separator.map_or(Split::Words, Split::At);
        split.cards(line.text).try_for_each(|word| pile.add(line.number, &word))?;
    } else {
        add_lines(survey, pile)?;
    }
    pile.double()
}

/// The first line, if it is set apart or looks unlike the rest.
pub(super) fn likely_title<'a>(survey: &Survey<'a>) -> Option<Line<'a>> {
    let traits: [fn(&str) -> bool; 6] = [
        |text| text.contains(char::is_whitespace),
        |text| text.contains(char::is_numeric),
        |text| text.starts_with(char::is_uppercase),
        |text| text.starts_with('#') || text.ends_with(':'),
        |text| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase),
        |text| text.starts_with(char::is_uppercase) && column_names::is_name(text),
    ];
    let text = |line: Line<'a>| trim(glimpse(line.text)).trim_matches('"');
    let mut lines = survey.lines(None);
    let first = lines.next()?;
    let rest = || lines.clone().take(SAMPLE).map(text);
    let others = rest().count();
    // An `ice cream` further down does not make `Spelling words` ordinary.
    let is_rare = |has: fn(&str) -> bool| 4 * rest().filter(|it| has(it)).count() < others;
    let stands_out = others > 1 && traits.into_iter().any(|has| has(text(first)) && is_rare(has));
    survey.title.or(stands_out.then_some(first))
}
