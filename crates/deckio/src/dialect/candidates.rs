//! The separators worth trying: the usual ones, and runs of punctuation that the text suggests.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::profile::Content;
use crate::table::{Separator, is_dash, is_sign, most};

pub(super) struct Candidate {
    pub(super) separator: Separator,
    /// Whether it is often a separator, and so needs less evidence.
    is_usual: bool,
    is_given: bool,
}

pub(super) fn of(lines: &[Cow<'_, str>]) -> Vec<Candidate> {
    use Separator::{Char, Colon, Dash, Leader, Script};
    let mut holders = BTreeMap::<Separator, usize>::new();
    for separator in lines.iter().flat_map(|line| runs(line)) {
        *holders.entry(separator).or_default() += 1;
    }
    holders.retain(|separator, &mut holders| {
        holders > 2 && (most(holders, lines.len()) || is_arrow(separator))
    });

    // Where most dashes stand between spaces, the others are hyphens.
    let dashed = lines.iter().filter(|line| Dash.splits(line)).count();
    holders.retain(|separator, &mut holders| *separator != Char('-') || !most(dashed, holders));

    let mut usual = vec![Char('\t'), Char('='), Dash, Char('|'), Char(';'), Colon, Char(',')];
    holders.retain(|separator, _| !usual.contains(separator));
    // Where the lines have `=>`, its `=` alone is not the separator.
    let common = holders.iter().filter(|(_, holders)| most(**holders, lines.len()));
    let names: Vec<String> = common.filter_map(|(separator, _)| separator.name()).collect();
    let is_part = |c: char| {
        names.iter().map(|it| it.trim()).filter(|it| it.len() > 1 && it.contains(c)).any(|run| {
            let is_only_there = |line: &&Cow<'_, str>| !line.split(run).any(|it| it.contains(c));
            most(lines.iter().filter(is_only_there).count(), lines.len())
        })
    };
    usual.retain(|separator| match separator {
        Char(c) => !is_part(*c),
        Colon => !is_part(':'),
        _ => true,
    });

    let candidate = |is_usual: bool| {
        move |separator| Candidate {
            is_usual: is_usual || is_arrow(&separator),
            separator,
            is_given: false,
        }
    };
    let unmarked = [Leader(' '), Script, Separator::Aside, Separator::Brackets];
    let found =
        holders.into_keys().chain(unmarked).chain([Separator::Text(Separator::FULL_STOP.into())]);
    usual.into_iter().map(candidate(true)).chain(found.map(candidate(false))).collect()
}

impl Candidate {
    pub(super) fn given(separator: Separator) -> Self {
        Self { separator, is_usual: true, is_given: true }
    }

    pub(super) fn may_be_in_words(&self) -> bool {
        !self.is_given && (self.separator == STAR || self.separator.is_full_stop())
    }

    pub(super) fn is_rare_in_prose(&self) -> bool {
        self.weight(false, false) > 1.07 || is_arrow(&self.separator)
    }

    /// What a line that it splits is worth. Those that are rarer inside a label weigh more.
    pub(super) fn weight(&self, is_tight: bool, is_csv: bool) -> f64 {
        let in_csv = if is_csv { 0.1 } else { 0.0 };
        match self.separator {
            Separator::Char('\t') => 1.4,
            Separator::Char('|') => 1.1,
            Separator::Char('=') => 1.09,
            Separator::Dash => 1.08,
            Separator::Char(';') if is_tight => 1.06 + in_csv,
            Separator::Char('@') => 1.06,
            Separator::Colon | Separator::Char('：') => 1.05,
            Separator::Char(',') if is_tight => 1.04 + in_csv,
            _ if self.separator.is_full_stop() => 0.8,
            Separator::Text(_) | Separator::Leader(_) => 1.03,
            Separator::Script => 1.02,
            Separator::Aside => 0.9,
            Separator::Brackets => 0.7,
            _ if self.may_be_in_words() => 0.6,
            Separator::Char(';') => 0.85,
            Separator::Char(',') => 0.75,
            _ => 1.01,
        }
    }

    /// Whether splitting so many of the lines makes them columns.
    pub(super) fn is_enough(&self, splits: usize, lines: usize) -> bool {
        let is_rare_in_prose =
            self.is_rare_in_prose() || self.separator == Separator::Colon && splits >= 10;
        match (self.is_given, self.is_usual) {
            (true, _) => true,
            (_, true) => {
                most(splits, lines) || is_rare_in_prose && splits >= 5 && 4 * splits >= lines
            }
            (_, false) if self.separator == Separator::Script && splits >= 12 => {
                5 * splits >= 2 * lines
            }
            (_, false) if self.separator == Separator::Char('-') && splits >= 50 => {
                most(splits, lines)
            }
            (_, false) if self.separator.is_full_stop() => splits >= 8 && 4 * splits >= 3 * lines,
            (_, false) if self.may_be_in_words() => splits >= 8 && 10 * splits >= 9 * lines,
            (_, false) => splits > 1 && 3 * splits >= 2 * lines,
        }
    }

    /// Whether a user might have meant it, where it splits as many lines as `chosen`.
    pub(super) fn rivals(&self, chosen: &Separator) -> bool {
        let name = |it: &Separator| it.name().unwrap_or_default().trim().to_owned();
        let [own, chosen] = [&self.separator, chosen].map(name);
        own != chosen
            && (self.is_usual || !chosen.contains(&own) && !own.contains(&chosen) && own != "/")
    }

    /// Whether a cut between these cells of `line` is not inside a number, or beside a better separator.
    pub(super) fn cuts_cleanly(&self, line: &str, front: &str, back: &str) -> bool {
        let front = front.trim_end_matches('\'');
        let edges = [front.chars().next_back(), back.chars().next()];
        let touches = |is_it: fn(char) -> bool| edges.into_iter().any(|c| c.is_none_or(is_it));
        let is_inside = touches(|c| Separator::TABULAR.contains(&c));
        // Tabs and spaces may only line up another separator.
        let is_before_sign = back.strip_prefix(is_sign).is_some_and(|rest| rest.starts_with(' '));
        match self.separator {
            _ if self.is_given => true,
            // A term and its definition, and not `Dr. Watson`, `cat, n. a pet` or two sentences.
            _ if self.separator.is_full_stop() => {
                let [term, definition] = [front, back].map(|it| it.split(' ').count());
                front.chars().filter(|c| c.is_alphabetic()).count() > 2
                    && !front.contains(',')
                    && !line.ends_with(['?', ')'])
                    && term <= 5
                    && definition >= (2 * term).max(4)
            }
            Separator::Char('\t') => !is_before_sign,
            // In `show 证明；演示`, it only parts two meanings.
            Separator::Char('，' | '；' | '、') if Separator::Script.splits(front) => false,
            Separator::Char(',' | ';') => true,
            Separator::Leader(' ') | Separator::Script | Separator::Aside => {
                // A bold term may end in a colon or not, and has two spaces after it either way.
                let is_sign =
                    |c| is_sign(c) && (c != ':' || self.separator != Separator::Leader(' '));
                let is_pronounced = self.separator == Separator::Script
                    && front.ends_with('/')
                    && front.matches('/').count() == 2;
                let is_signed = front.ends_with(|c| is_sign(c) || "/%^$@#；、／｜＝".contains(c))
                    && !is_pronounced;
                let is_no_term = front.ends_with('.') && Content::of(front) == Content::Grammar
                    || matches!(front.trim_start_matches(char::is_numeric), "." | ")");
                // The remark of `cat (n)#gato` is still part of the front.
                let after_remark = back.strip_prefix('(').and_then(|it| it.split_once(')'));
                let is_early = after_remark
                    .is_some_and(|it| it.1.trim_start().starts_with(|c| is_sign(c) || c == '#'));
                !(is_inside || is_before_sign || is_signed || is_no_term || is_early)
                    && back.chars().any(char::is_alphanumeric)
            }
            Separator::Char(_) if !self.is_usual => {
                !is_inside && !edges.into_iter().flatten().all(char::is_numeric)
            }
            _ => !is_inside,
        }
    }
}

fn is_arrow(separator: &Separator) -> bool {
    let is_arrow = |name: &str| name.ends_with("->") || name == "=>" || name.starts_with(ARROWS);
    separator.name().is_some_and(|name| is_arrow(name.trim()))
}

/// It is as likely to be part of a word, so many lines must have it.
const STAR: Separator = Separator::Char('*');

const ARROWS: [char; 6] = ['→', '⇒', '↔', '⟶', '➔', '➡'];

/// Punctuation that might part two labels. Brackets, quotes and the signs of a sum do not.
fn is_mark(c: char) -> bool {
    is_dash(c)
        || "=:/\\|~#@$%^<>._·•…│，；：、＝｜／～－،؛\u{3000}".contains(c)
        || matches!(c, '\u{2190}'..='\u{21FF}' | '\u{2794}'..='\u{27BF}' | '\u{27F5}'..='\u{27FF}')
}

/// The runs of punctuation in `line`, each as the separators that it could be.
fn runs(line: &str) -> BTreeSet<Separator> {
    const LONGEST: usize = 200;
    let (mut found, mut rest) = (BTreeSet::new(), line.trim());
    let has_tags = line.contains("</");
    let is_tag =
        |run: &str| run == "<" || has_tags && run.contains(['<', '>']) && !run.contains(['-', '=']);
    while let Some(start) = rest.find(is_mark) {
        let after = rest[start..].trim_start_matches(is_mark);
        let run = &rest[start..rest.len() - after.len()];
        let is_spaced = rest[..start].ends_with(' ') && after.starts_with(' ');
        rest = after;
        // Full stops and underscores belong to words, unless they lead the eye along the line.
        let is_leader = run.len() > 2 && run.trim_matches(['.', '_']).is_empty();
        let run = if is_leader { run } else { run.trim_matches(['.', '_']) };
        // A wave beside another mark stands for a word: `collect=～を集める`.
        let run = Some(run.trim_start_matches('～').trim_end_matches(['～', '~']))
            .filter(|it| !it.is_empty() && !after.starts_with(' '))
            .unwrap_or(run);
        let Some(first) = run.chars().next() else { continue };
        if after.is_empty() || run.len() > LONGEST || run == "://" || is_tag(run) {
            continue;
        }
        found.insert(match run.trim_start_matches(first) {
            _ if run.len() == first.len_utf8() => Separator::Char(first),
            "" => Separator::Leader(first),
            _ => Separator::Text(run.into()),
        });
        if is_spaced && run.len() == first.len_utf8() {
            found.insert(Separator::Text(format!(" {run} ").into()));
        }
    }
    // One star may part the sides, but not that of `Lehrer*in`.
    let mut after_stars = line.split('*').skip(1);
    let is_ending = |it: &str| matches!(it.split([' ', ',']).next(), Some("in" | "innen" | "r"));
    if after_stars.next().is_some_and(|it| !is_ending(it)) && after_stars.next().is_none() {
        found.insert(STAR);
    }
    found
}
