//! A value as Excel shows it under a number format.

use ssfmt::ast::{DatePart, FormatPart, FractionDenom};
use ssfmt::{DateSystem, FormatOptions};

/// Excel's own limit on a format's code, in characters.
const MAX_CODE: usize = 255;
/// The day after 31 December 9999, where Excel's calendar ends.
const END_OF_DATES: f64 = 2_958_466.0;

pub(super) struct NumberFormat {
    /// General has none.
    code: Option<ssfmt::NumberFormat>,
    counts_from_1904: bool,
}

impl NumberFormat {
    /// From a format's id and code. `None` if it cannot be followed.
    pub(super) fn new(id: u32, code: &str, counts_from_1904: bool) -> Option<Self> {
        let code = match id {
            // Day and month change places with the computer's region, so take an order that is clear.
            14 | 27..=31 | 34..=36 | 50..=58 => "yyyy-mm-dd",
            22 => "yyyy-mm-dd h:mm",
            32 | 33 => "h:mm:ss",
            _ => code,
        };
        if matches!(code, "" | "@") || code.eq_ignore_ascii_case("general") {
            return Some(Self { code: None, counts_from_1904 });
        }
        let code = ssfmt::NumberFormat::parse(can_be_parsed(code).then_some(code)?).ok();
        Some(Self { code: Some(code.filter(is_in_range)?), counts_from_1904 })
    }

    /// What the sheet shows, if that can be worked out.
    pub(super) fn show(&self, number: f64) -> Option<String> {
        let Some(code) = &self.code else { return Some(general(number)) };
        let is_date = code.sections().iter().any(ssfmt::Section::has_date_parts);
        // ssfmt keeps digits in integers, which larger numbers would overflow.
        let range = if is_date {
            0.0..END_OF_DATES
        } else if code.sections().iter().all(is_scientific) {
            -1e300..1e300
        } else {
            -1e15..1e15
        };
        if !range.contains(&number) {
            return None;
        }
        let date_system =
            if self.counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..Default::default() };
        // Excel rounds the decimal that was typed, and 1.005 is stored as a little less.
        let is_exact = is_date || number.fract() == 0.0;
        let nudged = if is_exact { number } else { number * (1.0 + 2.0 * f64::EPSILON) };
        let mut text = code.try_format(nudged, &options).ok()?;
        // ssfmt does not carry into the exponent, and makes 10.00E-01 of 0.9999.
        if text.contains('E')
            && let Ok(rounded) = text.parse()
            && range.contains(&rounded)
        {
            text = code.format(rounded, &options);
        }
        // Formats pad with spaces to line digits up.
        Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// ssfmt takes whatever ends in `]General` to start with `[`, and panics if it does not.
fn can_be_parsed(code: &str) -> bool {
    let is_general = |(_, rest): (&str, &str)| rest.trim().eq_ignore_ascii_case("general");
    code.chars().count() <= MAX_CODE
        && (code.starts_with('[') || !code.split_once(']').is_some_and(is_general))
}

fn is_scientific(section: &ssfmt::Section) -> bool {
    section.parts.iter().any(|part| matches!(part, FormatPart::Scientific { .. }))
}

/// ssfmt overflows on more digits than these, which Excel does not allow either.
fn is_in_range(code: &ssfmt::NumberFormat) -> bool {
    code.sections().iter().flat_map(|section| &section.parts).all(|part| match part {
        FormatPart::DatePart(DatePart::SubSecond(digits)) => *digits <= 3,
        FormatPart::Fraction { numerator_digits, denominator, .. } => {
            let is_short =
                matches!(denominator, FractionDenom::UpToDigits(..=7) | FractionDenom::Fixed(1..));
            is_short && numerator_digits.len() <= 7
        }
        _ => true,
    })
}

/// General, in a column that is wide enough: 15 significant digits, so that 0.1 + 0.2 is 0.3.
pub(super) fn general(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        return (number as i64).to_string();
    }
    let rounded = format!("{number:.14e}").parse().unwrap_or(number);
    if (1e-9..1e15).contains(&number.abs()) {
        return rounded.to_string();
    }
    let scientific = format!("{rounded:E}");
    match scientific.split_once('E').map(|(digits, power)| (digits, power.parse::<i32>())) {
        Some((digits, Ok(power))) => format!("{digits}E{power:+03}"),
        _ => scientific,
    }
}
