//! The sheets, headings and shared cells by which a user keeps only some rows.

use std::sync::Arc;

use memo_core::text::printable;

use crate::options::ColumnRef;
use crate::plan::TablePlan;
use crate::report::{Problem, Topic};
use crate::table::{Row, Table};
use crate::text::label::{same_name, tidy};

/// A topic, its column and value if it names a column of this table, and whether it was met.
type Wanted<'o> = (&'o str, Option<(usize, &'o str)>, bool);

/// What has been asked for and met, on a walk through all the tables of a file.
#[derive(Default)]
pub(super) struct Topics<'o> {
    wanted: Vec<Wanted<'o>>,
    met: indexmap::IndexMap<Arc<str>, Topic, foldhash::fast::RandomState>,
    rows: usize,
    /// The headings in force, with their levels.
    headings: Vec<(u8, Arc<str>)>,
    columns: Vec<TopicColumn>,
    /// The topics of the last row.
    pub(super) current: Vec<Arc<str>>,
}

struct TopicColumn {
    number: usize,
    /// Its name and `=`, if its cells are listed as topics.
    prefix: Option<String>,
    /// Whether an empty cell means the same as the one above.
    fills_down: bool,
    value: String,
}

impl<'o> Topics<'o> {
    pub(super) fn new(only: &'o [String]) -> Self {
        Self { wanted: only.iter().map(|text| (&**text, None, false)).collect(), ..Self::default() }
    }

    /// Gives the heading without the marks that set it off.
    pub(super) fn enter(&mut self, level: u8, heading: &str) -> Arc<str> {
        let name: Arc<str> =
            printable(&tidy(heading.trim_matches(|c| "#:=-*/[] ".contains(c)))).into();
        self.headings.retain(|above| above.0 < level);
        self.headings.extend((!name.is_empty()).then(|| (level, name.clone())));
        name
    }

    pub(super) fn start_table(&mut self, table: &Table<'_>, plan: Option<&TablePlan>) {
        table.title.iter().for_each(|title| _ = self.enter(0, title));
        let Some(plan) = plan else { return };
        for (text, test, _) in &mut self.wanted {
            let (name, value) = text.split_once('=').unwrap_or_default();
            *test = plan.column(&ColumnRef::of(name)).map(|number| (number, value));
        }
        let sides = plan.sides.concat().concat();
        self.columns.clear();
        for (&number, column) in &plan.profile {
            let is_asked = self.wanted.iter().any(|own| own.1.is_some_and(|test| test.0 == number));
            let fills_down = sides.iter().all(|&side| number < side);
            let has_topics = column.is_category() || fills_down && column.fullness <= 0.5;
            // Each listed column is counted on every row.
            let is_listed = is_asked || has_topics && self.columns.len() < 10;
            let name = plan.name(number).map(|name| format!("{name}="));
            let prefix = is_listed.then(|| name.unwrap_or_default());
            if is_asked || !sides.contains(&number) && (is_listed || !self.wanted.is_empty()) {
                self.columns.push(TopicColumn { number, prefix, fills_down, value: String::new() });
            }
        }
    }

    /// Counts `row` towards its topics, and says whether it is wanted.
    pub(super) fn admit(&mut self, row: &Row<'_>) -> bool {
        let Self { wanted, met, rows, headings, columns, current } = self;
        *rows += 1;
        current.clear();
        let mut count = |name: &str, column| {
            // More than this could not be chosen from.
            if !met.contains_key(name) && met.len() < 500 {
                met.insert(name.into(), Topic { name: printable(name).into(), column, rows: 0 });
            }
            if let Some(topic) = met.get_mut(name) {
                topic.rows += 1;
                current.push(topic.name.clone());
            }
        };
        headings.iter().for_each(|heading| count(&heading.1, None));
        for TopicColumn { number, prefix, fills_down, value } in columns.iter_mut() {
            if !row.get(*number).is_empty() || !*fills_down {
                value.replace_range(.., &tidy(row.get(*number)));
            }
            if let Some(prefix) = prefix.as_ref().filter(|_| !value.is_empty()) {
                count(&[&**prefix, value].concat(), Some(*number));
            }
        }
        wanted.iter_mut().fold(false, |is_wanted, (text, test, is_met)| {
            let holds = |own: &TopicColumn| match *test {
                Some((number, value)) => own.number == number && holds(&own.value, value),
                None => holds(&own.value, text),
            };
            let matches =
                headings.iter().any(|own| same_name(&own.1, text)) || columns.iter().any(holds);
            *is_met |= matches;
            is_wanted || matches
        }) || wanted.is_empty()
    }

    /// The topics that some rows lack, or an error if one that was asked for has no row.
    pub(super) fn finish(self) -> Result<Vec<Topic>, Problem> {
        let Some((text, test, _)) = self.wanted.into_iter().find(|wanted| !wanted.2) else {
            return Ok(self.met.into_values().filter(|topic| topic.rows < self.rows).collect());
        };
        let known =
            self.met.values().filter(|topic| test.is_none_or(|own| topic.column == Some(own.0)));
        Err(Problem::NoTopic(text.to_owned(), known.map(|topic| topic.name.to_string()).collect()))
    }
}

/// Whether `cell` is `wanted`, or is Anki's tags or nested decks and has it among them.
fn holds(cell: &str, wanted: &str) -> bool {
    let is_tag = |tag: &str| same_name(tag, wanted) && !tag.chars().all(char::is_numeric);
    same_name(cell, wanted) || cell.split("::").any(is_tag) || cell.split([' ', ',']).any(is_tag)
}
