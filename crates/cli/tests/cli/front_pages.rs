//! Programs keep working: the example on each crate's front page in release 458069a, and the names
//! that those pages mention. The fixtures are never edited.

use std::error::Error;
use std::process::Command;

#[allow(unused_imports, reason = "each only has to exist")]
mod names {
    use memo_core::{Face, Flip, Label};
    use memo_deckio::{Cleaned, Note, Plan, ReadError, ReadOptions, Reading, Remedy, load, read};
    use memo_judge::{
        Boards, Class, Game, Layout, Limits, Report, Solution, Tally, Verdict, judge_all,
    };
    use memo_play::{
        Action, Console, Keeper, Presenter, Review, Scene, Scoreboard, Sitting, Store,
    };
    use memo_tui::{play, run};
}

#[test]
fn core() -> Result<(), Box<dyn Error>> {
    include!("../fixtures/front-pages/core.rs")
}

#[test]
fn deckio() -> Result<(), memo_deckio::ReadError> {
    include!("../fixtures/front-pages/deckio.rs")
}

#[test]
fn solver() -> Result<(), Box<dyn Error>> {
    include!("../fixtures/front-pages/solver.rs")
}

#[test]
fn play() -> Result<(), Box<dyn Error>> {
    include!("../fixtures/front-pages/play.rs")
}

#[test]
fn tui() -> Result<(), Box<dyn Error>> {
    // The example is of a program whose output goes to a pipe.
    if memo_tui::is_available() {
        let piped = Command::new(std::env::current_exe()?)
            .args(["--exact", "front_pages::tui"])
            .output()?;
        assert!(piped.status.success(), "{piped:?}");
        return Ok(());
    }
    include!("../fixtures/front-pages/tui.rs")
}

#[test]
fn judge() -> Result<(), memo_judge::Error> {
    include!("../fixtures/front-pages/judge.rs")
}
