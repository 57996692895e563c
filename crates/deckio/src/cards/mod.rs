//! Follows a plan through the rows of a table, and gathers the cards.

mod cloze;
mod frame;
mod html;
mod markup;
mod math;
mod pile;
mod sections;
mod topics;

use std::borrow::Cow;

pub(crate) use self::cloze::has_cloze;
use self::frame::Frame;
pub(crate) use self::markup::Markup;
pub(crate) use self::math::has_tex;
pub(crate) use self::pile::{Entry, Pile, Written, whole_rows};
use self::sections::{is_another_header, is_heading, repeats_header};
pub(crate) use self::topics::{Topics, topic_name};
use crate::ReadError;
use crate::label::trim;
use crate::plan::{Aside, Side, TablePlan};
use crate::profile::{Content, names, names_media};
use crate::spot::Spot;
use crate::table::Row;

/// The cards of a file's tables so far, and the rows that gave none.
pub(crate) struct Gathered<'o> {
    pub(crate) pile: Pile,
    pub(crate) topics: Topics<'o>,
    /// The rows that hold cards, wanted or not.
    pub(crate) rows: usize,
    /// The lone cells that were taken for headings.
    pub(crate) headings: Vec<String>,
    /// The lines with a side that is only a picture or a sound.
    pub(crate) media_lines: Vec<Spot>,
    /// Whether one of those sides is the plain name of a file, which may be meant as a word.
    pub(crate) has_media_names: bool,
    pub(crate) comment_lines: Vec<Spot>,
    pub(crate) about_lines: Vec<Spot>,
    pub(crate) caption_lines: Vec<Spot>,
    /// The pairs that start with `#` and were dealt, and the first of them.
    pub(crate) hashed_rows: usize,
    pub(crate) first_hashed: Option<(Spot, String)>,
    /// The first row of usual names that starts a later section, and was dealt.
    pub(crate) later_names: Option<(Spot, String)>,
    /// A cell whose bare number was taken for a list's.
    pub(crate) numbered_cell: Option<String>,
    /// The first line with a quote that is opened and never closed.
    pub(crate) open_quote: Option<u32>,
    pub(crate) overflow: Option<Overflow>,
}

/// The first cell past the back, in a table that should end there.
pub(crate) struct Overflow {
    pub(crate) spot: Spot,
    pub(crate) text: String,
    /// The columns of the front, of the back and of this cell.
    pub(crate) columns: [usize; 3],
}

impl<'o> Gathered<'o> {
    pub(crate) fn new(pile: Pile, only: &'o [String]) -> Self {
        Self {
            pile,
            topics: Topics::new(only),
            rows: 0,
            headings: Vec::new(),
            media_lines: Vec::new(),
            has_media_names: false,
            comment_lines: Vec::new(),
            about_lines: Vec::new(),
            caption_lines: Vec::new(),
            hashed_rows: 0,
            first_hashed: None,
            later_names: None,
            numbered_cell: None,
            open_quote: None,
            overflow: None,
        }
    }

    pub(crate) fn add(&mut self, plan: &TablePlan<'_>) -> Result<(), ReadError> {
        self.pile.sheets.push(self.pile.entries.len(), plan.sheet.clone());
        let is_every_cell =
            plan.sides.is_empty() && plan.skipped == 0 && !self.topics.is_choosing();
        if is_every_cell && let Some(lines) = plan.table.bare_lines() {
            return self.pile.add_lines(lines, plan.markup);
        }
        let mut place = self.topics.start(plan);
        let frames = frames(plan);
        let numbered = || frames.iter().find_map(|(_, frame)| frame.numbered_cell.clone());
        self.numbered_cell = self.numbered_cell.take().or_else(numbered);
        let has_sections = plan.format.gives_pairs() || self.topics.is_choosing();
        let (mut index, mut first_is_heading, mut starts_section) = (0, false, false);
        for mut row in plan.rows() {
            if let Some(level) = row.heading {
                place.enter(level, row.get(1));
                starts_section = true;
                continue;
            }
            if let Some(aside) = plan.asides.kind_of(&row) {
                match aside {
                    Aside::Comment => self.comment_lines.push(self.pile.here(row.line)),
                    Aside::About => self.about_lines.push(self.pile.here(row.line)),
                    Aside::Captioned => self.caption_lines.push(self.pile.here(row.line)),
                    Aside::Names => self.headings.push(row.joined()),
                    Aside::Title => {
                        let title = row.get(1).trim_start_matches(['#', ' ']);
                        place.enter(u8::MAX, title);
                        self.headings.push(title.to_owned());
                    }
                }
                continue;
            }
            index += 1;
            let is_first = index <= plan.skipped + 1;
            if has_sections && is_heading(&row, plan, is_first || first_is_heading) {
                let heading = plan.markup.remove(&row.cells[0].text);
                place.enter(u8::MAX, &heading);
                self.headings.extend((index > plan.skipped).then(|| heading.into_owned()));
                first_is_heading |= index == plan.skipped + 1;
                starts_section = true;
                continue;
            }
            if index <= plan.skipped || repeats_header(&row, plan) {
                continue;
            }
            let is_set_off = std::mem::take(&mut starts_section) | row.after_gap && !is_first;
            if (is_set_off || row.width() > 2) && is_another_header(&row, plan) {
                self.headings.push(row.joined());
                continue;
            }
            if is_set_off {
                self.look_for_names(&row, plan);
            }
            plan.asides.drop_placeholders(&mut row);
            self.rows += 1;
            if !self.topics.admit(&row, &mut place) {
                continue;
            }
            if index <= plan.skipped + plan.titles {
                row.texts().try_for_each(|text| self.pile.add_pair(row.line, [text, ""]))?;
            } else if plan.sides.is_empty() {
                for text in row.texts() {
                    self.pile.add(row.line, &plan.markup.remove(text))?;
                }
            } else {
                self.look_for_overflow(&row, plan);
                self.add_sides(&row, plan, &frames)?;
            }
        }
        Ok(())
    }

    fn add_sides(
        &mut self,
        row: &Row<'_>,
        plan: &TablePlan<'_>,
        frames: &[(usize, Frame)],
    ) -> Result<(), ReadError> {
        let sides = plan.side_columns().map(|&column| row.get(column));
        let mut cells = row.texts().take(1).chain(sides);
        if plan.markup != Markup::Kept
            && let Some(note) = cells.find(|text| has_cloze(text))
        {
            let pairs = cloze::pairs(&plan.markup.remove(note));
            return pairs
                .iter()
                .try_for_each(|[gap, answer]| self.pile.add_pair(row.line, [gap, answer]));
        }
        let text = |side: &Side| side_text(row, side, plan, frames);
        for sides in &plan.sides {
            let [front, back] = &sides[..] else {
                sides.iter().try_for_each(|word| self.pile.add(row.line, &text(word)))?;
                continue;
            };
            let mut pair = [text(front), text(back)];
            if pair[0] == pair[1] {
                spell_out_command(&mut pair, row, sides);
            }
            let is_media = |(text, side): (&Cow<'_, str>, &Side)| {
                trim(text).is_empty()
                    && side.iter().any(|&column| markup::has_media(row.get(column)))
                    || names_media(text) && plan.markup != Markup::Kept && is_worded(side, plan)
            };
            if pair.iter().zip(sides).any(is_media) {
                self.media_lines.push(self.pile.here(row.line));
                self.has_media_names |= pair.iter().any(|text| names_media(text));
                continue;
            }
            let is_open = |text: &Cow<'_, str>| {
                text.len() > 1 && text.starts_with('"') && !text[1..].contains('"')
            };
            if plan.markup != Markup::Kept
                && plan.table.kind().is_none()
                && pair.iter().any(is_open)
            {
                self.open_quote = self.open_quote.or(Some(row.line));
            }
            if plan.markup == Markup::Guessed && pair[0].len() > 1 && pair[0].starts_with('#') {
                self.hashed_rows += 1;
                self.first_hashed
                    .get_or_insert_with(|| (self.pile.here(row.line), pair[0].to_string()));
            }
            self.pile.add_pair(row.line, [&pair[0], &pair[1]])?;
        }
        Ok(())
    }

    fn look_for_overflow(&mut self, row: &Row<'_>, plan: &TablePlan<'_>) {
        if let (None, Some([front, back])) = (&self.overflow, plan.last_sides)
            && let Some(cell) = row.cells.iter().find(|cell| cell.column > back)
        {
            let (spot, text) = (self.pile.here(row.line), cell.text.to_string());
            self.overflow = Some(Overflow { spot, text, columns: [front, back, cell.column] });
        }
    }

    fn look_for_names(&mut self, row: &Row<'_>, plan: &TablePlan<'_>) {
        let is_name = |&column: &usize| names::familiarity(row.get(column)) > 0.0;
        if self.later_names.is_none()
            && plan.format.gives_pairs()
            && plan.side_columns().take(2).all(is_name)
            && names::are_header(row.texts())
        {
            self.later_names = Some((self.pile.here(row.line), row.joined()));
        }
    }
}

/// `$\alpha$` beside `α` teaches the command, so it stays as it was typed.
fn spell_out_command<'r>(pair: &mut [Cow<'r, str>; 2], row: &'r Row<'_>, sides: &[Side]) {
    for (text, side) in pair.iter_mut().zip(sides) {
        if let [column] = side[..]
            && row.get(column).starts_with(['$', '\\'])
            && sides.iter().flatten().any(|&it| row.get(it) == text)
        {
            *text = row.get(column).into();
        }
    }
}

/// A side of nothing but file names gets a doubt, and is dealt for want of a better.
fn is_worded(side: &Side, plan: &TablePlan<'_>) -> bool {
    side.iter().filter_map(|it| plan.profile.get(it)).all(|it| it.content != Some(Content::File))
}

/// The frame of each column that is part of a side.
fn frames(plan: &TablePlan<'_>) -> Vec<(usize, Frame)> {
    let mut frames = Vec::new();
    for sides in plan.sides.iter().filter(|_| plan.markup != Markup::Kept) {
        for side in sides {
            let other = sides.iter().find(|it| *it != side);
            let facing = other.and_then(|it| plan.profile.get(it.first()?));
            let framed = |it: &usize| Some((*it, Frame::of(plan.profile.get(it)?, facing)));
            frames.extend(side.iter().filter_map(framed));
        }
    }
    frames
}

fn side_text<'r>(
    row: &'r Row<'_>,
    side: &Side,
    plan: &TablePlan<'_>,
    frames: &[(usize, Frame)],
) -> Cow<'r, str> {
    let text = |column: &usize| {
        let cell = plan.cell(row, *column);
        match (plan.markup.remove(cell), frames.iter().find(|it| it.0 == *column)) {
            (Cow::Borrowed(text), Some((_, frame))) => frame.remove(text),
            (Cow::Owned(text), Some((_, frame))) => frame.remove(trim(&text)).into_owned().into(),
            (text, None) => text,
        }
    };
    match &side[..] {
        [only] => text(only),
        joined => joined.iter().map(text).collect::<Vec<_>>().join(" ").into(),
    }
}
