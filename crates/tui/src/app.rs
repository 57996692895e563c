//! Sends each input to the start screen or the game, and saves what the presenter says to.

use std::mem::{Discriminant, discriminant};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use memo_core::text::sentence;
use memo_play::{Action, Change, Keeper, Presenter, Sitting, Stage};

use crate::game::Game;
use crate::input::Input;
use crate::presses::Presses;
use crate::start::{Reply, Start};
use crate::supply::{Supply, warnings};
use crate::targets::Targets;

pub(crate) struct App<'a> {
    /// `None` until the start screen has dealt one.
    pub(crate) game: Option<Game>,
    /// In front of the game, while it is open.
    pub(crate) start: Option<Start>,
    /// What was last drawn, so that a click means what the player saw.
    pub(crate) targets: Targets,
    keeper: &'a mut Keeper,
    supply: Supply<'a>,
    presses: Presses,
    /// The record of the last game before this one in which a card was turned.
    earlier: Option<String>,
}

impl<'a> App<'a> {
    /// With no `first` game, it opens on the start screen.
    pub(crate) fn new(
        first: Option<Presenter>,
        supply: Supply<'a>,
        keeper: &'a mut Keeper,
    ) -> Self {
        let (start, targets, presses, earlier) = Default::default();
        let game = first.map(Game::new);
        let mut app = Self { game, start, targets, keeper, supply, presses, earlier };
        if app.game.is_none() {
            app.open_start();
        }
        app
    }

    pub(crate) fn has_start_screen(&self) -> bool {
        matches!(self.supply, Supply::Factory(_))
    }

    /// Breaks when the player leaves.
    pub(crate) fn handle(&mut self, input: Input) -> ControlFlow<()> {
        if self.presses.is_accidental(input, &self.targets) {
            return ControlFlow::Continue(());
        }
        let (stage, was_over) = (self.stage(), self.is_over());
        let meant = self.targets.button_for(input).unwrap_or(input);
        if self.start.is_some() { self.at_start(meant) } else { self.in_game(meant.as_command()) }?;
        self.presses.note(input, self.stage() != stage);
        self.settle_if_ended(was_over);
        ControlFlow::Continue(())
    }

    /// Lets `time` pass, if the board is in sight. Says whether the screen has changed.
    pub(crate) fn tick(&mut self, time: Duration) -> bool {
        self.presses.tick(time);
        let was_over = self.is_over();
        let (Some(game), Some(_)) = (&mut self.game, &self.targets.grid) else { return false };
        let change = game.tick(time);
        self.keep(change);
        self.settle_if_ended(was_over);
        change != Change::Nothing
    }

    /// Stops the clock and saves, since the players are going away for a while.
    pub(crate) fn step_away(&mut self) {
        if let Some(game) = &mut self.game
            && game.scene.stage == Stage::Playing
        {
            _ = game.act(Action::Pause);
        }
        self.save_clock();
    }

    /// The last game in which a card was turned, or else the one on the table.
    pub(crate) fn leave(mut self) -> Option<Sitting> {
        self.save_clock();
        let last = self.game?.presenter.into_sitting();
        match self.earlier {
            Some(json) if !last.has_begun() => {
                Sitting::from_json(json.as_bytes()).ok().or(Some(last))
            }
            _ => Some(last),
        }
    }

    /// `None` on the start screen.
    fn stage(&self) -> Option<Discriminant<Stage>> {
        let game = self.game.as_ref()?;
        self.start.is_none().then(|| discriminant(&game.scene.stage))
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.presenter.sitting().is_finished())
    }

    fn settle_if_ended(&mut self, was_over: bool) {
        if self.is_over() && !was_over {
            self.presses.settle();
        }
    }

    fn in_game(&mut self, input: Input) -> ControlFlow<()> {
        let has_start_screen = self.has_start_screen();
        let Some(game) = &mut self.game else { return ControlFlow::Break(()) };
        match input {
            Input::Quit => return ControlFlow::Break(()),
            Input::Char('n') if has_start_screen => self.open_start(),
            _ => match game.interpret(input, &self.targets) {
                Some(Action::Again) => return self.again(),
                Some(action) => {
                    let change = game.act(action);
                    self.keep(change);
                }
                None => {}
            },
        }
        ControlFlow::Continue(())
    }

    fn again(&mut self) -> ControlFlow<()> {
        self.remember_game();
        let Some(game) = &mut self.game else { return ControlFlow::Break(()) };
        let change = match &mut self.supply {
            Supply::Factory(_) => game.act(Action::Again),
            Supply::Caller(again) => {
                let Some(next) = again(game.presenter.sitting()) else {
                    return ControlFlow::Break(());
                };
                *game = Game::new(presenter_of(next));
                Change::Dealt
            }
        };
        self.keep(change);
        ControlFlow::Continue(())
    }

    fn open_start(&mut self) {
        self.save_clock();
        if let Supply::Factory(factory) = &self.supply {
            self.start = Some(Start::new(factory.choices.clone(), Path::new("")));
        }
    }

    fn at_start(&mut self, input: Input) -> ControlFlow<()> {
        match self.start.as_mut().and_then(|start| start.handle(input)) {
            Some(Reply::Back) if self.game.is_some() => self.start = None,
            Some(Reply::Back | Reply::Quit) => return ControlFlow::Break(()),
            Some(Reply::Deal) => self.deal_chosen(),
            None => {}
        }
        ControlFlow::Continue(())
    }

    fn deal_chosen(&mut self) {
        self.remember_game();
        let (Some(start), Supply::Factory(factory)) = (&mut self.start, &mut self.supply) else {
            return;
        };
        let last = self.game.as_ref().map(|game| &game.presenter);
        let dealt = start.settled().and_then(|(choices, stock, notes)| {
            factory
                .deal(choices, stock, notes, last, self.keeper, self.earlier.is_none())
                .map_err(sentence)
        });
        match dealt {
            Ok(presenter) => (self.game, self.start) = (Some(Game::new(presenter)), None),
            Err(complaint) => start.complain(complaint),
        }
    }

    fn remember_game(&mut self) {
        if let Some(sitting) = self.game.as_ref().map(|game| game.presenter.sitting())
            && sitting.has_begun()
        {
            self.earlier = Some(sitting.to_json());
        }
    }

    /// The clock has run on since the last flip.
    fn save_clock(&mut self) {
        if !self.is_over() {
            self.keep(Change::Sitting);
        }
    }

    fn keep(&mut self, change: Change) {
        let Some(game) = &mut self.game else { return };
        let shown = self.keeper.warnings().len();
        match change {
            Change::Sitting => self.keeper.keep(game.presenter.sitting()),
            Change::Dealt => self.keeper.next_game(game.presenter.sitting()),
            _ => return,
        }
        let warnings = warnings(self.keeper, shown);
        if let Stage::Ending(ending) = &game.scene.stage {
            // The keeper may know of earlier games that the presenter was not given.
            let best = if ending.beaten.is_some() { None } else { self.keeper.new_best_text() };
            game.postscript = best.into_iter().chain(warnings).collect();
        } else if !warnings.is_empty() {
            game.say(warnings.join(" "));
        }
    }
}

/// Presents a game that the caller dealt. It is never asked for another, so it needs no entropy.
pub(crate) fn presenter_of(sitting: Sitting) -> Presenter {
    Presenter::resume(sitting, None, 0)
}
