//! A game in the fragment of an address, which a browser never sends to a server.

use memo_deckio::BuiltIn;

use super::game;
use super::packing::{MOST_UNPACKED, OpenError, pack, unpack};
use crate::model::{BuiltInRef, Choices, Deck, Library, Topic};

/// Chat and mail programs cut longer links.
const LONGEST: usize = 8000;

/// `deck` with only what is dealt.
pub(crate) fn chosen_part(deck: &Deck) -> Deck {
    let mut part = deck.clone();
    part.rows =
        deck.chosen().filter_map(|(id, _)| Some((id, deck.rows.get(&id)?.clone()))).collect();
    part.head.unused.clear();
    // The places of the other topics stay, so that a score knows that it is of a part.
    for topic in part.head.topics.iter_mut().filter(|topic| topic.is_left_out) {
        *topic = Topic { name: String::new(), is_left_out: true };
    }
    part
}

/// The part after `#`, unless the chosen rows have files or would be too long for a link.
pub(crate) fn write(deck: &Deck) -> Option<String> {
    let part = Some(chosen_part(deck)).filter(|part| part.attachments().next().is_none())?;
    let json = Some(game::write(&part, &[])).filter(|json| json.len() <= MOST_UNPACKED)?;
    Some(format!("game={}", pack(json.as_bytes()))).filter(|link| link.len() <= LONGEST)
}

/// Opens what follows `game=`.
pub(crate) fn read(packed: &str, library: &mut Library) -> Result<Deck, OpenError> {
    game::read(str::from_utf8(&unpack(packed)?).or(Err(OpenError::Damaged))?, library)
}

/// The deck that needs no storing: the name of a built-in one, or a link of the kind that people
/// type, such as `deck=capitals&size=16&seed=7`.
pub(crate) fn typed(id: &str) -> Option<Deck> {
    let fields: Vec<_> = form_urlencoded::parse(id.as_bytes()).collect();
    let all = |name: &'static str| {
        fields.iter().filter(move |own| own.0 == name).map(|own| own.1.to_string())
    };
    let get = |name| all(name).next();
    let source = match get("deck").or(BuiltIn::named(id).map(|_| id.to_owned())) {
        Some(deck) => BuiltInRef::Named { deck, only: all("only").collect() },
        None => get("size").map(|_| BuiltInRef::Generated)?,
    };
    let choices = Choices {
        // A size that is no number is refused later, as an odd one is.
        size: get("size").map(|size| size.parse().unwrap_or(usize::MAX)),
        seed: get("seed"),
        computer: get("vs"),
        face_up: get("face-up").is_some(),
        teams: all("players")
            .flat_map(|names| Vec::from_iter(names.split(',').map(str::to_owned)))
            .collect(),
        ..Choices::default()
    };
    Deck::built_in(id, source, choices)
}
