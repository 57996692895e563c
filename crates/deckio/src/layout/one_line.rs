//! Pairs that are all on one line, as Quizlet can export them: `cat,gato;dog,perro;`.

use super::grid::count_each;
use super::most;
use super::survey::{SAMPLE, Survey};
use crate::error::Fault;
use crate::label::{fingerprint, tidy, trim};
use crate::note::{Remark, quote};
use crate::pile::Pile;
use crate::syntax::{Line, Separator};

pub(super) struct OneLine<'a> {
    line: Line<'a>,
    /// What parts a front from its back.
    inner: char,
}

impl<'a> OneLine<'a> {
    pub(super) fn of(survey: &Survey<'a>) -> Option<Self> {
        survey.only_line()?;
        // With its last semicolon, which would pass for an empty column.
        let line = survey.lines(Some(Separator::TAB)).next()?;
        let this = Self { line, inner: if line.text.contains('\t') { '\t' } else { ',' } };
        let prints: Vec<u64> = this.items().take(SAMPLE).map(fingerprint).collect();
        let twins = count_each(&prints).into_iter().filter(|&copies| copies > 1).count();
        let pairs = this.items().take(SAMPLE).filter_map(|item| this.halves(item));
        // `0,5;1,5` is numbers with decimal commas.
        let is_digits = |half: &str| half.chars().all(|c| c.is_ascii_digit() || c == '-');
        let pairs = pairs.filter(|pair| !pair.iter().copied().all(is_digits)).count();
        // `go,went;ir,fue` is one pair.
        let fewest = if trim(line.text).ends_with(';') { 2 } else { 3 };
        let is_pairs = pairs >= fewest && most(pairs, prints.len()) && !most(twins, prints.len());
        Some(this).filter(|_| is_pairs && !line.text.starts_with('"'))
    }

    fn items(&self) -> impl Iterator<Item = &'a str> {
        split_tightly(self.line.text, ';').map(trim).filter(|item| !item.is_empty())
    }

    fn halves(&self, item: &'a str) -> Option<[&'a str; 2]> {
        let mut halves = split_tightly(item, self.inner);
        let pair = [halves.next()?, halves.next()?];
        halves.next().is_none().then_some(pair)
    }

    pub(super) fn add_to(&self, pile: &mut Pile, remarks: &mut Vec<Remark>) -> Result<(), Fault> {
        let first = self.items().find_map(|item| self.halves(item));
        remarks
            .extend(first.map(|pair| Remark::OneLine { first: pair.map(|it| quote(&tidy(it))) }));
        self.items().try_for_each(|item| {
            pile.add_pair(self.line.number, self.halves(item).unwrap_or([item, ""]))
        })
    }
}

/// Splits at each `separator` that no space follows. The others are punctuation.
fn split_tightly(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let ends = text.match_indices(separator).map(|(end, _)| end);
    let ends = ends.filter(|end| !text[end + 1..].starts_with(' ')).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}
