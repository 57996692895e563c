//! Whether text in Latin letters could be real words. On a short list this tells more than the
//! letter frequencies that chardetng goes by.

/// The letters beyond ASCII of the languages that Windows-1252 serves.
pub(super) const WESTERN: &[&str] = &[
    "áéíóúüñ",          // Spanish
    "àâæçéèêëîïôœùûüÿ", // French
    "äöüßé",            // German
    PORTUGUESE,
    "àèéìòùó", // Italian
    CATALAN,
    "áäéèêëíïîóöôúüû", // Dutch and Afrikaans
    "åæøéóô",          // Danish and Norwegian
    "åäöéü",           // Swedish
    ESTONIAN,
    ICELANDIC,
    FAROESE,
];
const PORTUGUESE: &str = "áàâãçéêíóôõúü";
const ICELANDIC: &str = "áðéíóúýþæö";
const FAROESE: &str = "áðíóúýæø";
const CATALAN: &str = "àçéèíïòóúü";
/// It covers Finnish too.
const ESTONIAN: &str = "äöõüšž";

/// Hungarian and Turkish look like these when misread, and they are seldom one of two in a list.
const SELDOM_MIXED: [&str; 3] = [ESTONIAN, ICELANDIC, FAROESE];

pub(super) const CENTRAL: &[&str] = &[
    "ąćęłńóśźż",         // Polish
    "áčďéěíňóřšťúůýž",   // Czech
    "áäčďéíĺľňóôŕšťúýž", // Slovak
    "áéíóöőúüű",         // Hungarian
    "čćđšž",             // Croatian and Slovene
    "ăâîşţ",             // Romanian
];
pub(super) const TURKISH: &[&str] = &["çğıİöşüâîû"];
pub(super) const BALTIC: &[&str] = &["ąčęėįšųūž", "āčēģīķļņšūž", ESTONIAN];

/// How well text fits a group of languages. Better is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    None,
    /// Nine words in ten are of some language of the group, or Western.
    Most,
    /// Every word is, but only in an unlikely mixture of languages.
    OddlyMixed,
    /// Every word is of some language of the group.
    Mixed,
    /// One language has all the words.
    OneLanguage,
}

pub(super) fn fit(text: &str, languages: &[&str]) -> Fit {
    if languages == WESTERN && is_gaelic(text) {
        return Fit::OneLanguage;
    }
    let mut has_all = vec![true; languages.len()];
    let (mut words, mut strange, mut is_odd) = (0, 0, false);
    for word in text.split(is_gap).filter(|word| !word.is_ascii()) {
        let word: Vec<char> = word.chars().collect();
        let mut is_known = WESTERN.iter().any(|letters| spells(letters, &word));
        let mut is_usual = false;
        for (letters, has_all) in languages.iter().zip(&mut has_all) {
            let is_spelt = spells(letters, &word);
            *has_all &= is_spelt;
            is_known |= is_spelt;
            is_usual |= is_spelt && !SELDOM_MIXED.contains(letters);
        }
        words += 1;
        is_odd |= !is_usual;
        strange += usize::from(!is_known);
    }
    match strange {
        0 if has_all.contains(&true) => Fit::OneLanguage,
        0 if is_odd => Fit::OddlyMixed,
        0 => Fit::Mixed,
        _ if 10 * strange <= words => Fit::Most,
        _ => Fit::None,
    }
}

/// Scottish Gaelic puts a grave accent anywhere, as misread Czech does. But that has no `à`.
fn is_gaelic(text: &str) -> bool {
    let is_spelt = |run: &str| run.chars().count() <= 1 && "àèìòùÀÈÌÒÙéóá’".contains(run);
    text.contains(['à', 'À']) && text.split(|c: char| c.is_ascii()).all(is_spelt)
}

fn is_gap(c: char) -> bool {
    c.is_ascii() && !c.is_ascii_alphabetic() || c == '\u{A0}'
}

/// Whether each character beyond ASCII is one of `letters` or a sign, in a place where it can be.
fn spells(letters: &str, word: &[char]) -> bool {
    word.iter().enumerate().filter(|(_, c)| !c.is_ascii()).all(|(index, &c)| {
        let (before, after) = (&word[..index], &word[index + 1..]);
        if !is_letter(c) {
            return is_sign_in_place(before, c, after);
        }
        let follows_small = before.last().is_some_and(|it| it.is_lowercase());
        (letters.contains(c) || letters.contains(lower(c)))
            && !(c.is_uppercase() && follows_small)
            && (word.len() == 1 || is_letter_in_place(letters, before, lower(c), after))
    })
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !"ªºµƒ".contains(c)
}

fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

fn is_vowel(c: char) -> bool {
    "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüý".contains(c)
}

/// Rules for the letters that other encodings' letters are most often misread as.
fn is_letter_in_place(letters: &str, before: &[char], c: char, after: &[char]) -> bool {
    let letter = |c: Option<&char>| c.copied().filter(|&c| is_letter(c)).map(lower);
    let (previous, next) = (letter(before.last()), letter(after.first()));
    let next_is = |choices: &str| next.is_some_and(|next| choices.contains(next));
    let previous_is = |choices: &str| previous.is_some_and(|previous| choices.contains(previous));
    match c {
        'ì' | 'ù' => next.is_none(),
        'à' | 'ò' => next.is_none() || letters == CATALAN || previous.is_none() && c == 'à',
        'è' => {
            !next.is_some_and(is_vowel)
                && !next_is("k")
                && (previous.is_some() || next_is("rstx") || letters == CATALAN)
        }
        'õ' => next_is("e") || letters == ESTONIAN && next.is_some(),
        'â' => next_is("mn") || letters != PORTUGUESE,
        'ç' => next.is_none_or(is_vowel) || previous.is_none() || TURKISH.contains(&letters),
        'ø' => !next_is("áí"),
        'ğ' => previous.is_some_and(|it| is_vowel(it) || it == 'ı'),
        'ã' => next.is_none() && (before.len() == 1 || !previous_is("cps")) || next_is("oeimsz"),
        'ñ' => next.is_some_and(is_vowel) && previous.is_none_or(is_vowel),
        'û' => next_is("cdelmnprt") || previous_is("dmr") || TURKISH.contains(&letters),
        'ě' => previous_is("bdfmnptv"),
        'ŕ' => previous.is_some_and(|it| !is_vowel(it)) && !next.is_none_or(is_vowel),
        'ý' if letters == ICELANDIC || letters == FAROESE => {
            !before.iter().chain(after).any(|&it| "cqwz".contains(lower(it)))
        }
        'þ' => next.is_some_and(is_vowel) || next_is("jrv"),
        'ð' => previous.is_some_and(|it| is_vowel(it) || "fgrl".contains(it)),
        'œ' => next_is("uidlst") && !before.last().is_some_and(|&it| is_vowel(it) && it != 'o'),
        'ÿ' => previous.is_some_and(is_vowel),
        _ => true,
    }
}

fn is_sign_in_place(before: &[char], c: char, after: &[char]) -> bool {
    let follows_letter = before.last().is_some_and(|&it| is_letter(it));
    let precedes_letter = after.first().is_some_and(|&it| is_letter(it));
    match c {
        '’' | '´' | '–' | '—' | '…' | '·' | '×' | '÷' | '\u{AD}' => true,
        '‘' | '“' | '”' | '«' | '»' | '‹' | '›' => !(follows_letter && precedes_letter),
        '¿' | '¡' | '„' | '‚' | '•' | 'µ' => !follows_letter,
        '®' | '™' | '†' => !precedes_letter,
        '©' | '§' => !follows_letter && !after.first().is_some_and(|it| it.is_lowercase()),
        '¼' | '½' | '¾' => before.is_empty() && after.len() <= 2,
        // As in `km²`, `nº`, `°C` and `US£`.
        '²' | '³' | 'ª' | 'º' => before.len() <= 2 && (!precedes_letter || after.len() == 1),
        '°' | '€' | '£' => before.len() + after.len() <= 2,
        _ => !c.is_control() && c != '\u{FFFD}' && before.is_empty() && after.is_empty(),
    }
}
