//! Choosing rows of a pair deck so that no two share a label.
//!
//! Labels are the vertices of a graph and rows its edges, so this is a matching.

use std::collections::VecDeque;

use foldhash::{HashMap, HashMapExt};

use crate::Card;

pub(crate) struct Matching {
    /// The two labels of each row, as numbers.
    rows: Vec<[usize; 2]>,
    /// For each label, the chosen row that has it.
    holders: Vec<Option<usize>>,
    chosen: usize,
}

impl Matching {
    /// Takes each row of `order` that shares no label with those taken, up to `wanted` rows.
    pub(crate) fn in_order(rows: &[[Card; 2]], order: &[usize], wanted: usize) -> Self {
        let mut numbers = HashMap::with_capacity(rows.len());
        let mut number = |label| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        let rows = rows.iter().map(|[a, b]| [number(&a.label), number(&b.label)]).collect();
        let mut matching = Self { rows, holders: vec![None; numbers.len()], chosen: 0 };
        for &row in order {
            if matching.chosen < wanted
                && matching.rows[row].iter().all(|&it| matching.holders[it].is_none())
            {
                matching.take(row);
                matching.chosen += 1;
            }
        }
        matching
    }

    /// Gives up rows that each keep two others out, until `wanted` are chosen or none does.
    pub(crate) fn grow(&mut self, order: &[usize], wanted: usize) {
        // Each round searches the whole graph once. A real list needs one or two.
        const MOST_ROUNDS: usize = 32;
        if self.chosen == wanted {
            return;
        }
        let mut rows_of = vec![Vec::new(); self.holders.len()];
        for &row in order {
            self.rows[row].iter().for_each(|&label| rows_of[label].push(row));
        }
        for _ in 0..MOST_ROUNDS {
            let (before, mut seen) = (self.chosen, vec![false; self.holders.len()]);
            for start in 0..self.holders.len() {
                if self.chosen < wanted && self.holders[start].is_none() && !seen[start] {
                    self.chosen += usize::from(self.augment(start, &rows_of, &mut seen));
                }
            }
            if self.chosen == before {
                break;
            }
        }
    }

    /// Looks for a chain of rows, unchosen and chosen in turn, from the free label `start` to
    /// another, and swaps them.
    fn augment(&mut self, start: usize, rows_of: &[Vec<usize>], seen: &mut [bool]) -> bool {
        // For a label that would be set free, the row that frees it and that row's other label.
        let mut freed_by = HashMap::<usize, (usize, usize)>::new();
        let mut queue = VecDeque::from([start]);
        seen[start] = true;
        while let Some(label) = queue.pop_front() {
            for &row in &rows_of[label] {
                let other = self.other(row, label);
                if other != label && (seen[other] || self.holders[other] == Some(row)) {
                    continue;
                }
                if other != label
                    && let Some(held) = self.holders[other]
                {
                    let freed = self.other(held, other);
                    seen[other] = true;
                    if !std::mem::replace(&mut seen[freed], true) {
                        freed_by.insert(freed, (row, label));
                        queue.push_back(freed);
                    }
                    continue;
                }
                seen[other] = true;
                let chain =
                    std::iter::successors(Some((row, label)), |it| freed_by.get(&it.1).copied());
                chain.for_each(|(row, _)| self.take(row));
                return true;
            }
        }
        false
    }

    fn other(&self, row: usize, label: usize) -> usize {
        self.rows[row][usize::from(self.rows[row][0] == label)]
    }

    fn take(&mut self, row: usize) {
        for label in self.rows[row] {
            self.holders[label] = Some(row);
        }
    }

    /// The chosen rows, in the deck's order.
    pub(crate) fn rows(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&row| self.holders[self.rows[row][0]] == Some(row))
    }
}
