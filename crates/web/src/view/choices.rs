//! The size of the board, who plays, and what shows.

use maud::{Markup, html};
use memo_solver::Level;

use super::Handlers;
use crate::app::{Editor, Screen};
use crate::formats::Choices;

const SIZES: [usize; 6] = [8, 12, 16, 20, 24, 36];
/// A whole deck is offered up to this many cards.
const LARGEST_WHOLE: usize = 60;
const MOST_TEAMS: usize = 6;

pub(super) fn fields(editor: &Editor, pairs: usize, on: &Handlers) -> Markup {
    let choices = &editor.choices;
    let chip = |name: &str, is_chosen: bool, change: Box<dyn Fn(&mut Choices)>| {
        let click = on.edit(move |it, _| change(&mut it.choices));
        html! { button type="button" aria-pressed=(is_chosen) data-click=(click) { (name) } }
    };
    let check = |name: &str, is_checked: bool, toggle: fn(&mut Choices)| {
        let change = on.edit(move |it, _| toggle(&mut it.choices));
        html! { label.check { input type="checkbox" checked[is_checked] data-change=(change); (name) } }
    };
    let (all, teams) = (2 * pairs, choices.teams.len());
    let size = choices.size.unwrap_or(all).min(all);
    html! {
        h2 { "The game" }
        fieldset.chips {
            legend { "Cards on the board" }
            @for option in SIZES.into_iter().filter(|&it| it < all) {
                (chip(&option.to_string(), size == option, Box::new(move |it| it.size = Some(option))))
            }
            @if all <= LARGEST_WHOLE { (chip(&format!("All {all}"), size == all, Box::new(move |it| it.size = Some(all)))) }
        }
        fieldset.chips {
            legend { "Dealt" }
            (chip("Face down", !choices.face_up, Box::new(|it| it.face_up = false)))
            (chip("Face up", choices.face_up, Box::new(|it| it.face_up = true)))
        }
        fieldset.chips {
            legend { "Players" }
            (chip("Alone", teams == 0 && choices.computer.is_none(), Box::new(|it| (it.teams, it.computer) = Default::default())))
            (chip("Teams", teams > 0, Box::new(|it| set_teams(it, it.teams.len().max(2)))))
            (chip("Computer", choices.computer.is_some(), Box::new(|it| (it.teams, it.computer) = (Vec::new(), Some(Level::Easy.to_string())))))
        }
        div {
            @if teams > 0 {
                fieldset.chips {
                    legend { "Number of teams" }
                    @for option in 2..=MOST_TEAMS { (chip(&option.to_string(), teams == option, Box::new(move |it| set_teams(it, option)))) }
                }
                div.teams { @for (index, name) in choices.teams.iter().enumerate() { (team(index, name, on)) } }
            } @else if let Some(chosen) = &choices.computer {
                fieldset.chips.capitals {
                    legend { "The computer is" }
                    @for level in Level::ALL { (chip(level.name(), chosen == level.name(), Box::new(|it| it.computer = Some(level.to_string())))) }
                }
            }
        }
        (check("Show the clock", !choices.hide_clock, |it| it.hide_clock ^= true))
        (check("Show the pairs before each game", choices.study_first, |it| it.study_first ^= true))
        (same_deal(choices, on))
    }
}

pub(super) fn same_deal(choices: &Choices, on: &Handlers) -> Markup {
    let toggle = on.click(|app| {
        let seed = app.fresh_seed().to_string();
        if let Screen::Edit(editor) = &mut app.screen {
            editor.choices.seed = editor.choices.seed.take().xor(Some(seed));
            editor.is_unsaved = true;
        }
    });
    html! { label.check { input type="checkbox" checked[choices.seed.is_some()] data-change=(toggle); "Give everyone the same deal" } }
}

fn set_teams(choices: &mut Choices, teams: usize) {
    choices.computer = None;
    choices.teams.truncate(teams);
    choices.teams.extend((choices.teams.len()..teams).map(|index| format!("Team {}", index + 1)));
}

fn team(index: usize, name: &str, on: &Handlers) -> Markup {
    let rename = on.edit(move |it, name| {
        it.choices.teams.get_mut(index).into_iter().for_each(|it| it.clone_from(&name))
    });
    html! {
        input.{ "p" (index) } type="text" dir="auto" maxlength="40" aria-label={ "Name of team " (index + 1) } value=(name) data-input=(rename);
    }
}
