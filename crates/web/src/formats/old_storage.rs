//! What the page of version 1 kept in `localStorage`. It is copied into the library, and left there.

use std::collections::BTreeMap;
use std::rc::Rc;

use memo_game::{Seat, Sitting, digest};
use serde::Deserialize;

use super::{game, link, packing::parse};
use crate::model::{Board, Choices, Deck, GameResult, Library, List, Player, ResultKind, Score};

#[derive(Deserialize)]
struct Progress {
    seed: String,
    record: String,
    learned: Learned,
}

#[derive(Deserialize)]
struct Learned {
    round: u64,
    /// For each front and each of its backs, whether the pair gave no trouble last time.
    pairs: BTreeMap<String, BTreeMap<String, bool>>,
}

/// Copies whatever has not been copied before, so that a deck which is then deleted stays so.
pub(crate) fn migrate(old: &BTreeMap<String, String>, library: &mut Library) {
    let get = |key: &str| old.get(key).map_or("", String::as_str);
    let mut done = library.setting("migrated").to_owned();
    let mut is_new = |texts: &[&str]| {
        let mark = format!("{:x} ", digest(texts.concat().bytes()));
        (!texts[0].is_empty() && !done.contains(&mark)).then(|| done += &mark).is_some()
    };
    for (name, key) in [("player", "memo.name"), ("typed", "memo.typed")] {
        if is_new(&[get(key), key]) && library.setting(name).is_empty() {
            library.set(name, get(key));
        }
    }
    let (player, mut decks) = (Player::named(get("memo.name")), Vec::new());
    let games =
        old.iter().filter_map(|(key, json)| Some((key.strip_prefix("memo.game.")?, json.clone())));
    for (key, json) in games.chain(draft(old).map(|json| ("draft", json))) {
        let Ok(mut deck) = game::read(&json, library) else { continue };
        let progress = get(&format!("memo.progress.{key}"));
        // A built-in deck has its tile, unless the teacher had chosen more than a size for it.
        let tile = link::typed(&deck.head.title).filter(|own| own.head.family == deck.head.family);
        let is_plain =
            deck.head.choices == Choices { size: deck.head.choices.size, ..Default::default() };
        if is_new(&[&json, progress]) {
            let choices = deck.head.choices.clone();
            match tile.filter(|_| is_plain && deck.head.read_aloud == [false; 2]) {
                Some(tile) => deck = tile,
                None => library.save(&deck),
            }
            carry(&deck, choices, progress, &player, library);
        }
        decks.push(Rc::new(deck));
    }
    if is_new(&[get("memo.history")]) {
        let games =
            get("memo.history").lines().filter_map(|line| Sitting::from_json(line.as_bytes()).ok());
        (1..).zip(games).for_each(|(order, game)| add_score(&game, order, &decks, library));
    }
    library.set("migrated", &done);
}

/// The game that was in the editor. Its pictures were stored apart, a line for each.
fn draft(old: &BTreeMap<String, String>) -> Option<String> {
    let lines = |key| old.get(key).into_iter().flat_map(|text: &String| text.lines());
    let pictures: BTreeMap<_, _> =
        lines("memo.draft.labels").zip(lines("memo.draft.pictures")).collect();
    let fields = old.get("memo.draft")?.strip_suffix('}')?;
    Some(format!("{fields},\"pictures\":{}}}", serde_json::to_string(&pictures).ok()?))
}

fn carry(
    deck: &Deck,
    choices: Choices,
    json: &str,
    player: &Player,
    library: &mut Library,
) -> Option<()> {
    let (Progress { seed, record, learned }, list) = (parse(json).ok()?, List::of(deck).ok()?);
    let get = |front: &str, back: &str| learned.pairs.get(front)?.get(back).copied();
    let with = |wanted| {
        let rows = list.pairs.iter().filter(|(_, [a, b])| get(a, b).or(get(b, a)) == Some(wanted));
        rows.map(|row| row.0).collect()
    };
    let owner = if choices.teams.is_empty() { player.clone() } else { Player::teams() };
    let kind = ResultKind::Carried { games: 0, seconds: 0 };
    library.add_result(
        digest(json.bytes()),
        &GameResult::new(deck, &owner, 0, [with(true), with(false)], kind),
    );
    let board = Board {
        terms: list.terms(deck),
        choices,
        seed,
        round: learned.round,
        record,
        given_away: Vec::new(),
    };
    library.set_board(&deck.id, &player.id, Some(&board));
    Some(())
}

/// A score knew only its deck's name, so it goes to the deck of that name which has its cards.
fn add_score(game: &Sitting, order: u64, decks: &[Rc<Deck>], library: &mut Library) {
    let shown: Vec<String> =
        game.view().slots().iter().map(|slot| slot.text().to_owned()).collect();
    let has_cards = |deck: &Deck| {
        List::of(deck).is_ok_and(|list| {
            shown.iter().all(|text| list.pairs.iter().any(|own| own.1.contains(text)))
        })
    };
    let named = decks.iter().find(|deck| deck.head.title == game.deck_name() && has_cards(deck));
    let deck = named.map(|deck| Deck::clone(deck)).or_else(|| link::typed(game.deck_name()));
    let deck = deck.unwrap_or_else(|| Deck::new("", digest(game.deck_name().bytes())));
    let people: Vec<_> =
        game.players().seats().iter().filter(|seat| matches!(seat, Seat::Person(_))).collect();
    let player = match people[..] {
        [seat] if *seat == Seat::you() => Player::named(""),
        [seat] => Player::named(&seat.to_string()),
        _ => Player::teams(),
    };
    let kind = ResultKind::Game(Score::of(game, Vec::new(), None));
    library.add_result(
        game.identity(),
        &GameResult::new(&deck, &player, order, Default::default(), kind),
    );
}
