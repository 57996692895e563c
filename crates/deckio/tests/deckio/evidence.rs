//! Separators, headers and markup that no list of known ones holds.

use crate::support::*;

const WORDS: [[&str; 2]; 4] =
    [["kissa", "γάτα"], ["koira", "σκύλος"], ["iso talo", "σπίτι"], ["vesi", "νερό"]];

fn rows(row: impl Fn(usize, &str, &str) -> String) -> String {
    (1..).zip(WORDS).map(|(number, [front, back])| row(number, front, back) + "\n").collect()
}

#[track_caller]
fn assert_gives_the_words(file: &str) {
    assert_eq!(labels(&clean(file)), WORDS.concat(), "{file}");
}

#[test]
fn any_separator_that_the_lines_agree_on_works() {
    for separator in [" => ", "->", " → ", "::", " / ", "~", "#", "：", "；", "-", ":", " ", "||"]
    {
        assert_gives_the_words(&rows(|_, front, back| format!("{front}{separator}{back}")));
    }
}

#[test]
fn what_is_inside_numbers_or_the_same_on_every_line_is_no_separator() {
    all_read_as("cards: ", &["1/2\n1/3\n3/4\n2/5", "12:30\n1:15\n9:45\n7:00"]);
    all_read_as("cards: ", &[&(0..9).map(|n| format!("Say: word{n}\n")).collect::<String>()]);
}

#[test]
fn a_header_is_known_by_being_unlike_its_columns() {
    for header in ["suomi,kreikka", "FI,EL", "sana_1,sana_2", "Sanat,Λέξεις", "# sanat,λέξεις"]
    {
        assert_gives_the_words(&format!(
            "{header}\n{}",
            rows(|_, front, back| format!("{front},{back}"))
        ));
    }
    assert_gives_the_words(&format!(
        "rivi;a;b\n{}",
        rows(|n, front, back| format!("{n};{front};{back}"))
    ));
}

#[test]
fn words_in_the_middle_of_a_list_are_never_a_header() {
    for file in [
        "big,large\nanswer,solution\nfast,quick",
        "Big,Large\nanswer,solution\nfast,quick\nold,aged",
    ] {
        assert!(labels(&clean(file)).contains(&"solution"), "{file}");
    }
}

#[test]
fn labels_that_only_look_like_markup_stay() {
    let file =
        "<b>\tbold\n</p>\tend\n&amp;\tampersand\n2**3**2\tpower\n3. Mai\tMay 3rd\nx < y\tless";
    assert_eq!(labels(&clean(file)), file.split(['\t', '\n']).collect::<Vec<_>>());
    let kept = clean_with("1. <b>a</b>\tb\n2. c\td", &options(|it| it.strip_markup = Some(false)));
    assert_eq!(labels(&kept), ["1. <b>a</b>", "b", "2. c", "d"]);
}

#[test]
fn languages_that_start_every_row_are_no_header() {
    assert_gives_the_words(&rows(|_, front, back| format!("Finnish,Greek,{front},{back}")));
}

#[test]
fn the_forms_of_a_verb_are_not_its_meaning() {
    let verbs = "to bite;bit;bitten;mordre\nto buy;bought;bought;acheter\nto see;saw;seen;voir\n\
                 to eat;ate;eaten;manger\nto sing;sang;sung;chanter\nto run;ran;run;courir\n\
                 to fly;flew;flown;voler\nto take;took;taken;prendre";
    assert_eq!(labels(&clean(verbs))[..4], ["to bite", "mordre", "to buy", "acheter"]);
}

#[test]
fn list_markers_come_off_typed_lines_only_if_every_entry_has_one() {
    assert_gives_the_words(&rows(|n, front, back| format!("{n}) {front} = {back}")));
    assert_gives_the_words(&rows(|_, front, back| format!("* {front}: {back}")));
    let restarted = "One:\n1. a = b\n2. c = d\nTwo:\n1. e = f\n2. g = h\n3. i = j";
    assert_eq!(outline(&clean(restarted)), "pairs: a/b/c/d/e/f/g/h/i/j");
    all_read_as("pairs: 1. Mai/May/3. Juni/June", &["1. Mai = May\n3. Juni = June"]);
    all_read_as("pairs: - 2/a/3/b/- 4/c", &["- 2 = a\n3 = b\n- 4 = c"]);
    assert_eq!(outline(&clean_named("a.csv", "1. a,b\n2. c,d")), "pairs: 1. a/b/2. c/d");
}

#[test]
fn what_a_file_states_comes_off_its_pairs() {
    assert_gives_the_words(&rows(|_, front, back| format!("Q: {front}\nA:\t{back}\n")));
    assert_gives_the_words(&rows(|_, front, back| {
        format!("<i>{front}</i><br>\t{back}&nbsp;[sound:a.mp3]")
    }));
    let long = clean("Q: one\nmore\nA: uno\nNote: x\n\nQ: two\nA: dos");
    assert_eq!(outline(&long), "pairs: one more/uno/two/dos");
    assert_eq!(long.unused()[0].text, "x");
}

#[test]
fn a_formula_becomes_text_only_if_text_can_show_it() {
    for (typed, shown) in [
        (r"$\pi r^2$", "πr²"),
        (r"\(H_2O\)", "H₂O"),
        (r"$\frac{3}{4}$", "3/4"),
        (r"[$]x \le 3[/$]", "x ≤ 3"),
        (r"$2\sin x$", "2 sin x"),
        (r"$y = mx + b$", "y = mx + b"),
        (r"$2\frac{1}{2}$", r"$2\frac{1}{2}$"),
        (r"$\sqrt{x+1}$", r"$\sqrt{x+1}$"),
        (r"$x^{q}$", r"$x^{q}$"),
        ("$5 or $6", "$5 or $6"),
        ("$a and $b", "$a and $b"),
    ] {
        assert_eq!(labels(&clean(format!("one\t{typed}\ntwo\tdos")))[1], shown);
    }
}
