//! The notes on a reading. A remedy is tried on the start of the file before it is offered.

use std::cell::LazyCell;

use crate::cards::{Pile, gather};
use crate::options::{Format, ReadOptions, Remedy, Separator};
use crate::report::{
    Cause, Limit, Note, NoteKind, Offer, Plan, Problem, ReadError, Result, Sample,
};
use crate::table::Document;
use crate::{markup, plan, text::has_extension};

pub(super) fn read(
    document: &Document<'_>,
    name: &str,
    options: &ReadOptions,
) -> Result<(Pile, Vec<Note>)> {
    let attempt = |document: &Document<'_>, options: &ReadOptions| {
        let plans = plan::make(document, options)?;
        let mut pile = Pile::new(plans.format, has_extension(name, "csv"));
        Ok((gather(&mut pile, document, &plans, options)?, pile))
    };
    let head = document.head();
    let trial = |remedy: Option<&Remedy>| {
        let mut options = options.clone();
        remedy.iter().for_each(|remedy| remedy.apply(&mut options));
        attempt(&head, &options).map(|(_, pile)| pile).unwrap_or_default()
    };
    let now = LazyCell::new(|| trial(None));
    let present =
        LazyCell::new(|| if now.plan.format.gives_pairs() { pairs(&now) } else { vec![] });
    // In a file that gives no pairs so far, a remedy must use most of the lines.
    let offer = |remedy: Remedy| {
        let pile = trial(Some(&remedy));
        let uses_most = 2 * pile.pairs().count() >= pile.unused.len().max(pile.cards.len() / 2);
        let pair = pairs(&pile).into_iter().find(|pair| !present.contains(pair));
        pair.filter(|_| uses_most || !present.is_empty())
            .map(|pair| Offer { remedy, pair: Some(pair) })
    };
    let others = |in_use: &[Separator]| {
        plan::alternatives(&head, in_use).into_iter().filter_map(offer).collect()
    };
    let (rival, pile) =
        attempt(document, options).map_err(|error: ReadError| match *error.problem {
            Problem::LongLabel(_) => ReadError { offers: others(&[]), ..error },
            _ => error,
        })?;

    let (plan, statements, mut notes) = (&pile.plan, &document.statements, document.notes.clone());
    let (has_pairs, is_inferred) = (plan.format.gives_pairs(), options.format.is_none());
    if (has_pairs || is_inferred && plan.format != Format::Cards) && !statements.is_verbatim {
        let tried = [
            (plan.has_header && options.header.is_none()).then_some(Remedy::Header(false)),
            rival.map(Remedy::Sides),
            (is_inferred && plan.format != Format::Pairs).then_some(Remedy::Format(Format::Pairs)),
        ];
        let undone = [
            (!plan.headings.is_empty() && options.headings.is_none())
                .then_some(Remedy::Headings(false)),
            (is_inferred && options.sides.is_none()).then_some(Remedy::Format(Format::Cards)),
        ];
        let undone = undone.into_iter().flatten().map(|remedy| Offer { remedy, pair: None });
        let offers = tried.into_iter().flatten().filter_map(offer).chain(undone).collect();
        let first = pairs(&pile).into_iter().next().filter(|_| has_pairs);
        let plan = Box::new(Plan { skipped: Vec::new(), ..plan.clone() });
        notes.push(Note { kind: NoteKind::Layout { plan, first }, offers });
    }
    // A file with several stars was meant as a deck, however little of it is left.
    let (cards, singles) =
        (pile.cards.len(), pile.copies().iter().filter(|&&own| own == 1).count());
    let has_few_twins =
        plan.format == Format::Cards && cards - pile.whole().count() < 2 && 2 * singles > cards;
    if has_few_twins && is_inferred && 2 * cards <= Limit::Cards.most() {
        notes.push(Note { kind: NoteKind::FewTwins, offers: others(&[]) });
    }
    let has = |cause| pile.unused.iter().any(|line| line.cause == cause);
    let lost: Sample<_> =
        pile.unused.iter().filter(|line| line.cause != Cause::OtherTopic).cloned().collect();
    let may_split = has_pairs && (has(Cause::NoSeparator) || has(Cause::OutsideTables));
    let offers = if may_split { others(&plan.separators) } else { Vec::new() };
    notes.extend((lost.total > 0).then_some(Note { kind: NoteKind::Unused(lost), offers }));
    let lacks_sides =
        has_few_twins || has(Cause::Formula) || 4 * pile.pairs().count() < cards.max(1);
    let has_pictures = has(Cause::Picture) || document.has_pictures && lacks_sides;
    notes.extend(has_pictures.then(|| NoteKind::Pictures.into()));
    let mut labels =
        pile.labels.iter().take(2000).filter(|_| has_pairs && options.strip_markup.is_none());
    if let Some(label) = labels.find(|label| markup::may_remain_in(label.as_str()))
        && let Some(offer) = offer(Remedy::StripMarkup(true))
    {
        notes.push(Note { kind: NoteKind::Markup(label.to_string()), offers: vec![offer] });
    }
    let cut: Sample<_> = pile.shortened.iter().cloned().collect();
    notes.extend((cut.total > 0).then(|| NoteKind::Shortened(cut).into()));
    Ok((pile, notes))
}

/// The rows of a pair deck, or else the labels that have a twin.
fn pairs(pile: &Pile) -> Vec<[String; 2]> {
    let texts = |pair: [u32; 2]| pair.map(|label| pile.text(label));
    if pile.plan.format.gives_pairs() {
        return pile.pairs().take(1000).map(|(_, pair)| texts(pair)).collect();
    }
    let twins = (0..).zip(pile.copies()).filter(|&(_, copies)| copies > 1);
    twins.take(1000).map(|(label, _)| texts([label; 2])).collect()
}
