//! Each distinct label of a file, stored once and known by a number.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use memo_core::{Label, LabelError};

/// An index into a table of labels, which are in order of first appearance.
pub(crate) type LabelId = u32;

/// A large deck is as quick to read as this is kind to the cache. So slots are small, the table
/// grows without reading any text, and a search compares with one compact copy of all the labels.
#[derive(Default)]
pub(crate) struct Interner {
    labels: Vec<Label>,
    /// The labels, end to end.
    texts: Vec<u8>,
    slots: HashTable<Slot>,
    hasher: RandomState,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    id: LabelId,
    /// Its part of `texts`. A million labels of 800 bytes still fit.
    start: u32,
    end: u32,
}

/// The table takes bits from both ends of a hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Interner {
    #[inline]
    pub(crate) fn find(&self, text: &str) -> Option<LabelId> {
        let hash = self.hasher.hash_one(text) as u32;
        let is_same = |slot: &Slot| slot.hash == hash && self.holds(slot, text);
        self.slots.find(spread(hash), is_same).map(|slot| slot.id)
    }

    #[inline]
    fn holds(&self, slot: &Slot, text: &str) -> bool {
        self.texts[slot.start as usize..slot.end as usize] == *text.as_bytes()
    }

    pub(crate) fn find_or_add(&mut self, text: &str) -> Result<LabelId, LabelError> {
        if let Some(id) = self.find(text) {
            return Ok(id);
        }
        let (id, start) = (self.labels.len() as LabelId, self.texts.len() as u32);
        self.labels.push(Label::new(text)?);
        self.texts.extend_from_slice(text.as_bytes());
        let (hash, end) = (self.hasher.hash_one(text) as u32, self.texts.len() as u32);
        self.slots
            .insert_unique(spread(hash), Slot { hash, id, start, end }, |slot| spread(slot.hash));
        Ok(id)
    }

    pub(crate) fn all(&self) -> &[Label] {
        &self.labels
    }

    pub(crate) fn into_labels(self) -> Vec<Label> {
        self.labels
    }
}
