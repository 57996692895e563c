use proptest::prelude::*;

use crate::document::formats::Formats;
use crate::document::number_format::NumberFormat;

fn custom(code: &str) -> NumberFormat {
    NumberFormat::new(164, Some(code), false)
}

#[test]
fn general_has_fifteen_digits() {
    for (number, shown) in [
        (0.1 + 0.2, "0.3"),
        (-0.0, "0"),
        (1.0 / 3.0, "0.333333333333333"),
        (9_780_306_406_157.0, "9780306406157"),
        (6.022e23, "6.022E+23"),
        (-1.6e-19, "-1.6E-19"),
    ] {
        assert_eq!(NumberFormat::default().number(number), (shown.into(), true));
    }
}

#[test]
fn a_format_that_depends_on_the_computer_is_told() {
    for (format, shown) in [
        (NumberFormat::new(14, None, false), "2024-03-01"),
        (NumberFormat::new(14, None, true), "2028-03-02"),
        (NumberFormat::new(5, None, false), "45352"),
        (custom("[$-407]d mmmm"), "1 March"),
    ] {
        assert_eq!(format.number(45_352.0), (shown.into(), false));
    }
    assert_eq!(custom("[$-809]d mmmm").number(45_352.0), ("1 March".into(), true));
    assert_eq!(custom("yyyy").number(1e12), ("1000000000000".into(), false));
}

#[test]
fn halves_round_up_as_they_were_typed() {
    for (code, number, shown) in
        [("0.00", 1.005, "1.01"), ("0.00", -2.675, "-2.68"), ("0.00E+00", 0.9999, "1.00E+00")]
    {
        assert_eq!(custom(code).number(number).0, shown);
    }
}

#[test]
fn formats_past_the_limit_are_told_and_not_parsed() {
    let formats = Formats::new((164..5000).map(|id| (id, Some("0%"))), false);
    assert_eq!(formats.of_style(0).number(0.5), ("50%".into(), true));
    assert_eq!(formats.of_style(4000).number(0.5), ("0.5".into(), false));
}

#[test]
fn a_format_may_add_to_text() {
    assert_eq!(custom("\"to \"@").text("be").unwrap(), "to be");
    assert_eq!(custom("0.00").text("be").unwrap(), "be");
}

fn codes() -> impl Strategy<Value = String> {
    let pieces: Vec<_> = "0 # ? . , % / ; @ E+ e- 00000000 ######## ???????? 16 99999999 y yyyy m mmm \
        mmmmm d dddd h s ss.000 AM/PM [h] [mm] [s] [Red] [>1] [<0] [$€-407] [$-x] [ ] \" \"é\" \\ _ * é \
        年 B2 b General - ("
        .split(' ')
        .collect();
    prop::collection::vec(prop::sample::select(pieces), 1..10).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(20_000))]

    #[test]
    fn any_code_shows_any_number_briefly(
        code in codes(),
        number in prop_oneof![any::<f64>(), -2.0..2.0, 0.0..3e6, -1e15..1e15, Just(0.0)],
    ) {
        prop_assert!(custom(&code).number(number).0.len() < 1000);
    }
}
