//! A deck with its pictures and sounds, as a game file, a link and a course package carry it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::packing::{OpenError, parse, version};
use super::version_1;
use crate::model::{Deck, Head, Library, Media, Row, RowId};

const VERSION: u64 = 2;
/// The element of a saved page that holds its game.
const OPENING_TAG: &str = concat!("<script id=\"game\" ", "type=\"application/json\"");

#[derive(Serialize, Deserialize)]
struct Game {
    version: u64,
    deck: Head,
    /// A built-in deck needs none.
    rows: BTreeMap<RowId, Row>,
    media: Vec<String>,
}

/// The whole deck, as JSON with no `<` in it, so that no label can end the element that holds it.
pub(crate) fn write(deck: &Deck, media: &[&Media]) -> String {
    let rows = deck.rows.iter().filter(|_| deck.head.built_in.is_none());
    let game = Game {
        version: VERSION,
        deck: deck.head.clone(),
        rows: rows.map(|(&id, row)| (id, Row::clone(row))).collect(),
        media: media.iter().map(|media| media.address().to_owned()).collect(),
    };
    // Strings, numbers and lists always serialise.
    serde_json::to_string(&game).unwrap_or_default().replace('<', "\\u003c")
}

/// Opens a game of any version, and gives its pictures and sounds to `library`. The deck's id is
/// made from what it holds, so the same game is the same deck however often it comes.
pub(crate) fn read(json: &str, library: &mut Library) -> Result<Deck, OpenError> {
    let mut deck = if version(json, VERSION)? == 1 {
        version_1::game(json, library)?
    } else {
        let Game { deck: head, rows, media, .. } = parse(json)?;
        for address in media {
            library.hold(Media::new(&address).ok_or(OpenError::Damaged)?);
        }
        let rows = match head.built_in.clone() {
            Some(own) => {
                Deck::built_in("", own, head.choices.clone()).ok_or(OpenError::Unknown)?.rows
            }
            None => rows.into_iter().map(|(id, row)| (id, Rc::new(row))).collect(),
        };
        Deck { id: String::new(), head, rows }
    };
    let is_whole = deck.rows.values().all(|row| row.topic < deck.head.topics.len())
        && deck.attachments().all(|file| library.media(&file.key).is_some())
        && deck.rows.keys().chain([&deck.head.last_removed]).all(|&id| id < 1 << 30)
        && !deck.head.family.contains('/');
    if deck.rows.len() > Deck::MOST_ROWS || deck.head.topics.len() > Deck::MOST_ROWS {
        return Err(OpenError::TooLarge);
    }
    deck.id = received_id(&deck);
    if is_whole { Ok(deck) } else { Err(OpenError::Damaged) }
}

/// The id that `deck` has wherever it is received.
pub(crate) fn received_id(deck: &Deck) -> String {
    format!("r{:016x}", memo_game::digest(write(deck, &[]).bytes()))
}

/// The JSON in a saved page, or `None` if `text` is some other file.
pub(crate) fn in_page(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once(OPENING_TAG)?.1.split_once('>')?;
    Some(rest.split_once("</script>").map_or(rest, |(json, _)| json))
}
