//! From a deck to what the rules can deal.

use std::collections::{HashMap, HashSet};

use memo_core::Stock;
use memo_deckio::{BuiltIn, NoteKind, ReadOptions, read_pairs};
use memo_game::{Players, Seat, Settings};

use super::deck::{BuiltInRef, Choices, Deck, RowId, Side};

/// The pairs of a deck that can be played.
pub struct List {
    stock: Stock,
    /// Each with the labels by which the rules know its sides.
    pub pairs: Vec<(RowId, [String; 2])>,
    /// The first label that is in more than one pair. Twins may repeat, and so have none.
    pub shared: Option<String>,
}

/// Why a deck and its choices give no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    NoPairs,
    Size,
    Seed,
    Players,
}

impl List {
    pub fn of(deck: &Deck) -> Result<Self, Unplayable> {
        let mut taken = HashMap::new();
        let (ids, labels): (Vec<_>, Vec<_>) = deck
            .chosen()
            .map(|(id, row)| (id, deck.dealt_sides(row).map(|side| label(side, &mut taken))))
            .unzip();
        let cleaned = read_pairs(&deck.head.title, &labels).or(Err(Unplayable::NoPairs))?.clean();
        // The reader tidies each label, and removes a row that has `*` for a side.
        let lost: HashSet<u32> = cleaned.removed().iter().map(|card| card.place().line).collect();
        let ids = (1..).zip(ids).filter(|(line, _)| !lost.contains(line)).map(|(_, id)| id);
        let rows = cleaned.deck().cards().as_chunks::<2>().0.iter();
        let pairs: Vec<_> =
            ids.zip(rows.map(|row| row.each_ref().map(|card| card.label.to_string()))).collect();
        let are_twins = pairs.iter().all(|(_, [front, back])| front == back);
        let shared = cleaned.notes().iter().find_map(|note| match &note.kind {
            NoteKind::SharedLabel { label, .. } if !are_twins => Some(label.clone()),
            _ => None,
        });
        let stock = match &deck.head.built_in {
            _ if pairs.is_empty() => None,
            Some(BuiltInRef::Generated) => Stock::generated(2 * pairs.len()).ok(),
            Some(BuiltInRef::Named { deck: name, only }) => {
                let mut options = ReadOptions::default();
                options.only.clone_from(only);
                let reading = BuiltIn::named(name).and_then(|own| own.read(&options).ok());
                reading.map(|reading| reading.clean().stock(&deck.head.title))
            }
            // Where every card has an exact twin, any two of four copies may match.
            None if are_twins && !cleaned.deck().shape().is_rigorous() => {
                Some(Stock::new(&deck.head.title, cleaned.deck().clone()))
            }
            None => Some(cleaned.stock(&deck.head.title)),
        };
        Ok(Self { stock: stock.ok_or(Unplayable::NoPairs)?, pairs, shared })
    }

    /// Stands for all that a board depends on.
    pub fn terms(&self, deck: &Deck) -> String {
        let json = serde_json::to_string(&(&self.pairs, &deck.head.choices)).unwrap_or_default();
        format!("{:x}", memo_game::digest(json.bytes()))
    }

    /// The cards of the largest board. No board has two rows that share a word.
    pub fn most_cards(&self) -> usize {
        let size = self.stock.size().min(Deck::MOST_CARDS);
        self.stock.clone().drawing(size).map_or(0, |stock| stock.cards(0).cards().len())
    }

    /// What to give the presenter. `person` plays unless there are teams, and `fresh_seed` is used
    /// unless the choices have their own.
    pub fn settings(
        &self,
        choices: &Choices,
        person: &str,
        fresh_seed: u64,
    ) -> Result<Settings, Unplayable> {
        let mut stock = self.stock.clone();
        let usual = (stock.size() > Deck::MOST_CARDS).then_some(Deck::USUAL_CARDS);
        if let Some(size) = choices.size.or(usual) {
            let size =
                Some(size).filter(|&size| size <= Deck::MOST_CARDS).ok_or(Unplayable::Size)?;
            let size = size.min(stock.size());
            stock = stock.drawing(size).or(Err(Unplayable::Size))?;
        }
        let seed =
            choices.seed.as_deref().map_or(Ok(fresh_seed), str::parse).or(Err(Unplayable::Seed))?;
        let mut seats: Vec<_> =
            choices.teams.iter().map(|name| Seat::Person(name.trim().into())).collect();
        if seats.is_empty() {
            let is_fit = !person.is_empty() && person != "Computer";
            seats.push(if is_fit { Seat::Person(person.to_owned()) } else { Seat::you() });
        }
        if let Some(level) = &choices.computer {
            seats.push(Seat::Computer { level: level.parse().or(Err(Unplayable::Players))?, seed });
        }
        let mut settings = Settings::new(stock, seed);
        settings.players = Players::new(seats).or(Err(Unplayable::Players))?;
        (settings.face_up, settings.study_first) = (choices.face_up, choices.study_first);
        Ok(settings)
    }
}

/// What `side` is called in a game record. Two files never share a label, since they would match.
fn label<'d>(side: &'d Side, taken: &mut HashMap<String, &'d str>) -> String {
    let (sign, file) = match (&side.picture, &side.sound) {
        (_, Some(sound)) if side.is_sound_only() => ('🔊', sound),
        (Some(picture), _) => ('🖼', picture),
        _ => return side.text.replace(memo_core::text::is_control, " "),
    };
    let words = side.description().chars().filter(|&c| !memo_core::text::is_control(c)).take(120);
    let plain = format!("{sign} {}", String::from_iter(words));
    let mut labels =
        (1..).map(|number| if number == 1 { plain.clone() } else { format!("{plain} {number}") });
    labels
        .find(|label| *taken.entry(label.clone()).or_insert(&file.key) == file.key)
        .unwrap_or_default()
}
