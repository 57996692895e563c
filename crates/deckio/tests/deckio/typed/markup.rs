//! Tags, escapes and formulas inside the cells.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn an_escaped_line_break_is_a_space_unless_the_list_is_about_escapes() {
    assert_eq!(labels(&clean(file("{a},n. {b}\\nv. {b}ta")))[1], "n. hevonen v. hevonenta");
    assert_eq!(labels(&clean(file("{a},\\nu \\{b}")))[1], "\\nu \\hevonen");
}

#[test]
fn the_tags_round_latex_come_off() {
    assert_gives_all(&file("[latex]{a}[/latex]\t[$]{b}[/$]"));
}

#[test]
fn a_numbered_entity_needs_no_semicolon() {
    all_read_as(
        "pairs: cat/small, furry/dog/big",
        &["cat,small&#44 furry\ndog,big", "cat\tsmall&#44; furry\ndog\tbig"],
    );
}

#[test]
fn a_stray_backslash_does_not_hide_typed_line_breaks() {
    let file = file("{a} \\n one\t{b}") + "n.\\adj. red\tpunainen";
    assert_eq!(labels(&clean(file))[0], "horse one");
}

#[test]
fn a_formula_reads_as_text_unless_markup_is_kept() {
    let file = file("{a},{b}") + "water,$H_2O$\nhalf,\\(\\frac{1}{2}\\)\n";
    let cleaned = clean(&file);
    assert_eq!(labels(&cleaned)[60..], ["water", "H₂O", "half", "1/2"]);
    assert_reads_back(&cleaned);
    let kept = clean_with(&file, &options(|it| it.strip_markup = Some(false)));
    assert_eq!(labels(&kept)[61], "$H_2O$");
    assert_reads_back(&kept);
}

#[test]
fn tex_that_stays_is_doubted() {
    let cleaned = clean(file("{a},{b}") + "root,$\\sqrt{2}$\n");
    assert_eq!(labels(&cleaned)[61], r"$\sqrt{2}$");
    assert_has(&notes(&cleaned), "a card cannot draw TeX");
}

#[test]
fn emphasis_comes_off_words_inside_a_cell() {
    let back = |text: &str| labels(&clean(file("{a}\t{b}") + "owl\t" + text))[61].to_owned();
    assert_eq!(back("a *wise* bird (`Strix`), ==rare=="), "a wise bird (Strix), rare");
    for text in ["Lehrer*innen, Schüler*innen", "a*b*c", "2 * x * y", "it`s, he`s", "*.c, *.h"] {
        assert_eq!(back(text), text);
    }
}

#[test]
fn a_formula_is_taught_as_it_was_meant() {
    all_read_as(
        r"pairs: $\alpha$/α/\(\beta\)/β/Hotel/Hotel",
        &["$\\alpha$,α\n\\(\\beta\\),β\n<b>Hotel</b>,Hotel"],
    );
    all_read_as(
        "pairs: circle/πr²/square/a²/rectangle/ab/line/y = mx + b",
        &["circle,$\\pi r^2$\nsquare,$a^2$\nrectangle,$ab$\nline,$y = mx + b$"],
    );
}
