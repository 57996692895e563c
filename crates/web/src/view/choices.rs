//! The size of the board and who plays: on a player's sheet, and in the editor.

use maud::{Markup, html};
use memo_solver::Level;

use super::parts::View;
use crate::app::{Field, Msg};
use crate::model::Choices;
use crate::words::{plain, say};

const SIZES: [usize; 7] = [6, 8, 12, 16, 20, 24, 36];
/// A whole deck is offered up to this many cards.
const LARGEST_WHOLE: usize = 60;
const MOST_TEAMS: usize = 6;

/// `most` is the number of cards on the deck's largest board.
pub(super) fn fields(view: &View<'_>, choices: &Choices, most: usize) -> Markup {
    let (size, teams) = (choices.size.unwrap_or(most).min(most), choices.teams.len());
    let sized = |size| Msg::Choose(Choices { size: Some(size), ..choices.clone() });
    let seated = |teams: usize, computer: Option<Level>| {
        let name = |index: usize| {
            choices
                .teams
                .get(index)
                .cloned()
                .unwrap_or_else(|| plain(&say!(view, "team", number = index + 1)))
        };
        Msg::Choose(Choices {
            teams: (0..teams).map(name).collect(),
            computer: computer.map(|own| own.to_string()),
            ..choices.clone()
        })
    };
    html! {
        fieldset.chips {
            legend { (view.get("cards-on-board")) }
            @for own in SIZES.into_iter().filter(|&own| own < most) { (view.chip(&own.to_string(), size == own, sized(own))) }
            @if (1..=LARGEST_WHOLE).contains(&most) { (view.chip(&say!(view, "all-cards", count = most), size == most, sized(most))) }
        }
        fieldset.chips {
            legend { (view.get("dealt")) }
            @for (id, face_up) in [("face-down", false), ("face-up", true)] {
                (view.chip(&view.get(id), choices.face_up == face_up, Msg::Choose(Choices { face_up, ..choices.clone() })))
            }
        }
        fieldset.chips {
            legend { (view.get("players")) }
            (view.chip(&view.get("alone"), teams == 0 && choices.computer.is_none(), seated(0, None)))
            (view.chip(&view.get("teams"), teams > 0, seated(teams.max(2), None)))
            (view.chip(&view.get("computer"), choices.computer.is_some(), seated(0, Some(Level::Easy))))
        }
        @if teams > 0 {
            fieldset #teams .chips {
                legend { (view.get("number-of-teams")) }
                @for own in 2..=MOST_TEAMS { (view.chip(&own.to_string(), teams == own, seated(own, None))) }
                div.teams {
                    @for (index, name) in choices.teams.iter().enumerate() {
                        input.{ "p" (index) } type="text" dir="auto" maxlength="40" aria-label=(say!(view, "team", number = index + 1))
                            value=(name) data-input=(view.field(Field::Team(index)));
                    }
                }
            }
        } @else if let Some(chosen) = &choices.computer {
            fieldset #levels .chips {
                legend { (view.get("computer-plays")) }
                @for level in Level::ALL.iter().copied() {
                    (view.chip(&view.get(&format!("computer-{level}")), chosen == level.name(), seated(0, Some(level))))
                }
            }
        }
    }
}
