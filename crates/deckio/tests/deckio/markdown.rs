//! Markdown files.

use memo_deckio::Cause;

use crate::support::*;

#[test]
fn its_syntax_comes_off_and_other_signs_stay() {
    let file =
        "| a | b |\n|-|-|\n| **x** | [y](u) |\n| `2**3` | 2 \\| 3 |\n| <b>p</b><br>q | List<T> |";
    assert_eq!(outline(&clean_named("a.md", file)), "pairs: x/y/2**3/2 | 3/p q/List<T>");
}

#[test]
fn no_line_vanishes() {
    let file = "---\ntitle: Pets\n---\n# Pets\n\nSome prose.\n\n| a | b |\n|-|-|\n| cat | gato |\n\
                | ![](a.png) | perro |\n\n<!-- not\nshown -->\n\n## More\n\n- fish - pez\n- cow - vaca\n";
    let cleaned = clean_named("a.md", file);
    assert_eq!(outline(&cleaned), "pairs: cat/gato");
    let (comment, outside) = (Cause::Comment, Cause::OutsideTables);
    assert_eq!(
        unused(&cleaned),
        [
            (2, comment),
            (6, outside),
            (11, Cause::Picture),
            (13, comment),
            (14, comment),
            (18, outside),
            (19, outside)
        ]
    );
    assert_has(&notes(&cleaned), "--separator ' - ' pairs `fish` with `pez`");
}

#[test]
fn a_table_with_an_empty_first_row_has_no_header() {
    let cleaned = clean_named("a.md", "| | |\n|-|-|\n| cat | gato |\n| dog | perro |");
    assert_eq!(outline(&cleaned), "pairs: cat/gato/dog/perro");
}

#[test]
fn headings_are_topics() {
    let file = "# Year\n\n## Pets\n\n- cat: gato\n- dog: perro\n\n## Food\n\n- egg: huevo\n";
    let cleaned = clean_named("a.md", file);
    let topics = cleaned.plan().topics.iter().map(|topic| (&*topic.name, topic.rows));
    assert_eq!(topics.collect::<Vec<_>>(), [("Pets", 2), ("Food", 1)]);
}
