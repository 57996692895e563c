//! Which texts come more than once.

use std::borrow::Cow;

use foldhash::HashMap;

use crate::report::Limit;
use crate::text::label::tidy;

pub(crate) struct Twins<'a>(HashMap<Cow<'a, str>, usize>);

impl<'a> Twins<'a> {
    /// Counts as many of `texts` as a deck can hold.
    pub(crate) fn among(texts: impl Iterator<Item = Cow<'a, str>>) -> Self {
        let mut copies = HashMap::default();
        for text in texts.take(Limit::Cards.most()) {
            let text = match text {
                Cow::Borrowed(text) => tidy(text),
                Cow::Owned(text) => tidy(&text).into_owned().into(),
            };
            *copies.entry(text).or_default() += 1;
        }
        Self(copies)
    }

    pub(crate) fn has(&self, text: &str) -> bool {
        self.0.get(&*tidy(text)).is_some_and(|&copies| copies > 1)
    }

    /// How those with a twin compare in number with those that have none.
    pub(crate) fn against_singles(&self) -> std::cmp::Ordering {
        let singles = self.0.values().filter(|&&copies| copies == 1).count();
        (self.0.values().sum::<usize>() - singles).cmp(&singles)
    }

    /// Whether each comes an even number of times, as in a deck that memo wrote.
    pub(crate) fn are_even(&self) -> bool {
        self.0.values().all(|copies| copies % 2 == 0)
    }
}
