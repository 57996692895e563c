//! Remembers everything, takes a known pair at once, and matches whenever it can.

use memo_core::Random;

use super::Definition;
use crate::exact::{self, Policy};
use crate::knowledge::{Choice, Memory, Reason};
use crate::plan::{Method, Player, Remembering, Setup};

pub(super) const DEFINITION: Definition =
    Definition { name: "greedy", quadratic: false, prepare: |_| Ok(Box::new(Greedy)) };

pub(super) struct Greedy;

impl Method for Greedy {
    fn player(&self, setup: &Setup, _: Random) -> Box<dyn Player> {
        Remembering::boxed(&setup.shape, choose)
    }

    fn exact_mean(&self, setup: &Setup) -> Option<f64> {
        exact::mean(&setup.shape, setup.rules, Policy::Greedy).ok()
    }

    fn is_greedy(&self) -> bool {
        true
    }
}

pub(crate) fn choose(memory: &Memory) -> Option<Choice> {
    let explore = || Reason::Explore.to_turn(memory.next_unseen());
    let Some(first) = memory.first() else {
        let pair = memory.paired_faces().last().map(|&face| memory.known(face)[0]);
        return Reason::SureMatch.to_turn(pair).or_else(explore);
    };
    if memory.face_at(first).is_some() {
        return Reason::SureMatch.to_turn(memory.partner(first)).or_else(explore);
    }
    // Blind, and near the end. If singles are known, the last unseen cards cannot match each
    // other, but one of them may match a single.
    let bet = (memory.unseen() <= 2).then(|| memory.last_single()).flatten();
    Reason::BestBet.to_turn(bet).or_else(explore)
}
