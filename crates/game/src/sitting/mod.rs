//! One game between people and computers, with no input or output.

mod error;
mod hint;
mod identity;
mod players;
mod record;
mod words;

use std::time::Duration;

use memo_core::text::printable;
use memo_core::{
    Board, Deck, Flip, Label, Outcome, Position, Referee, Refusal, Rules, Stock, View,
};
use memo_solver::{Coach, Opponent};

pub use self::error::{CallError, SittingError};
pub use self::hint::{Hint, Why};
pub use self::players::{Players, PlayersError, Seat};
pub use self::record::RecordError;
pub use self::words::{Message, clock};

/// A game in progress or finished: the board, whose turn it is, the scores, hints and time.
pub struct Sitting {
    deck_name: String,
    seed: Option<u64>,
    /// What tells this game from another with the same cards and flips.
    id: Option<u64>,
    is_shuffled: bool,
    is_face_up: bool,
    referee: Referee,
    players: Players,
    /// For each seat, its computer if it has one.
    opponents: Vec<Option<Opponent>>,
    coach: Coach,
    /// Each flip, and the seat that made it.
    flips: Vec<(usize, Flip)>,
    scores: Vec<usize>,
    turn: usize,
    hints: u32,
    /// The guess for which the last hint was given.
    hinted_guess: Option<usize>,
    elapsed: Duration,
}

impl Sitting {
    /// Seats `players` at the board that `seed` deals from `stock`. The first of them begins.
    ///
    /// # Errors
    ///
    /// If the deck is empty, or these players cannot play by these rules.
    pub fn new(
        stock: &Stock,
        seed: u64,
        rules: Rules,
        players: Players,
    ) -> Result<Self, SittingError> {
        let sitting = Self::at(stock.board(seed), stock.name(), rules, players)?;
        let seed = stock.needs_seed().then_some(seed);
        Ok(Self { seed, ..sitting.shuffled(stock.is_shuffled()) })
    }

    /// The same game with every card showing, or not. It must not have begun.
    pub fn face_up(self, is_face_up: bool) -> Self {
        Self { is_face_up: if self.has_begun() { self.is_face_up } else { is_face_up }, ..self }
    }

    /// Gives it a random number, by which a history counts it once however often it is saved and
    /// finished.
    pub fn with_id(self, id: u64) -> Self {
        Self { id: Some(id), ..self }
    }

    pub(crate) fn shuffled(self, is_shuffled: bool) -> Self {
        Self { is_shuffled, ..self }
    }

    /// A new game with the same cards, rules and players. The deck's own order is not known any
    /// more, so the new game has no [`seed`](Self::seed) that would deal it again.
    ///
    /// # Errors
    ///
    /// None that this game did not have.
    pub fn rematch(&self, seed: u64) -> Result<Self, SittingError> {
        self.rematch_between(seed, self.players.clone())
    }

    pub(crate) fn rematch_between(
        &self,
        seed: u64,
        players: Players,
    ) -> Result<Self, SittingError> {
        let cards = Deck::new(self.board().cards().to_vec()).unwrap_or_default();
        Ok(Self::at(Board::deal(cards, seed), &self.deck_name, self.rules(), players)?
            .face_up(self.is_face_up))
    }

    pub(crate) fn at(
        board: Board,
        name: &str,
        rules: Rules,
        players: Players,
    ) -> Result<Self, SittingError> {
        players.admit(rules)?;
        if board.cards().is_empty() {
            return Err(SittingError::EmptyDeck);
        }
        let seats = players.seats();
        Ok(Self {
            deck_name: printable(name).into(),
            seed: None,
            id: None,
            is_shuffled: true,
            is_face_up: false,
            opponents: seats.iter().map(|seat| seat.opponent(board.shape())).collect(),
            coach: Coach::new(board.shape(), rules, seats.len()),
            scores: vec![0; seats.len()],
            referee: Referee::new(board, rules).map_err(|_| SittingError::IoiRules)?,
            players,
            flips: Vec::new(),
            turn: 0,
            hints: 0,
            hinted_guess: None,
            elapsed: Duration::ZERO,
        })
    }

    /// Turns the card that the person to move named, counting from 1.
    ///
    /// # Errors
    ///
    /// If the rules forbid that card, or a computer is to move.
    pub fn call(&mut self, number: i64) -> Result<Flip, CallError> {
        if self.is_computers_turn() {
            return Err(CallError::ComputersTurn);
        }
        Ok(self.replay(number)?)
    }

    /// Turns a card for whoever is to move.
    fn replay(&mut self, number: i64) -> Result<Flip, Refusal> {
        let flip = self.referee.call(number)?;
        // A replayed computer chooses too, so that its random stream stays where it was.
        if let Some(opponent) = &mut self.opponents[self.turn] {
            opponent.choose();
        }
        self.announce(flip);
        Ok(flip)
    }

    /// Lets the computer turn one card; `None` unless it is a computer's turn.
    pub fn computer_flip(&mut self) -> Option<Flip> {
        let position = self.opponents[self.turn].as_mut()?.choose()?;
        let flip = self.referee.flip(position).ok()?;
        self.announce(flip);
        Some(flip)
    }

    fn announce(&mut self, flip: Flip) {
        self.flips.push((self.turn, flip));
        self.coach.observe(&flip);
        for opponent in self.opponents.iter_mut().flatten() {
            opponent.observe(&flip);
        }
        match flip {
            Flip::Second(guess) if guess.outcome == Outcome::Match => self.scores[self.turn] += 1,
            Flip::Second(_) => self.turn = (self.turn + 1) % self.scores.len(),
            Flip::Blind(_) | Flip::First(_) => {}
        }
    }

    /// Adds to the time played. The clock runs from the first flip to the last.
    pub fn spend(&mut self, time: Duration) {
        if self.has_begun() && !self.is_finished() {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// What the players see now.
    pub fn view(&self) -> View<'_> {
        self.as_dealt(self.referee.view())
    }

    /// What the players see while the last guess, if it missed, is still up.
    pub fn view_with_miss(&self) -> View<'_> {
        self.as_dealt(self.referee.view_with_miss())
    }

    fn as_dealt<'a>(&'a self, view: View<'a>) -> View<'a> {
        if self.is_face_up { view.face_up(self.board()) } else { view }
    }

    /// Whether every card shows.
    pub fn is_face_up(&self) -> bool {
        self.is_face_up
    }

    pub(crate) fn is_shuffled(&self) -> bool {
        self.is_shuffled
    }

    /// The guesses that perfect play averages here, unless memory plays no part.
    pub(crate) fn perfect_mean(&self) -> Option<f64> {
        if self.is_face_up { None } else { self.coach.perfect_mean() }
    }

    /// The first card of the guess in progress.
    pub fn first_card(&self) -> Option<Position> {
        self.referee.first_card()
    }

    /// Whether any card has been turned.
    pub fn has_begun(&self) -> bool {
        !self.flips.is_empty()
    }

    /// Whether every pair is matched.
    pub fn is_finished(&self) -> bool {
        self.referee.is_complete()
    }

    /// Whether a computer is to move.
    pub fn is_computers_turn(&self) -> bool {
        self.opponents[self.turn].is_some() && !self.is_finished()
    }

    /// Who is playing.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The index of the seat that is to move.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The pairs that each seat has taken.
    pub fn scores(&self) -> &[usize] {
        &self.scores
    }

    /// The pairs on the board, matched or not.
    pub fn pairs(&self) -> usize {
        self.board().shape().pairs()
    }

    /// The guesses so far, by all players.
    pub fn guesses(&self) -> u64 {
        self.referee.guesses()
    }

    /// The hints so far.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.referee.rules()
    }

    /// The deck's name, safe to print.
    pub fn deck_name(&self) -> &str {
        &self.deck_name
    }

    /// The seed that deals this board again, if one does.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The seat with the most pairs, unless that is shared.
    pub fn leader(&self) -> Option<usize> {
        let most = self.scores.iter().max()?;
        let mut leaders = (0..self.scores.len()).filter(|&seat| self.scores[seat] == *most);
        let (first, second) = (leaders.next(), leaders.next());
        if second.is_none() { first } else { None }
    }

    /// Why the rules would refuse these two cards as a guess.
    pub fn objections(&self, first: i64, second: i64) -> Vec<Refusal> {
        self.referee.objections(first, second)
    }

    /// Each flip so far, and the seat that made it.
    pub fn flips(&self) -> &[(usize, Flip)] {
        &self.flips
    }

    pub(crate) fn board(&self) -> &Board {
        self.referee.dealer()
    }

    /// The label of a card that a flip has shown.
    pub(crate) fn label(&self, position: Position) -> &Label {
        &self.board().cards()[position.index()].label
    }
}
