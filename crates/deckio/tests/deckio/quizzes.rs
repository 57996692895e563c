//! Multiple choice, where a key says which option is the answer.

use crate::support::*;

const RIGHT: &str = "pairs: Which barks?/dog/Which purrs?/cat/Which swims?/fish/Which flies?/bird";
const ROWS: [&str; 4] = ["cat,dog,cow", "cat,hen,pig", "ant,owl,fish", "eel,bird,ram"];

/// `{q}`, `{o}` and `{k}` stand for the question, its options and the key.
fn quiz(header: &str, row: &str, keys: &str) -> String {
    let questions = ["barks", "purrs", "swims", "flies"].map(|verb| format!("Which {verb}?"));
    let rows = questions.iter().zip(ROWS).zip(keys.split('/')).map(|((question, options), key)| {
        row.replace("{q}", question).replace("{o}", options).replace("{k}", key) + "\n"
    });
    format!("{header}\n{}", rows.collect::<String>())
}

#[test]
fn the_key_picks_the_answer() {
    for keys in [
        "2/1/3/2",
        "1/0/2/1",
        "B/A/C/B",
        "b)/a)/c)/b)",
        "Option 2/Option 1/Option 3/Option 2",
        "dog/cat/fish/bird",
        "2/\"1,2\"/3/2",
    ] {
        for (header, row) in [
            ("Question,Option 1,Option 2,Option 3,Answer", "{q},{o},{k}"),
            ("Question,A,B,C,Seconds,Correct answer", "{q},{o},1,{k}"),
            ("Type,Frage,Lösung,Antwort 1,Antwort 2,Antwort 3", "MC,{q},{k},{o}"),
            ("", "{q},{o},{k}"),
        ] {
            let file = quiz(header, row, keys);
            assert_eq!(outline(&clean(&file)), RIGHT, "{file}");
        }
    }
}

#[test]
fn a_word_may_be_the_question() {
    let file = "WORD,SELECT1,SELECT2,ANSWER\ncat,gato,perro,1\ndog,pez,perro,2";
    assert_eq!(outline(&clean(file)), "pairs: cat/gato/dog/perro");
    assert_has(&notes(&clean(file)), "from columns 1 and 4 (the option that it names)");
}

#[test]
fn a_question_whose_key_names_no_option_is_odd() {
    let rows: String = (1..=10).map(|n| format!("Sum {n}?,no {n},yes {n},2\n")).collect();
    let cleaned = clean(format!("Question,A,B,Answer\n{rows}Lost?,x,y,7"));
    assert_eq!(cleaned.summary().unwrap(), "removed 1 odd card: `Lost?` (line 12)");
}

#[test]
fn a_level_beside_several_meanings_is_no_key() {
    let file = "Word,Meaning 1,Meaning 2,Level\ncat,gato,minino,2\ndog,perro,can,1";
    assert_eq!(outline(&clean(file)), "pairs: cat/gato/dog/perro");
}

#[test]
fn a_count_of_right_answers_is_no_key() {
    let rows = "cat,gato,1,todo,todo\ndog,perro,1,todo,todo\nfish,pez,2,todo,todo";
    let file = format!("English,Spanish,Correct,Example 1,Example 2\n{rows}");
    assert_eq!(outline(&clean(file)), "pairs: cat/gato/dog/perro/fish/pez");
}

#[test]
fn numbered_columns_need_not_be_options() {
    for file in [
        "Word,Translation,Example 1,Example 2,Times correct\ncat,gato,A cat.,My cat.,0\ndog,perro,A dog.,My dog.,1",
        "Language 1,Language 2,Correct,Wrong\ncat,gato,0,0\ndog,perro,1,1",
        "Side A,Side B,Topic,Correct\ncat,gato,Pets,0\ndog,perro,Pets,1",
        "Prompt,Word,Option A,Option B,Answer\nWhat is it?,cat,pez,gato,gato\nWhat is it?,dog,perro,oso,perro",
    ] {
        assert_eq!(outline(&clean(file)), "pairs: cat/gato/dog/perro", "{file}");
    }
    let sums = "Question,Answer,Wrong 1,Wrong 2\nWhat is 3 - 2?,1,7,14\nWhat is 5 - 3?,2,8,9";
    assert_eq!(outline(&clean(sums)), "pairs: What is 3 - 2?/1/What is 5 - 3?/2");
}

#[test]
fn a_phrase_book_s_level_is_no_key() {
    let file = "¿Cómo estás?,How are you?,phrase,basics,1\n¿Dónde vives?,Where do you live?,phrase,basics,2\n\
        ¿Qué hora es?,What time is it?,phrase,basics,3";
    assert_eq!(labels(&clean(file))[4..], ["¿Qué hora es?", "What time is it?"]);
}
