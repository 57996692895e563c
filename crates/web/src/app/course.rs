//! The pupil at a course site: her progress in, and her score out.

use super::message::Effect;
use super::state::App;
use crate::formats::{course, game};
use crate::model::{GameResult, HandIn, Player, ResultKind};

impl App {
    /// Makes the site's pupil the player, with whatever she has done on other devices.
    pub(super) fn join_course(&mut self) -> Option<()> {
        let pupil = self.course.clone()?;
        // A site gives `Family, Given`.
        let name = pupil.name.rsplit(',').collect::<Vec<_>>().join(" ");
        self.player = Player { id: format!("course:{}", pupil.id), ..Player::named(&name) };
        let deck = game::read(&self.embedded, &mut self.library).ok()?;
        let theirs = course::read_progress(HandIn::deck_of(&deck.head.family), &pupil.data)?;
        let ours = self.library.progress(&deck.head.family, &self.player.id);
        if theirs.games > ours.games || !theirs.learned.is_subset(&ours.learned) {
            let kind = ResultKind::Carried { games: theirs.games, seconds: theirs.seconds };
            let (now, id) = (self.stamp(), self.random.word());
            // What she has learned since it gave trouble is hard, but not due.
            let (hard, learned) = (Vec::from_iter(theirs.hard), Vec::from_iter(theirs.learned));
            self.library
                .add_result(id, &GameResult::new(&deck, &self.player, now, [learned, hard], kind));
        }
        Some(())
    }

    /// Tells the site how much of the package's list she has learned. The score never falls.
    pub(super) fn report(&mut self) -> Option<()> {
        let (pupil, session) = (self.course.as_mut()?, self.session.as_ref()?);
        let packaged = game::read(&self.embedded, &mut self.library).ok()?;
        if packaged.rows != session.deck.rows || session.owner() != self.player {
            return None;
        }
        let (learned, pairs) = session.learned();
        let old = pupil.score.parse::<f64>().unwrap_or(0.0).clamp(0.0, 100.0);
        pupil.score = old.max((100 * learned / pairs.max(1)) as f64).to_string();
        let is_complete = learned == pairs || matches!(&*pupil.status, "completed" | "passed");
        pupil.status = if is_complete { "completed" } else { "incomplete" }.to_owned();
        let data =
            course::write_progress(HandIn::deck_of(&packaged.head.family), &session.progress);
        self.effects.push(Effect::Report(vec![
            ("cmi.suspend_data", data),
            ("cmi.core.score.min", "0".to_owned()),
            ("cmi.core.score.max", "100".to_owned()),
            ("cmi.core.score.raw", pupil.score.clone()),
            ("cmi.core.lesson_status", pupil.status.clone()),
            ("cmi.core.exit", "suspend".to_owned()),
        ]));
        Some(())
    }
}
