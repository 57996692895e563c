//! Remembers everything, takes a known pair at once, and matches whenever it can.

use memo_core::Random;

use super::Definition;
use crate::exact::{self, Policy};
use crate::knowledge::greedy;
use crate::player::{Method, Player, Remembering, Setup, Shortcut};

pub(super) const DEFINITION: Definition =
    Definition { name: "greedy", quadratic: false, prepare: |_| Ok(Box::new(Greedy)) };

pub(super) struct Greedy;

impl Method for Greedy {
    fn player(&self, setup: &Setup, _: Random) -> Box<dyn Player> {
        Remembering::boxed(&setup.shape, greedy::choose)
    }

    fn exact_mean(&self, setup: &Setup) -> Option<f64> {
        exact::mean(&setup.shape, setup.rules, Policy::Greedy).ok()
    }

    fn shortcut(&self, _: &Setup) -> Option<Shortcut> {
        Some(Shortcut::Greedy)
    }
}
