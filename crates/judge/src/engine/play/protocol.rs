//! Turns what a program prints into calls. How the bytes are cut into reads makes no difference.

use crate::{Fault, excerpt};

/// The longest line that can be a call, without its newline; also the longest run of blank lines.
const LONGEST_LINE: usize = 256;
/// How much of a bad line is shown.
const SHOWN: usize = 60;

#[derive(Default)]
pub(super) struct Parser {
    line: Vec<u8>,
    /// The bytes in blank lines since the last call.
    blank: usize,
}

impl Parser {
    /// Takes the next byte, and gives the number called if that byte ends a call.
    pub(super) fn push(&mut self, byte: u8) -> Result<Option<i64>, Fault> {
        if byte == b'\n' {
            let call = parse(&self.line)?;
            self.blank = if call.is_some() { 0 } else { self.blank + self.line.len() + 1 };
            self.line.clear();
            if self.blank > LONGEST_LINE { Err(Fault::BlankLines) } else { Ok(call) }
        } else if self.line.len() == LONGEST_LINE {
            Err(Fault::LongLine(shown(&self.line)))
        } else {
            self.line.push(byte);
            Ok(None)
        }
    }

    /// Whether something has been printed since the last newline.
    pub(super) fn is_mid_line(&self) -> bool {
        !self.line.trim_ascii().is_empty()
    }
}

fn parse(line: &[u8]) -> Result<Option<i64>, Fault> {
    // Some runtimes open their output with a byte-order mark.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    let digits = match line {
        [] => return Ok(None),
        [b'+' | b'-', digits @ ..] | digits => digits,
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(Fault::NotANumber(shown(line)));
    }
    let number = str::from_utf8(line).ok().and_then(|text| text.parse().ok());
    number.map(Some).ok_or_else(|| Fault::OutOfRange(shown(line)))
}

/// Spells out whatever might not show, so that a bad line never looks like a good one.
fn shown(line: &[u8]) -> String {
    let shows = |c: char| c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric();
    let spell = |c: char| if shows(c) { c.to_string() } else { c.escape_default().collect() };
    excerpt::line(&String::from_utf8_lossy(line).chars().map(spell).collect::<String>(), SHOWN)
}

#[cfg(test)]
mod tests {
    use memo_core::text::is_control;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn calls(bytes: impl AsRef<[u8]>) -> Result<Vec<i64>, Fault> {
        let mut parser = Parser::default();
        bytes.as_ref().iter().filter_map(|&byte| parser.push(byte).transpose()).collect()
    }

    #[test]
    fn spaces_signs_zeros_and_blank_lines_do_no_harm() {
        assert_eq!(calls("\u{feff}1\r\n\n \t\n  +2 \n007\n-3\n4"), Ok(vec![1, 2, 7, -3]));
    }

    #[test]
    fn anything_else_is_not_a_number() {
        for line in ["1 2", "1.0", "A", "-", "+-1", "0x1", "１", "99999999999999999999x"] {
            assert_eq!(calls(format!("{line}\n")), Err(Fault::NotANumber(line.into())));
        }
        assert_eq!(calls(b"\xff\0\n"), Err(Fault::NotANumber(r"\u{fffd}\u{0}".into())));
    }

    #[test]
    fn what_spoils_a_line_is_never_invisible() {
        assert_eq!(calls("\x0b\n"), Err(Fault::NotANumber(r"\u{b}".into())));
        assert_eq!(calls("5\u{a0}\n"), Err(Fault::NotANumber(r"5\u{a0}".into())));
        assert_eq!(calls("\u{200b}5\n"), Err(Fault::NotANumber(r"\u{200b}5".into())));
    }

    #[test]
    fn blank_lines_cannot_go_on_for_ever() {
        assert_eq!(calls(("\n".repeat(256) + "1\n").repeat(2)), Ok(vec![1, 1]));
        assert_eq!(calls("\n".repeat(257)), Err(Fault::BlankLines));
    }

    #[test]
    fn a_number_too_big_to_hold_is_still_a_number() {
        let huge = "-99999999999999999999";
        assert_eq!(calls(format!("{huge}\n")), Err(Fault::OutOfRange(huge.into())));
    }

    #[test]
    fn a_long_line_is_refused_before_it_ends() {
        assert_eq!(calls(format!("{:0>256}\n", 5)), Ok(vec![5]));
        assert_eq!(calls("7".repeat(257)), Err(Fault::LongLine("7".repeat(60) + "…")));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_bytes_give_calls_or_a_printable_fault(bytes: Vec<u8>) {
            if let Err(fault) = calls([&bytes[..], b"\n"].concat()) {
                prop_assert!(!fault.to_string().chars().any(is_control));
            }
        }
    }
}
