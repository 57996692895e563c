//! Text decks and Markdown. The input's length picks the name and the options, so that a sample
//! file is a valid input as it stands.
#![no_main]

use memo_deckio::{Format, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut options, choice) = (ReadOptions::default(), bytes.len() / 3 % 24);
    match choice {
        0..6 => options.format = Format::ALL.get(choice).copied(),
        6 | 7 => options.header = Some(choice == 6),
        8 => options.sides = "a+2,English".parse().ok(),
        9 => options.only = vec!["1=a".to_owned()],
        10 => options.separators = ["é-", " - "].iter().flat_map(|text| text.parse()).collect(),
        11 => options.format = Format::ALL.last().copied(),
        12 | 13 => options.strip_markup = Some(choice == 12),
        _ => {}
    }
    memo_fuzz::check_deck(bytes, ["a.txt", "a.csv", "a.md"][bytes.len() % 3], &options);
});
