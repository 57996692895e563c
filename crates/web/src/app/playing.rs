//! A game in play: the presenter, and keeping what it changes.

use std::time::Duration;

use memo_core::text::sentence;
use memo_core::{Card, Label, Outcome, Position};
use memo_play::{Action, Change, Presenter, Scene, Settings};

use super::shelf::Shelf;
use super::{App, Screen};
use crate::formats::{Game, OpenError, Progress};

pub(crate) struct Playing {
    pub(crate) game: Game,
    pub(crate) presenter: Presenter,
    pub(crate) panel: PlayPanel,
    /// The boards dealt since it was opened.
    pub(crate) deals: usize,
    /// Where the shelf has it.
    key: String,
    seed: u64,
    /// The deck's rows, which tell a front from a back, if it is read aloud.
    spoken_rows: Vec<[Card; 2]>,
    /// Whether the scene has changed since the news was last taken.
    has_news: bool,
    /// The guesses and the last flip, which together change with every card that turns.
    known_flip: (u64, Option<(Position, Option<Outcome>)>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlayPanel {
    Board,
    Review,
    Scores,
}

impl Playing {
    pub(super) fn open(
        game: Game,
        even_if_over: bool,
        shelf: &mut Shelf,
        fresh_seed: u64,
        entropy: u64,
    ) -> Result<Self, OpenError> {
        let mut settings = game.settings(&shelf.name(), fresh_seed)?;
        let mut presenter = deal(settings.clone(), entropy)?;
        let key = shelf.set_playing(&game);
        if let Some(progress) = shelf.progress(&key)
            && let Ok((sitting, seed)) = progress.sitting()
        {
            let is_in_play = sitting.has_begun() && !sitting.is_finished();
            let is_midway = presenter.scene().progress.is_some() && game.choices.seed.is_none();
            if even_if_over || is_in_play || is_midway {
                settings.seed = seed;
                presenter = Presenter::resume(sitting, Some(settings.clone()), entropy)
                    .with_learned(progress.learned);
            }
        }
        presenter = presenter.with_timed_misses().with_scores(shelf.scores());
        if !even_if_over {
            // A list goes on from where its last board ended.
            let _ = presenter.act(Action::Again);
        }
        let spoken_rows = if game.choices.is_read_aloud() { settings.stock.rows() } else { &[] };
        let playing = Self {
            known_flip: (presenter.sitting().guesses(), presenter.scene().last_flip),
            has_news: false,
            spoken_rows: spoken_rows.to_vec(),
            game,
            presenter,
            panel: PlayPanel::Board,
            deals: 0,
            key,
            seed: settings.seed,
        };
        playing.save(shelf);
        Ok(playing)
    }

    /// Checks that a game can be dealt.
    pub(crate) fn check(settings: Settings) -> Result<(), OpenError> {
        deal(settings, 0).map(drop)
    }

    pub(super) fn tick(&mut self, time: Duration, shelf: &mut Shelf) -> bool {
        let change = self.presenter.tick(time);
        self.keep(change, shelf);
        change > Change::Nothing
    }

    /// The scene of a game that is read aloud, if it has changed, and the card that has turned.
    pub(super) fn take_news(&mut self) -> Option<(Scene, Option<Position>)> {
        if !std::mem::take(&mut self.has_news) || !self.game.choices.is_read_aloud() {
            return None;
        }
        let scene = self.presenter.scene();
        let known = std::mem::replace(&mut self.known_flip, (scene.guesses, scene.last_flip));
        let turned = if known == self.known_flip { None } else { scene.last_flip.map(|it| it.0) };
        Some((scene, turned))
    }

    /// The language of the side that shows `label`. The row that was dealt decides, since `pain` may
    /// be a front in one row and a back in another.
    pub(super) fn language_of(&self, label: &Label) -> Option<&str> {
        let [front, back] = self.game.choices.languages();
        let is_dealt = |card: &Card| {
            self.presenter.largest_label(|it| usize::from(it == card.label.as_str())) > 0
        };
        let mut rows =
            self.spoken_rows.iter().filter(|row| row.iter().any(|it| it.label == *label));
        match rows.find(|row| row.iter().all(is_dealt)) {
            Some([_, second]) if second.label != *label => front,
            Some([first, _]) if first.label != *label => back,
            _ => front.or(back),
        }
    }

    fn keep(&mut self, change: Change, shelf: &mut Shelf) {
        self.has_news |= change > Change::Nothing;
        self.deals += usize::from(change == Change::Dealt);
        if change >= Change::Sitting {
            self.save(shelf);
            if self.presenter.sitting().is_finished() {
                shelf.add_to_history(self.presenter.sitting());
            }
        }
    }

    pub(super) fn save(&self, shelf: &mut Shelf) {
        shelf.set_progress(&self.key, &Progress::json_of(&self.presenter, self.seed));
    }
}

fn deal(settings: Settings, entropy: u64) -> Result<Presenter, OpenError> {
    Presenter::new(settings, entropy).map_err(|error| OpenError::Impossible(sentence(error)))
}

impl App {
    /// Passes `action` to the game in play, if there is one.
    pub fn act(&mut self, action: Action) {
        if let Screen::Play(playing) = &mut self.screen {
            let change = playing.presenter.act(action);
            playing.keep(change, &mut self.shelf);
        }
    }

    /// Names the one person at the game in play, and at later ones.
    pub(crate) fn set_name(&mut self, name: &str) {
        let Screen::Play(playing) = &mut self.screen else { return };
        match playing.presenter.rename(name) {
            Ok(()) => {
                self.shelf.set_name(name);
                playing.save(&mut self.shelf);
            }
            Err(error) => self.problem = Some(sentence(error)),
        }
    }

    pub(crate) fn show_panel(&mut self, panel: PlayPanel) {
        if let Screen::Play(playing) = &mut self.screen {
            playing.panel = panel;
        }
    }
}
