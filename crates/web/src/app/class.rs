//! Handing in, and what a teacher makes of the codes.

use memo_deckio::spreadsheet_cell;
use memo_game::clock;

use super::message::Notice;
use super::route::{Page, Route};
use super::state::App;
use crate::formats::hand_in;
use crate::model::{Deck, HandIn, Library, Row};

/// The most words in a game that is made from the hardest.
const PRACTISED: usize = 12;

/// What the player would hand in now.
pub(crate) fn own_hand_in(app: &App) -> Option<HandIn> {
    let session = app.session.as_ref()?;
    let (progress, (learned, pairs)) = (&session.progress, session.learned());
    let results = app.library.results(Some(&session.deck.head.family));
    Some(HandIn {
        deck: HandIn::deck_of(&session.deck.head.family),
        device: app.library.setting("device").parse().unwrap_or(0),
        name: app.player.name.clone(),
        at: results
            .iter()
            .rfind(|result| result.player == app.player.id)
            .map_or(0, |own| own.at / 1000),
        games: progress.games,
        seconds: progress.seconds,
        learned: learned as u32,
        pairs: pairs as u32,
        hard: progress.hard.iter().copied().collect(),
    })
}

/// The rows that pupils found hard, and how many did, the hardest first.
pub(crate) fn hardest<'d>(deck: &'d Deck, library: &Library) -> Vec<(&'d Row, usize)> {
    let count = |id| {
        library
            .hand_ins(&deck.head.family)
            .filter(|own| own.1.hard.binary_search(id).is_ok())
            .count()
    };
    let mut rows: Vec<_> =
        deck.rows.iter().map(|(id, row)| (&**row, count(id))).filter(|own| own.1 > 0).collect();
    rows.sort_by_key(|own| std::cmp::Reverse(own.1));
    rows
}

impl App {
    /// Keeps each code in `text` that is for `deck`, and names the others.
    pub(super) fn add_codes(&mut self, deck: &Deck, text: &str) {
        let (mut added, mut damaged, mut others) =
            (std::collections::BTreeSet::new(), Vec::new(), Vec::new());
        for (code, read) in hand_in::find_all(text) {
            match read {
                Ok(own) if own.deck == HandIn::deck_of(&deck.head.family) => {
                    self.library.add_hand_in(&deck.head.family, &own);
                    added.insert((own.device, own.name));
                }
                Ok(other) => others.push(other.name),
                Err(_) => damaged.push(format!("{code:.80}")),
            }
        }
        self.notices.push(Notice::CodesAdded(added.len()));
        self.notices.extend((!damaged.is_empty()).then_some(Notice::DamagedCodes(damaged)));
        self.notices.extend((!others.is_empty()).then_some(Notice::OtherDeck(others)));
    }

    pub(super) fn practise_hardest(&mut self, deck: &Deck) {
        let title = self.words.with("hardest-title", &[("deck", deck.head.title.as_str().into())]);
        let mut new = Deck::new(&crate::words::plain(&title), self.random.word());
        let head = deck.head.clone();
        (new.head.languages, new.head.read_aloud) = (head.languages, head.read_aloud);
        (new.head.interface, new.head.is_twins) = (head.interface, head.is_twins);
        for (row, _) in hardest(deck, &self.library).into_iter().take(PRACTISED) {
            new.add(Row { topic: 0, is_left_out: false, ..row.clone() }, 0);
        }
        self.library.save(&new);
        self.go(Route::Deck(Page::Edit, new.id));
    }

    /// The table of pupils as CSV. The mark at its start tells Excel that it is UTF-8.
    pub(super) fn class_table(&self, deck: &Deck) -> String {
        let line = |cells: [String; 6]| {
            cells.map(|cell| spreadsheet_cell(&cell).into_owned()).join(",") + "\r\n"
        };
        let header = ["pupil", "games", "time", "learned", "pairs", "hard"]
            .map(|id| self.words.get(&format!("column-{id}")));
        let pupil = |(_, own): (_, &HandIn)| {
            let hard = own
                .hard
                .iter()
                .filter_map(|id| deck.rows.get(id))
                .map(|row| row.sides[0].description());
            // With its hours, so that a spreadsheet does not take minutes for hours.
            let time = format!(
                "{}:{:0>5}",
                own.seconds / 3600,
                clock(std::time::Duration::from_secs(u64::from(own.seconds % 3600)))
            );
            let [games, learned, pairs] =
                [own.games, own.learned, own.pairs].map(|count| count.to_string());
            line([own.name.clone(), games, time, learned, pairs, Vec::from_iter(hard).join(" / ")])
        };
        let mut pupils = Vec::from_iter(self.library.hand_ins(&deck.head.family));
        pupils.sort_by_key(|own| own.1.name.to_lowercase());
        format!("\u{FEFF}{}{}", line(header), pupils.into_iter().map(pupil).collect::<String>())
    }
}
