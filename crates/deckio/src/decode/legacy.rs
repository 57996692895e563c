//! Which encoding a text is in, when it is not Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    ISO_8859_2, ISO_8859_4, ISO_8859_13, MACINTOSH, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254,
    WINDOWS_1257, WINDOWS_1258,
};

use super::Encoding;
use super::alphabet::{BALTIC, CENTRAL, Fit, TURKISH, WESTERN, fit};
use super::east_asian::{everyday_encodings, is_garbled};

/// Detection is slow, and this much settles it.
const SAMPLE_BYTES: usize = 32 << 10;

pub(super) struct Detected {
    pub(super) encoding: Encoding,
    /// Another that makes different text of the file, which may be the right one.
    pub(super) runner_up: Option<Encoding>,
}

/// The encodings of Latin letters, likeliest first, each with its languages.
fn latin() -> [(Encoding, &'static [&'static str]); 9] {
    [
        (Encoding::web(WINDOWS_1252), WESTERN),
        (Encoding::web(WINDOWS_1250), CENTRAL),
        (Encoding::web(WINDOWS_1254), TURKISH),
        (Encoding::web(WINDOWS_1257), BALTIC),
        (Encoding::web(ISO_8859_2), CENTRAL),
        (Encoding::web(ISO_8859_13), BALTIC),
        (Encoding::web(ISO_8859_4), BALTIC),
        (Encoding::web(MACINTOSH), WESTERN),
        (Encoding::CP850, WESTERN),
    ]
}

pub(super) fn detect(bytes: &[u8]) -> Detected {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may end inside a character, so it is not declared to be the end.
    detector.feed(&sample, false);
    let guess = Encoding::web(detector.guess(None, Utf8Detection::Deny));
    let fits = latin().map(|(it, languages)| (it, fit(&it.decode_lossily(&sample), languages)));
    let evidence = Evidence { sample: &sample, guess, fits };
    let encoding = evidence.choice();

    let text = encoding.decode_lossily(&sample);
    let mut others = [guess]
        .into_iter()
        .chain(evidence.fitting(Fit::OddlyMixed))
        .chain(everyday_encodings(&sample));
    let runner_up = others.find(|other| {
        let other = other.decode_lossily(&sample);
        other != text && !other.contains(|c| matches!(c, '\u{80}'..='\u{9F}' | '\u{FFFD}'))
    });
    Detected { encoding, runner_up }
}

struct Evidence<'a> {
    sample: &'a [u8],
    /// chardetng's.
    guess: Encoding,
    fits: [(Encoding, Fit); 9],
}

impl Evidence<'_> {
    fn choice(&self) -> Encoding {
        let (western, western_fit) = self.fits[0];
        let guess_fit = self.fits.iter().find(|(it, _)| *it == self.guess).map(|(_, fit)| *fit);
        match (western_fit, guess_fit) {
            (Fit::OneLanguage, _) => return western,
            (_, Some(Fit::OneLanguage)) => return self.guess,
            (Fit::Mixed, _) if self.guess == western || guess_fit.is_none() => return western,
            _ => {}
        }
        if !is_latin(self.sample) {
            if is_garbled(&self.guess.decode_lossily(self.sample))
                && self.guess.is_single_byte()
                && let Some(two_byte) = everyday_encodings(self.sample).next()
            {
                return two_byte;
            }
            if guess_fit.is_none() {
                return self.guess;
            }
        }
        let nothing_fits = self.fitting(Fit::Mixed).next().is_none();
        if let Some(best) = self.fitting(Fit::OneLanguage).next() {
            best
        } else if western_fit >= Fit::OddlyMixed || self.guess == western && nothing_fits {
            western
        } else if guess_fit > Some(Fit::None) || self.guess == Encoding::web(WINDOWS_1258) {
            self.guess
        } else {
            let best = self.fitting(Fit::OddlyMixed).chain(self.fitting(Fit::Most)).next();
            best.unwrap_or(if guess_fit.is_some() { self.guess } else { western })
        }
    }

    fn fitting(&self, least: Fit) -> impl Iterator<Item = Encoding> {
        self.fits.iter().filter(move |(_, fit)| *fit >= least).map(|(encoding, _)| *encoding)
    }
}

/// The first lines that are not all ASCII, each from shortly before its first other byte.
fn sample(bytes: &[u8]) -> Vec<u8> {
    const LEAD_IN: usize = 200;
    let mut sample = Vec::new();
    for line in bytes.split(|byte| matches!(byte, b'\n' | b'\r')) {
        let Some(first) = line.iter().position(|byte| !byte.is_ascii()) else { continue };
        let line = &line[first.saturating_sub(LEAD_IN)..];
        let room = SAMPLE_BYTES - sample.len();
        if line.len() >= room {
            sample.extend(&line[..room]);
            break;
        }
        sample.extend(line);
        sample.push(b'\n');
    }
    sample
}

/// Whether most words with other bytes are mainly ASCII letters, as no other script's words are.
fn is_latin(sample: &[u8]) -> bool {
    let (mut latin, mut other) = (0, 0);
    for word in sample.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
        match word.iter().filter(|byte| !byte.is_ascii()).count() {
            0 => {}
            high if 2 * high < word.len() => latin += 1,
            _ => other += 1,
        }
    }
    latin > other
}

/// Whether `bytes`, which are not valid UTF-8, have too much valid UTF-8 in them for chance.
pub(super) fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid, mut faults) = (0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        invalid += chunk.invalid().len();
        // Bad bytes side by side are one fault.
        faults +=
            usize::from(!chunk.invalid().is_empty() && (faults == 0 || !chunk.valid().is_empty()));
    }
    let is_cut_off = str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none());
    let is_mostly_valid = is_cut_off || faults == 1 && valid >= invalid || valid >= 3 * invalid;
    // The end of `„Fuß“` in Windows-1252 happens to be valid UTF-8.
    let is_western = || {
        fit(&Encoding::web(WINDOWS_1252).decode_lossily(&sample(bytes)), WESTERN) >= Fit::OddlyMixed
    };
    valid > 0 && is_mostly_valid && !is_western()
}
