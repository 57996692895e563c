//! The languages that cards can be read in: their names, and which voice suits each.

use memo_deckio::Plan;

/// A tag, its English name, and what else a header may call it.
pub(crate) const LANGUAGES: [(&str, &str, &str); 45] = [
    ("ar", "Arabic", "العربية عربي arabe árabe arabisch"),
    ("bn", "Bengali", "বাংলা bangla"),
    ("bg", "Bulgarian", "български"),
    ("yue", "Cantonese", "粵語 粤语 廣東話"),
    ("ca", "Catalan", "català catalán"),
    ("zh", "Chinese", "mandarin 中文 汉语 漢語 普通话 中国語 hanzi chinois chino chinesisch"),
    ("hr", "Croatian", "hrvatski"),
    ("cs", "Czech", "čeština česky"),
    ("da", "Danish", "dansk"),
    ("nl", "Dutch", "nederlands néerlandais niederländisch"),
    (
        "en",
        "English",
        "anglais inglés ingles inglês inglese englisch engels engelsk engelska angielski \
         английский 英語 英语 英文 영어 الإنجليزية إنجليزي",
    ),
    ("en-GB", "English (UK)", ""),
    ("en-US", "English (US)", ""),
    ("fil", "Filipino", "tagalog"),
    ("fi", "Finnish", "suomi"),
    ("fr", "French", "français francais francés francês francese französisch frans"),
    ("fr-CA", "French (Canada)", ""),
    ("de", "German", "deutsch allemand alemán alemão tedesco duits niemiecki немецкий"),
    ("el", "Greek", "ελληνικά"),
    ("he", "Hebrew", "עברית"),
    ("hi", "Hindi", "हिन्दी हिंदी"),
    ("hu", "Hungarian", "magyar"),
    ("id", "Indonesian", "indonesia"),
    ("ga", "Irish", "gaeilge"),
    ("it", "Italian", "italiano italien italienisch"),
    ("ja", "Japanese", "日本語 日语 kanji hiragana katakana japonais japonés japanisch"),
    ("ko", "Korean", "한국어 hangul"),
    ("nb", "Norwegian", "norsk bokmål"),
    ("fa", "Persian", "فارسی farsi"),
    ("pl", "Polish", "polski"),
    ("pt", "Portuguese", "português portugues portugués portugais"),
    ("pt-BR", "Portuguese (Brazil)", ""),
    ("pt-PT", "Portuguese (Portugal)", ""),
    ("ro", "Romanian", "română"),
    ("ru", "Russian", "русский russe ruso russisch"),
    ("es", "Spanish", "español espanol castellano espagnol espanhol spagnolo spanisch spaans"),
    ("es-MX", "Spanish (Mexico)", ""),
    ("es-ES", "Spanish (Spain)", ""),
    ("sv", "Swedish", "svenska"),
    ("th", "Thai", "ไทย ภาษาไทย"),
    ("tr", "Turkish", "türkçe"),
    ("uk", "Ukrainian", "українська"),
    ("ur", "Urdu", "اردو"),
    ("vi", "Vietnamese", "việt"),
    ("cy", "Welsh", "cymraeg"),
];

/// The English name of `tag`, or else as much of the tag as a real one has.
pub(crate) fn name_of(tag: &str) -> String {
    match LANGUAGES.iter().find(|it| it.0 == tag) {
        Some(language) => language.1.to_owned(),
        None => tag.chars().take(20).collect(),
    }
}

/// The language that the header names for the front (0) or the back (1).
pub(crate) fn guess(plan: &Plan, side: usize) -> Option<&'static str> {
    let sides = plan.sides.as_ref()?.to_string();
    let number: usize = sides.split(',').nth(side)?.split('+').next()?.parse().ok()?;
    named_in(plan.columns.iter().find(|it| it.number == number)?.name.as_ref()?)
}

fn named_in(header: &str) -> Option<&'static str> {
    let header = header.trim().to_lowercase();
    // A tag counts only alone, since `de` and `en` are words too. A column called `ID` holds numbers.
    let tagged = LANGUAGES.iter().find(|it| it.0.eq_ignore_ascii_case(&header) && it.0 != "id");
    let named = |word: &str| {
        LANGUAGES.iter().find(|(_, name, others)| {
            name.eq_ignore_ascii_case(word) || others.split_whitespace().any(|it| it == word)
        })
    };
    let mut words = header.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    tagged.or_else(|| words.find_map(named)).map(|it| it.0)
}

/// Of the tags of some `voices`, the first that is `wanted`, or else of its language.
pub(super) fn best_voice<'a>(voices: &'a [String], wanted: &str) -> Option<&'a String> {
    let (language, region) = parts(wanted);
    let exact = voices.iter().find(|it| parts(it) == (language.clone(), region.clone()));
    exact.or_else(|| voices.iter().find(|it| parts(it).0 == language))
}

/// A tag's language and region, however a system spells them.
fn parts(tag: &str) -> (String, String) {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_']);
    let (language, region) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let language = match (language, region) {
        ("zh", "hk") => "yue",
        ("cmn", _) => "zh",
        ("no", _) => "nb",
        ("iw", _) => "he",
        ("in", _) => "id",
        ("tl", _) => "fil",
        _ => language,
    };
    (language.to_owned(), region.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_names_a_language_in_a_word_or_as_a_whole_tag() {
        let headers =
            ["Word (FRENCH)", "Español", "日本語", "हिन्दी", "pt-br", "nom de ville", "ID"];
        let tags = headers.map(|it| named_in(it).unwrap_or("none"));
        assert_eq!(tags, ["fr", "es", "ja", "hi", "pt-BR", "none", "none"]);
    }

    #[test]
    fn a_voice_of_another_region_will_do_but_cantonese_is_not_mandarin() {
        let voices = ["es-ES", "es_MX", "zh-HK", "fil-PH"].map(str::to_owned);
        let best = ["es-MX", "es-AR", "es", "yue", "zh", "fi", ""]
            .map(|it| best_voice(&voices, it).map_or("none", String::as_str));
        assert_eq!(best, ["es_MX", "es-ES", "es-ES", "zh-HK", "none", "none", "none"]);
    }
}
