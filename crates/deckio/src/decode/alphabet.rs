//! Whether text in Latin letters could be real words. On a short list this tells more than the
//! letter frequencies that chardetng goes by.

/// The letters beyond ASCII of the languages that Windows-1252 serves.
pub(super) const WESTERN: &[&str] = &[
    "áéíóúüñ",          // Spanish
    "àâæçéèêëîïôœùûüÿ", // French
    "äöüßé",            // German
    "áàâãçéêíóôõúü",    // Portuguese
    "àèéìòùó",          // Italian
    CATALAN,
    "áäéèêëíïîóöôúüû", // Dutch and Afrikaans
    "åæøéóô",          // Danish and Norwegian
    "åäöéü",           // Swedish
    ESTONIAN,
    "áðéíóúýþæö", // Icelandic
    "áðíóúýæø",   // Faroese
];
const CATALAN: &str = "àçéèíïòóúü";
/// It covers Finnish too.
const ESTONIAN: &str = "äöõüšž";

pub(super) const CENTRAL: &[&str] = &[
    "ąćęłńóśźż",         // Polish
    "áčďéěíňóřšťúůýž",   // Czech
    "áäčďéíĺľňóôŕšťúýž", // Slovak
    "áéíóöőúüű",         // Hungarian
    "čćđšž",             // Croatian and Slovene
    "ăâîşţ",             // Romanian
];
pub(super) const TURKISH: &[&str] = &["çğıİöşüâîû"];
pub(super) const BALTIC: &[&str] = &["ąčęėįšųūž", "āčēģīķļņšūž"];

/// How well text fits a group of languages. Better is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    None,
    /// Nine words in ten are of some language of the group, or Western.
    Most,
    /// Every word is.
    Mixed,
    /// One language has all the words.
    OneLanguage,
}

pub(super) fn fit(text: &str, languages: &[&str]) -> Fit {
    let mut has_all = vec![true; languages.len()];
    let (mut words, mut strange) = (0, 0);
    for word in text.split(is_gap).filter(|word| !word.is_ascii()) {
        let word: Vec<char> = word.chars().collect();
        let mut is_known = WESTERN.iter().any(|letters| spells(letters, &word));
        for (letters, has_all) in languages.iter().zip(&mut has_all) {
            let is_spelt = spells(letters, &word);
            *has_all &= is_spelt;
            is_known |= is_spelt;
        }
        words += 1;
        strange += usize::from(!is_known);
    }
    match strange {
        0 if has_all.contains(&true) => Fit::OneLanguage,
        0 => Fit::Mixed,
        _ if 10 * strange <= words => Fit::Most,
        _ => Fit::None,
    }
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

/// Rules for the Western letters that other encodings' letters are most often misread as.
fn is_letter_in_place(letters: &str, before: &[char], c: char, after: &[char]) -> bool {
    let letter = |c: Option<&char>| c.copied().filter(|&c| is_letter(c)).map(lower);
    let (previous, next) = (letter(before.last()), letter(after.first()));
    let next_is = |choices: &str| next.is_some_and(|next| choices.contains(next));
    match c {
        'ì' | 'ù' => next.is_none(),
        'à' | 'ò' => next.is_none() || letters == CATALAN || previous.is_none() && c == 'à',
        'è' => !next.is_some_and(is_vowel) && (previous.is_some() || next_is("rst")),
        'õ' => next_is("e") || letters == ESTONIAN,
        'ã' => next.is_none() || next_is("oeimsz"),
        'ñ' => next.is_some_and(is_vowel) && previous.is_none_or(is_vowel),
        'û' => {
            next.is_some_and(|next| !is_vowel(next))
                || previous.is_some_and(|it| "dmr".contains(it))
        }
        'þ' => next.is_some_and(is_vowel) || next_is("jrv"),
        'ð' => previous.is_some_and(|it| is_vowel(it) || "fgrl".contains(it)),
        'œ' => next_is("uiadnst") && !before.last().is_some_and(|&it| is_vowel(it) && it != 'o'),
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
        // As in `km²`, `nº`, `°C` and `US£`.
        '²' | '³' | 'ª' | 'º' => before.len() <= 2 && (!precedes_letter || after.len() == 1),
        '°' | '€' | '£' => before.len() + after.len() <= 2,
        _ => !c.is_control() && c != '\u{FFFD}' && before.is_empty() && after.is_empty(),
    }
}
