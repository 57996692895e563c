//! The move of a player who matches whenever it can.

use super::{Choice, Memory, Reason};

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
    let bet = if memory.unseen() <= 2 { memory.last_single() } else { None };
    Reason::BestBet.to_turn(bet).or_else(explore)
}
