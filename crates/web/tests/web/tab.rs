//! A tab of a browser, as far as the app can tell.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use memo_core::Position;
use memo_game::Action;
use memo_web::model::{Deck, Player, Progress};
use memo_web::{App, Contents, Effect, Event, Field, Incoming, Msg, Opening, Pupil, render};

pub(crate) const PETS: &str =
    "cat - gato\ndog - perro\nfox - zorro\ncow - vaca\nhen - gallina\npig - cerdo";

/// What a tab was opened with, and so is again on a reload.
#[derive(Clone, Default)]
pub(crate) struct Visit {
    pub(crate) storage: Rc<RefCell<BTreeMap<String, String>>>,
    pub(crate) fragment: String,
    pub(crate) embedded: String,
    pub(crate) language: String,
    pub(crate) old_storage: BTreeMap<String, String>,
    pub(crate) course: Option<Pupil>,
    pub(crate) is_package: bool,
}

pub(crate) struct Tab {
    pub(crate) app: App,
    pub(crate) visit: Visit,
    /// Those that are not about storage or the address.
    pub(crate) effects: Vec<Effect>,
}

impl Visit {
    pub(crate) fn open(&self) -> Tab {
        self.start(false)
    }

    fn start(&self, is_reload: bool) -> Tab {
        thread_local!(static VISITS: AtomicU32 = const { AtomicU32::new(0) });
        let visits = VISITS.with(|visits| visits.fetch_add(1, Ordering::Relaxed));
        let app = App::new(Opening {
            address: Some("https://school.example/memo.html".into()),
            fragment: self.fragment.clone(),
            is_reload,
            embedded: self.embedded.clone(),
            records: Some(self.storage.borrow().clone().into_iter().collect()),
            old_storage: self.old_storage.clone(),
            languages: vec![self.language.clone()],
            course: self.course.clone(),
            is_package: self.is_package,
            entropy: [visits, 1],
            now: 1_800_000_000_000 + 60_000 * u64::from(visits),
        });
        let mut tab = Tab { app, visit: self.clone(), effects: Vec::new() };
        tab.carry_out();
        tab
    }
}

pub(crate) fn at(fragment: &str) -> Tab {
    Visit { fragment: fragment.into(), ..Visit::default() }.open()
}

/// A fresh device with these words in the editor.
pub(crate) fn editing(words: &str) -> Tab {
    let mut tab = at("");
    tab.enter(Field::Typed, words).press("Use these words");
    tab
}

pub(crate) fn file(name: &str, text: &str) -> Incoming {
    Incoming { name: name.into(), contents: Contents::Bytes(STANDARD.encode(text)) }
}

/// The start of a PNG, which is all that the app looks at. Each `width` is another picture.
pub(crate) fn picture(name: &str, width: u8) -> Incoming {
    let bytes = [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0", &[width][..], b"\0\0\0\x08\x08\x06\0\0\0"]
        .concat();
    Incoming {
        name: name.into(),
        contents: Contents::Media(format!("data:image/png;base64,{}", STANDARD.encode(bytes))),
    }
}

pub(crate) fn sound(name: &str) -> Incoming {
    Incoming {
        name: name.into(),
        contents: Contents::Media(format!("data:audio/wav;base64,{}", STANDARD.encode(name))),
    }
}

fn without_tags(html: &str) -> String {
    let parts = html.split('<').map(|part| part.split_once('>').map_or(part, |own| own.1));
    parts.collect::<String>().replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

impl Tab {
    fn carry_out(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store(writes) => {
                    let mut storage = self.visit.storage.borrow_mut();
                    for (key, text) in writes {
                        storage.remove(&key);
                        storage.extend(text.map(|text| (key, text)));
                    }
                }
                Effect::Address { fragment, .. } => self.visit.fragment = fragment,
                other => self.effects.push(other),
            }
        }
    }

    pub(crate) fn send(&mut self, msg: Msg) -> &mut Self {
        self.app.update(msg);
        self.carry_out();
        self
    }

    pub(crate) fn enter(&mut self, field: Field, text: &str) -> &mut Self {
        self.send(Msg::Input(field, text.into()))
    }

    pub(crate) fn drop(&mut self, files: Vec<Incoming>) -> &mut Self {
        self.send(Msg::Browser(Event::Files(files, None)))
    }

    pub(crate) fn visit(&mut self, fragment: &str) -> &mut Self {
        self.visit.fragment = fragment.into();
        self.send(Msg::Browser(Event::Address(fragment.into())))
    }

    pub(crate) fn reload(&mut self) -> &mut Self {
        *self = self.visit.start(true);
        self
    }

    /// Presses the last button, and so the topmost, whose name starts with `name`.
    #[track_caller]
    pub(crate) fn press(&mut self, name: &str) -> &mut Self {
        let (html, controls) = render(&self.app);
        let mut buttons =
            html.rsplit("<button").filter_map(|own| Some(own.split_once("</button>")?.0));
        let is_named = |own: &&str| {
            own.contains(&format!("aria-label=\"{name}"))
                || without_tags(&format!("<{own}")).starts_with(name)
        };
        let number = buttons
            .find(is_named)
            .and_then(|own| own.split_once("data-click=\"")?.1.split('"').next());
        let number: usize =
            number.unwrap_or_else(|| panic!("no {name:?} in {}", self.text())).parse().unwrap();
        self.send(controls[number].clone())
    }

    pub(crate) fn text(&self) -> String {
        without_tags(&render(&self.app).0)
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no {words:?} in {}", self.text());
        self
    }

    pub(crate) fn deck(&self) -> Rc<Deck> {
        self.app.open_deck().unwrap()
    }

    /// The rows of the open deck, as `cat=gato dog=perro`.
    pub(crate) fn rows(&self) -> String {
        Vec::from_iter(self.deck().rows.values().map(|row| row.texts().join("="))).join(" ")
    }

    pub(crate) fn progress(&self, name: &str) -> Progress {
        self.app.library.progress(&self.deck().head.family, &Player::named(name).id)
    }

    pub(crate) fn be(&mut self, name: &str) -> &mut Self {
        self.send(Msg::BePlayer(Some(name.into())))
    }

    /// The record of the game in play, which a player could download.
    pub(crate) fn record(&mut self) -> serde_json::Value {
        self.send(Msg::Export(memo_web::Export::Record));
        serde_json::from_str(&self.downloaded().1).unwrap()
    }

    pub(crate) fn board(&mut self) -> Vec<String> {
        serde_json::from_value(self.record()["board"].take()).unwrap()
    }

    /// The name and the contents of the last file that was saved. A page's are its game.
    #[track_caller]
    pub(crate) fn downloaded(&mut self) -> (String, String) {
        match self.effects.pop() {
            Some(Effect::Download { name, text } | Effect::SavePage { name, game: text, .. }) => {
                (name, text)
            }
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn turn(&mut self, card: usize) -> &mut Self {
        self.send(Msg::Act(Action::Turn(Position::from_index(card))))
    }

    /// Matches every pair with no miss. A hint gives away those with a label among `hard`.
    pub(crate) fn win(&mut self, hard: &[&str]) -> &mut Self {
        let (labels, mut record) = (self.board(), self.record());
        let faces: Vec<u32> = serde_json::from_value(record["faces"].take()).unwrap();
        let mut cards: Vec<usize> = (0..faces.len()).collect();
        cards.sort_by_key(|&card| faces[card]);
        for pair in cards.chunks(2) {
            self.turn(pair[0]);
            if pair.iter().any(|&card| hard.contains(&&*labels[card])) {
                self.send(Msg::Act(Action::Hint));
            }
            self.turn(pair[1]);
        }
        self
    }

    /// The fragment of the open deck's link.
    pub(crate) fn link(&mut self) -> String {
        self.press("Share").press("On Google Classroom").press("Copy the link");
        let Some(Effect::Copy(link)) = self.effects.pop() else { panic!("no link") };
        self.press("Back");
        link.split_once('#').unwrap().1.to_owned()
    }

    pub(crate) fn game_file(&mut self) -> String {
        self.send(Msg::Export(memo_web::Export::GameFile)).downloaded().1
    }
}
