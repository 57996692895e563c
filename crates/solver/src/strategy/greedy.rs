//! Remembers everything, takes a known pair at once, and matches whenever it can.

use memo_core::Random;

use super::Definition;
use crate::exact::{self, Policy};
use crate::knowledge::greedy;
use crate::player::{Method, Player, Remembering, Shortcut, Terms};

pub(super) const DEFINITION: Definition =
    Definition { name: "greedy", quadratic: false, prepare: |_| Ok(Box::new(Greedy)) };

pub(super) struct Greedy;

impl Method for Greedy {
    fn player(&self, terms: &Terms, _: Random) -> Box<dyn Player> {
        Remembering::boxed(&terms.shape, greedy::choose)
    }

    fn exact_mean(&self, terms: &Terms) -> Option<f64> {
        exact::mean(&terms.shape, terms.rules, Policy::Greedy).ok()
    }

    fn shortcut(&self, _: &Terms) -> Option<Shortcut> {
        Some(Shortcut::Greedy)
    }
}
