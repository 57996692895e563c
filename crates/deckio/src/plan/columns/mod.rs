//! The sides of a pair are the two columns that are full, varied and words.

mod beside;
mod quiz;
mod ragged;
mod worth;

use self::beside::{more_tables, stand_in, translated_example};
pub(crate) use self::quiz::AnswerKey;
use self::worth::{fit, is_a_form, is_weak, worth};
use super::{Context, TablePlan};
use crate::label::same_name;
use crate::note::{Note, NoteKind, Remedy, quote, some_of};
use crate::profile::names::{self, Role};
use crate::profile::{ColumnProfile, Content};
use crate::table::{Split, most};
use crate::{Format, ReadError, ReadErrorKind, Sides};

/// A column that is worth this share of a chosen one might have been meant instead.
const RIVAL: f64 = 0.75;
/// The same, for a column of words before both sides, which is where a term usually is.
const EARLIER_RIVAL: f64 = 0.45;
/// The same, for a column of words that is filled in many rows which the chosen one would lose.
const FULLER_RIVAL: f64 = 0.1;

pub(super) fn choose(plan: &mut TablePlan<'_>, context: &Context<'_>) -> Result<(), ReadError> {
    if let Some(sides) = &context.sides {
        return obey(plan, sides);
    }
    if context.anki.is_none()
        && let Some((sides, key)) = quiz::find(plan)
    {
        (plan.sides, plan.key) = (vec![sides.map(|side| vec![side]).to_vec()], key);
        return Ok(());
    }
    if context.anki.is_none()
        && let Some(ragged) = ragged::find(plan)
    {
        plan.sides = vec![ragged.sides.map(|side| vec![side]).to_vec()];
        plan.stand_in = Some(ragged.stand_in);
        plan.notes.push(ragged.doubt);
        return Ok(());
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

    // Another table starts wherever the first name comes again. Only one may have numbered rows.
    let again = |index: usize| {
        names.iter().skip(index + 2).filter(move |it| same_name(&it.1, &names[index].1))
    };
    let repeats = |index: usize| again(index).next().is_some();
    let first = usize::from(
        !repeats(0) && repeats(1) && repeats(2) && role(names[0].0, plan) == Role::Aside,
    );
    let starts_table =
        |number: &usize| numbers.last() != Some(number) && again(first).any(|it| it.0 == *number);
    let tables = numbers.chunk_by(|_, next| !starts_table(next)).filter(|table| table.len() > 1);
    let choices: Vec<Choice> = tables.map(|table| Choice::among(table, plan)).collect();
    plan.sides = choices.iter().map(|it| it.sides.map(|side| vec![side]).to_vec()).collect();
    if let Some(first) = choices.first() {
        plan.stand_in = first.sides.into_iter().find_map(|side| stand_in(plan, side, first.sides));
        let note = more_tables(plan, first.sides).or_else(|| first.doubt(plan));
        let note = note.or_else(|| weak_side(plan));
        let note = note.or_else(|| translated_example(plan, first.sides));
        let is_last = note.is_none() && context.anki.is_none() && ends_at(first.sides[1], plan);
        plan.last_sides = is_last.then_some(first.sides);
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
        const MOST_COMPARED: usize = 16;
        // Sides usually come first, so each good column makes the later ones less likely.
        let (mut likelihood, mut term) = (1.0, None);
        let (mut ranked, mut forms) = (Vec::<(usize, f64)>::new(), Vec::new());
        for &number in numbers {
            let worth = plan
                .profile
                .get(&number)
                .map_or(0.01, |column| worth(column, role(number, plan), plan));
            ranked.push((number, worth * likelihood));
            // A verb's many forms count as one column, and leave room for its meaning.
            let column = plan.profile.get(&number).filter(|_| worth >= 0.7);
            let is_new = column.is_some_and(|it| term.is_none_or(|term| !is_a_form(term, it)));
            forms.extend(column.filter(|_| !is_new).map(|_| number));
            term = term.or(column);
            likelihood *= if is_new { 0.9 } else { 0.995 };
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(MOST_COMPARED);
        ranked.sort_by_key(|it| it.0);

        let mut pairs = Vec::new();
        for (index, &(front, front_worth)) in ranked.iter().enumerate() {
            for &(back, back_worth) in &ranked[index + 1..] {
                let columns = plan.profile.get(&front).zip(plan.profile.get(&back));
                let fit = columns.map_or(1.0, |(front, back)| fit(front, back));
                // A definition and an example that both name the term are no pair without it.
                let fit =
                    if forms.contains(&front) && forms.contains(&back) { 0.4 * fit } else { fit };
                pairs.push(([front, back], front_worth * back_worth * fit));
            }
        }
        let has_terms = |it: &ColumnProfile| it.content == Some(Content::Words) && it.variety > 0.9;
        if plan.has_terms_first && ranked[0].0 == 1 && plan.profile.get(&1).is_some_and(has_terms) {
            pairs.retain(|(sides, _)| sides[0] == 1);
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
        // Then the back and a column after it are a meaning and its example.
        let has_sound_front = plan.profile.get(&best[0]).is_some_and(|front| {
            front.content == Some(Content::Words) && front.variety > 0.9 && front.fullness > 0.9
        });
        let is_rival = |(sides, worth): &&([usize; 2], f64)| {
            let saves_rows = filled > 0.0 && fullness(*sides) > filled + 0.1;
            let is_earlier = sides[0] < best[0] && fullness(*sides) > 0.8;
            let enough = match (saves_rows, is_earlier) {
                (true, _) => FULLER_RIVAL,
                (_, true) => EARLIER_RIVAL,
                _ => RIVAL,
            };
            *worth >= most * enough && (sides[0] < best[1] || !has_sound_front)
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
        let is_whole = |(front, back): &(&String, &String)| !front.is_empty() && !back.is_empty();
        // Where a side is empty, the rival may be what stands in for it.
        let ((one, other), _) = both.find(|(it, chosen)| {
            is_whole(it) && it != chosen && (is_whole(chosen) || plan.stand_in.is_none())
        })?;
        let message = format!("other columns would pair {} with {}", quote(one), quote(other));
        Some(
            Note::doubt(NoteKind::Columns, message)
                .offering([Remedy::Sides(Sides::numbered(&[&[front], &[back]]))]),
        )
    }
}

fn role(number: usize, plan: &TablePlan<'_>) -> Role {
    let Some(header) = plan.header.as_ref().filter(|header| header.names.len() > 1) else {
        return Role::Unknown;
    };
    let is_terms = |it: &ColumnProfile| it.content == Some(Content::Words) && it.fullness > 0.95;
    match header.name(number) {
        // A second `Translation` is most often an example's.
        Some(name)
            if names::role(name) == Role::Back
                && header
                    .names
                    .iter()
                    .any(|it| it.0 < number && names::role(&it.1) == Role::Back) =>
        {
            Role::Name
        }
        Some(name) if names::role(name) != Role::Aside && precedes_translations(number, plan) => {
            Role::Side
        }
        Some(name) => names::role(name),
        None if !plan.profile.get(&number).is_some_and(is_terms) => Role::Aside,
        // The corner of a table is often left empty, above its terms.
        None if number + 1 == header.names[0].0 => Role::Side,
        None if has_usual_names(plan) => Role::Aside,
        None => Role::Unknown,
    }
}

/// Whether a column is the first of words, and `English` and `Russian` follow: the language to learn
/// often goes unnamed. The keys of a program's messages are not words.
fn precedes_translations(number: usize, plan: &TablePlan<'_>) -> bool {
    let names = plan.header.iter().flat_map(|header| &header.names);
    let languages = names.filter(|it| it.0 > number && names::is_language(&it.1));
    let languages: Vec<_> = languages.take(2).filter_map(|it| plan.profile.get(&it.0)).collect();
    let is_terms = |it: &ColumnProfile| it.content == Some(Content::Words) && it.variety > 0.8;
    plan.profile.iter().find(|it| is_terms(it.1)).is_some_and(|(&first, terms)| {
        first == number
            && languages.len() == 2
            && terms.cells.len() >= 8
            && terms.share(|it| it.contains('_')) < 0.05
            && languages.iter().all(|it| !is_a_form(terms, it))
    })
}

fn has_usual_names(plan: &TablePlan<'_>) -> bool {
    let mut names = plan.header.iter().flat_map(|header| &header.names);
    names.any(|(_, name)| name.len() > 1 && names::familiarity(name) == 1.0)
}

pub(super) fn weak_side(plan: &TablePlan<'_>) -> Option<Note> {
    let column =
        plan.sides.first().filter(|_| plan.key.is_none())?.iter().flatten().find_map(|&side| {
            plan.profile
                .get(&side)
                .filter(|column| is_weak(column, || role(side, plan)) || numbers_rows(column, plan))
        })?;
    let message = format!(
        "one side of most pairs is like {}, which may not be a word to learn",
        quote(column.filled().next()?)
    );
    Some(Note::doubt(NoteKind::Columns, message))
}

/// Whether `column` counts the rows of a wide table, or of a table of contents. Numerals are not
/// titles.
fn numbers_rows(column: &ColumnProfile, plan: &TablePlan<'_>) -> bool {
    let counts_on = |two: &[String]| match [&two[0], &two[1]].map(|it| it.parse::<u16>()) {
        [Ok(last), Ok(next)] => next == 1 || next.wrapping_sub(last) == 1,
        _ => false,
    };
    let is_title =
        |it: &str| it.split(' ').filter(|it| it.starts_with(char::is_uppercase)).count() > 1;
    column.cells.len() >= 8
        && column.cells.windows(2).all(counts_on)
        && (plan.profile.len() > 2 && plan.header.is_none()
            || most(plan.pairs().filter(|pair| is_title(pair[1])).count(), column.cells.len()))
}

/// Whether the table ends with its back, so that a further cell may be a back with the separator in
/// it, or two rows that ran together. Tabs that only line cells up keep no place for a missing one.
/// Any other tab is seldom part of a label, so there it must be rare.
fn ends_at(back: usize, plan: &TablePlan<'_>) -> bool {
    let mut names = plan.header.iter().flat_map(|header| &header.names);
    let mut later = plan.profile.range(back + 1..).map(|it| it.1.fullness);
    names.all(|it| it.0 <= back)
        && match &plan.table.split {
            Split::Into(cut) => cut.width <= back && later.all(|fullness| fullness < 0.5),
            Split::Aligned(_) => later.all(|fullness| fullness < 0.5),
            Split::At(_) => !plan.table.is_grid() && later.all(|fullness| fullness < 0.02),
            _ => false,
        }
}
