//! A number as Excel shows it.

use ssfmt::ast::{DatePart, FormatPart, FractionDenom};
use ssfmt::{DateSystem, FormatOptions, NumberFormat, Section};

/// From a format's id and code, unless it is one that ssfmt panics on and Excel does not allow.
pub(super) fn parse(id: u32, code: &str) -> Option<NumberFormat> {
    let code = match id {
        // Day and month change places with the computer's region, so take an order that is clear.
        14 | 27..=31 | 34..=36 | 50..=58 => "yyyy-mm-dd",
        22 => "yyyy-mm-dd h:mm",
        32 | 33 => "h:mm:ss",
        _ => code,
    };
    let is_torn =
        !code.starts_with('[') && code.to_lowercase().replace(' ', "").ends_with("]general");
    let format = NumberFormat::parse((code.len() < 1000 && !is_torn).then_some(code)?).ok()?;
    let is_in_range = |part: &FormatPart| match part {
        FormatPart::DatePart(DatePart::SubSecond(digits)) => *digits <= 3,
        FormatPart::Fraction { numerator_digits: digits, denominator, .. } => {
            digits.len() <= 7
                && matches!(
                    denominator,
                    FractionDenom::UpToDigits(..=7) | FractionDenom::Fixed(1..)
                )
        }
        _ => true,
    };
    format.sections().iter().flat_map(|own| &own.parts).all(is_in_range).then_some(format)
}

/// What the sheet shows, if that can be worked out.
pub(super) fn show(format: &NumberFormat, number: f64, date_system: DateSystem) -> Option<String> {
    let is_date = format.sections().iter().any(Section::has_date_parts);
    let is_scientific =
        |own: &Section| own.parts.iter().any(|part| matches!(part, FormatPart::Scientific { .. }));
    // Excel's calendar ends with the year 9999, and ssfmt keeps digits in integers.
    let most = if format.sections().iter().all(is_scientific) { 1e300 } else { 1e15 };
    let range = if is_date { 0.0..2_958_466.0 } else { -most..most };
    // Excel rounds the decimal that was typed, and 1.005 is stored as a little less.
    let nudge = if is_date || number.fract() == 0.0 { 1.0 } else { 1.0 + 2.0 * f64::EPSILON };
    let options = FormatOptions { date_system, ..Default::default() };
    let show = |own: f64| range.contains(&own).then(|| format.try_format(own, &options).ok())?;
    let text = show(number * nudge)?;
    // ssfmt does not carry into the exponent, and makes 10.00E-01 of 0.9999.
    text.parse().ok().filter(|_| text.contains('E')).and_then(show).or(Some(text))
}

/// General, in a column that is wide enough: 15 significant digits, so that 0.1 + 0.2 is 0.3.
pub(super) fn general(number: f64) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    let scientific = format!("{rounded:E}");
    match scientific.split_once('E').map(|(digits, power)| (digits, power.parse::<i32>())) {
        Some((digits, Ok(power @ (..-9 | 15..)))) => format!("{digits}E{power:+03}"),
        _ => rounded.to_string(),
    }
}
