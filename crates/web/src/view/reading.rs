//! How the last file was read, other ways to read it, and the lines that gave no row.

use maud::{Markup, html};
use memo_deckio::{Format, NoteKind, Remedy};

use super::icons::Icon;
use super::parts::View;
use crate::app::{Edit, Editor, Field, Msg};
use crate::model::Deck;
use crate::words::say;

const ENCODINGS: &str = "windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 \
                         windows-1256 windows-1257 macintosh cp850 shift_jis gbk big5 euc-kr";
/// More would bury the rows. The rest show as these are used.
const MOST_LINES: usize = 200;

pub(super) fn source(view: &View<'_>, editor: &Editor) -> Markup {
    let Some(source) = &editor.source else { return html! {} };
    let (plan, reread) = (&source.plan, |remedy| Msg::Edit(Edit::Reread(remedy)));
    let columns = || {
        plan.columns.iter().map(|own| {
            (
                own.number.to_string(),
                own.name.as_ref().unwrap_or(&own.example).chars().take(30).collect(),
            )
        })
    };
    let mut layouts =
        Format::ALL.iter().map(|own| (own.name().to_owned(), view.get(&format!("layout-{own}"))));
    let guessed = source.notes.iter().find_map(|own| {
        if let NoteKind::Encoding { name, .. } = own.kind { Some(name) } else { None }
    });
    let encoding = ENCODINGS.split(' ').find(|own| {
        guessed.is_some_and(|name| name.eq_ignore_ascii_case(own))
            || source.options.encoding.is_some() && own.parse().ok() == source.options.encoding
    });
    html! {
        div #source .panel.bare {
            @for note in &source.notes {
                @let offers: Vec<_> = note.offers.iter().filter_map(|own| Some((view.offer(own)?, reread(own.remedy.clone())))).collect();
                @let text = view.note(&note.kind);
                @if text.is_some() || !offers.is_empty() {
                    div.note.alert[note.is_warning()] {
                        p { (text.unwrap_or_else(|| view.get("other-readings"))) }
                        @for (name, msg) in offers { button type="button" data-click=(view.on(msg)) { (name) } }
                    }
                }
            }
            details #reading open[plan.columns.len() > 2 || guessed.is_some()] {
                summary { (say!(view, "how-read", file = &source.name)) }
                div.reading {
                    (view.select("layout", Field::Layout, plan.format.name(), &mut layouts))
                    @for (side, number) in source.columns().into_iter().flatten().enumerate().filter(|_| plan.columns.len() > 2) {
                        (view.select(["fronts", "backs"][side], Field::Column(side), &number.to_string(), &mut columns()))
                    }
                    @if guessed.is_some() || encoding.is_some() {
                        (view.select("encoding", Field::Encoding, encoding.unwrap_or_default(), &mut ENCODINGS.split(' ').map(|own| (own.into(), own.into()))))
                    }
                }
                @let has_headings = source.options.headings == Some(true);
                (view.check("lone-cells-are-topics", has_headings, reread(Remedy::Headings(!has_headings))))
            }
            // A row that was wrongly taken for a header must not vanish unseen.
            div {
                (view.check("has-header", plan.has_header, reread(Remedy::Header(!plan.has_header))))
                @if plan.has_header { small { (view.list(columns().map(|own| own.1))) } }
            }
        }
    }
}

pub(super) fn unused(view: &View<'_>, deck: &Deck) -> Markup {
    let lines = &deck.head.unused;
    let split = |(separator, count): (&str, usize)| {
        let name = match separator {
            "tab" | "space" => view.get(&format!("separator-{separator}")),
            // Between two sides, a dash with spaces can be told from a hyphen.
            sign => format!("A{sign}B"),
        };
        html! { button type="button" data-click=(view.on(Msg::Edit(Edit::SplitLines(Some(separator.into()))))) { strong { (name) } small { (say!(view, "lines", count = count)) } } }
    };
    html! {
        @if !lines.is_empty() {
            section #unused .note.alert {
                h2 { (say!(view, "unused-lines", count = lines.len())) }
                ul tabindex="0" aria-label=(say!(view, "unused-lines", count = lines.len())) {
                    @for (index, line) in lines.iter().enumerate().take(MOST_LINES) {
                        li { bdi { (String::from_iter(line.chars().take(300))) } (view.round(Icon::Plus, "use-line", Msg::Edit(Edit::UseLine(index)))) }
                    }
                }
                @let separators = Vec::from_iter(Editor::separators(deck));
                @if !separators.is_empty() { fieldset.chips { legend { (view.get("split-at")) } @for own in separators { (split(own)) } } }
                form.entry data-submit=(view.on(Msg::Edit(Edit::SplitLines(None)))) {
                    (view.input("split-at-typed", Field::Entry, &view.app.entry))
                    button { (view.get("split")) }
                }
                div.chips {
                    (view.button(Icon::Turns, "double-lines", Msg::Edit(Edit::DoubleLines)))
                    (view.button(Icon::Delete, "delete-lines", Msg::Edit(Edit::DeleteLines)))
                }
            }
        }
    }
}
