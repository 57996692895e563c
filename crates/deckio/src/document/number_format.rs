//! A value as Excel shows it under a number format.

use std::borrow::Cow;

use ssfmt::ast::{DatePart, FormatPart, FractionDenom};
use ssfmt::{DateSystem, FormatOptions};

use super::Result;
use super::budget::within;
use crate::MAX_BYTES;

/// Excel's own limit on a format's code, in characters.
const MAX_CODE: usize = 255;
/// The day after 31 December 9999, where Excel's calendar ends.
const END_OF_DATES: f64 = 2_958_466.0;

/// The default is General.
#[derive(Default)]
pub(super) struct NumberFormat {
    code: Option<ssfmt::NumberFormat>,
    /// Whether the real format is unknown, or depends on the computer that shows it.
    is_stand_in: bool,
    counts_from_1904: bool,
}

impl NumberFormat {
    /// `code` is the one that the file gives for `id`, if any.
    pub(super) fn new(id: u32, code: Option<&str>, counts_from_1904: bool) -> Self {
        let (code, is_stand_in) = match (id, code) {
            // Day and month change places with the computer's region, so take an order that is clear.
            (14, _) | (27..=31 | 34..=36 | 50..=58, None) => (Some("yyyy-mm-dd"), true),
            (22, _) => (Some("yyyy-mm-dd h:mm"), true),
            (32 | 33, None) => (Some("h:mm:ss"), true),
            (_, Some(code)) => (Some(code), is_regional(code)),
            (_, None) => (ssfmt::format_code_from_id(id), false),
        };
        if code.is_some_and(|code| matches!(code, "" | "@") || code.eq_ignore_ascii_case("general"))
        {
            return Self::default();
        }
        let code = code.filter(|code| can_be_parsed(code));
        let code = code.and_then(|code| ssfmt::NumberFormat::parse(code).ok()).filter(is_in_range);
        Self { is_stand_in: is_stand_in || code.is_none(), code, counts_from_1904 }
    }

    /// The text, and whether it is surely what the sheet shows.
    pub(super) fn number(&self, number: f64) -> (String, bool) {
        let Some(code) = &self.code else { return (general(number), !self.is_stand_in) };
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
            return (general(number), false);
        }
        let date_system =
            if self.counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..Default::default() };
        // Excel rounds the decimal that was typed, and 1.005 is stored as a little less.
        let is_exact = is_date || number.fract() == 0.0;
        let nudged = if is_exact { number } else { number * (1.0 + 2.0 * f64::EPSILON) };
        let Ok(mut text) = code.try_format(nudged, &options) else {
            return (general(number), false);
        };
        // ssfmt does not carry into the exponent, and makes 10.00E-01 of 0.9999.
        if text.contains('E')
            && let Ok(rounded) = text.parse()
            && range.contains(&rounded)
        {
            text = code.format(rounded, &options);
        }
        // Formats pad with spaces to line digits up.
        (text.split_whitespace().collect::<Vec<_>>().join(" "), !self.is_stand_in)
    }

    /// `text` with whatever the format puts round it.
    pub(super) fn text<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        let last = self.code.as_ref().and_then(|code| code.sections().last());
        let Some(section) = last.filter(|it| it.parts.len() > 1 && it.has_text_placeholder())
        else {
            return Ok(text.into());
        };
        let mut shown = String::new();
        for part in &section.parts {
            match part {
                FormatPart::TextPlaceholder => shown.push_str(text),
                FormatPart::Literal(it) | FormatPart::EscapedLiteral(it) => shown.push_str(it),
                _ => {}
            }
            within(shown.len() <= MAX_BYTES)?;
        }
        Ok(shown.into())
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
fn general(number: f64) -> String {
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

/// Whether `code` asks for the computer's own date or time, for another calendar or other digits,
/// or for names of months or days in a language other than English.
fn is_regional(code: &str) -> bool {
    let code = code.to_ascii_lowercase();
    let has_names = ["mmm", "ddd", "aaa", "ggg"].iter().any(|name| code.contains(name));
    let mut locales =
        code.split("[$").skip(1).filter_map(|tag| Some(tag.split_once(']')?.0.split_once('-')?.1));
    code.contains("[dbnum")
        || code.contains("[natnum")
        || locales.any(|locale| match u32::from_str_radix(locale, 16) {
            Ok(0xF400 | 0xF800 | 0x2_0000..) => true,
            Ok(id) => has_names && id & 0x3FF != 0x09,
            Err(_) => locale.starts_with("x-sys") || has_names && !locale.starts_with("en"),
        })
}
