//! Homework goes out in a link or a course package, and results come back.

use memo_web::{Edit, Effect, Event, Field, Msg, Pupil};

use crate::progress::homework;
use crate::tab::*;

fn code_of(pupil: &mut Tab) -> String {
    pupil.press("Hand in").press("Save as a file").downloaded().1
}

/// All six pairs on one board, face up.
fn teacher() -> Tab {
    let mut tab = editing(PETS);
    tab.press("Face up");
    tab
}

#[test]
fn thirty_pupils_go_from_a_link_to_a_table_and_to_next_weeks_game() {
    let mut teacher = teacher();
    let (link, mut chat) = (teacher.link(), String::new());
    for number in 0..30 {
        let hard =
            [("hen", 1), ("fox", 3), ("cat", 10)].into_iter().filter(|own| number % own.1 == 0);
        let code = code_of(
            at(&link).be(&format!("Pupil {number}")).win(&Vec::from_iter(hard.map(|own| own.0))),
        );
        assert!(code.len() < 80, "{code}");
        chat += &format!("[10:{number}] here is mine:{code} thanks! {code}");
    }
    teacher
        .enter(Field::Side((5, 1)), "la gallina")
        .press("Results")
        .enter(Field::Entry, &chat)
        .press("Add the codes");
    teacher.shows("Codes read: 30").reload().shows("30 pupils").shows("Pupil 1010:004/6");
    teacher.shows("henla gallina30 pupilsfoxzorro10 pupilscatgato3 pupils");
    assert_eq!(
        teacher.press("Make a game of the hardest").rows(),
        "hen=la gallina fox=zorro cat=gato"
    );
}

#[test]
fn a_later_code_replaces_an_earlier_and_bad_ones_are_named() {
    let mut teacher = teacher();
    let link = teacher.link();
    let mut mia = at(&link);
    let first = code_of(mia.be("Mia").win(&["cat"]));
    let second = code_of(mia.press("Back").press("Play again").win(&[]));
    let namesake = code_of(at(&link).be("Mia").win(&["dog"]));
    let stranger = code_of(at(&homework().link()).be("Bo").win(&[]));
    let files =
        [&second, &first, &namesake, &stranger, &first[..30]].map(|code| file("code.txt", code));
    teacher.drop(files.into()).shows("2 pupils").shows("Mia20:006/6").shows("Mia10:005/6");
    teacher
        .shows("for another deck: Bo")
        .shows(&format!("damaged. Ask for them again: {}", &first[..30]));
}

#[test]
fn a_code_that_mail_has_wrapped_counts_and_a_damaged_one_stays_in_the_box() {
    let mut teacher = teacher();
    let code = code_of(at(&teacher.link()).be("Mia").win(&["cat"]));
    let mail = format!("> {}\r\n> {}\r\n> {} bye", &code[..20], &code[20..40], &code[40..]);
    teacher.press("Results").enter(Field::Entry, &mail).press("Add the codes").shows("1 pupil");
    assert!(!memo_web::render(&teacher.app).0.contains("bye"));
    teacher.enter(Field::Entry, &format!("Bo wrote {}", &code[..20])).press("Add the codes");
    assert!(memo_web::render(&teacher.app).0.contains("Bo wrote"));

    teacher.press("Delete the row").shows("Delete the results of Mia?").press("Cancel");
    teacher.shows("1 pupil").press("Delete the row").press("Delete").reload();
    assert_eq!(teacher.app.library.hand_ins(&teacher.deck().head.family).count(), 0);
}

#[test]
fn sharing_a_game_for_teams_says_that_it_gives_no_results() {
    teacher().press("Teams").press("Share").press("On Moodle").shows("it gives no results");
}

#[test]
fn a_pupil_with_no_name_gives_one_and_it_stays_text() {
    let mut teacher = teacher();
    let mut pupil = at(&teacher.link());
    pupil.win(&["cat"]).press("Hand in").enter(Field::Entry, "=SUM(A1)<b>").send(Msg::Claim);
    let (name, code) = pupil.shows("5 of 6 pairs learned").press("Save as a file").downloaded();
    assert_eq!((name.as_str(), pupil.progress("").games), ("=SUM(A1)-b- - My words.txt", 0));
    let table =
        teacher.visit("home").drop(vec![file(&name, &code)]).press("Save as CSV").downloaded().1;
    assert_eq!(
        table,
        "\u{FEFF}Pupil,Games,Time,Learned,Pairs,Hard words\r\n'=SUM(A1)<b>,1,0:00:00,5,6,cat\r\n"
    );
}

/// Opens a package on a device, and keeps `pupil` as the site would.
fn in_course(game: &str, device: &Visit, pupil: &mut Pupil, play: impl FnOnce(&mut Tab)) -> Tab {
    let visit = Visit {
        embedded: game.into(),
        course: Some(pupil.clone()),
        is_package: true,
        ..device.clone()
    };
    let mut tab = visit.open();
    play(&mut tab);
    for (name, value) in tab
        .effects
        .iter()
        .flat_map(|own| if let Effect::Report(all) = own { &all[..] } else { &[] })
    {
        match *name {
            "cmi.suspend_data" => pupil.data.clone_from(value),
            "cmi.core.score.raw" => pupil.score.clone_from(value),
            "cmi.core.lesson_status" => pupil.status.clone_from(value),
            _ => {}
        }
    }
    tab
}

pub(crate) fn pupil(id: &str) -> Pupil {
    Pupil { id: id.into(), name: "Lee, Mia".into(), ..Pupil::default() }
}

#[test]
fn progress_follows_a_pupil_to_another_device_and_never_mixes_with_a_classmates() {
    let (game, tablet, mut mia, mut other) =
        (homework().game_file(), Visit::default(), pupil("1"), pupil("2"));
    in_course(&game, &tablet, &mut mia, |tab| _ = tab.shows("Mia Lee").win(&[]));
    in_course(&game, &tablet, &mut other, |_| {});
    assert_eq!(
        [&mia.score, &mia.status, &other.score, &other.status],
        ["50", "incomplete", "0", "incomplete"]
    );
    in_course(&game, &Visit::default(), &mut mia, |tab| _ = tab.win(&[]).shows("6 of 6"));
    assert_eq!([&mia.score, &mia.status], ["100", "completed"]);

    mia.data = "lost".into();
    in_course(&game, &Visit::default(), &mut mia, |tab| _ = tab.win(&[]));
    assert_eq!([&mia.score, &mia.status], ["100", "completed"]);
}

#[test]
fn a_package_offers_only_the_game_that_earns_a_score() {
    in_course(&homework().game_file(), &Visit::default(), &mut pupil("1"), |tab| {
        for button in ["Pause", "Go on"] {
            let html = memo_web::render(&tab.press(button).app).0;
            for name in ["Home", "Edit", "Start over", "Size and players"] {
                assert!(!html.contains(&format!("title=\"{name}\"")), "{name}");
            }
        }
        tab.visit("home").win(&[]).shows("3 of 6 pairs learned");
    });
}

#[test]
fn a_package_that_finds_no_site_asks_who_is_playing() {
    let visit = Visit { embedded: homework().game_file(), is_package: true, ..Visit::default() };
    visit.open().shows("A new name");
}

#[test]
fn the_progress_of_2000_typed_rows_fits_the_sites_field() {
    let mut teacher = editing("a - b");
    let mut deck = memo_web::model::Deck::clone(&teacher.deck());
    // Rows that were added by hand have the ids that pack worst.
    let mut random = memo_core::Random::new(1, memo_core::Purpose::Deal);
    (1..2000).for_each(|n| {
        _ = deck.add(
            memo_web::model::Row::of([format!("a{n}"), format!("b{n}")], 0),
            random.word() as u32 % 64,
        )
    });
    teacher.app.library.save(&deck);
    let game = teacher.send(Msg::Edit(Edit::ShowPart(0))).reload().game_file();

    let (easy, hard): (Vec<u32>, Vec<u32>) =
        deck.rows.keys().partition(|_| random.word().is_multiple_of(2));
    let player = memo_web::model::Player { id: "course:1".into(), name: String::new() };
    let kind = memo_web::model::ResultKind::Carried { games: 300, seconds: 9000 };
    teacher.app.library.add_result(
        1,
        &memo_web::model::GameResult::new(&deck, &player, 1, [easy.clone(), hard], kind),
    );
    let mut mia = pupil("1");
    in_course(
        &game,
        &Visit { fragment: String::new(), ..teacher.send(Msg::Dismiss).visit.clone() },
        &mut mia,
        |_| {},
    );
    assert!(mia.data.len() <= 4096, "{}", mia.data.len());
    let elsewhere = in_course(&game, &Visit::default(), &mut mia, |_| {});
    let progress = elsewhere.app.library.progress(&deck.head.family, &player.id);
    assert_eq!((Vec::from_iter(progress.learned), progress.games), (easy, 300));
}

#[test]
fn without_the_site_she_is_told_and_can_hand_in() {
    let game = homework().game_file();
    let mut lost = Visit { embedded: game.clone(), is_package: true, ..Visit::default() }.open();
    assert!(code_of(lost.shows("was not sent").be("Mia").win(&[])).starts_with("MEMO1-"));
    let mut refused = in_course(&game, &Visit::default(), &mut pupil("1"), |tab| _ = tab.win(&[]));
    assert!(!refused.text().contains("Hand in"));
    assert!(
        code_of(refused.send(Msg::Browser(Event::Reported(false))).shows("was not sent"))
            .starts_with("MEMO1-")
    );
}
