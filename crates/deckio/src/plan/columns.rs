//! The sides of a pair are the two columns that are full, varied and words.

use unicode_script::Script;

use super::{Context, TablePlan};
use crate::label::same_name;
use crate::note::{Note, NoteKind, Remedy, quote, some_of};
use crate::profile::names::{self, Role};
use crate::profile::{ColumnProfile, Content};
use crate::table::{Row, Split};
use crate::{Format, ReadError, ReadErrorKind, Sides};

/// A column that is worth this share of a chosen one might have been meant instead.
const RIVAL: f64 = 0.75;
/// The same, for a column of words that is filled in many rows which the chosen one would lose.
const FULLER_RIVAL: f64 = 0.2;

pub(super) fn choose(
    plan: &mut TablePlan<'_>,
    rows: &[Row<'_>],
    context: &Context<'_>,
) -> Result<(), ReadError> {
    if let Some(sides) = &context.sides {
        return obey(plan, sides);
    }
    let own = context.anki.as_ref().map_or(&[][..], |anki| &anki.own_columns);
    let names = plan.header.as_ref().map_or(&[][..], |header| &header.names);
    let mut numbers: Vec<usize> =
        plan.profile.keys().copied().chain(names.iter().map(|it| it.0)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    if numbers.iter().filter(|it| !own.contains(it)).count() < 2 {
        numbers = (1..=own.len() + 2).collect();
    }
    numbers.retain(|number| !own.contains(number));

    // Another table starts wherever the first name comes again.
    let starts_table = |number: &usize| {
        names.iter().skip(2).any(|it| it.0 == *number && same_name(&it.1, &names[0].1))
    };
    let tables = numbers.chunk_by(|_, next| !starts_table(next)).filter(|table| table.len() > 1);
    let choices: Vec<Choice> = tables.map(|table| Choice::among(table, plan)).collect();
    plan.sides = choices.iter().map(|it| it.sides.map(|side| vec![side]).to_vec()).collect();
    if let Some(first) = choices.first() {
        let note = first.doubt(plan).or_else(|| weak_side(plan, first.sides));
        let note = note.or_else(|| overflow(plan, rows, first.sides));
        plan.notes.extend(note);
    }
    Ok(())
}

fn obey(plan: &mut TablePlan<'_>, sides: &Sides) -> Result<(), ReadError> {
    let refuse = |problem: String| {
        let names = plan.header.iter().flat_map(|header| &header.names).map(|it| quote(&it.1));
        let known = match names.clone().count() {
            0 => some_of(plan.profile.keys(), plan.profile.len().max(1)),
            count => some_of(names, count),
        };
        let known = if plan.profile.is_empty() {
            "it has only one".to_owned()
        } else {
            format!("it has {known}")
        };
        ReadError::new(ReadErrorKind::Options, format!("{problem}; {known}"))
    };
    let sides = sides.resolve(|name| plan.column(name));
    let sides = sides.map_err(|name| refuse(format!("no column is named {}", quote(name))))?;
    let is_filled = |column: &&usize| {
        plan.table.body().skip(plan.skipped).any(|row| !row.get(**column).is_empty())
    };
    if plan.table.body().nth(plan.skipped).is_some()
        && let Some(empty) = sides.iter().flatten().find(|it| !is_filled(it))
    {
        return Err(refuse(format!("no row has anything in column {empty}")));
    }
    if sides.len() == 1 && plan.format.gives_pairs() {
        plan.format = Format::List;
    }
    plan.sides = vec![sides];
    Ok(())
}

struct Choice {
    sides: [usize; 2],
    /// The next best two, if they are nearly as good.
    runner_up: Option<[usize; 2]>,
}

impl Choice {
    /// The best two of `numbers`, which are at least two.
    fn among(numbers: &[usize], plan: &TablePlan<'_>) -> Self {
        const MOST_COMPARED: usize = 8;
        let role = |number| match plan.header.as_ref().filter(|header| header.names.len() > 1) {
            Some(header) => header.name(number).map_or(Role::Aside, names::role),
            None => Role::Unknown,
        };
        // Sides usually come first, so each good column makes the later ones less likely.
        let mut likelihood = 1.0;
        let mut ranked: Vec<(usize, f64)> = Vec::new();
        for &number in numbers {
            let worth =
                plan.profile.get(&number).map_or(0.01, |column| worth(column, role(number), plan));
            ranked.push((number, worth * likelihood));
            likelihood *= if worth >= 0.7 { 0.9 } else { 0.995 };
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(MOST_COMPARED);
        ranked.sort_by_key(|it| it.0);

        let mut pairs = Vec::new();
        for (index, &(front, front_worth)) in ranked.iter().enumerate() {
            for &(back, back_worth) in &ranked[index + 1..] {
                let columns = plan.profile.get(&front).zip(plan.profile.get(&back));
                let fit = columns.map_or(1.0, |(front, back)| fit(front, back));
                pairs.push(([front, back], front_worth * back_worth * fit));
            }
        }
        pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
        let fullness = |sides: [usize; 2]| -> f64 {
            let words = |it: &&ColumnProfile| it.content == Some(Content::Words);
            sides
                .iter()
                .map(|it| plan.profile.get(it).filter(words).map_or(0.0, |it| it.fullness))
                .product()
        };
        let (best, most) = pairs[0];
        let filled = fullness(best);
        let is_rival = |(sides, worth): &&([usize; 2], f64)| {
            let saves_rows = filled > 0.0 && fullness(*sides) > filled + 0.1;
            *worth >= most * if saves_rows { FULLER_RIVAL } else { RIVAL }
        };
        let runner_up = pairs[1..].iter().find(is_rival).map(|next| next.0);
        Self { sides: best, runner_up }
    }

    fn doubt(&self, plan: &TablePlan<'_>) -> Option<Note> {
        let [front, back] = self.runner_up?;
        let rows = |[front, back]: [usize; 2]| {
            Some(plan.profile.get(&front)?.cells.iter().zip(&plan.profile.get(&back)?.cells))
        };
        let mut both = rows([front, back])?.zip(rows(self.sides)?);
        let ((one, other), _) =
            both.find(|(it, chosen)| !it.0.is_empty() && !it.1.is_empty() && it != chosen)?;
        let message = format!("other columns would pair {} with {}", quote(one), quote(other));
        Some(
            Note::doubt(NoteKind::Columns, message)
                .offering([Remedy::Sides(Sides::numbered(&[&[front], &[back]]))]),
        )
    }
}

/// How good a side `column` would make: about 1 for full, varied words under no name.
fn worth(column: &ColumnProfile, role: Role, plan: &TablePlan<'_>) -> f64 {
    let is_year = |cell: &str| cell.parse().is_ok_and(|year: u32| (1000..2100).contains(&year));
    let has_hanzi = plan.profile.values().any(|it| it.script == Some(Script::Han));
    let is_pinyin = |cell: &str| {
        cell.contains(|c| "āēīōūǖǎěǐǒǔǚǘǜàìòùá".contains(c))
            || cell.ends_with(['1', '2', '3', '4']) && cell.starts_with(char::is_lowercase)
    };
    let are_keys = || {
        column.filled().any(|cell| cell.contains('_'))
            && column.filled().all(|cell| {
                !cell.contains(|c: char| c == ' ' || c.is_lowercase()) && cell.is_ascii()
            })
    };
    let content = match column.content {
        _ if has_hanzi && column.script == Some(Script::Latin) && column.share(is_pinyin) > 0.7 => {
            0.45
        }
        Some(Content::Words) if column.filled().all(|cell| cell.len() == 1) => 0.35,
        Some(Content::Words) if are_keys() => 0.35,
        Some(Content::Words) | None => 1.0,
        Some(Content::Number)
            if column.share(is_year) == 1.0 && role != Role::Aside && column.cells.len() < 200 =>
        {
            1.0
        }
        Some(Content::Phonetics) => 0.4,
        Some(Content::Number | Content::Code) => 0.35,
        Some(Content::Grammar) => 0.15,
        Some(Content::File) => 0.1,
    };
    let named = match role {
        Role::Side | Role::Back => 1.6,
        Role::Name => 1.15,
        Role::Unknown => 1.0,
        Role::Aside => 0.4,
    };
    let is_sentences = column
        .share(|it| it.ends_with('。') || it.contains(' ') && it.ends_with(['.', '?', '!']))
        > 0.7;
    let length = if is_sentences { 0.8 } else { 1.0 };
    content
        * named
        * length
        * (column.fullness / 0.95).min(1.0).powi(2)
        * (column.variety / 0.7).min(1.0)
}

/// How well two columns go together. A plural, a reading or an example is not the other side.
fn fit(front: &ColumnProfile, back: &ColumnProfile) -> f64 {
    let stem = |text: &str| text.to_lowercase().chars().take(3).collect::<String>();
    let is_echo = |(one, other): &(&String, &String)| {
        !one.is_empty()
            && (stem(one) == stem(other)
                || one.len() > 2 && other.to_lowercase().contains(&one.to_lowercase()))
    };
    // `to buy` and `bought` share no stem, but translations seldom nearly all start alike.
    let initial = |text: &str| text.rsplit(' ').next().and_then(|word| word.chars().next());
    let start_alike = |(one, other): &(&String, &String)| initial(one) == initial(other);
    let rows = || front.cells.iter().zip(&back.cells);
    let share = |count: usize| count as f64 / front.cells.len() as f64;
    let is_a_form = share(rows().filter(is_echo).count()) > 0.6
        || rows().len() >= 8 && share(rows().filter(start_alike).count()) > 0.85;
    let differ_in_script = front.script.zip(back.script).is_some_and(|(one, other)| one != other);
    (if is_a_form { 0.5 } else { 1.0 }) * if differ_in_script { 1.35 } else { 1.0 }
}

/// A side that is the same few words again and again, and is chosen only for want of a better.
fn weak_side(plan: &TablePlan<'_>, sides: [usize; 2]) -> Option<Note> {
    let is_weak = |it: &&ColumnProfile| {
        it.cells.len() >= 8 && it.variety < 0.3 || it.content == Some(Content::File)
    };
    let column = sides.iter().filter_map(|side| plan.profile.get(side)).find(is_weak)?;
    let message = format!(
        "one side of most pairs is like {}, which may not be a word to learn",
        quote(column.filled().next()?)
    );
    Some(Note::doubt(NoteKind::Columns, message))
}

/// A few rows with more cells than the rest, which may be a back with the separator in it.
fn overflow(plan: &TablePlan<'_>, rows: &[Row<'_>], [front, back]: [usize; 2]) -> Option<Note> {
    let last_named =
        plan.header.as_ref().and_then(|header| header.names.last()).map_or(0, |it| it.0);
    let next =
        plan.profile.get(&(back + 1)).filter(|it| it.fullness < 0.5 && last_named <= back)?;
    let row = rows.iter().find(|row| !row.get(back + 1).is_empty())?;
    let message = format!(
        "{}, on line {}, is past the second side and is left out",
        quote(next.filled().next()?),
        row.line
    );
    let remedy = Remedy::Sides(Sides::numbered(&[&[front], &[back, back + 1]]));
    matches!(plan.table.split, Split::Into(..))
        .then(|| Note::doubt(NoteKind::Columns, message).offering([remedy]))
}
