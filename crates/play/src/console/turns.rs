//! The dialogue from the first board to the closing sentence.

use std::fmt::Display;
use std::io;
use std::time::Instant;

use memo_core::text::{count, sentence};
use memo_core::{Flip, Outcome, Position, Refusal};

use super::answer::{self, PositionAnswer};
use super::screen::Screen;
use super::{Console, Notice, Stop};
use crate::{CallError, Keeper, Sitting};

impl Console<'_> {
    /// Plays `sitting` to its end, or until the player leaves.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, or the output cannot be written.
    pub fn play(&mut self, sitting: &mut Sitting, keeper: &mut Keeper) -> io::Result<()> {
        let result = self.play_turns(sitting, keeper);
        if sitting.is_finished() && !matches!(result, Err(Stop::Io(_))) {
            // Leaving at the last pause does not undo the last match.
            self.screen.keep_secret();
            for line in sitting.closing().into_iter().chain(keeper.new_best_text()) {
                self.screen.say(&line)?;
            }
            self.screen.flush()?;
        } else {
            self.conclude(result)?;
        }
        self.pass_on_warnings(keeper)
    }

    /// Says where a saved game stands, pauses once, and plays on.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, or the output cannot be written.
    pub fn resume(&mut self, sitting: &mut Sitting, keeper: &mut Keeper) -> io::Result<()> {
        let matched: usize = sitting.scores().iter().sum();
        self.screen.say(&format!(
            "Resuming a {}game of {} under {} rules: {matched} of {} found in {}.",
            if sitting.is_face_up() { "face-up " } else { "" },
            sitting.deck_name(),
            sitting.rules(),
            count(sitting.pairs(), "pair"),
            count(sitting.guesses(), "guess"),
        ))?;
        let paused = self.screen.pause();
        match self.conclude(paused)? {
            Some(()) => self.play(sitting, keeper),
            None => Ok(()),
        }
    }

    fn play_turns(&mut self, sitting: &mut Sitting, keeper: &mut Keeper) -> Result<(), Stop> {
        self.pass_on_warnings(keeper)?;
        self.screen.say("Ready to play ...")?;
        self.screen.say(if sitting.is_face_up() {
            "Every card is face up. Pick two that go together, and they are turned down.\n\
             Type a position to pick its card, ? for a hint, or q to quit."
        } else if sitting.rules().shows_first_card() {
            "Type a position to turn its card, ? for a hint, or q to quit."
        } else {
            "Type two positions, and then both cards turn. Type ? for a hint, or q to quit."
        })?;
        let mut clock = Instant::now();
        while !sitting.is_finished() {
            self.pass_on_warnings(keeper)?;
            Turn { screen: &mut self.screen, sitting, keeper, clock: &mut clock }.play()?;
        }
        Ok(())
    }

    fn pass_on_warnings(&mut self, keeper: &Keeper) -> io::Result<()> {
        while let Some(warning) = keeper.warnings().get(self.warnings_given) {
            self.warnings_given += 1;
            self.notify(Notice::Warning(warning.clone()))?;
        }
        Ok(())
    }
}

/// One guess, from its board to its pause.
struct Turn<'a, 'io> {
    screen: &'a mut Screen<'io>,
    sitting: &'a mut Sitting,
    keeper: &'a mut Keeper,
    clock: &'a mut Instant,
}

impl Turn<'_, '_> {
    fn play(mut self) -> Result<(), Stop> {
        if self.sitting.is_face_up() {
            self.screen.show(&self.sitting.view().without_matched())?;
        } else if self.sitting.first_card().is_none() || !self.sitting.rules().shows_first_card() {
            self.screen.show(&self.sitting.view())?;
        }
        if !self.sitting.players().is_solo() {
            let turn = self.sitting.players().seats()[self.sitting.turn()].turn_text();
            self.screen.say(&format!("{turn}. Pairs: {}.", self.sitting.scores_text()))?;
        }
        let flip = if self.sitting.is_computers_turn() {
            self.computer_guess()
        } else if self.sitting.rules().shows_first_card() {
            Some(self.open_guess()?)
        } else {
            Some(self.blind_guess()?)
        };
        let Some(Flip::Second(guess)) = flip else { return Err(Stop::Quit) };
        let cards = [guess.first.position, guess.second.position];
        self.screen.erase_secret()?;
        self.show_cards(&cards)?;
        if guess.outcome == Outcome::Match {
            self.screen.keep_secret();
        }
        self.screen.pause()?;
        if self.screen.erase_secret()? {
            self.screen.say(&format!("{} and {} did not match.", cards[0], cards[1]))?;
        }
        Ok(())
    }

    fn computer_guess(&mut self) -> Option<Flip> {
        loop {
            self.tick();
            let flip = self.sitting.computer_flip()?;
            self.keeper.keep(self.sitting);
            if matches!(flip, Flip::Second(_)) {
                return Some(flip);
            }
        }
    }

    /// Under `classic`, neither position is checked until both are in.
    fn blind_guess(&mut self) -> Result<Flip, Stop> {
        // A game saved from the full screen may have its first card chosen already.
        if let Some(first) = self.sitting.first_card() {
            self.screen.say(&format!("Position 1 is {first}."))?;
            return self.second_card(None);
        }
        loop {
            let (first, second) = self.ask_first()?;
            let second = match second {
                Some(second) => second,
                None => self.ask_second(self.in_play(first))?,
            };
            let objections = self.sitting.objections(first, second);
            if objections.is_empty()
                && let Ok(flip) = self.sitting.call(first).and_then(|_| self.call(second))
            {
                return Ok(flip);
            }
            self.refuse(&objections)?;
        }
    }

    /// Under `table`, the first card shows at once. It stays chosen if the second is refused, or
    /// a refusal would be a free look.
    fn open_guess(&mut self) -> Result<Flip, Stop> {
        let mut second = None;
        loop {
            if let Some(first) = self.sitting.first_card() {
                self.show_cards(&[first])?;
                return self.second_card(second);
            }
            let first;
            (first, second) = self.ask_first()?;
            if let Err(refusal) = self.call(first) {
                self.refuse(&[refusal])?;
            }
        }
    }

    fn second_card(&mut self, mut typed: Option<i64>) -> Result<Flip, Stop> {
        loop {
            let second = typed.take().map_or_else(|| self.ask_second(None), Ok)?;
            match self.call(second) {
                Ok(flip) => return Ok(flip),
                Err(refusal) => self.refuse(&[refusal])?,
            }
        }
    }

    fn ask_first(&mut self) -> Result<(i64, Option<i64>), Stop> {
        let cards = 2 * self.sitting.pairs();
        self.screen.say(&format!("Choose two different positions from 1 to {cards}."))?;
        loop {
            match self.screen.ask("Position 1:", answer::first_call)? {
                PositionAnswer::Positions(first, second) => return Ok((first, second)),
                PositionAnswer::Hint => self.hint(None)?,
            }
        }
    }

    fn ask_second(&mut self, named: Option<Position>) -> Result<i64, Stop> {
        loop {
            match self.screen.ask("Position 2:", answer::second_call)? {
                PositionAnswer::Positions(second, _) => return Ok(second),
                PositionAnswer::Hint => self.hint(named)?,
            }
        }
    }

    /// The card that `number` names, if the only objection to naming it twice is that it is one.
    fn in_play(&self, number: i64) -> Option<Position> {
        match self.sitting.objections(number, number)[..] {
            [Refusal::SameCard(position)] => Some(position),
            _ => None,
        }
    }

    fn hint(&mut self, named: Option<Position>) -> io::Result<()> {
        let Some(hint) = self.sitting.hint_after(named) else { return Ok(()) };
        self.keeper.keep(self.sitting);
        self.screen.say(&format!("Hint: {hint}"))
    }

    fn call(&mut self, number: i64) -> Result<Flip, CallError> {
        self.tick();
        let flip = self.sitting.call(number)?;
        self.screen.input.note_progress();
        self.keeper.keep(self.sitting);
        Ok(flip)
    }

    fn tick(&mut self) {
        self.sitting.spend(std::mem::replace(self.clock, Instant::now()).elapsed());
    }

    fn show_cards(&mut self, cards: &[Position]) -> io::Result<()> {
        let caption = self.sitting.last_flip().unwrap_or_default().to_string();
        if self.sitting.is_face_up() {
            // The board above shows them already, and nothing has to be erased.
            return self.screen.say(&caption);
        }
        self.screen.show_secret(&self.sitting.view_with_miss(), cards, caption)
    }

    fn refuse(&mut self, objections: &[impl Display]) -> io::Result<()> {
        let mut lines: Vec<String> = objections.iter().map(sentence).collect();
        let standing = count(self.sitting.guesses(), "guess");
        lines.push(format!("That guess did not count. The count stands at {standing}."));
        self.screen.say(&lines.join("\n"))
    }
}
