//! The best game of each player, for each deck, set of topics and size.

use std::collections::BTreeMap;
use std::time::Duration;

use maud::{Markup, html};
use memo_game::clock;

use super::parts::{View, to};
use crate::app::{Msg, Page, Route};
use crate::model::{GameResult, Score};
use crate::words::say;

pub(super) fn screen(view: &View<'_>) -> Markup {
    let (app, mut kinds) = (view.app, BTreeMap::<_, Vec<_>>::new());
    for (result, score) in
        app.library.results(None).into_iter().filter_map(|own| Some((own, own.score()?)))
    {
        kinds.entry((&result.family, score.kind())).or_default().push((result, score));
    }
    // The latest comes first.
    let mut kinds: Vec<_> = kinds.into_iter().collect();
    kinds.sort_by_key(|own| std::cmp::Reverse(own.1.last().map(|game| game.0.at)));
    let finished = app.session.as_ref().filter(|own| own.presenter.sitting().is_finished());
    html! {
        main #scores .page.narrow {
            (view.top(finished.map_or(Msg::Go(Route::Home), |own| to(Page::Play, &own.deck)), &view.get("best-scores")))
            @for ((family, (topics, cards, face_up)), games) in &kinds {
                @let deck = app.library.decks().find(|deck| deck.head.family == **family);
                section.panel {
                    h2 {
                        bdi { (deck.map_or_else(|| view.title_of(&games[0].1.title, family.starts_with("built-in")), |own| view.title(own))) }
                        small {
                            @for topic in *topics { bdi { (topic) } " · " }
                            (say!(view, "cards", count = *cards)) @if *face_up { " · " (view.get("face-up")) }
                        }
                    }
                    ul.scores { (bests(view, games)) (contests(view, games)) }
                }
            }
            @if kinds.is_empty() { p.panel { (view.get("no-scores")) } }
            small { (view.get("hints-set-no-best")) }
        }
    }
}

fn bests(view: &View<'_>, games: &[(&GameResult, &Score)]) -> Markup {
    let mut players = BTreeMap::<_, Vec<_>>::new();
    games
        .iter()
        .filter(|own| own.1.seats.is_empty())
        .for_each(|own| players.entry(&own.0.player).or_default().push(own));
    let best = |games: &[&(_, &Score)]| {
        games
            .iter()
            .filter(|own| own.1.can_be_a_best())
            .map(|own| (own.1.guesses, own.1.seconds))
            .min()
    };
    let mut players: Vec<_> =
        players.values().map(|games| (best(games), &games[0].0.name, games.len())).collect();
    players.sort_by_key(|own| (own.0.is_none(), own.0));
    html! {
        @for (best, name, count) in players {
            li {
                strong { bdi { @if name.is_empty() { (view.get("no-name")) } @else { (name) } } }
                @if let Some((guesses, seconds)) = best {
                    span { (say!(view, "guesses", count = guesses)) " · " bdi dir="ltr" { (clock(Duration::from_secs(seconds.into()))) } }
                }
                small { (say!(view, "games", count = count)) }
            }
        }
    }
}

/// The games that each of several players has won.
fn contests(view: &View<'_>, games: &[(&GameResult, &Score)]) -> Markup {
    let mut wins = BTreeMap::<_, usize>::new();
    for seats in games.iter().map(|own| &own.1.seats) {
        for (name, pairs) in seats {
            *wins.entry(name).or_default() +=
                usize::from(seats.iter().filter(|own| own.1 >= *pairs).count() == 1);
        }
    }
    let name = |name: &Option<String>| {
        name.clone().map_or(view.get("computer"), |own| view.seat(&memo_game::Seat::Person(own)))
    };
    html! { @for (own, count) in wins { li { strong { bdi { (name(own)) } } span { (say!(view, "wins", count = count)) } } } }
}
