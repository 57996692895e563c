//! Homework coming back: the pupil's code, and the teacher's table.

use std::time::Duration;

use maud::{Markup, html};
use memo_game::clock;

use super::icons::Icon;
use super::parts::{View, language, to};
use crate::app::{Dialog, Export, Field, Msg, Page, Session, hardest, own_hand_in};
use crate::formats::hand_in;
use crate::model::Deck;
use crate::words::say;

pub(super) fn hand_in(view: &View<'_>, session: &Session) -> Markup {
    html! {
        main #hand-in .page.narrow {
            (view.top(to(Page::Play, &session.deck), &view.get("hand-in")))
            section.panel {
                @match own_hand_in(view.app).filter(|own| !own.name.is_empty()) {
                    None => form.entry data-submit=(view.on(Msg::Claim)) {
                        label.field { span { (view.get("your-name")) } input type="text" dir="auto" maxlength="40" required value=(view.app.entry) data-input=(view.field(Field::Entry)); }
                        button.primary { (view.get("ok")) }
                    },
                    Some(own) => {
                        @let code = hand_in::write(&own);
                        h2 { bdi { (own.name) } small { (say!(view, "games", count = own.games)) } }
                        p { (say!(view, "learned", learned = own.learned, count = own.pairs)) }
                        label.field { span { (view.get("send-code")) } textarea #code rows="3" dir="ltr" readonly value=(code) {} }
                        div.actions {
                            (view.primary(Icon::Paste, "copy-code", Msg::Export(Export::Copy(code))))
                            (view.button(Icon::Download, "save-code", Msg::Export(Export::Code)))
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn screen(view: &View<'_>, deck: &Deck) -> Markup {
    let mut pupils: Vec<_> = view.app.library.hand_ins(&deck.head.family).collect();
    pupils.sort_by_key(|own| own.1.name.to_lowercase());
    let hardest = hardest(deck, &view.app.library);
    html! {
        main #class .page.narrow {
            (view.top(to(Page::Edit, deck), &say!(view, "results-of", deck = view.title(deck))))
            section.panel.on-screen {
                label.field {
                    span { (view.get("paste-codes")) }
                    textarea #codes rows="3" dir="ltr" spellcheck="false" value=(view.app.entry) data-input=(view.field(Field::Entry)) {}
                }
                div.actions { (view.primary(Icon::Plus, "add-codes", Msg::AddCodes)) (view.file_button("add-files")) }
                small { (view.get("for-practice")) }
            }
            @if !pupils.is_empty() {
                section #pupils .panel {
                    h2 { (say!(view, "pupils", count = pupils.len())) }
                    table {
                        thead { tr { @for id in ["pupil", "day", "games", "time", "learned"] { th { (view.get(&format!("column-{id}"))) } } td {} } }
                        tbody {
                            @for (key, own) in &pupils {
                                tr data-key=(key) {
                                    th scope="row" { bdi { (own.name) } } td data-day=(own.at) {} td { (own.games) }
                                    td { bdi dir="ltr" { (clock(Duration::from_secs(own.seconds.into()))) } }
                                    td { bdi dir="ltr" { (own.learned) "/" (own.pairs) } }
                                    td.on-screen { (view.round(Icon::Delete, "delete-row", Msg::Show(Some(Dialog::RemoveHandIn { key: String::clone(key), name: own.name.clone() })))) }
                                }
                            }
                        }
                    }
                }
                section #hardest .panel {
                    h2 { (view.get("hard-words")) }
                    @if hardest.is_empty() { p { (view.get("nothing-hard")) } }
                    ol.hardest {
                        @for (row, count) in &hardest {
                            li {
                                @for (index, side) in deck.dealt_sides(row).into_iter().enumerate() { span { (view.side(side, language(deck, index))) } }
                                small { (say!(view, "pupils", count = *count)) }
                            }
                        }
                    }
                }
                footer.actions.on-screen {
                    @if !hardest.is_empty() { (view.primary(Icon::Plus, "practise-hardest", Msg::PractiseHardest)) }
                    (view.button(Icon::Print, "print", Msg::Export(Export::Print)))
                    (view.button(Icon::Download, "save-table", Msg::Export(Export::Table)))
                }
            }
        }
    }
}
