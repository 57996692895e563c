//! The notes on a reading, each with the remedies that work.

use std::cell::LazyCell;

use super::offers::{Trials, first_pairs};
use crate::cards::{Gathered, Kind, gather};
use crate::markup;
use crate::options::{Format, ReadOptions, Remedy};
use crate::plan;
use crate::report::{Cause, Limit, Note, NoteKind, Offer, Sample};
use crate::table::Document;

pub(super) fn of(document: &Document<'_>, gathered: &Gathered, options: &ReadOptions) -> Vec<Note> {
    let Gathered { pile, plan, unused, headings, rival } = gathered;
    let head = document.head();
    let has_pairs = plan.format.gives_pairs();
    // A trial is on every topic, so what it is compared with must be.
    let present = LazyCell::new(|| {
        let options = ReadOptions { only: Vec::new(), ..options.clone() };
        let plans = plan::make(&head, &options).ok().filter(|_| has_pairs);
        let again = plans.and_then(|plans| gather(&head, &plans, &options).ok());
        again.map(|again| first_pairs(&again)).unwrap_or_default()
    });
    let trials = || Trials::new(&head, options, &present);
    let mut notes = Vec::new();

    if plan.format != Format::Cards
        && (has_pairs || options.format.is_none())
        && !document.statements.is_verbatim
    {
        let is_inferred =
            |given: Option<bool>| given.is_none() && has_pairs && !document.statements.is_anki;
        let remedies = [
            is_inferred(options.header)
                .then_some(Remedy::Header(false))
                .filter(|_| plan.has_header),
            rival.clone().map(Remedy::Sides),
            (plan.format == Format::Rows
                || plan.format == Format::Across && options.format.is_none())
            .then_some(Remedy::Format(Format::Pairs)),
        ];
        let mut offers: Vec<Offer> =
            remedies.into_iter().flatten().filter_map(|remedy| trials().offer(remedy)).collect();
        offers.extend(
            (headings.total > 0 && options.headings.is_none())
                .then_some(Remedy::Headings(false).into()),
        );
        offers.extend(
            (options.format.is_none() && options.sides.is_none())
                .then_some(Remedy::Format(Format::Cards).into()),
        );
        let label = |id: u32| pile.labels.all()[id as usize].to_string();
        let kind = NoteKind::Layout {
            format: plan.format,
            separators: plan.separators.clone(),
            sides: plan
                .sides
                .clone()
                .filter(|sides| plan.columns.len() > 2 && !sides.back.is_empty()),
            first: pile.cards.pairs().next().filter(|_| has_pairs).map(|(_, ids)| ids.map(label)),
            has_header: plan.has_header,
            headings: headings.clone(),
        };
        notes.push(Note { kind, offers });
    }

    let has_few_twins = plan.format == Format::Cards && has_few_twins(gathered);
    let is_short = 2 * pile.cards.written.len() <= Limit::Cards.most();
    if has_few_twins && options.format.is_none() && is_short {
        notes.push(Note { kind: NoteKind::FewTwins, offers: trials().alternatives(&[]) });
    }

    let mut lost = Sample::default();
    unused
        .iter()
        .filter(|line| line.cause != Cause::OtherTopic)
        .for_each(|line| lost.add(|| line.clone()));
    let has = |cause| unused.iter().any(|line| line.cause == cause);
    if lost.total > 0 {
        let may_split = has_pairs && (has(Cause::NoSeparator) || has(Cause::OutsideTables));
        let offers = if may_split { trials().alternatives(&plan.separators) } else { Vec::new() };
        notes.push(Note { kind: NoteKind::Unused(lost), offers });
    }
    let has_halves =
        || has_pairs && 4 * pile.cards.pairs().count() < pile.cards.written.len().max(1);
    if has(Cause::Picture)
        || document.has_pictures
            && (has_few_twins
                || has(Cause::CellError)
                || has_halves()
                || pile.cards.written.is_empty())
    {
        notes.push(NoteKind::Pictures.into());
    }

    let mut labels =
        pile.labels.all().iter().take(2000).filter(|_| has_pairs && options.strip_markup.is_none());
    if let Some(label) = labels.find(|label| markup::may_remain_in(label.as_str()))
        && let Some(offer) = trials().offer(Remedy::StripMarkup(true))
    {
        notes.push(Note { kind: NoteKind::Markup(label.to_string()), offers: vec![offer] });
    }
    notes.extend(
        (pile.shortened.total > 0).then(|| NoteKind::Shortened(pile.shortened.clone()).into()),
    );
    notes
}

/// Whether most of the cards have no twin. A file with several stars was meant as a deck, however
/// little of it is left.
fn has_few_twins(Gathered { pile, .. }: &Gathered) -> bool {
    let (mut copies, mut stars) = (vec![0u32; pile.labels.all().len()], 0);
    for card in &pile.cards.written {
        match card.kind {
            Kind::Card(id) => copies[id as usize] += 1,
            _ => stars += 1,
        }
    }
    stars < 2 && 2 * copies.iter().filter(|&&copies| copies == 1).count() > pile.cards.written.len()
}
