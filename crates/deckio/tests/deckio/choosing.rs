//! Topics, columns and separators that the user names.

use memo_deckio::{Format, ReadOptions, Sides, read};

use crate::support::*;

const YEAR: &str = "Week,Topic,Article,Noun,English\n1,Pets,der,Hund,dog\n1,Pets,die,Katze,cat\n\
                    2,Food,das,Brot,bread\n2,Food,der,Reis,rice\n12,Food,das,Ei,egg\n12,Food,die,Nuss,nut";

fn only(topics: &[&str]) -> ReadOptions {
    options(|it| it.only = topics.iter().map(ToString::to_string).collect())
}

fn sides(text: &str) -> ReadOptions {
    options(|it| it.sides = Some(text.parse().unwrap()))
}

#[test]
fn rows_are_kept_by_any_other_column_or_by_a_named_one() {
    let fronts = |topics| {
        labels(&clean_with(YEAR, &only(topics)))
            .into_iter()
            .step_by(2)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(fronts(&["pets"]), "Hund Katze");
    assert_eq!(fronts(&["2"]), "Brot Reis");
    assert_eq!(fronts(&["week=1", "Week=12"]), "Hund Katze Ei Nuss");
    assert_eq!(fronts(&["C=das"]), "Brot Ei");
}

#[test]
fn a_topic_holds_for_the_empty_cells_below_it() {
    let file = "Pets,cat,gato\n,dog,perro\nFood,egg,huevo\n,nut,nuez";
    assert_eq!(labels(&clean_with(file, &only(&["Food"]))), ["egg", "huevo", "nut", "nuez"]);
}

#[test]
fn a_word_that_lacks_its_partner_does_not_end_a_section() {
    let file = "Pets:\ncat - gato\nfish\ndog - perro\nFood:\negg - huevo\na - b\nc - d\ne - f";
    let cleaned = clean_with(file, &only(&["Pets"]));
    assert_eq!(labels(&cleaned), ["cat", "gato", "dog", "perro"]);
    assert_eq!(cleaned.unused()[0].text, "fish");
}

#[test]
fn a_topic_that_matches_nothing_lists_those_that_exist() {
    let refusal = |file: &str, topic| read(file.as_bytes(), "deck", &only(&[topic])).unwrap_err();
    assert_eq!(
        refusal(YEAR, "Week=3").problem.to_string().as_str(),
        "no row belongs to `Week=3`; of topics, it has `Week=1`, `Week=2` and `Week=12`"
    );
    assert_has(refusal(YEAR, "Sky").problem.to_string().as_str(), "`Topic=Pets`");
}

#[test]
fn the_plan_can_be_passed_back() {
    let cleaned = clean(YEAR);
    let plan = cleaned.plan();
    assert_eq!(
        (plan.format, plan.separators[0].to_string(), plan.has_header),
        (Format::Pairs, ",".to_owned(), true)
    );
    assert_eq!(plan.sides, Some("4,5".parse().unwrap()));
    assert_eq!(
        (plan.columns[3].name.as_deref(), &*plan.columns[3].example),
        (Some("Noun"), "Hund")
    );
    for topic in &plan.topics {
        let cards = clean_with(YEAR, &only(&[&topic.name])).deck().cards().len();
        assert_eq!(cards, 2 * topic.rows, "{topic:?}");
    }
    assert!(plan.topics.iter().any(|topic| &*topic.name == "Topic=Food"));
}

#[test]
fn columns_are_named_joined_or_alone() {
    let first = |text| labels(&clean_with(YEAR, &sides(text)))[..2].join("/");
    assert_eq!(first("english, article+NOUN"), "dog/der Hund");
    assert_eq!(first("3+4,E"), "der Hund/dog");
    assert_eq!(
        outline(&clean_with("A list,B list\nx,said\ny,were", &sides("B list"))),
        "list: said/were/said/were"
    );

    let refusal = read(YEAR.as_bytes(), "deck", &sides("Noun,French")).unwrap_err();
    assert_has(&refusal.to_string(), "in column `French`; it has `Week`, `Topic`");
    for bad in ["", "0", "2,2", "1,2,3", "a,"] {
        assert!(bad.parse::<Sides>().is_err(), "{bad}");
    }
}

#[test]
fn alternating_lines_recover_at_a_gap() {
    let read = |file| outline(&clean_with(file, &in_format(Format::Alternating)));
    assert_eq!(read("cat\ngato\n\nfish\n\ndog\nperro"), "pairs: cat/gato/dog/perro");
    assert_eq!(read("cat\n\ngato\n\ndog\n\nperro"), "pairs: cat/gato/dog/perro");
}

#[test]
fn the_notes_and_the_plan_are_of_the_chosen_table() {
    let file = "# Pets\n\n|English|Spanish|French|\n|-|-|-|\n|cat|gato|chat|\n|dog|perro|chien|\n\n\
        # Food\n\n|Word|Meaning|\n|-|-|\n|bread|pan|\n|milk|leche|\n";
    assert_eq!(clean(file).plan().columns.len(), 3);
    let only = options(|it| it.only = vec!["Food".to_owned()]);
    let cleaned = clean_with(file, &only);
    assert_has(&notes(&cleaned), "read as pairs, starting `bread` and `pan`, below a header");
    assert_eq!(cleaned.plan().columns.len(), 2);
}
