//! How far the players of one game have come.

use memo_play::{Learned, Presenter, Sitting};
use serde::{Deserialize, Serialize};

use super::{OpenError, VERSION, parse};

#[derive(Serialize, Deserialize)]
pub(crate) struct Progress {
    version: u64,
    /// The seed of the first board, as text.
    seed: String,
    /// The board in play, as `memo review` reads it.
    record: String,
    pub(crate) learned: Learned,
}

impl Progress {
    pub(crate) fn json_of(presenter: &Presenter, seed: u64) -> String {
        let (record, learned) = (presenter.sitting().to_json(), presenter.learned().clone());
        serde_json::to_string(&Self { version: VERSION, seed: seed.to_string(), record, learned })
            .unwrap_or_default()
    }

    pub(crate) fn from_json(json: &str) -> Result<Self, OpenError> {
        parse(json)
    }

    /// The board in play, and the seed of the first.
    pub(crate) fn sitting(&self) -> Result<(Sitting, u64), OpenError> {
        let sitting = Sitting::from_json(self.record.as_bytes()).ok();
        sitting.zip(self.seed.parse().ok()).ok_or(OpenError::Damaged)
    }
}
