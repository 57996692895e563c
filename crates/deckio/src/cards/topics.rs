//! The sheets, headings and shared cells by which a user keeps only some rows.

use foldhash::HashMap;
use memo_core::text::printable;

use crate::label::{same_name, tidy};
use crate::note::quote;
use crate::plan::TablePlan;
use crate::table::Row;
use crate::{ReadError, ReadErrorKind, Topic};

/// More than this could not be chosen from.
const MOST_TOPICS: usize = 500;

/// What has been asked for and met, over all the tables of a file.
pub(crate) struct Topics<'o> {
    /// Each text asked for, and whether a row has had it.
    wanted: Vec<(&'o str, bool)>,
    met: Vec<Topic>,
    indices: HashMap<String, usize>,
}

/// Where a walk through one table has come to.
pub(super) struct Place {
    /// The headings in force, with their levels.
    headings: Vec<(u8, String)>,
    columns: Vec<TopicColumn>,
    /// For each text asked for, its column and value if it names a column of this table.
    tests: Vec<Option<(usize, String)>>,
}

struct TopicColumn {
    number: usize,
    /// Its name and `=`, if its cells are listed as topics.
    prefix: Option<String>,
    /// Whether an empty cell means the same as the one above.
    fills_down: bool,
    value: String,
}

impl Place {
    pub(super) fn enter(&mut self, level: u8, heading: &str) {
        self.headings.retain(|above| above.0 < level);
        self.headings.push((level, topic_name(heading)));
    }
}

pub(crate) fn topic_name(heading: &str) -> String {
    tidy(heading.trim_matches(['#', ':', '=', '-', '*', '/', '[', ']', ' '])).into_owned()
}

impl<'o> Topics<'o> {
    pub(crate) fn new(only: &'o [String]) -> Self {
        let wanted = only.iter().map(|text| (text.as_str(), false)).collect();
        Self { wanted, met: Vec::new(), indices: HashMap::default() }
    }

    pub(super) fn is_choosing(&self) -> bool {
        !self.wanted.is_empty()
    }

    pub(super) fn start(&self, plan: &TablePlan<'_>) -> Place {
        let test = |&(text, _): &(&str, bool)| {
            let (name, value) = text.split_once('=')?;
            Some((plan.column(name)?, value.to_owned()))
        };
        let tests: Vec<_> = self.wanted.iter().map(test).collect();
        let sides: Vec<usize> = plan.side_columns().copied().collect();
        let mut columns = Vec::new();
        for (&number, column) in &plan.profile {
            let is_asked = tests.iter().flatten().any(|it| it.0 == number);
            let fills_down = sides.iter().all(|&side| number < side);
            let is_listed =
                is_asked || column.is_category() || fills_down && column.fullness <= 0.5;
            let name = plan.header.as_ref().and_then(|header| header.name(number));
            let prefix = is_listed.then(|| name.map(|it| format!("{it}=")).unwrap_or_default());
            if is_asked || !sides.contains(&number) && (is_listed || self.is_choosing()) {
                columns.push(TopicColumn { number, prefix, fills_down, value: String::new() });
            }
        }
        Place { headings: Vec::new(), columns, tests }
    }

    /// Counts `row` towards its topics, and says whether it is wanted.
    #[inline]
    pub(super) fn admit(&mut self, row: &Row<'_>, place: &mut Place) -> bool {
        for (_, heading) in &place.headings {
            self.count("", heading);
        }
        for column in &mut place.columns {
            let cell = row.get(column.number);
            if !cell.is_empty() || !column.fills_down {
                cell.clone_into(&mut column.value);
            }
            column.prefix.iter().for_each(|prefix| self.count(prefix, &column.value));
        }
        let mut is_wanted = self.wanted.is_empty();
        for ((text, is_met), test) in self.wanted.iter_mut().zip(&place.tests) {
            let mut columns = place.columns.iter();
            let matches = place.headings.iter().any(|it| same_name(&it.1, text))
                || match test {
                    Some((number, value)) => {
                        columns.any(|it| it.number == *number && holds(&it.value, value))
                    }
                    None => columns.any(|it| holds(&it.value, text)),
                };
            *is_met |= matches;
            is_wanted |= matches;
        }
        is_wanted
    }

    fn count(&mut self, prefix: &str, value: &str) {
        if value.is_empty() || value.len() > 200 {
            return;
        }
        let joined = (!prefix.is_empty()).then(|| [prefix, value].concat());
        let name = joined.as_deref().unwrap_or(value);
        if let Some(&index) = self.indices.get(name) {
            self.met[index].rows += 1;
        } else if self.met.len() < MOST_TOPICS {
            self.indices.insert(name.to_owned(), self.met.len());
            self.met.push(Topic { name: printable(&tidy(name)).into_owned(), rows: 1 });
        }
    }

    /// The topics that part the file's `rows`, or an error if one that was asked for has none.
    pub(crate) fn finish(mut self, rows: usize) -> Result<Vec<Topic>, ReadError> {
        const LISTED: usize = 40;
        if let Some((missing, _)) = self.wanted.iter().find(|(_, is_met)| !is_met) {
            let column = missing.split_once('=').map_or("", |it| it.0);
            let in_column =
                |it: &Topic| it.name.split_once('=').is_some_and(|it| same_name(it.0, column));
            if self.met.iter().any(in_column) {
                self.met.retain(in_column);
            }
            let mut names: Vec<String> =
                self.met.iter().take(LISTED).map(|it| quote(&it.name)).collect();
            names.extend((self.met.len() > LISTED).then(|| "more".to_owned()));
            let known = match names.len() {
                0 => "it has no sheets, headings or topic column".to_owned(),
                _ => format!("it has {}", memo_core::text::listed(names, "and")),
            };
            let message = format!("no row belongs to {}; {known}", quote(missing));
            return Err(ReadError::new(ReadErrorKind::Options, message));
        }
        self.met.retain(|topic| topic.rows < rows);
        Ok(self.met)
    }
}

/// Whether `cell` is `wanted`, or is Anki's tags or nested decks and has it among them.
fn holds(cell: &str, wanted: &str) -> bool {
    let is_tag = |tag: &str| same_name(tag, wanted) && !tag.chars().all(char::is_numeric);
    same_name(cell, wanted) || cell.split("::").any(is_tag) || cell.split([' ', ',']).any(is_tag)
}
