//! One player at one deck: the presenter, and keeping what it changes.

use std::collections::HashMap;
use std::rc::Rc;

use memo_core::Position;
use memo_game::{Learned, Pair, Presenter, Sitting, Stage};

use crate::model::{
    Board, Choices, Deck, GameResult, Library, List, Player, Progress, ResultKind, RowId, Score,
    Side, Unplayable,
};

pub(crate) struct Session {
    pub(crate) deck: Rc<Deck>,
    pub(crate) list: List,
    pub(crate) choices: Choices,
    pub(crate) presenter: Presenter,
    pub(crate) progress: Progress,
    /// The fewest guesses in the player's earlier games of this kind.
    pub(crate) best: Option<u64>,
    /// The row and the side of each label on the board.
    places: HashMap<String, (RowId, usize)>,
    player: Player,
    terms: String,
    seed: u64,
    pub(crate) round: u64,
}

/// Which board a session starts with. One that is in play always goes on, unless she has chosen.
pub(super) enum Deal {
    /// The last one, even if it is finished.
    AsLeft,
    /// The next one, if the last is finished.
    Onward,
    Chosen(Choices),
}

impl Session {
    /// `chance` is a fresh seed, and a number that tells these games from all others.
    pub(super) fn open(
        deck: &Rc<Deck>,
        player: &Player,
        library: &Library,
        deal: Deal,
        [fresh_seed, entropy]: [u64; 2],
    ) -> Result<Self, Unplayable> {
        let list = List::of(deck)?;
        let terms = list.terms(deck);
        let stored = library.board(&deck.id, &player.id).filter(|board| board.terms == terms);
        let sitting = stored.and_then(|board| Sitting::from_json(board.record.as_bytes()).ok());
        let sitting = sitting.filter(|game| match deal {
            Deal::AsLeft => true,
            Deal::Onward => !game.is_finished(),
            Deal::Chosen(_) => false,
        });
        let choices = match (deal, stored) {
            (Deal::Chosen(choices), _) => choices,
            (_, Some(board)) if sitting.is_some() || !deck.has_levels() => board.choices.clone(),
            _ if deck.has_levels() => {
                let (won, levels) =
                    (library.progress(&deck.head.family, &player.id).stars, levels(&list));
                let next = levels.iter().find(|size| !won.contains_key(size)).or(levels.last());
                Choices { size: next.copied(), ..Choices::default() }
            }
            _ => deck.head.choices.clone(),
        };
        let seed = stored.filter(|_| sitting.is_some()).and_then(|board| board.seed.parse().ok());
        let settings = list.settings(&choices, &player.name, seed.unwrap_or(fresh_seed))?;
        let (seed, is_resumed) = (settings.seed, sitting.is_some());
        let presenter = match sitting {
            Some(sitting) => Presenter::resume(sitting, Some(settings), entropy),
            None => Presenter::new(settings, entropy).or(Err(Unplayable::NoPairs))?,
        };
        let progress = library.progress(&deck.head.family, &owner(&choices, player).id);
        let met = list
            .pairs
            .iter()
            .filter(|(id, _)| progress.learned.contains(id) || progress.due.contains(id));
        let met = met.map(|(id, labels)| (labels.clone(), !progress.due.contains(id)));
        let mut round = stored.map_or(0, |board| board.round);
        let given_away =
            stored.filter(|_| is_resumed).into_iter().flat_map(|board| &board.given_away);
        let given_away = given_away
            .filter(|&&card| card < Deck::MOST_CARDS)
            .map(|&card| Position::from_index(card));
        let mut presenter = presenter
            .with_timed_misses()
            .with_learned(Learned::new(round, met))
            .with_given_away(given_away.collect());
        // The same deal is the first board of a teacher's game, and every opening of a typed link.
        let is_same_deal = choices.seed.is_some() && (stored.is_none() || deck.id.contains('='));
        if !is_resumed
            && !is_same_deal
            && progress != Progress::default()
            && presenter.scene().progress.is_some()
        {
            round = round.wrapping_add(1);
            let _ = presenter.deal_again();
        }
        let (deck, player, places) = (deck.clone(), player.clone(), HashMap::new());
        Ok(Self {
            deck,
            list,
            choices,
            presenter,
            progress,
            best: None,
            places,
            player,
            terms,
            seed,
            round,
        })
    }

    /// Stores the board and, once it is finished, its result.
    pub(super) fn save(&mut self, library: &mut Library, now: u64) {
        let pairs = self.presenter.pairs();
        let row_of = |pair: &Pair| {
            let labels = [pair.front.as_str(), pair.back.as_str()];
            let rows = self
                .list
                .pairs
                .iter()
                .filter(move |(_, [a, b])| labels == [a, b] || labels == [b, a]);
            Vec::from_iter(rows)
        };
        let rows: Vec<_> = pairs
            .iter()
            .flat_map(|pair| row_of(pair).into_iter().map(|row| (row, pair.gave_trouble)))
            .collect();
        let places = rows.iter().flat_map(|((id, [front, back]), _)| {
            [(back.clone(), (*id, 1)), (front.clone(), (*id, 0))]
        });
        self.places = places.collect();

        let (game, owner) = (self.presenter.sitting(), owner(&self.choices, &self.player));
        if game.is_finished() {
            let stars = if let Stage::Ending(ending) = self.presenter.scene().stage {
                ending.stars
            } else {
                None
            };
            let score = Score::of(game, self.deck.chosen_topics(), stars);
            let with =
                |trouble| rows.iter().filter(|row| row.1 == trouble).map(|row| row.0.0).collect();
            let earlier = library
                .results(Some(&self.deck.head.family))
                .into_iter()
                .filter(|own| own.player == owner.id);
            let earlier = earlier
                .filter_map(|own| own.score())
                .filter(|own| own.kind() == score.kind() && own.can_be_a_best());
            self.best = earlier.map(|own| own.guesses).min().filter(|_| score.can_be_a_best());
            let result = GameResult::new(
                &self.deck,
                &owner,
                now,
                [with(false), with(true)],
                ResultKind::Game(score),
            );
            library.add_result(game.identity(), &result);
        }
        let board = Board {
            terms: self.terms.clone(),
            choices: self.choices.clone(),
            seed: self.seed.to_string(),
            round: self.round,
            record: game.to_json(),
            given_away: self.presenter.given_away().iter().map(|card| card.index()).collect(),
        };
        library.set_board(&self.deck.id, &self.player.id, Some(&board));
        self.progress = library.progress(&self.deck.head.family, &owner.id);
    }

    /// Whose progress this game adds to.
    pub(super) fn owner(&self) -> Player {
        owner(&self.choices, &self.player)
    }

    /// What the card with `label` shows, and whether it is a front (0) or a back (1).
    pub(crate) fn side(&self, label: &str) -> Option<(&Side, usize)> {
        let &(id, side) = self.places.get(label)?;
        Some((self.deck.dealt_sides(self.deck.rows.get(&id)?)[side], side))
    }

    /// How many pairs of the list are learned, and how many it has.
    pub(crate) fn learned(&self) -> (usize, usize) {
        let learned = self.list.pairs.iter().filter(|row| self.progress.learned.contains(&row.0));
        (learned.count(), self.list.pairs.len())
    }

    /// The level of this board, from 1, and the size of the next, if the deck has levels.
    pub(crate) fn level(&self) -> Option<(usize, Option<usize>)> {
        let is_plain = self.choices == Choices { size: self.choices.size, ..Choices::default() };
        let levels = Some(levels(&self.list)).filter(|_| is_plain && self.deck.has_levels())?;
        let index = levels.iter().position(|&size| Some(size) == self.choices.size)?;
        Some((index + 1, levels.get(index + 1).copied()))
    }
}

fn owner(choices: &Choices, player: &Player) -> Player {
    if choices.teams.is_empty() { player.clone() } else { Player::teams() }
}

fn levels(list: &List) -> Vec<usize> {
    Deck::LEVELS.into_iter().filter(|&size| size <= 2 * list.pairs.len()).collect()
}
