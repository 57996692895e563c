//! Choosing some of a deck's topics, which then name the game.

use super::Editor;

impl Editor {
    /// The title follows the topics, unless the teacher has written one.
    pub(crate) fn choose_topics(&mut self, change: impl FnOnce(&mut Vec<String>)) {
        let is_untouched = self.usual_name().is_some_and(|name| name == self.name);
        self.read_with(|options| change(&mut options.only));
        if is_untouched && let Some(name) = self.usual_name() {
            self.name = name;
        }
    }

    fn usual_name(&self) -> Option<String> {
        const MOST_NAMED: usize = 2;
        // A built-in deck's own name is what keeps its scores together.
        let is_named = !self.is_built_in() && self.options.only.len() <= MOST_NAMED;
        let topics = if is_named { &self.options.only[..] } else { &[] };
        let mut parts = vec![self.source.as_ref()?.name().to_owned()];
        parts.extend(topics.iter().map(|topic| topic_name(topic)));
        Some(parts.join(", "))
    }
}

/// A number needs its column's name, as in `Week 3`, and a word does not.
pub(crate) fn topic_name(name: &str) -> String {
    match name.split_once('=') {
        Some((_, value)) if value.starts_with(char::is_alphabetic) => value.to_owned(),
        _ => name.replacen('=', " ", 1),
    }
}
