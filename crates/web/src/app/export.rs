//! Files and text on their way out.

use super::class::own_hand_in;
use super::message::{Effect, Export};
use super::state::App;
use crate::formats::{backup, game, hand_in};

impl App {
    pub(super) fn export(&self, export: Export) -> Option<Effect> {
        let deck = self.open_deck();
        let title = deck.as_ref().map(|deck| self.words.title(deck)).unwrap_or_default();
        let download = |stem: &str, extension, text| Effect::Download {
            name: file_name(stem, extension),
            text,
        };
        let page = |extension, title_inside| {
            let deck = deck.as_ref()?;
            let game = game::write(deck, &self.library.media_of(deck));
            Some(Effect::SavePage { name: file_name(&title, extension), game, title: title_inside })
        };
        Some(match &export {
            Export::Backup => download("memo-backup", "json", backup::write(&self.library)),
            Export::GameFile => page("html", None)?,
            Export::Package => page("zip", Some(title.clone()))?,
            Export::Record => {
                download(&title, "json", self.session.as_ref()?.presenter.sitting().to_json())
            }
            Export::Code => {
                let stem = format!("{} - {title}", self.player.name);
                download(&stem, "txt", hand_in::write(&own_hand_in(self)?) + "\n")
            }
            Export::Table => download(&title, "csv", self.class_table(deck.as_ref()?)),
            Export::Copy(text) => Effect::Copy(text.clone()),
            Export::Print => Effect::Print,
        })
    }
}

/// `name` as the name of a file on any system.
fn file_name(name: &str, extension: &str) -> String {
    let safe =
        |c: char| if memo_core::text::is_control(c) || "/\\:*?\"<>|".contains(c) { '-' } else { c };
    let stem: String = name.chars().take(80).map(safe).collect();
    let stem = stem.trim_matches(['.', ' ']);
    format!("{}.{extension}", if stem.is_empty() { "memo" } else { stem })
}
