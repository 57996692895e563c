//! The sheets, headings and shared cells by which a user keeps only some rows.

use foldhash::HashMap;
use memo_core::text::printable;

use crate::plan::TablePlan;
use crate::report::{Problem, Topic};
use crate::table::Row;
use crate::text::label::{same_name, tidy};

/// More than this could not be chosen from.
const MOST_TOPICS: usize = 500;

/// What has been asked for and met, on a walk through all the tables of a file.
#[derive(Default)]
pub(super) struct Topics<'o> {
    wanted: Vec<Wanted<'o>>,
    met: Vec<Topic>,
    indices: HashMap<String, usize>,
    /// The headings in force, with their levels.
    headings: Vec<(u8, String)>,
    columns: Vec<TopicColumn>,
    /// The topics of the last row.
    pub(super) current: Vec<usize>,
}

struct Wanted<'o> {
    text: &'o str,
    is_met: bool,
    /// Its column and value, if it names a column of this table.
    test: Option<(usize, &'o str)>,
}

struct TopicColumn {
    number: usize,
    /// Its name and `=`, if its cells are listed as topics.
    prefix: Option<String>,
    /// Whether an empty cell means the same as the one above.
    fills_down: bool,
    value: String,
}

/// A heading without the marks that set it off.
pub(super) fn topic_name(heading: &str) -> String {
    tidy(heading.trim_matches(['#', ':', '=', '-', '*', '/', '[', ']', ' '])).into_owned()
}

impl<'o> Topics<'o> {
    pub(super) fn new(only: &'o [String]) -> Self {
        let wanted = only.iter().map(|text| Wanted { text, is_met: false, test: None }).collect();
        Self { wanted, ..Self::default() }
    }

    pub(super) fn enter(&mut self, level: u8, heading: &str) {
        self.headings.retain(|above| above.0 < level);
        self.headings.push((level, topic_name(heading)));
    }

    pub(super) fn start_table(&mut self, plan: &TablePlan) {
        for wanted in &mut self.wanted {
            let test = |(name, value): (&str, _)| Some((plan.column(&name.parse().ok()?)?, value));
            wanted.test = wanted.text.split_once('=').and_then(test);
        }
        let sides: Vec<usize> = plan.sides.iter().flatten().flatten().copied().collect();
        self.columns.clear();
        for (&number, column) in &plan.profile {
            let is_asked =
                self.wanted.iter().any(|wanted| wanted.test.is_some_and(|test| test.0 == number));
            let fills_down = sides.iter().all(|&side| number < side);
            let is_listed =
                is_asked || column.is_category() || fills_down && column.fullness <= 0.5;
            let name = plan.header.as_ref().and_then(|header| header.name(number));
            let prefix = is_listed.then(|| name.map(|name| format!("{name}=")).unwrap_or_default());
            if is_asked || !sides.contains(&number) && (is_listed || !self.wanted.is_empty()) {
                self.columns.push(TopicColumn { number, prefix, fills_down, value: String::new() });
            }
        }
    }

    /// Counts `row` towards its topics, and says whether it is wanted.
    #[inline]
    pub(super) fn admit(&mut self, row: &Row<'_>) -> bool {
        let Self { wanted, met, indices, headings, columns, current } = self;
        current.clear();
        let mut count = |name: &str, column| {
            if !indices.contains_key(name) && met.len() < MOST_TOPICS && name.len() <= 400 {
                indices.insert(name.to_owned(), met.len());
                met.push(Topic { name: printable(&tidy(name)).into_owned(), column, rows: 0 });
            }
            if let Some(&index) = indices.get(name) {
                met[index].rows += 1;
                current.push(index);
            }
        };
        headings
            .iter()
            .filter(|heading| !heading.1.is_empty())
            .for_each(|heading| count(&heading.1, None));
        for column in columns.iter_mut() {
            let cell = row.get(column.number);
            if !cell.is_empty() || !column.fills_down {
                cell[..cell.floor_char_boundary(1000)].clone_into(&mut column.value);
            }
            if let Some(prefix) = column.prefix.as_ref().filter(|_| !column.value.is_empty()) {
                count(&[prefix, column.value.as_str()].concat(), Some(column.number));
            }
        }
        let mut is_wanted = wanted.is_empty();
        for Wanted { text, is_met, test } in wanted {
            let matches = headings.iter().any(|heading| same_name(&heading.1, text))
                || columns.iter().any(|column| match test {
                    Some((number, value)) => {
                        column.number == *number && holds(&column.value, value)
                    }
                    None => holds(&column.value, text),
                });
            *is_met |= matches;
            is_wanted |= matches;
        }
        is_wanted
    }

    /// Every topic that was met, or an error if one that was asked for has no row.
    pub(super) fn finish(self) -> Result<Vec<Topic>, Problem> {
        let Some(missing) = self.wanted.iter().find(|wanted| !wanted.is_met) else {
            return Ok(self.met);
        };
        let column = missing.test.map(|(number, _)| number);
        let known = self.met.into_iter().filter(|topic| column.is_none() || topic.column == column);
        Err(Problem::NoTopic(missing.text.to_owned(), known.map(|topic| topic.name).collect()))
    }
}

/// Whether `cell` is `wanted`, or is Anki's tags or nested decks and has it among them.
fn holds(cell: &str, wanted: &str) -> bool {
    let is_tag = |tag: &str| same_name(tag, wanted) && !tag.chars().all(char::is_numeric);
    same_name(cell, wanted) || cell.split("::").any(is_tag) || cell.split([' ', ',']).any(is_tag)
}
