//! The one state machine that holds the rules.

use crate::{
    Board, Dealer, Face, Flip, Guess, NotRigorous, Outcome, Position, Refusal, Rules, Seen, Slot,
    View,
};

/// One game. An illegal call changes nothing, except that under `ioi` it ends the game.
#[derive(Clone, Debug)]
pub struct Referee<D = Board> {
    dealer: D,
    rules: Rules,
    matched: Vec<bool>,
    matches: usize,
    calls: u64,
    phase: Phase,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// Before a guess. The cards of the last one are kept if it missed.
    Between(Option<[Position; 2]>),
    /// The first card is named. Its face is unknown until it has been shown.
    Halfway(Position, Option<Face>),
    Fault,
}

impl<D: Dealer> Referee<D> {
    /// Starts a game with every card face down.
    ///
    /// # Errors
    ///
    /// If the rules are `ioi` and the deck is not rigorous.
    pub fn new(dealer: D, rules: Rules) -> Result<Self, NotRigorous> {
        rules.admit(dealer.shape())?;
        let matched = vec![false; dealer.shape().cards()];
        Ok(Self { dealer, rules, matched, matches: 0, calls: 0, phase: Phase::Between(None) })
    }

    /// Turns the card at `position`.
    ///
    /// # Errors
    ///
    /// If the card is off the board, out of play or the first of this guess, or after a fault.
    #[inline]
    pub fn flip(&mut self, position: Position) -> Result<Flip, Refusal> {
        self.call(position.number())
    }

    /// Turns the card that a player named, counting from 1. Any number may be given.
    ///
    /// # Errors
    ///
    /// If the card is off the board, out of play or the first of this guess, or after a fault.
    #[inline]
    pub fn call(&mut self, number: i64) -> Result<Flip, Refusal> {
        let position = self.check(number).inspect_err(|_| {
            if self.rules == Rules::Ioi {
                self.phase = Phase::Fault;
            }
        })?;
        self.calls += 1;
        Ok(match self.phase {
            Phase::Halfway(first, face) => Flip::Second(self.end_guess(first, face, position)),
            Phase::Between(_) | Phase::Fault => self.begin_guess(position),
        })
    }

    /// Everything that is wrong with a whole guess, named at once; empty if it is legal.
    ///
    /// A position that is out of range hides any other complaint.
    pub fn objections(&self, first: i64, second: i64) -> Vec<Refusal> {
        let mut objections = match [first, second].map(|number| self.locate(number)) {
            [Ok(first), Ok(second)] => {
                let paired = [first, second].map(|position| self.check_in_play(position).err());
                let same = (first == second).then_some(Refusal::SameCard(first));
                paired.into_iter().chain([same]).flatten().collect()
            }
            located => located.into_iter().filter_map(Result::err).collect::<Vec<_>>(),
        };
        objections.dedup();
        objections
    }

    #[inline]
    fn check(&self, number: i64) -> Result<Position, Refusal> {
        if matches!(self.phase, Phase::Fault) {
            return Err(Refusal::AfterFault);
        }
        let position = self.locate(number)?;
        self.check_in_play(position)?;
        if self.first_card() == Some(position) {
            return Err(Refusal::SameCard(position));
        }
        Ok(position)
    }

    #[inline]
    fn locate(&self, number: i64) -> Result<Position, Refusal> {
        let cards = self.matched.len();
        match usize::try_from(number) {
            Ok(number) if (1..=cards).contains(&number) => Ok(Position::from_index(number - 1)),
            _ => Err(Refusal::OutOfRange { number, cards }),
        }
    }

    #[inline]
    fn check_in_play(&self, position: Position) -> Result<(), Refusal> {
        if self.rules.removes_matches() && self.matched[position.index()] {
            return Err(Refusal::AlreadyPaired(position));
        }
        Ok(())
    }

    #[inline]
    fn begin_guess(&mut self, position: Position) -> Flip {
        let face = self.rules.shows_first_card().then(|| self.dealer.reveal(position, None));
        self.phase = Phase::Halfway(position, face);
        face.map_or(Flip::Blind(position), |face| Flip::First(Seen { position, face }))
    }

    #[inline]
    fn end_guess(&mut self, first: Position, shown: Option<Face>, second: Position) -> Guess {
        let first_face = shown.unwrap_or_else(|| self.dealer.reveal(first, None));
        let second_face = self.dealer.reveal(second, Some(first_face));
        let outcome = if first_face != second_face {
            Outcome::Miss
        } else if self.matched[first.index()] {
            Outcome::Rematch
        } else {
            self.matched[first.index()] = true;
            self.matched[second.index()] = true;
            self.matches += 1;
            Outcome::Match
        };
        self.phase = Phase::Between((outcome == Outcome::Miss).then_some([first, second]));
        Guess {
            first: Seen { position: first, face: first_face },
            second: Seen { position: second, face: second_face },
            outcome,
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The first card of the guess in progress.
    #[inline]
    pub fn first_card(&self) -> Option<Position> {
        match self.phase {
            Phase::Halfway(position, _) => Some(position),
            Phase::Between(_) | Phase::Fault => None,
        }
    }

    /// The legal calls so far.
    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// The whole guesses so far.
    pub fn guesses(&self) -> u64 {
        self.calls / 2
    }

    /// The pairs matched so far; under `ioi`, the candies.
    pub fn matches(&self) -> usize {
        self.matches
    }

    /// Whether every pair is matched, with no fault. Under `ioi` the player may still flip on.
    #[inline]
    pub fn is_complete(&self) -> bool {
        2 * self.matches == self.matched.len() && !matches!(self.phase, Phase::Fault)
    }

    /// The dealer, hidden faces and all: for saving and reporting, never for a player.
    pub fn dealer(&self) -> &D {
        &self.dealer
    }

    /// Ends the game, and gives the dealer back.
    pub fn into_dealer(self) -> D {
        self.dealer
    }
}

impl Referee<Board> {
    /// What the players see now.
    pub fn view(&self) -> View<'_> {
        self.view_showing(&[])
    }

    /// What the players see while the last guess, if it missed, is still up.
    pub fn view_with_miss(&self) -> View<'_> {
        match self.phase {
            Phase::Between(Some(miss)) => self.view_showing(&miss),
            _ => self.view(),
        }
    }

    fn view_showing(&self, miss: &[Position]) -> View<'_> {
        let first = if self.rules.shows_first_card() { self.first_card() } else { None };
        View::new(&self.dealer, |position, label| {
            if first == Some(position) || miss.contains(&position) {
                Slot::Up(label)
            } else if self.check_in_play(position).is_err() {
                Slot::Matched(label)
            } else {
                Slot::Down
            }
        })
    }
}
