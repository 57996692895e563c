//! Any controls, pressed in any order.

use std::collections::BTreeSet;

use memo_web::model::Library;
use memo_web::{Edit, Event, Field, Msg, render};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::tab::*;

const TEXTS: [&str; 7] = ["", "1", "2", "de", "pairs", "Mia", "<script>*\n- x: y"];

/// What is stored, as the next visit would find it.
fn stored(tab: &Tab) -> Library {
    let mut library = Library::default();
    tab.visit.storage.borrow().iter().for_each(|(key, text)| library.load(key, Some(text)));
    library
}

/// Each row, and each pair that somebody has learned, by the family of its deck.
fn belongings(library: &Library) -> [BTreeSet<(String, u32)>; 2] {
    let rows =
        library.decks().flat_map(|deck| deck.rows.keys().map(|&id| (deck.head.family.clone(), id)));
    let learned = library.results(None).into_iter().flat_map(|result| {
        let learned = library.progress(&result.family, &result.player).learned;
        learned.into_iter().map(|id| (result.family.clone(), id))
    });
    [rows.collect(), learned.collect()]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn only_deleting_undoing_and_starting_over_lose_anything(
        language in proptest::sample::select(Vec::from_iter(crate::languages::files().into_keys())),
        steps in vec((0..24_usize, any::<u16>()), 60),
    ) {
        let mut tab = Visit { language, ..Visit::default() }.open();
        tab.drop(vec![file("a.txt", &format!("Pets:\n{PETS}\nFood:\negg - huevo\nnut: nuez")), picture("cat.png", 1), sound("dog.wav")]);
        let (mut history, id) = (vec![tab.visit.fragment.clone()], tab.deck().id.clone());
        for (kind, pick) in steps {
            let (before, (html, controls), pick) = (belongings(&stored(&tab)), render(&tab.app), usize::from(pick));
            prop_assert!(!html.contains('⟦') && !html.contains("<script"), "{html}");
            let msg = match (kind, controls[pick % controls.len()].clone()) {
                (0, _) => { tab.reload(); Msg::Dismiss }
                (1, _) => Msg::Browser(Event::Address(history[pick % history.len()].clone())),
                (2, _) => Msg::Browser(Event::Address(format!("{}={id}", ["play", "edit", "share", "print", "class", "hand-in"][pick % 6]))),
                (3, _) => Msg::Browser(Event::Files(vec![file("b.csv", "a,b,c\nd,e,f"), picture("a.png", pick as u8 | 1)], None)),
                (4, _) => Msg::Browser(Event::Tick(1500, 0)),
                (5..9, _) if html.contains("id=\"play\"") => { tab.win(&[]); Msg::Dismiss }
                (_, Msg::Input(field, _)) => Msg::Input(field, TEXTS[kind % TEXTS.len()].into()),
                (_, msg) => msg,
            };
            // Another reading replaces the rows that the last one gave and nobody has touched.
            let rereads = matches!(msg, Msg::Edit(Edit::Reread(_)) | Msg::Input(Field::Layout | Field::Column(_) | Field::Encoding, _));
            let takes_rows = rereads || matches!(msg, Msg::DeleteDeck(_) | Msg::Edit(Edit::DeleteRow(_) | Edit::Undo));
            let takes_learned = matches!(msg, Msg::DeleteDeck(_) | Msg::StartOver);
            let said = format!("{msg:?}");
            history.push(tab.send(msg).visit.fragment.clone());

            let library = stored(&tab);
            let after = belongings(&library);
            prop_assert!(takes_rows || before[0].is_subset(&after[0]), "{said} lost a row");
            prop_assert!(takes_learned || before[1].is_subset(&after[1]), "{said} lost a learned pair");
            prop_assert!(library.decks().eq(tab.app.library.decks()), "{said} was not stored");
            prop_assert!(library.decks().flat_map(|deck| deck.attachments()).all(|file| library.media(&file.key).is_some()), "{said} lost a file");
        }
    }
}
