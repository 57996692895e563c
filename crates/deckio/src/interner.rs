//! Each distinct label of a file, stored once and known by a number.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use memo_core::{Label, LabelError};

/// An index into a table of labels, which are in order of first appearance.
pub(crate) type LabelId = u32;

#[derive(Default)]
pub(crate) struct Interner {
    labels: Vec<Label>,
    slots: HashTable<(LabelId, Head)>,
    hasher: RandomState,
}

/// The length of a label and its first bytes. Most labels fit whole, and finding those without
/// following a pointer is what makes a large deck quick to read.
#[derive(Clone, Copy, PartialEq)]
struct Head([u8; 1 + Self::BYTES]);

impl Head {
    const BYTES: usize = 15;

    #[inline]
    fn of(text: &str) -> Self {
        let (mut head, kept) = ([0; 1 + Self::BYTES], text.len().min(Self::BYTES));
        head[0] = u8::try_from(text.len()).unwrap_or(u8::MAX);
        head[1..=kept].copy_from_slice(&text.as_bytes()[..kept]);
        Self(head)
    }
}

impl Interner {
    #[inline]
    pub(crate) fn find(&self, text: &str) -> Option<LabelId> {
        let wanted = Head::of(text);
        let is_it = |&(id, head): &(LabelId, Head)| {
            head == wanted
                && (text.len() <= Head::BYTES || self.labels[id as usize].as_str() == text)
        };
        self.slots.find(self.hasher.hash_one(text), is_it).map(|&(id, _)| id)
    }

    pub(crate) fn find_or_add(&mut self, text: &str) -> Result<LabelId, LabelError> {
        if let Some(id) = self.find(text) {
            return Ok(id);
        }
        let id = self.labels.len() as LabelId;
        self.labels.push(Label::new(text)?);
        let hash =
            |&(id, _): &(LabelId, Head)| self.hasher.hash_one(self.labels[id as usize].as_str());
        let slot = (id, Head::of(text));
        self.slots.insert_unique(hash(&slot), slot, hash);
        Ok(id)
    }

    pub(crate) fn all(&self) -> &[Label] {
        &self.labels
    }

    pub(crate) fn into_labels(self) -> Vec<Label> {
        self.labels
    }
}
