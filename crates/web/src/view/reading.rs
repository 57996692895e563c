//! The notes on how a file was read, and the controls that read it another way.

use maud::{Markup, html};
use memo_deckio::{Column, Format, Plan, Remedy};

use super::Handlers;
use super::parts::quoting;
use crate::app::{Editor, topic_name};

const LAYOUTS: [(Format, &str); 6] = [
    (Format::Pairs, "A pair on each line"),
    (Format::List, "Words to deal twice"),
    (Format::Alternating, "A front, then its back below"),
    (Format::Across, "Fronts in one row, backs in the next"),
    (Format::Cards, "One card on each line"),
    (Format::Rows, "Rows of cards"),
];

const ENCODINGS: [(&str, &str); 14] = [
    ("windows-1252", "Western European"),
    ("macintosh", "Western European, from a Mac"),
    ("windows-1250", "Central European"),
    ("windows-1257", "Baltic"),
    ("windows-1254", "Turkish"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1255", "Hebrew"),
    ("windows-1256", "Arabic"),
    ("windows-874", "Thai"),
    ("shift_jis", "Japanese"),
    ("gbk", "Simplified Chinese"),
    ("big5", "Traditional Chinese"),
    ("euc-kr", "Korean"),
];

/// More topics than this would bury the rows.
const MOST_TOPICS: usize = 60;

pub(super) fn controls(editor: &Editor, on: &Handlers) -> Markup {
    let names_encoding = |it: &Remedy| matches!(it, Remedy::Encoding(_));
    let has_encoding = editor.options.encoding.is_some()
        || editor.notes.iter().flat_map(|it| &it.remedies).any(names_encoding);
    html! {
        div.notes {
            @for note in &editor.notes {
                div.note.doubt[note.is_doubt] {
                    p { (quoting(&note.text)) }
                    @for remedy in note.remedies.iter().filter(|it| !names_encoding(it)) {
                        @let (label, remedy) = (remedy.label(), remedy.clone());
                        button type="button" data-click=(on.edit(move |it, _| it.read_with(|options| remedy.apply(options)))) { (quoting(&label)) }
                    }
                }
            }
        }
        div.reading {
            @if has_encoding { (encoding(editor, on)) }
            @if let (Some(plan), false) = (&editor.plan, editor.is_built_in()) { (layout(plan, on)) }
        }
        @if let Some(plan) = &editor.plan { (topics(plan, &editor.options.only, on)) }
    }
}

fn encoding(editor: &Editor, on: &Handlers) -> Markup {
    let change = on.edit(|it, name| it.read_with(|options| options.encoding = name.parse().ok()));
    html! {
        label.field {
            span { "Alphabet" }
            select data-change=(change) {
                option value="" { "As detected" }
                @for (name, alphabet) in ENCODINGS {
                    option value=(name) selected[editor.options.encoding.is_some() && editor.options.encoding == name.parse().ok()] { (alphabet) }
                }
            }
        }
    }
}

fn layout(plan: &Plan, on: &Handlers) -> Markup {
    let change = on.edit(|it, name| {
        let format = Format::ALL.iter().copied().find(|format| format.name() == name);
        it.read_with(|options| (options.format, options.sides) = (format, None));
    });
    let has_header = plan.has_header;
    let toggle = on.edit(move |it, _| it.read_with(|options| options.header = Some(!has_header)));
    let sides = plan.sides.as_ref().map(ToString::to_string).unwrap_or_default();
    html! {
        label.field.layout {
            span { "The file has" }
            select data-change=(change) {
                @for (format, name) in LAYOUTS { option value=(format.name()) selected[format == plan.format] { (name) } }
            }
        }
        @if let (Some((front, back)), 2..) = (sides.split_once(','), plan.columns.len()) {
            (column("Front", &plan.columns, [front, back], 0, on))
            (column("Back", &plan.columns, [front, back], 1, on))
        }
        label.check { input type="checkbox" checked[has_header] data-change=(toggle); "The first row is a header" }
    }
}

/// A choice of the column for one `side`. Choosing the other side's column swaps the two.
fn column(name: &str, columns: &[Column], sides: [&str; 2], side: usize, on: &Handlers) -> Markup {
    let (chosen, sides) = (sides[side], sides.map(str::to_owned));
    let is_joined = chosen.contains('+');
    let change = on.edit(move |it, column| {
        let mut sides = sides.clone();
        if sides[1 - side] == column {
            sides.swap(0, 1)
        } else {
            sides[side] = column
        }
        it.read_with(|options| options.sides = sides.join(",").parse().ok());
    });
    html! {
        label.field {
            span { (name) }
            select data-change=(change) {
                @if is_joined { option value=(chosen) selected { "Columns " (chosen) } }
                @for Column { number, name, example, .. } in columns {
                    option value=(number) selected[number.to_string() == chosen] {
                        (number) ": " (name.as_ref().unwrap_or(example).chars().take(40).collect::<String>())
                    }
                }
            }
        }
    }
}

fn column_of(topic: &str) -> Option<&str> {
    topic.split_once('=').map(|it| it.0)
}

fn topics(plan: &Plan, only: &[String], on: &Handlers) -> Markup {
    let toggle = |name: String| {
        on.edit(move |it, _| {
            it.choose_topics(|only| match only.iter().position(|it| *it == name) {
                Some(index) => _ = only.remove(index),
                None => only.push(name.clone()),
            });
        })
    };
    let mut topics: Vec<_> = plan.topics.iter().collect();
    // Each column's topics stay together, in the order of the columns.
    let columns: Vec<_> = topics.iter().map(|topic| column_of(&topic.name)).collect();
    topics.sort_by_cached_key(|topic| {
        let column = column_of(&topic.name);
        columns.iter().position(|first| *first == column)
    });
    html! {
        fieldset.chips hidden[plan.topics.is_empty()] {
            legend { "Topics" }
            button type="button" aria-pressed=(only.is_empty()) data-click=(on.edit(|it, _| it.choose_topics(Vec::clear))) { "All" }
            @for topic in topics.iter().take(MOST_TOPICS) {
                button type="button" aria-pressed=(only.contains(&topic.name)) data-click=(toggle(topic.name.clone())) {
                    bdi { (topic_name(&topic.name)) } small { "(" (topic.rows) ")" }
                }
            }
        }
    }
}
