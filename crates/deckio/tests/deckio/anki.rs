//! Anki's text files.

use memo_deckio::Cause;

use crate::support::*;

#[test]
fn a_cloze_note_is_a_gap_and_its_answer_for_each_number() {
    let note = "{{c1::Paris::city}} is in <b>{{c2::France}}</b>";
    for file in [format!("#separator:tab\n#html:true\n{note}\textra"), format!("{note}\t")] {
        assert_eq!(
            labels(&clean(file)),
            ["[city] is in France", "Paris", "Paris is in […]", "France"]
        );
    }
    let nested = clean("#separator:tab\n{{c1::a {{c2::b}}}} and {{c1::c}}");
    assert_eq!(labels(&nested), ["[…] and […]", "a b, c", "a […] and c", "b"]);
}

#[test]
fn the_gap_of_a_long_note_stays_on_its_card() {
    let cleaned = clean(format!("#separator:tab\n{}{{{{c1::end}}}}", "word ".repeat(80)));
    assert!(labels(&cleaned)[0].ends_with("word […]"), "{:?}", labels(&cleaned));
}

#[test]
fn a_note_that_is_only_a_picture_is_reported_as_that() {
    let cleaned = clean("#html:true\ncat\tgato\n<img src=a.png>\tperro\n[sound:a.mp3]\tpez");
    assert_eq!((labels(&cleaned), cleaned.removed()), (vec!["cat", "gato"], &[][..]));
    let causes: Vec<_> =
        cleaned.unused().iter().map(|line| (line.place.line, line.cause)).collect();
    assert_eq!(causes, [(3, Cause::Picture), (4, Cause::Sound)]);
}

#[test]
fn comments_are_skipped_and_decks_and_tags_are_topics() {
    let file = "#separator:tab\n#deck column:1\n#tags column:4\nES::Pets\tcat\tgato\teasy m\n\
                # not\tthis\tone\nES::Food\tbread\tpan\thard m\n";
    assert_eq!(labels(&clean(file)), ["cat", "gato", "bread", "pan"]);
    for topic in ["food", "ES::Food", "hard"] {
        let only = options(|it| it.only = vec![topic.to_owned()]);
        assert_eq!(labels(&clean_with(file, &only)), ["bread", "pan"], "{topic}");
    }
}

#[test]
fn a_cards_export_may_have_line_breaks_round_its_fields_and_the_front_on_the_back() {
    let card =
        |front, back| format!("\"\n{front}\n\"\t\"{front}\n<hr id=\"\"answer\"\">\n{back}\n\"\n");
    let file =
        format!("#separator:tab\n#html:true\n{}{}", card("Hund", "dog"), card("Katze", "cat"));
    assert_eq!(outline(&clean(file)), "pairs: Hund/dog/Katze/cat");
}

#[test]
fn a_cloze_beside_two_sides_is_only_an_example() {
    let file = "cat,gato,The {{c1::cat}} sat.\ndog,perro,The {{c1::dog}} ran.";
    assert_eq!(labels(&clean(file)), ["cat", "gato", "dog", "perro"]);
}

#[test]
fn a_colon_that_the_file_names_parts_every_line() {
    let cleaned = clean("#separator:colon\ncat:gato\ncomment://\nweb://net\nsad (smiley:( )");
    assert_eq!(outline(&cleaned), "pairs: cat/gato/comment////web///net/sad (smiley/( )");
}

#[test]
fn a_line_that_is_grouped_with_a_cloze_note_is_unused() {
    let cleaned =
        clean_with("{{c1::Rome}} fell\nin 476", &in_format(memo_deckio::Format::Alternating));
    assert_eq!(labels(&cleaned)[1], "Rome");
    assert_eq!(unused(&cleaned), [(2, memo_deckio::Cause::OtherColumn)]);
}

#[test]
fn a_grouped_line_that_is_only_markup_is_unused() {
    let cleaned = clean_with("<br>\n<b>cat</b>", &in_format(memo_deckio::Format::Alternating));
    assert_eq!(unused(&cleaned), [(1, memo_deckio::Cause::OtherColumn)]);
}
