//! The address names the screen.

use crate::formats::link;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// No fragment: the game that is saved in the page, or else home.
    Start,
    Home,
    About,
    Scores,
    /// With no seed, it takes a fresh one.
    Lesson(Option<u64>),
    /// What follows `game=`.
    Link(String),
    /// One of a deck's screens, and its id.
    Deck(Page, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Review,
    HandIn,
    Edit,
    Share,
    Print,
    Class,
}

const PAGES: [(Page, &str); 7] = [
    (Page::Play, "play"),
    (Page::Review, "review"),
    (Page::HandIn, "hand-in"),
    (Page::Edit, "edit"),
    (Page::Share, "share"),
    (Page::Print, "print"),
    (Page::Class, "class"),
];

impl Route {
    pub fn of(fragment: &str) -> Self {
        let fields: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).collect();
        let get = |name: &str| fields.iter().find(|own| own.0 == name).map(|own| own.1.to_string());
        match () {
            _ if fragment.is_empty() => Self::Start,
            _ if let Some(packed) = get("game") => Self::Link(packed),
            _ if let Some(route) =
                PAGES.iter().find_map(|own| Some(Self::Deck(own.0, get(own.1)?))) =>
            {
                route
            }
            _ if get("lesson").is_some() => {
                Self::Lesson(get("seed").and_then(|own| own.parse().ok()))
            }
            _ if get("deck").or(get("size")).is_some() => {
                Self::Deck(Page::Play, fragment.to_owned())
            }
            _ if get("about").is_some() => Self::About,
            _ if get("scores").is_some() => Self::Scores,
            _ => Self::Home,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Start => String::new(),
            Self::Home => "home".to_owned(),
            Self::About => "about".to_owned(),
            Self::Scores => "scores".to_owned(),
            Self::Lesson(seed) => {
                seed.map_or("lesson".to_owned(), |seed| format!("lesson&seed={seed}"))
            }
            Self::Link(packed) => format!("game={packed}"),
            Self::Deck(Page::Play, id) if id.contains('=') && link::typed(id).is_some() => {
                id.clone()
            }
            Self::Deck(page, id) => {
                let name = PAGES.iter().find(|own| own.0 == *page).map_or("", |own| own.1);
                form_urlencoded::Serializer::new(String::new()).append_pair(name, id).finish()
            }
        }
    }
}
