//! Everything that the page says comes from the Fluent files in `languages`.

use std::cell::RefCell;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::model::Deck;

/// Each language's tag and file.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// These keep a name in its own direction, inside a sentence that runs the other way.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

thread_local! {
    /// The marks between thousands and before decimals. Fluent's formatter can be told no other way.
    static MARKS: RefCell<[String; 2]> = RefCell::default();
}

/// A message, with its arguments: `say!(words, "cards", count = 8)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.with($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub(crate) struct Words {
    pub(crate) tag: &'static str,
    bundle: FluentBundle<FluentResource>,
    marks: [String; 2],
    is_right_to_left: bool,
}

impl Words {
    /// Each tag, with its language's name for itself.
    pub(crate) fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
        let name = |file: &'static str| {
            file.lines().find_map(|line| line.strip_prefix("language-name = "))
        };
        FILES.iter().map(move |&(tag, file)| (tag, name(file).unwrap_or(tag)))
    }

    /// The first of `wishes` that the page speaks, in its own region or any other, or else English.
    pub(crate) fn choose<'w>(mut wishes: impl Iterator<Item = &'w str>) -> &'static str {
        let known =
            |wish: &str| FILES.iter().map(|own| own.0).find(|tag| tag.eq_ignore_ascii_case(wish));
        wishes.find_map(|wish| known(wish).or(known(wish.split('-').next()?))).unwrap_or("en")
    }

    pub(crate) fn new(tag: &'static str) -> Self {
        let file = FILES.iter().find(|own| own.0 == tag).map_or("", |own| own.1);
        // Plural rules are known by the language alone. A test holds each file to being well formed.
        let mut bundle = FluentBundle::new(Vec::from_iter(
            tag.split('-').next().and_then(|own| own.parse().ok()),
        ));
        bundle.add_resource_overriding(
            FluentResource::try_new(file.to_owned()).unwrap_or_else(|own| own.0),
        );
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| {
            if let FluentValue::Number(own) = value { Some(digits(own)) } else { None }
        }));
        let mut words = Self { tag, bundle, marks: Default::default(), is_right_to_left: false };
        words.marks = ["number-thousands", "number-decimal"].map(|id| words.get(id));
        words.is_right_to_left = words.get("direction") == "rtl";
        words
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message that is missing shows as `⟦its-id⟧`, which the tests look for.
    pub(crate) fn with(&self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        let isolated = arguments.iter().map(|(name, value)| match value {
            FluentValue::String(text) => (*name, self.isolated(text).into()),
            number => (*name, number.clone()),
        });
        let (arguments, mut errors) = (FluentArgs::from_iter(isolated), Vec::new());
        MARKS.with_borrow_mut(|marks| marks.clone_from(&self.marks));
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|own| self.bundle.format_pattern(own, Some(&arguments), &mut errors));
        text.filter(|_| errors.is_empty()).map_or_else(|| format!("⟦{id}⟧"), Into::into)
    }

    fn isolated(&self, text: &str) -> String {
        let may_turn =
            self.is_right_to_left || text.contains(|c| matches!(c, '\u{590}'..='\u{8FF}'));
        if may_turn { format!("{}{text}{}", ISOLATES[0], ISOLATES[1]) } else { text.to_owned() }
    }

    pub(crate) fn decimal(number: f64, places: usize) -> FluentValue<'static> {
        let options =
            FluentNumberOptions { minimum_fraction_digits: Some(places), ..Default::default() };
        FluentValue::Number(FluentNumber::new(
            format!("{number:.places$}").parse().unwrap_or(number),
            options,
        ))
    }

    /// The first few `items` in a sentence, and how many more there are.
    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items = items.into_iter().map(|item| self.isolated(&item));
        let mut shown: Vec<_> = items.by_ref().take(20).collect();
        shown.extend(
            Some(items.count())
                .filter(|&more| more > 0)
                .map(|more| say!(self, "list-more", count = more)),
        );
        let last = shown.pop().unwrap_or_default();
        let joint = |id, first: String, next: String| first + &self.get(id) + &next;
        let first = shown.into_iter().reduce(|first, next| joint("list-comma", first, next));
        first.map_or(last.clone(), |first| joint("list-and", first, last))
    }

    /// A built-in deck has a name in each language.
    pub(crate) fn title(&self, deck: &Deck) -> String {
        self.title_of(&deck.head.title, deck.head.built_in.is_some())
    }

    pub(crate) fn title_of(&self, title: &str, is_built_in: bool) -> String {
        let id = format!("deck-{title}");
        match title.trim() {
            _ if is_built_in && self.bundle.has_message(&id) => self.get(&id),
            "" => self.get("untitled"),
            title => title.to_owned(),
        }
    }
}

/// `text` without the marks that set its parts off, to be stored.
pub(crate) fn plain(text: &str) -> String {
    text.replace(ISOLATES, "")
}

/// Four digits are left whole, as several languages require and the others allow.
fn digits(number: &FluentNumber) -> String {
    let plain = if number.value.abs() < 1e4 {
        number.as_string().into()
    } else {
        memo_core::text::grouped(number.as_string())
    };
    let mark = |c| {
        MARKS.with_borrow(|marks| {
            [',', '.'].iter().position(|&own| own == c).map(|at| marks[at].clone())
        })
    };
    plain.chars().map(|c| mark(c).unwrap_or(c.into())).collect()
}
