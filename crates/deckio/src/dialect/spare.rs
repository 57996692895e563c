//! The separators of a list that was typed with more than one.

use std::borrow::Cow;

use super::{Trial, candidates};
use crate::label::ends_sentence;
use crate::profile::contrast::{self, Contrast};
use crate::table::{Separator, most};

/// Fewer lines than this may be headings.
const FEWEST_LINES: usize = 3;
const MOST_SPARES: usize = 2;

/// What splits the lines that lack `usual` into sides that are spelt like those of the others.
/// A list's items are no titles, so among those a separator that is rare in prose needs no spelling.
pub(super) fn of(usual: &Separator, sample: &[Cow<'_, str>], are_items: bool) -> Vec<Separator> {
    let is_left = |line: &&Cow<'_, str>| {
        !usual.splits(line) && usual.slip().is_none_or(|slip| !slip.splits(line))
    };
    let mut left: Vec<_> = sample.iter().filter(is_left).cloned().collect();
    let mut spares = Vec::new();
    if left.len() < FEWEST_LINES {
        return spares;
    }
    let split = ends(usual, sample);
    let split: Vec<_> = split.iter().map(borrowed).collect();
    let has_spelling = contrast::are_apart_by(2.0, &split);
    if !has_spelling && !are_items {
        return spares;
    }
    let contrast = Contrast::of(&split);
    // Among pairs of words, a line that ends like a sentence is an example.
    let has_sentences = 3 * split.iter().filter(|it| ends_sentence(it[1])).count() > split.len();
    let gives_like_pairs = |trial: &Trial, left: &[Cow<'_, str>]| {
        let pairs = ends(&trial.candidate.separator, left);
        let numbered = pairs.iter().filter(|pair| pair[0].contains(char::is_numeric)).count();
        let is_list = |line: &&Cow<'_, str>| line.matches(", ").count() > 1;
        let lists = left.iter().filter(is_list).count();
        let alike = pairs.iter().map(borrowed).filter(|&it| contrast.is_like(it)).count();
        let sentences = pairs.iter().filter(|it| ends_sentence(&it[1])).count();
        let are_prose = most(lists, trial.splits) || !has_sentences && most(sentences, pairs.len());
        trial.splits >= FEWEST_LINES
            && !(matches!(trial.candidate.separator, Separator::COMMA | Separator::Aside)
                && are_prose)
            && (has_spelling && 3 * alike > 2 * pairs.len()
                || are_items && trial.candidate.is_rare_in_prose())
            && !most(numbered, pairs.len())
    };
    while spares.len() < MOST_SPARES {
        let trials = Trial::ranked(candidates::of(&left), &left, false);
        let Some(spare) = trials.into_iter().find(|it| gives_like_pairs(it, &left)) else { break };
        left.retain(|line| !spare.candidate.separator.splits(line));
        spares.push(spare.candidate.separator);
    }
    spares
}

/// The first and the last cell of each line that `separator` splits.
fn ends<'l>(separator: &Separator, lines: &'l [Cow<'_, str>]) -> Vec<[Cow<'l, str>; 2]> {
    let ends = |line: &'l Cow<'_, str>| {
        let mut cells = separator.filled(line);
        Some([cells.next()?, cells.last()?])
    };
    lines.iter().filter_map(ends).collect()
}

fn borrowed<'p>(pair: &'p [Cow<'_, str>; 2]) -> [&'p str; 2] {
    [&pair[0], &pair[1]]
}
