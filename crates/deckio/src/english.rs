//! Notes, offers and what clean-up did, in the words of the terminal.

use std::fmt::{self, Display, Formatter};

use memo_core::text::{count, grouped, listed, printable, shell_word};

use crate::clean::{Cleaned, Reason, Removed};
use crate::options::{Case, Format, Remedy, Separator};
use crate::report::{Note, NoteKind, Offer, Place, Plan, ReadError, Sample, Unused};
use crate::text::quote;

impl std::error::Error for ReadError {}

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let place = self.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
        write!(f, "{}: {place}{}{}", printable(&self.file), self.problem, offered(&self.offers))
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind, offered(&self.offers))
    }
}

impl Display for NoteKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let quoted = |texts: &Sample<String>| some_of(texts, |text| quote(text));
        let likewise =
            |others| when(others > 0, format!("; likewise {}", count(others, "other label")));
        f.write_str(&match self {
            Self::Encoding { name, line, text } => {
                let remedy = "if that is wrong, name the encoding with --encoding";
                format!("not UTF-8, so read as {name}: line {line} is {}; {remedy}", quote(text))
            }
            Self::Layout { plan, first } => layout(plan, first.as_ref()),
            Self::FewTwins => "read as one card a line, and most have no twin".to_owned(),
            Self::Unused(Sample { first, total }) => {
                let show =
                    |own: &Unused| format!("{}, {}, {}", own.place, quote(&own.text), own.cause);
                let shown = first.iter().take(3).map(show).collect::<Vec<_>>().join("; ");
                let more = if *total > 3 { "; `clean --json` lists all" } else { "" };
                format!("{} gave no card: {shown}{more}", count(total, "line"))
            }
            Self::Pictures => "it holds pictures, which memo cannot take out of a file; to play \
                               with them, save them as files and drop them on the page"
                .to_owned(),
            Self::HiddenSheets(names) => format!("left out {}, which it hides", quoted(names)),
            Self::Markup(label) => format!("{} is dealt as it is written", quote(label)),
            Self::Shortened(places) => format!("cut a long label short on {}", lines(places)),
            Self::SharedLabel { label, places, others } => {
                let place =
                    format!("{} is in more than one pair, on {}", quote(label), lines(places));
                format!("{place}, so each game deals only one of them{}", likewise(*others))
            }
            Self::Case { spellings, are_joined, others } => {
                let verdict = if *are_joined { "read as one face" } else { "different faces" };
                format!("{} are {verdict}{}", quoted(spellings), likewise(*others))
            }
            Self::CaseInPairs => "capitals count in a pair deck, where `A,a` is a pair".to_owned(),
            Self::LookAlike([one, other]) => {
                let (one, other) = (with_code(one, other), with_code(other, one));
                format!("{one} and {other} look alike, but do not match; retype one of them")
            }
        })
    }
}

fn layout(plan: &Plan, first: Option<&[String; 2]>) -> String {
    let name = match plan.format {
        Format::Rows => "rows of cards",
        Format::List => "words to deal twice",
        Format::Alternating => "pairs on alternating lines",
        Format::Blocks => "pairs in groups of lines",
        Format::Across => "pairs that run across",
        format => format.name(),
    };
    let separator = |separator: &Separator| match separator.to_string().trim() {
        "" | "space" => "spaces".to_owned(),
        "tab" => "tabs".to_owned(),
        "script" => "the change of script".to_owned(),
        text => quote(text),
    };
    let separators = listed(plan.separators.iter().map(separator), "or");
    let sides =
        plan.sides.as_ref().filter(|sides| plan.columns.len() > 2 && !sides.back.is_empty());
    let headings = some_of(&plan.headings.iter().collect(), |heading| quote(heading));
    let parts = [
        Some(format!(
            "read as {name}{}",
            when(!separators.is_empty(), format!(" split at {separators}"))
        )),
        sides.map(|sides| format!("from columns {}", sides.to_string().replace(',', " and "))),
        first.map(|[front, back]| format!("starting {} and {}", quote(front), quote(back))),
        plan.has_header.then(|| "below a header".to_owned()),
        (!headings.is_empty()).then(|| format!("in sections headed {headings}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl Display for Remedy {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let flag = |own: &Separator| format!("--separator {}", shell_word(own.to_string()));
        f.write_str(&match self {
            Self::Format(format) => format!("--format {format}"),
            Self::Header(has) => format!("--{}header", if *has { "" } else { "no-" }),
            Self::Headings(has) => format!("--{}headings", if *has { "" } else { "no-" }),
            Self::Sides(sides) => format!("--columns {}", shell_word(sides.to_string())),
            Self::Separators(all) => all.iter().map(flag).collect::<Vec<_>>().join(" "),
            Self::Case(Case::Sensitive) => "--case-sensitive".to_owned(),
            Self::Case(Case::Ignore) => "--ignore-case".to_owned(),
            Self::StripMarkup(does) => format!("--markup {}", if *does { "strip" } else { "keep" }),
        })
    }
}

impl Display for Offer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { remedy, pair } = self;
        match (remedy, pair.as_ref().map(|pair| pair.each_ref().map(|text| quote(text)))) {
            (Remedy::Format(Format::List), Some([word, _])) => {
                write!(f, "{remedy} deals {word} twice")
            }
            (_, Some([front, back])) => write!(f, "{remedy} pairs {front} with {back}"),
            (Remedy::Case(Case::Sensitive), _) => write!(f, "{remedy} keeps them apart"),
            (Remedy::Case(Case::Ignore), _) => write!(f, "{remedy} joins them"),
            (Remedy::Headings(_), _) => write!(f, "{remedy} makes no sections"),
            _ => write!(f, "{remedy} keeps each line whole"),
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sheet = self.sheet.as_ref().map(|sheet| format!(" of {}", quote(sheet)));
        write!(f, "line {}{}", self.line, sheet.unwrap_or_default())
    }
}

impl Cleaned {
    /// What went and why, as one line, or `None` if nothing did. For example:
    /// ``removed 3 cards: 2 stars (lines 1 and 4); 1 odd card: `C` (line 7)``.
    pub fn summary(&self) -> Option<String> {
        let with = |reason| self.removed().iter().filter(move |card| card.reason() == reason);
        let (all, odd) = (self.removed().len(), with(Reason::Odd).collect::<Sample<_>>());
        let mut places: Vec<_> = with(Reason::Star).map(|card| card.place().clone()).collect();
        places.dedup();
        let stars =
            format!("{} ({})", count(all - odd.total, "star"), lines(&Sample::from_iter(places)));
        let place = |card: &&Removed| format!("{} ({})", quote(card.text()), card.place());
        let odd_cards = format!("{}: {}", count(odd.total, "odd card"), some_of(&odd, place));
        Some(match (all - odd.total, odd.total) {
            (0, 0) => return None,
            (_, 0) => format!("removed {stars}"),
            (0, _) => format!("removed {odd_cards}"),
            _ => format!("removed {}: {stars}; {odd_cards}", count(all, "card")),
        })
    }

    /// The faces that appear more than twice, as one line, or `None` if the deck is rigorous.
    /// For example: `` `A` appears 4 times and `D` 6 times ``.
    pub fn repeats(&self) -> Option<String> {
        let (deck, copies) = (self.deck(), self.deck().shape().copies());
        let repeated: Sample<_> =
            deck.shape().faces().filter(|face| copies[face.index()] > 2).collect();
        let described = some_of(&repeated, |&face| {
            let cards = deck.cards().iter().filter(|card| card.face == face).take(8);
            let labels: indexmap::IndexSet<_> =
                cards.map(|card| quote(card.label.as_str())).collect();
            let labels = Vec::from_iter(labels.into_iter().take(3)).join("/");
            let verb = if face == repeated.first[0] { " appears" } else { "" };
            format!("{labels}{verb} {} times", grouped(copies[face.index()]))
        });
        (repeated.total > 0).then_some(described)
    }
}

fn when(is_so: bool, text: String) -> String {
    if is_so { text } else { String::new() }
}

fn offered(offers: &[Offer]) -> String {
    let all = offers.iter().map(Offer::to_string).collect::<Vec<_>>().join("; ");
    when(!offers.is_empty(), format!(" ({all})"))
}

/// The items of `sample` in a sentence, and how many more there are.
fn some_of<T>(sample: &Sample<T>, show: impl FnMut(&T) -> String) -> String {
    let more = sample.total - sample.first.len();
    let more = (more > 0).then(|| format!("{} more", grouped(more)));
    listed(sample.first.iter().map(show).chain(more), "and")
}

/// `line 2`, or ``lines 2, 5 of `Food` and 3 of `Home` ``.
fn lines(places: &Sample<Place>) -> String {
    let mut later = places.first.iter().skip(1);
    let numbers = some_of(places, |place| match later.next() {
        Some(next) if next.sheet == place.sheet => place.line.to_string(),
        _ => place.to_string().replacen("line ", "", 1),
    });
    format!("{} {numbers}", if places.total == 1 { "line" } else { "lines" })
}

/// `label`, with the code of its first character that `other` does not share.
fn with_code(label: &str, other: &str) -> String {
    let mut others = other.chars();
    let own = label.chars().find(|&c| others.next() != Some(c));
    quote(label) + &own.map(|c| format!(" (U+{:04X})", u32::from(c))).unwrap_or_default()
}
