//! What one cell holds.

/// Only words make a good side of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Words,
    Number,
    /// An identifier, a level or a date: `U2.001`, `B1`, `2024-05-01`.
    Code,
    Phonetics,
    /// A part of speech, a gender or an article.
    Grammar,
    /// The name or the address of a file.
    File,
}

const GRAMMAR: &str = "n v vt vi a adj adv prep pron conj num art int interj det aux phr m f nt pl \
    nm nf noun verb adjective adverb pronoun preposition conjunction interjection particle phrase \
    masculine feminine neuter masc fem der die das le la el true false yes no";
const MEDIA: &str = "png jpg jpeg gif svg webp heic bmp mp3 wav ogg m4a mp4";
const PHONETIC_LETTERS: &str = "ˈˌːəɪʊʌæɑɒɔɛɜθðʃʒŋɡɹɾʁɲʎɐɨɯʔ";

impl Content {
    pub(super) const ALL: [Self; 6] =
        [Self::Words, Self::Number, Self::Code, Self::Phonetics, Self::Grammar, Self::File];

    pub(super) fn of(text: &str) -> Self {
        let is_between = |open: char, close: char| {
            text.len() > 2 && text.starts_with(open) && text.ends_with(close)
        };
        let digits = text.chars().filter(|c| c.is_numeric()).count();
        let letters = text.chars().filter(|c| c.is_alphabetic()).count();
        let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        if text.contains("://")
            || text.starts_with("data:image/")
            || text.ends_with(".html")
            || ends_like_media(text)
        {
            Self::File
        } else if digits > 0 && text.chars().all(|c| c.is_numeric() || "-+.,)%".contains(c)) {
            Self::Number
        } else if digits > 0 && is_code(text, digits, letters) {
            Self::Code
        } else if is_between('[', ']') || is_between('/', '/') || is_phonetic(text) {
            Self::Phonetics
        } else if letters > 0 && parts.all(|part| is_among(GRAMMAR, part)) {
            Self::Grammar
        } else {
            Self::Words
        }
    }
}

fn ends_like_media(text: &str) -> bool {
    let stop = text.bytes().rev().take(5).position(|byte| byte == b'.');
    stop.is_some_and(|length| length > 2 && is_among(MEDIA, &text[text.len() - length..]))
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_kana(text: &str) -> bool {
    let is_kana = |c: char| matches!(c, 'ぁ'..='ヿ');
    text.contains(is_kana) && text.chars().all(|c| is_kana(c) || !c.is_alphabetic())
}

/// Whether `text` has the tone marks of Chinese in Latin letters.
pub(super) fn has_tones(text: &str) -> bool {
    text.contains(|c| "āēīōūǖǎěǐǒǔǚǘǜáéíóúàèìòù".contains(c))
}

fn is_code(text: &str, digits: usize, letters: usize) -> bool {
    let is_sum =
        letters == 0 && !text.contains(['-', ':', '_']) || text.contains(['+', '=']) && digits < 5;
    let is_date = letters == 0 && digits >= 4 && text.matches('/').count() == 2;
    // `Unit 3`, or `Book 2 Unit 13`.
    let is_numbered =
        |word: &str| word.trim_end_matches(['.', ':']).ends_with(|c: char| c.is_ascii_digit());
    let is_label = is_numbered(text) && text.split(' ').skip(1).step_by(2).all(is_numbered);
    let is_id = !text.contains(' ') && 3 * digits >= letters;
    is_date || text.is_ascii() && !is_sum && (is_label || is_id)
}

/// Some alphabets borrow one of these letters, so a stress mark or two of them are needed.
fn is_phonetic(text: &str) -> bool {
    let mut marks = text.chars().filter(|&c| PHONETIC_LETTERS.contains(c) && !"æðθ".contains(c));
    let is_bopomofo = text.starts_with(|c| matches!(c, 'ㄅ'..='ㄩ' | '˙'));
    is_bopomofo
        || text.len() < 60
            && marks.next().is_some_and(|mark| "ˈˌːɪʊʌɑɒɜ".contains(mark) || marks.next().is_some())
}
