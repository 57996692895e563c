//! What holds for any deck, and for any bytes.

use std::collections::BTreeMap;

use memo_core::text::is_control;
use memo_deckio::{Case, Format, ReadOptions, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::*;

/// Everything that means something to the reader.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "A", "B", "1", "2", "cat", " ", " ", ",", ",", ";", "\"", "\"", "'", "=", "+", "-", "@",
    "*", "#", "|", ":", " - ", ": ", "\t", "front", "back", "front,back", "sep=;", "#html:true",
    "#separator:tab", "{\\rtf1", "%PDF-1", "<?xml ", "</a>", "&amp;", "1. ", "**", "{{c1::", "}}", "|---|", "＝", "猫", "A B C", "a,b,c", "e\u{301}",
    "\u{301}", "\u{338}", "❤", "\u{FE0F}", "\u{200B}", "\u{200D}", "\u{FEFF}", "\u{202E}",
    "\u{2028}", "\u{A0}", "\u{37E}", "ß", "SS",
];

fn nasty_label() -> impl Strategy<Value = String> {
    vec(select(PIECES), 1..5).prop_map(|pieces| pieces.concat())
}

/// The card that `line` is, if it is one. A tab makes a table, and a star is no card.
fn card_on(line: &str) -> Option<String> {
    let cleaned = (!line.contains('\t'))
        .then(|| clean_with(format!("{line}\n{line}"), &in_format(Format::Cards)))?;
    labels(&cleaned).first().map(ToString::to_string)
}

fn card_line() -> impl Strategy<Value = String> {
    nasty_label().prop_filter("a card", |line| card_on(line).is_some())
}

/// Whether `card`, at the top and with no twin, could name the kind of file or its columns.
fn could_describe_file(card: &str) -> bool {
    let marks = ["sep=", "#html:", "#separator:", "{\\rtf", "%PDF-", "<?xml"];
    marks.iter().any(|mark| card.starts_with(mark))
        || card.contains("front") && card.contains("back")
}

fn quoted_label() -> impl Strategy<Value = String> {
    nasty_label().prop_map(|label| format!("\"{}\"", label.replace('"', "\"\"")))
}

fn any_options() -> impl Strategy<Value = ReadOptions> {
    use proptest::option::{of, weighted};
    let case = select(&[Case::Sensitive, Case::Ignore][..]);
    (of(select(Format::ALL)), of(case), of(any::<bool>()), weighted(0.05, Just("3,1"))).prop_map(
        |(format, case, header, columns)| {
            let columns = columns.map(|columns| columns.parse().unwrap());
            options(|it| {
                (it.format, it.case, it.header, it.sides) = (format, case, header, columns)
            })
        },
    )
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let lines = vec(nasty_label(), 1..6).prop_flat_map(|lines| vec(select(lines), 0..10));
    prop_oneof![vec(any::<u8>(), 0..40), lines.prop_map(|lines| lines.join("\n").into_bytes())]
}

fn plain_cards() -> impl Strategy<Value = Vec<&'static str>> {
    vec(select(&["*", "A", "B", "C", "#", ",", "\"", "New York"][..]), 0..30)
}

proptest! {
    #![proptest_config(ProptestConfig {
        // `PROPTEST_CASES` can ask for more.
        cases: ProptestConfig::default().cases.max(1000),
        max_local_rejects: u32::MAX,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn clean_up_keeps_the_first_even_number_of_each_face(cards in plain_cards()) {
        let mut room = BTreeMap::<&str, usize>::new();
        cards.iter().filter(|&&card| card != "*").for_each(|card| *room.entry(card).or_default() += 1);
        room.values_mut().for_each(|copies| *copies -= *copies % 2);
        let (mut kept, mut removed) = (Vec::new(), Vec::new());
        for (line, &card) in (1..).zip(&cards) {
            match room.get_mut(card).filter(|room| **room > 0) {
                Some(room) => { *room -= 1; kept.push(card) }
                None => removed.push((line, card)),
            }
        }

        let cleaned = clean(cards.join("\n"));
        prop_assert_eq!(labels(&cleaned), kept);
        prop_assert_eq!(cleaned.removed().iter().map(|it| (it.place().line, it.text())).collect::<Vec<_>>(), removed);
        assert_reads_back(&cleaned);
    }

    #[test]
    fn any_bytes_give_a_printable_error_or_a_deck_that_reads_back(bytes in any_file(), options in any_options()) {
        let said = match read(&bytes, "a\x1b.csv", &options) {
            Err(error) => error.to_string(),
            Ok(reading) => {
                let cleaned = reading.clean();
                assert_reads_back(&cleaned);
                let notes = cleaned.notes().iter().map(ToString::to_string);
                notes.chain(cleaned.summary()).chain(cleaned.repeats()).collect()
            }
        };
        prop_assert!(!said.contains(is_control), "{said:?}");
    }

    #[test]
    fn any_cards_read_back(lines in vec(quoted_label(), 1..5), options in any_options()) {
        let mut as_cards = in_format(Format::Cards);
        as_cards.case = options.case;
        let mut cleaned = clean_with((lines.join("\n") + "\n").repeat(2), &as_cards);
        assert_reads_back(&cleaned);
        cleaned.sort();
        assert_reads_back(&cleaned);
    }

    #[test]
    fn any_pairs_read_back(rows in vec((quoted_label(), quoted_label()), 0..5)) {
        let rows: String = rows.iter().map(|(front, back)| format!("{front}\t{back}\n")).collect();
        let mut cleaned = clean(format!("#separator:tab\n{rows}"));
        assert_reads_back(&cleaned);
        cleaned.sort();
        assert_reads_back(&cleaned);
    }

    #[test]
    fn twins_are_cleaned_by_the_rule_alone(
        labels in vec(card_line(), 1..6),
        copies in vec(2..4_usize, 6),
        single in card_line(),
        order in any::<u64>(),
    ) {
        let twins = labels.iter().zip(copies).flat_map(|(label, copies)| vec![label; copies]);
        let mut lines: Vec<&String> = twins.collect();
        let place = order as usize % (lines.len() + 1);
        // What a file says about itself outranks twins, so such a line goes below the first.
        let least = usize::from(could_describe_file(&card_on(&single).unwrap()));
        lines.insert(place.max(least), &single);
        let file = lines.iter().map(|line| format!("{line}\n")).collect::<String>();

        let (inferred, by_rule) = (clean(&file), clean_with(&file, &in_format(Format::Cards)));
        prop_assert_eq!(inferred.format(), Format::Cards, "{:?}", file);
        prop_assert_eq!(inferred.deck(), by_rule.deck());
        prop_assert_eq!(inferred.deck().cards().len() + inferred.removed().len(), lines.len());
    }

    #[test]
    fn every_line_is_accounted_for(
        shapes in vec(select(SHAPES), 1..4).prop_flat_map(|shapes| vec(select(shapes), 1..14)),
        kind in select(&["a.txt", "a.csv", "a.md", "a.docx", "a.ods"][..]),
        options in any_options(),
    ) {
        // Each line has words of its own, by which it is found again.
        let word = |line: usize| format!("w{}q", char::from(b'a' + line as u8));
        let lines: Vec<String> = shapes.iter().enumerate().map(|(at, shape)| shape.replace('$', &word(at))).collect();
        let bytes = match kind {
            "a.docx" => crate::documents::docx_of_lines(&lines),
            "a.ods" => crate::sheets::workbook(&[("One", &html_escape::encode_text(&lines.join("\n")))]),
            _ => lines.join("\n").into_bytes(),
        };
        let Ok(reading) = read(&bytes, kind, &options) else { return Ok(()) };
        let cleaned = reading.clean();
        let removed = cleaned.removed().iter().map(|card| card.place());
        let unused = cleaned.unused().iter().map(|line| &line.place);
        let listed: Vec<_> = removed.chain(unused).chain(&cleaned.plan().skipped).map(|place| place.line).collect();
        let dealt = labels(&cleaned).concat() + &cleaned.removed().iter().map(|card| card.text()).collect::<String>();
        for (at, shape) in shapes.iter().enumerate().filter(|(_, shape)| shape.contains('$')) {
            // Chosen columns may hold other parts of a line than its word.
            let has_part = options.sides.is_some() && labels(&cleaned).iter().any(|card| lines[at].contains(card));
            let is_dealt = has_part || dealt.to_lowercase().contains(&word(at));
            prop_assert!(is_dealt || listed.contains(&(at as u32 + 1)), "{shape:?} on line {} of {lines:?}", at + 1);
        }
    }
}

/// Lines of many kinds of file, where `$` stands for a word.
#[rustfmt::skip]
const SHAPES: &[&str] = &[
    "", "$", "$,$", "$,$,$", "$;$", "$\t$", "$\t\t$", ",$", "$,", "\"$\",\"$, $\"", "$ - $", "$: $", "$ $",
    "- $ = $", "1. $", "# $", "## $ - $", "$:", "Q: $", "A: $", "Note: $", "| $ | $ |", "|---|---|", "<!-- $ -->",
    "> $", "    $", "<b>$</b>\t$", "{{c1::$}} $", "English,Spanish", "#html:true", "---", "```", "[$]: x", "*,$",
];
