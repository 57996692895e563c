//! The pairs of a finished game and, one step further in, what each guess cost.

use maud::{Markup, html};
use memo_game::{Comment, Review, Totals};
use memo_solver::Lapse;

use super::ending;
use super::icons::Icon;
use super::parts::{View, to};
use crate::app::{Export, Msg, Page, Session};
use crate::words::{Words, say};

pub(super) fn screen(view: &View<'_>, session: &Session) -> Markup {
    let (game, pairs) = (session.presenter.sitting(), session.presenter.pairs());
    let review = Review::of(game);
    html! {
        main #review .page.narrow {
            (view.top(to(Page::Play, &session.deck), &view.get("the-pairs")))
            section.panel { (ending::list(view, session, "the-pairs", pairs.iter())) }
            details.panel {
                summary { (view.get("review")) }
                @if let Ok(own) = &review.totals { (totals(view, own, game.guesses())) }
                ol.moves {
                    @for guess in &review.moves {
                        li.found[guess.matched].trouble[!guess.comments.is_empty()] {
                            div {
                                @if !game.players().is_solo() { strong { bdi { (view.seat(&game.players().seats()[guess.seat])) } } }
                                @for (position, label) in &guess.cards { span.turned { small { (position) } (view.label(session, label.as_str())) } }
                                @if guess.matched { span.outcome role="img" aria-label=(view.get("a-match")) { (Icon::Learned) } }
                            }
                            @if let Some(own) = guess.comments.first() {
                                p { (comment(view, own)) " " (say!(view, "review-cost", cost = Words::decimal(guess.lost.max(0.01), 2))) }
                            }
                        }
                    }
                }
                div.actions { (view.button(Icon::Download, "download-record", Msg::Export(Export::Record))) }
            }
        }
    }
}

fn totals(view: &View<'_>, &Totals { expected, lost, luck, .. }: &Totals, guesses: u64) -> Markup {
    let part = |sign: &str, number: f64, places, id| {
        html! { li { strong { bdi dir="ltr" { (sign) (say!(view, "number", number = Words::decimal(number, places))) } } (view.get(id)) } }
    };
    html! {
        ul.totals {
            (part("", expected, 1, "review-expected"))
            (part("+", lost, 1, "review-lost"))
            (if luck < 0.0 { part("+", -luck, 1, "review-bad-luck") } else { part("−", luck, 1, "review-good-luck") })
            (part("= ", guesses as f64, 0, "review-made"))
        }
    }
}

fn comment(view: &View<'_>, comment: &Comment) -> String {
    match (comment.lapse, &comment.seen) {
        (Lapse::MissedPartner { .. }, Some((card, _, guess))) => {
            say!(view, "review-partner", card = card.number(), guess = *guess)
        }
        (Lapse::TurnedKnown(_), Some((card, _, guess))) => {
            say!(view, "review-known", card = card.number(), guess = *guess)
        }
        _ => view.get("review-better"),
    }
}
