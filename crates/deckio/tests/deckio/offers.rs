//! The other readings that notes offer, and the flags that stand in for guesses.

use memo_deckio::{Cause, Format, ReadOptions};

use crate::support::*;

const FILES: [&str; 7] = [
    "cat - gato\ndog - perro\nfish: pez\ncow: vaca",
    "cat - gato\ndog - perro\nhen - gallina\nbee - abeja\nfish: pez\ncow: vaca",
    "cat\ngato\nThe cat sat.\n\ndog\nperro\nThe dog ran.",
    "cat gato\ndog perro\ncow vaca",
    "cat\ngato\ndog\nperro",
    "English,French,Spanish\ncat,chat,gato\ndog,chien,perro",
    "**cat**\tgato\n**dog**\tperro",
];

#[test]
fn every_offer_gives_the_pair_that_it_shows() {
    for file in FILES {
        let cleaned = clean(file);
        let offers = cleaned.notes().iter().flat_map(|note| &note.offers);
        let tried: Vec<_> =
            offers.filter_map(|own| Some((&own.remedy, own.pair.clone()?))).collect();
        assert!(!tried.is_empty(), "{file:?}");
        for (remedy, [front, back]) in tried {
            let mut options = ReadOptions::default();
            remedy.apply(&mut options);
            let entries = memo_deckio::read(file.as_bytes(), "deck", &options).unwrap().entries();
            let shown = [front, back].map(|text| memo_core::Label::new(&text).ok());
            assert!(entries.iter().any(|entry| entry.sides == shown), "{remedy} on {file:?}");
        }
    }
}

#[test]
fn the_likeliest_reading_comes_first() {
    let first = |file| clean(file).alternatives()[0].to_string();
    assert_eq!(first(FILES[0]), "--separator ' - ' --separator ': ' pairs `cat` with `gato`");
    assert_eq!(first(FILES[2]), "--format blocks pairs `cat` with `gato`");
    assert_eq!(first(FILES[3]), "--separator space pairs `cat` with `gato`");
}

#[test]
fn lines_that_lack_the_separator_are_unused_and_not_mended() {
    let cleaned = clean(FILES[1]);
    assert_eq!(unused(&cleaned), [(5, Cause::NoSeparator), (6, Cause::NoSeparator)]);
    assert_has(&notes(&cleaned), "2 lines gave no card: line 5, `fish: pez`, has no separator");
}

#[test]
fn a_block_is_a_row_and_its_other_lines_are_unused() {
    let cleaned = clean_with(FILES[2], &in_format(Format::Blocks));
    assert_eq!(outline(&cleaned), "pairs: cat/gato/dog/perro");
    assert_eq!(unused(&cleaned), [(3, Cause::OtherColumn), (7, Cause::OtherColumn)]);

    let mut examples = in_format(Format::Blocks);
    examples.sides = Some("1,3".parse().unwrap());
    assert_eq!(labels(&clean_with(FILES[2], &examples))[..2], ["cat", "The cat sat."]);

    let glossary = b"## ion\n\nA charged atom.\n\n## atom\n\nA particle.\n";
    let cleaned = memo_deckio::read(glossary, "a.md", &in_format(Format::Blocks)).unwrap().clean();
    assert_eq!(outline(&cleaned), "pairs: ion/A charged atom./atom/A particle.");
}

#[test]
fn a_space_splits_a_line_only_once() {
    let spaces = options(|options| options.separators = vec![" ".parse().unwrap()]);
    assert_eq!(outline(&clean_with("ir to go\nver to see", &spaces)), "pairs: ir/to go/ver/to see");
}
