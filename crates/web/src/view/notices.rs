//! The page's own notices, and the reader's notes and errors, in words.

use memo_deckio::{Case, Foreign, Format, NoteKind, Offer, Problem, ReadError, Remedy};

use crate::formats::OpenError;
use crate::model::{Deck, Unplayable};
use crate::words::{Words, say};
use crate::{Notice, Outcome, Refusal};

impl Words {
    pub(crate) fn notice(&self, notice: &Notice) -> String {
        let list = |names: &[String]| self.list(names.iter().cloned());
        match notice {
            Notice::Unopened(name, error) => {
                let why = self.get(match error {
                    OpenError::Damaged => "open-damaged",
                    OpenError::TooLarge => "open-too-large",
                    OpenError::Newer => "open-newer",
                    OpenError::Unknown => "open-unknown",
                });
                match name {
                    Some(name) => say!(self, "file-unopened", file = name, why = why),
                    None => say!(self, "game-unopened", why = why),
                }
            }
            Notice::Unread(error) => self.read_error(error),
            Notice::Unplayable(why) => self.unplayable(*why),
            Notice::Refused(Refusal::Unreadable, names) => {
                say!(self, "refused-unreadable", files = list(names))
            }
            Notice::Refused(Refusal::TooLarge, names) => {
                say!(self, "refused-too-large", files = list(names))
            }
            Notice::Refused(Refusal::TooLong, names) => {
                say!(self, "refused-too-long", files = list(names))
            }
            Notice::Refused(Refusal::NoRoom, names) => {
                say!(self, "refused-no-room", files = list(names))
            }
            Notice::NoSuchDeck => self.get("no-such-deck"),
            Notice::NothingTyped => self.get("nothing-typed"),
            Notice::TooManyRows => say!(self, "too-many-rows", count = Deck::MOST_ROWS),
            Notice::Restored(decks) => say!(self, "restored", count = *decks),
            Notice::CodesAdded(codes) => say!(self, "codes-added", count = *codes),
            Notice::DamagedCodes(codes) => say!(self, "codes-damaged", codes = list(codes)),
            Notice::OtherDeck(names) => say!(self, "codes-other-deck", names = list(names)),
            Notice::Did(Outcome::Copied) => self.get("copied"),
            Notice::Did(Outcome::NotCopied) => self.get("not-copied"),
            Notice::Did(Outcome::NotPrinted) => self.get("not-printed"),
            Notice::Did(Outcome::SavedInFrame) => self.get("saved-in-frame"),
            Notice::Did(Outcome::NoMicrophone) => self.get("no-microphone"),
        }
    }

    pub(crate) fn unplayable(&self, why: Unplayable) -> String {
        match why {
            Unplayable::NoPairs => self.get("no-pairs"),
            Unplayable::Size => say!(self, "bad-size", count = Deck::MOST_CARDS),
            Unplayable::Seed => self.get("bad-seed"),
            Unplayable::Players => self.get("bad-players"),
        }
    }

    fn read_error(&self, error: &ReadError) -> String {
        let line = error.place.as_ref().map_or(1, |place| place.line);
        let why = match &*error.problem {
            Problem::Foreign(Foreign::Picture | Foreign::Pdf | Foreign::WebPage) => {
                self.get("read-retype")
            }
            Problem::Foreign(Foreign::Sound) => self.get("read-sound"),
            Problem::Foreign(Foreign::AnkiPackage) => self.get("read-anki"),
            Problem::Foreign(Foreign::Archive) => self.get("read-archive"),
            Problem::Foreign(_) | Problem::OldWorkbook => self.get("read-export"),
            Problem::Password => self.get("read-password"),
            Problem::TooLarge(_) => self.get("read-too-large"),
            Problem::Undecodable | Problem::Control(_) => say!(self, "read-not-text", line = line),
            Problem::LongLabel(_) => say!(self, "read-long-label", line = line),
            Problem::NoColumn(..) | Problem::NoTopic(..) | Problem::ColumnsIn(_) => {
                self.get("read-no-column")
            }
            _ => self.get("open-damaged"),
        };
        say!(self, "file-unopened", file = &error.file, why = why)
    }

    /// Nothing, where the editor shows what the note would say.
    pub(crate) fn note(&self, note: &NoteKind) -> Option<String> {
        let list = |names: &[String]| self.list(names.iter().cloned());
        Some(match note {
            NoteKind::Layout { .. } | NoteKind::Unused(_) | NoteKind::CaseInPairs => return None,
            NoteKind::Encoding { text, .. } => {
                say!(self, "note-encoding", text = String::from_iter(text.chars().take(60)))
            }
            NoteKind::FewTwins => self.get("note-few-twins"),
            NoteKind::Pictures => self.get("note-pictures"),
            NoteKind::HiddenSheets(names) => {
                say!(self, "note-hidden-sheets", names = list(&names.first))
            }
            NoteKind::Markup(label) => {
                say!(self, "note-markup", text = String::from_iter(label.chars().take(60)))
            }
            NoteKind::Shortened(places) => say!(self, "note-shortened", count = places.total),
            // The editor says this of the whole deck.
            NoteKind::SharedLabel { .. } => return None,
            NoteKind::Case { spellings, .. } => {
                say!(self, "note-case", words = list(&spellings.first))
            }
            NoteKind::LookAlike([one, other]) => {
                say!(self, "note-look-alike", one = one, other = other)
            }
        })
    }

    /// Nothing, where the editor has a control of its own for the remedy.
    pub(crate) fn offer(&self, offer: &Offer) -> Option<String> {
        let short = |text: &String| String::from_iter(text.chars().take(30));
        Some(match (&offer.remedy, &offer.pair) {
            (Remedy::Header(_) | Remedy::Sides(_) | Remedy::Format(Format::Cards), _) => {
                return None;
            }
            (Remedy::Format(Format::List), _) => self.get("deal-twice"),
            (Remedy::Case(Case::Ignore), _) => self.get("offer-ignore-case"),
            (Remedy::Case(Case::Sensitive), _) => self.get("offer-mind-case"),
            (_, Some([front, back])) => {
                say!(self, "offer-pair", front = short(front), back = short(back))
            }
            (_, None) => self.get("offer-no-headings"),
        })
    }
}
