//! The fewest guesses on average, for this deck and these rules.

use std::sync::Arc;

use memo_core::Random;

use super::greedy::Greedy;
use super::{Definition, Prepared};
use crate::exact::{Kind, Playbook, Policy, Search, State};
use crate::knowledge::{Choice, Memory, Reason};
use crate::player::{Method, Player, Remembering, Setup, Shortcut};

pub(super) const DEFINITION: Definition = Definition { name: "optimal", quadratic: false, prepare };

fn prepare(setup: &Setup) -> Prepared {
    if setup.shape.is_rigorous() {
        return Ok(Box::new(Greedy));
    }
    let search = Search::new(&setup.shape, setup.rules, Policy::Optimal)?;
    Ok(Box::new(Optimal(Arc::new(search))))
}

struct Optimal(Arc<Search>);

impl Method for Optimal {
    fn player(&self, setup: &Setup, _: Random) -> Box<dyn Player> {
        let search = Arc::clone(&self.0);
        Remembering::boxed(&setup.shape, move |memory| choose(memory, &search))
    }

    fn exact_mean(&self, _: &Setup) -> Option<f64> {
        Some(self.0.mean())
    }

    fn shortcut(&self, setup: &Setup) -> Option<Shortcut> {
        Playbook::new(&self.0, &setup.shape).map(Shortcut::Playbook)
    }

    fn effort(&self, setup: &Setup) -> usize {
        // Each decision reads the counts of every face.
        setup.shape.cards() * (4 + setup.shape.copies().len())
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
        let face = bet.and_then(|kind| memory.faces().find(|&face| Kind::of(memory, face) == kind));
        let known = face.and_then(|face| memory.known(face).first().copied());
        return Reason::BestBet.to_turn(known).or_else(|| explore(false));
    };
    match memory.partner(first) {
        Some(_) if search.declines_match(memory, face) => explore(true),
        Some(partner) => Reason::SureMatch.to_turn(Some(partner)),
        None => explore(false),
    }
}
