//! The games of version 1, which had only the cards to be dealt.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::packing::{OpenError, parse};
use crate::model::{Attachment, BuiltInRef, Choices, Deck, Library, Media, Row};

/// A picture's label was this, and then its description.
const PICTURE_MARK: &str = "🖼 ";

#[derive(Deserialize)]
struct Game {
    name: String,
    cards: Cards,
    #[serde(default)]
    choices: Choices,
    #[serde(default)]
    pictures: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cards {
    Generated,
    BuiltIn { deck: String, topics: Vec<String> },
    Rows(Vec<[String; 2]>),
}

/// These were among the choices. A side that had a language was read aloud.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Spoken {
    choices: Languages,
}

#[derive(Default, Deserialize)]
struct Languages {
    front_language: Option<String>,
    back_language: Option<String>,
}

pub(super) fn game(json: &str, library: &mut Library) -> Result<Deck, OpenError> {
    let Game { name, cards, choices, pictures } = parse(json)?;
    let built_in = |source| Deck::built_in("", source, choices.clone()).ok_or(OpenError::Unknown);
    let mut deck = match cards {
        Cards::Generated => built_in(BuiltInRef::Generated)?,
        Cards::BuiltIn { deck, topics } => built_in(BuiltInRef::Named { deck, only: topics })?,
        Cards::Rows(rows) => {
            // Games with the same cards become one family, whatever was chosen for them.
            let mut deck = Deck::new("", memo_game::digest(rows.concat().join("\n").bytes()));
            deck.head.is_twins = rows.iter().all(|[front, back]| front == back);
            for labels in rows.into_iter().take(Deck::MOST_ROWS + 1) {
                let mut row = Row::of(labels, 0);
                for side in &mut row.sides {
                    let Some(address) = pictures.get(&side.text) else { continue };
                    let media = Media::new(address).ok_or(OpenError::Damaged)?;
                    // A number after a description only told two pictures apart.
                    let numbered =
                        side.text.rsplit_once(' ').filter(|own| own.1.parse::<u8>().is_ok());
                    let plain = numbered.map(|own| own.0).filter(|own| pictures.contains_key(*own));
                    let name = plain.unwrap_or(&side.text).replacen(PICTURE_MARK, "", 1);
                    side.text = if name == "no description" { String::new() } else { name.clone() };
                    side.picture = Some(Attachment { key: media.key.clone(), name });
                    library.hold(media);
                }
                deck.add(row, 0);
            }
            deck
        }
    };
    let Languages { front_language, back_language } = parse::<Spoken>(json)?.choices;
    for (side, tag) in
        [front_language, back_language].into_iter().enumerate().filter(|own| own.1.is_some())
    {
        (deck.head.languages[side], deck.head.read_aloud[side]) = (tag, true);
    }
    (deck.head.title, deck.head.choices) = (name, choices);
    Ok(deck)
}
