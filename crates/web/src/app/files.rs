//! Files that are dropped or chosen. They add to what is there, and never replace it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::editor::{Editor, change_side};
use super::message::{Contents, Incoming, Notice, Place, Refusal};
use super::route::{Page, Route};
use super::state::App;
use crate::formats::{backup, game, hand_in};
use crate::model::{Attachment, Deck, HandIn, Media, MediaKind, Row, Side};

impl App {
    pub(super) fn take_files(&mut self, files: Vec<Incoming>, place: Option<Place>) {
        self.reading = None;
        let (mut lists, mut media, mut codes, mut notices) =
            (Vec::new(), Vec::new(), String::new(), Vec::new());
        let mut refused = Vec::new();
        for Incoming { name, contents } in files {
            match contents {
                Contents::Media(address) if let Some(own) = Media::new(&address) => {
                    media.push((name, own))
                }
                Contents::Bytes(bytes) if let Ok(bytes) = STANDARD.decode(&bytes) => {
                    let text = str::from_utf8(&bytes).unwrap_or_default();
                    match self.open_own_file(text) {
                        Some(Ok(notice)) => notices.extend(notice),
                        Some(Err(error)) => notices.push(Notice::Unopened(Some(name), error)),
                        None if self.is_on(Page::Class) || !hand_in::find_all(text).is_empty() => {
                            codes.extend([&String::from_utf8_lossy(&bytes), "\n"]);
                        }
                        None => lists.push((name, bytes)),
                    }
                }
                Contents::Refused(refusal) => refused.push((refusal, name)),
                _ => refused.push((Refusal::Unreadable, name)),
            }
        }
        if !lists.is_empty() || !media.is_empty() {
            let title =
                lists.first().map_or(self.words.get("my-pictures"), |own| stem(&own.0).to_owned());
            self.add_to_deck(&title, |editor, deck, app| {
                for (name, bytes) in &lists {
                    notices.extend(editor.import(deck, name, bytes).err().map(Notice::Unread));
                }
                refused.extend(
                    app.attach(editor, deck, media, place)
                        .into_iter()
                        .map(|name| (Refusal::NoRoom, name)),
                );
            });
        }
        self.take_codes(&codes);
        for reason in [Refusal::Unreadable, Refusal::TooLarge, Refusal::TooLong, Refusal::NoRoom] {
            let names = Vec::from_iter(
                refused.iter().filter(|own| own.0 == reason).map(|own| own.1.clone()),
            );
            notices.extend((!names.is_empty()).then_some(Notice::Refused(reason, names)));
        }
        self.notices.extend(notices);
    }

    /// It ends when the teacher leaves the editor, and then still goes to the deck that she left.
    pub(super) fn take_recording(&mut self, contents: Contents, place: Place) -> Option<()> {
        let name = self.words.get("recording");
        let Some(media) =
            (if let Contents::Media(address) = contents { Media::new(&address) } else { None })
        else {
            self.notices = vec![Notice::Refused(Refusal::Unreadable, vec![name])];
            return None;
        };
        if self.is_on(Page::Edit) {
            self.take_files(
                vec![Incoming { name, contents: Contents::Media(media.address().into()) }],
                Some(place),
            );
            return Some(());
        }
        let mut editor = self.editor.take()?;
        let mut deck = Deck::clone(self.library.deck(&editor.id).as_deref()?);
        self.attach(&mut editor, &mut deck, vec![(name, media)], Some(place));
        self.library.save(&deck);
        Some(())
    }

    /// Restores a backup, or opens a game file in the editor. It is `None` for any other file.
    fn open_own_file(
        &mut self,
        text: &str,
    ) -> Option<Result<Option<Notice>, crate::formats::OpenError>> {
        if let Some(read) = backup::read(text) {
            return Some(read.map(|library| {
                self.library.merge(&library);
                Some(Notice::Restored(library.decks().count()))
            }));
        }
        Some(game::read(game::in_page(text)?, &mut self.library).map(|deck| {
            let id = self.receive(deck).id.clone();
            self.go(Route::Deck(Page::Edit, id));
            None
        }))
    }

    /// Codes go to the open deck, or else to the one that the first of them is for.
    fn take_codes(&mut self, text: &str) {
        let first = hand_in::find_all(text).into_iter().find_map(|own| own.1.ok());
        let is_for = |deck: &&std::rc::Rc<Deck>| {
            first.as_ref().is_some_and(|own| own.deck == HandIn::deck_of(&deck.head.family))
        };
        let deck = self.open_deck().or(self.library.decks().find(is_for).cloned());
        match deck.filter(|_| !text.is_empty()) {
            Some(deck) => {
                if !self.is_on(Page::Class) {
                    self.go(Route::Deck(Page::Class, deck.id.clone()));
                }
                self.add_codes(&deck, text);
            }
            None if text.is_empty() => {}
            None => self
                .notices
                .push(first.map_or(Notice::CodesAdded(0), |own| Notice::OtherDeck(vec![own.name]))),
        }
    }

    /// Gives each file to its place, or to the side that names it, or else to a new row. It gives
    /// back the names of those that the deck has no room for.
    fn attach(
        &mut self,
        editor: &mut Editor,
        deck: &mut Deck,
        files: Vec<(String, Media)>,
        place: Option<Place>,
    ) -> Vec<String> {
        let mut held: usize =
            self.library.media_of(deck).iter().map(|own| own.address().len()).sum();
        let (place, mut refused) = (place.filter(|_| files.len() == 1), Vec::new());
        deck.head.is_twins |=
            deck.rows.is_empty() && files.iter().all(|own| own.1.kind == MediaKind::Picture);
        // Given the choice, the reader takes two columns of words over one that names these files.
        let is_named =
            |cell: &str| files.iter().any(|file| names(cell, &file.0) && cell.contains('.'));
        let columns = editor.source.as_ref().and_then(|source| {
            let (column, sides) =
                (source.plan.columns.iter().find(|own| is_named(&own.example))?, source.columns()?);
            (!sides.contains(&column.number)).then_some([column.number, sides[0]])
        });
        if let Some(columns) = columns.filter(|_| place.is_none()) {
            // If it cannot be read so, the pictures become rows of their own.
            let _ = editor.reread(deck, |source| source.choose_columns(columns));
        }
        for (name, media) in files {
            if held + media.address().len() > Media::MOST_IN_A_DECK {
                refused.push(name);
                continue;
            }
            held += media.address().len();
            let is_picture = media.kind == MediaKind::Picture;
            let wants = |side: &Side| {
                names(&side.text, &name)
                    && if is_picture { &side.picture } else { &side.sound }.is_none()
            };
            let named = deck
                .rows
                .iter()
                .filter_map(|(&id, row)| Some((id, row.sides.iter().position(wants)?)));
            let mut places: Vec<_> = place.map_or_else(|| named.collect(), |place| vec![place]);
            if places.is_empty() {
                let word = stem(&name).replace('_', " ");
                places.push((deck.add(Row::of([String::new(), word], editor.topic), 0), 0));
            }
            for place in places {
                change_side(deck, place, |side| {
                    let file = Some(Attachment {
                        key: media.key.clone(),
                        name: stem(&name).replace('_', " "),
                    });
                    *if is_picture { &mut side.picture } else { &mut side.sound } = file;
                    // A cell such as `cat.png` has done its job.
                    if side.text.contains('.') && names(&side.text, &name) {
                        side.text.clear();
                    }
                });
            }
            self.library.hold(media);
        }
        refused
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether `cell` is the name of `file`, with or without its extension. A browser gives no folder,
/// and most systems ignore capitals in a file's name.
fn names(cell: &str, file: &str) -> bool {
    let (cell, file) = (cell.trim().to_lowercase(), file.to_lowercase());
    !cell.is_empty()
        && (cell.rsplit(['/', '\\']).next() == Some(&file)
            || cell.replace('_', " ") == stem(&file).replace('_', " "))
}
