//! Multiple choice: a question, its options side by side, and a key that says which is right.

use std::ops::Range;

use foldhash::HashSet;

use super::role;
use super::worth::worth;
use crate::label::{folded, same_name};
use crate::plan::TablePlan;
use crate::profile::ColumnProfile;
use crate::profile::names::Role;
use crate::table::{Row, most};

/// What the name of a key's column holds.
const KEY_NAMES: &str = "answer correct right key solution antwort richtig losung reponse respuesta \
    resposta risposta antwoord odpowied ответ cevap 答 正解 답";

/// The column that gives the right option by its number, its letter or its column's name.
#[derive(Clone)]
pub(crate) struct AnswerKey {
    pub(crate) column: usize,
    options: Range<usize>,
    /// The number of the first option, which programs often make 0.
    first: usize,
}

impl AnswerKey {
    /// The text of the right option, which is empty if `row` names none.
    pub(crate) fn answer<'r>(&self, row: &'r Row<'_>) -> &'r str {
        self.option(row.get(self.column)).map_or("", |column| row.get(column))
    }

    /// From `2`, `B`, `b)` or `Option B`. Where several are right, as in `1,3`, it is the first.
    fn option(&self, key: &str) -> Option<usize> {
        let key = key.split(',').next()?.trim_matches(['(', ')', '.', ' ']);
        let mut marks = key.chars().rev();
        let (mark, before) = (marks.next()?, marks.next());
        let index = match mark {
            '0'..='9' if !before.is_some_and(char::is_numeric) => {
                (mark as usize - '0' as usize).checked_sub(self.first)?
            }
            'A'..='H' if !before.is_some_and(char::is_uppercase) => mark as usize - 'A' as usize,
            'a'..='h' if !before.is_some_and(char::is_alphabetic) => mark as usize - 'a' as usize,
            _ => return None,
        };
        self.options.clone().nth(index)
    }
}

/// The columns of the question and the answer, and the key unless it is the answer's own text.
pub(super) fn find(plan: &TablePlan<'_>) -> Option<([usize; 2], Option<AnswerKey>)> {
    let is_named_key = |number: &usize| {
        let name = plan.header.as_ref().and_then(|header| header.name(*number)).map(folded);
        name.is_some_and(|name| KEY_NAMES.split(' ').any(|it| name.contains(it)))
    };
    let asking = plan.profile.iter().find(|it| asks(it.1) && !it.1.is_category()).map(|it| *it.0);
    let named = named_options(plan);
    let mut keys = plan.profile.iter().filter(|it| asking.is_some() || is_named_key(it.0));
    keys.find_map(|(&column, cells)| {
        let options = named.clone().or_else(|| unnamed_options(plan, asking?, column))?;
        let others = plan.profile.iter().filter(|it| *it.0 != column && !options.contains(it.0));
        let worths = others.map(|(&number, it)| (number, worth(it, role(number, plan), plan)));
        let question = asking.or(worths.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0))?;
        let is_question = plan.profile[&question].cells == cells.cells;
        if is_question || options.contains(&column) || cells.fullness < 0.9 {
            return None;
        }
        let option = |column: usize, row: usize| Some(&*plan.profile.get(&column)?.cells[row]);
        let holds_for_most = |is_right: &dyn Fn(usize, &str) -> bool| {
            let rows = cells.cells.iter().enumerate().filter(|(row, it)| is_right(*row, it));
            10 * rows.count() >= 9 * cells.cells.len()
        };
        let is_an_option = |row, text: &str| {
            options.clone().filter_map(|it| option(it, row)).any(|it| same_name(it, text))
        };
        if holds_for_most(&is_an_option) {
            return Some(([question, column], None));
        }
        // A count of right answers is no key to `Example 1` and `Example 2`, or to `Wrong 1`.
        if !matches!(role(options.start, plan), Role::Back | Role::Unknown) {
            return None;
        }
        let first = usize::from(!cells.filled().any(|it| it == "0"));
        let key = AnswerKey { column, options, first };
        let answer = |row, text: &str| option(key.option(text)?, row).filter(|it| !it.is_empty());
        let answers: HashSet<_> =
            (0..).zip(&cells.cells).filter_map(|it| answer(it.0, it.1)).collect();
        // Where nothing but a question mark says that it is a quiz, a level is not a key.
        let is_key = is_named_key(&column)
            || named.is_some() && cells.filled().all(|it| it.starts_with(char::is_alphabetic))
            || plan.header.is_none()
                && cells.filled().any(|it| key.option(it) == key.options.clone().last());
        (is_key
            && holds_for_most(&|row, text| answer(row, text).is_some())
            && most(answers.len(), cells.cells.len()))
        .then_some(([question, column], Some(key)))
    })
}

fn asks(column: &ColumnProfile) -> bool {
    column.share(|it| it.ends_with(['?', '？']) || it.contains("__")) > 0.6
}

/// Columns whose names differ only in counting on: `Option A`, `Option B`.
fn named_options(plan: &TablePlan<'_>) -> Option<Range<usize>> {
    let follows = |last: &(usize, String), next: &(usize, String)| {
        let mut changes = last.1.chars().zip(next.1.chars()).filter(|(a, b)| a != b);
        let counts_on = changes.next().is_some_and(|(a, b)| a as u32 + 1 == b as u32);
        last.0 + 1 == next.0 && last.1.len() == next.1.len() && counts_on && changes.count() == 0
    };
    let run = plan.header.as_ref()?.names.chunk_by(follows).find(|run| run.len() > 1)?;
    Some(run[0].0..run[0].0 + run.len())
}

/// The three to six columns after the question, on the one side of the key or the other.
fn unnamed_options(plan: &TablePlan<'_>, question: usize, key: usize) -> Option<Range<usize>> {
    let end = plan.profile.keys().last()? + 1;
    let options = if key == question + 1 { key + 1..end } else { question + 1..key };
    // A phrase book has the question again in another language, and then its topic.
    let are_answers = options.clone().filter_map(|it| plan.profile.get(&it)).all(|it| !asks(it));
    ((3..=6).contains(&options.len()) && are_answers).then_some(options)
}
