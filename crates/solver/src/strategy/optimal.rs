//! The fewest guesses on average, for this deck and these rules.

use std::sync::Arc;

use memo_core::Random;

use super::greedy::Greedy;
use super::{Definition, Prepared};
use crate::exact::{FaceKind, Playbook, Policy, Search, State};
use crate::knowledge::{Choice, Memory, Reason};
use crate::player::{Method, Player, Remembering, Shortcut, Terms};

pub(super) const DEFINITION: Definition = Definition { name: "optimal", quadratic: false, prepare };

fn prepare(terms: &Terms) -> Prepared {
    if terms.shape.is_rigorous() {
        return Ok(Box::new(Greedy));
    }
    let search = Search::new(&terms.shape, terms.rules, Policy::Optimal)?;
    Ok(Box::new(Optimal(Arc::new(search))))
}

struct Optimal(Arc<Search>);

impl Method for Optimal {
    fn player(&self, terms: &Terms, _: Random) -> Box<dyn Player> {
        let search = Arc::clone(&self.0);
        Remembering::boxed(&terms.shape, move |memory| choose(memory, &search))
    }

    fn exact_mean(&self, _: &Terms) -> Option<f64> {
        Some(self.0.mean())
    }

    fn shortcut(&self, terms: &Terms) -> Option<Shortcut> {
        Playbook::new(&self.0, &terms.shape).map(Shortcut::Playbook)
    }

    fn effort(&self, terms: &Terms) -> usize {
        // Each decision reads the counts of every face.
        terms.shape.cards() * (4 + terms.shape.copies().len())
    }
}

pub(crate) fn choose(memory: &Memory, search: &Search) -> Option<Choice> {
    let explore = |could_match| {
        let reason = if could_match { Reason::KeepMatch } else { Reason::Explore };
        reason.to_turn(memory.next_unseen())
    };
    let Some(first) = memory.first() else {
        // Known cards beyond the unseen ones of their face can only ever match each other.
        let is_spare = |&&face: &&_| memory.known(face).len() > memory.unseen_of(face) as usize;
        let spare = memory.paired_faces().iter().find(is_spare).map(|&face| memory.known(face)[0]);
        let could_match = !memory.paired_faces().is_empty();
        return Reason::SureMatch.to_turn(spare).or_else(|| explore(could_match));
    };
    let Some(face) = memory.face_at(first) else {
        let bet = search.best_bet(&State::of(memory));
        let face =
            bet.and_then(|kind| memory.faces().find(|&face| FaceKind::of(memory, face) == kind));
        let known = face.and_then(|face| memory.known(face).first().copied());
        return Reason::BestBet.to_turn(known).or_else(|| explore(false));
    };
    match memory.partner(first) {
        Some(_) if search.declines_match(memory, face) => explore(true),
        Some(partner) => Reason::SureMatch.to_turn(Some(partner)),
        None => explore(false),
    }
}
