//! The best games in this browser, by name.

use maud::{Markup, html};
use memo_core::text::count;
use memo_play::{Group, Scoreboard, Scores, clock};

use super::parts::{title, top};

pub(super) fn screen(scores: &Scoreboard, back: Markup) -> Markup {
    let groups = scores.groups();
    let is_same_game =
        |a: &Group, b: &Group| (&a.deck, a.size, a.face_up) == (&b.deck, b.size, b.face_up);
    html! {
        main #scores .page.narrow {
            (top(back, "Best scores"))
            @for game in groups.chunk_by(is_same_game) {
                section.panel {
                    h2 { bdi { (title(&game[0].deck)) } small { (count(game[0].size, "card")) @if game[0].face_up { ", face up" } } }
                    ul.scores { @for group in ranked(game) { (row(group)) } }
                }
            }
            p.panel hidden[!groups.is_empty()] { "No game has been finished here yet." }
            small { "Type a name before the first card to keep scores apart. A game with hints sets no best." }
        }
    }
}

fn ranked(groups: &[Group]) -> Vec<&Group> {
    let mut groups: Vec<&Group> = groups.iter().collect();
    groups.sort_by_key(|group| match group.scores {
        Scores::Solo { best: Some(best), .. } => best,
        _ => u64::MAX,
    });
    groups
}

fn row(group: &Group) -> Markup {
    html! {
        li {
            @match &group.scores {
                Scores::Solo { best, fastest, trend, .. } => {
                    strong { bdi { (group.player.as_deref().unwrap_or("You")) } }
                    span { @if let Some((best, fastest)) = best.zip(*fastest) { (count(best, "guess")) " · " (clock(fastest)) } @else { "No best yet" } }
                    @if trend.is_some_and(|it| it.recent < it.before) { span { "Getting better" } }
                }
                Scores::Match { wins, ties, .. } => {
                    strong { @for (name, wins) in wins { bdi { (name) } " " (count(wins, "win")) br; } }
                    @if *ties > 0 { span { (count(ties, "tie")) } }
                }
            }
            small { (count(group.games, "game")) }
        }
    }
}
