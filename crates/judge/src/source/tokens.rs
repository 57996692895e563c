//! A rough reading of source code: enough to find a name, and never to reject a program.

/// How a language writes what is not code, and the few things that the judge looks for.
pub(crate) struct Syntax {
    /// What opens each kind of comment, and what closes it.
    pub(crate) comments: &'static [(&'static str, &'static str)],
    /// What opens and closes a string, longest first. One of a single character ends with its line.
    pub(crate) quotes: &'static [&'static str],
    /// Whether a backslash in a string takes the next character with it.
    pub(crate) escapes: bool,
    pub(crate) ignores_case: bool,
    /// The words before the name of a function. Without any, a body in braces follows the name.
    pub(crate) function_words: &'static [&'static str],
    /// The words that bring in another file. Without any, naming it is enough.
    pub(crate) import_words: &'static [&'static str],
}

/// The names, strings and signs of a file, without its comments and numbers.
pub(crate) struct Tokens<'a> {
    text: &'a [u8],
    tokens: Vec<&'a [u8]>,
    syntax: &'static Syntax,
}

impl<'a> Tokens<'a> {
    pub(crate) fn of(text: &'a [u8], syntax: &'static Syntax) -> Self {
        let (mut rest, mut tokens) = (text, Vec::new());
        while let Some(&first) = rest.first() {
            let comment = comment_length(rest, syntax);
            let length = comment.or_else(|| string_length(rest, syntax)).unwrap_or_else(|| {
                rest.iter().take_while(|&&byte| is_in_name(byte)).count().max(1)
            });
            if comment.is_none() && !first.is_ascii_whitespace() && !first.is_ascii_digit() {
                tokens.push(&rest[..length]);
            }
            rest = &rest[length..];
        }
        Self { text, tokens, syntax }
    }

    pub(crate) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(crate) fn get(&self, index: usize) -> Option<&'a str> {
        str::from_utf8(self.tokens.get(index)?).ok()
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    /// Where in the text the token at `index` starts.
    pub(crate) fn offset(&self, index: usize) -> Option<usize> {
        self.text.element_offset(self.tokens.get(index)?.first()?)
    }

    pub(crate) fn is(&self, index: usize, word: &str) -> bool {
        self.tokens.get(index).is_some_and(|&token| {
            token == word.as_bytes()
                || (self.syntax.ignores_case && token.eq_ignore_ascii_case(word.as_bytes()))
        })
    }

    pub(crate) fn is_any(&self, index: usize, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(index, word))
    }

    /// Where `phrase` first is. Spaces part its tokens.
    pub(crate) fn find(&self, phrase: &str) -> Option<usize> {
        (0..self.len()).find(|&at| (at..).zip(phrase.split(' ')).all(|(at, it)| self.is(at, it)))
    }

    pub(crate) fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.find(phrase).is_some())
    }

    pub(crate) fn defines(&self, function: &str) -> bool {
        (0..self.len()).any(|at| self.defines_at(at, function))
    }

    pub(crate) fn defines_at(&self, at: usize, function: &str) -> bool {
        const MOST_PARAMETER_TOKENS: usize = 32;
        if !self.is(at, function) {
            return false;
        }
        if !self.syntax.function_words.is_empty() {
            return at > 0 && self.is_any(at - 1, self.syntax.function_words);
        }
        let close = (at..at + MOST_PARAMETER_TOKENS).find(|&at| self.is(at, ")"));
        self.is(at + 1, "(")
            && close.is_some_and(|at| self.is_any(at + 1, &["{", "throws", "noexcept", "try"]))
    }

    /// Whether the file brings in a module, or a file, of this name.
    pub(crate) fn imports(&self, name: &str) -> bool {
        let words = self.syntax.import_words;
        let quoted = format!("\"{name}\"");
        let mut in_list = words.is_empty();
        (0..self.len()).any(|at| {
            let found = in_list && self.is_any(at, &[name, &quoted]);
            let goes_on = in_list && (self.is(at, ",") || self.is(at + 1, ","));
            in_list = words.is_empty() || goes_on || self.is_any(at, words);
            found
        })
    }
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

fn comment_length(text: &[u8], syntax: &Syntax) -> Option<usize> {
    let (open, close) = syntax.comments.iter().find(|it| text.starts_with(it.0.as_bytes()))?;
    let end = text[open.len()..].windows(close.len()).position(|it| it == close.as_bytes());
    Some(end.map_or(text.len(), |end| open.len() + end + close.len()))
}

fn string_length(text: &[u8], syntax: &Syntax) -> Option<usize> {
    let quote = syntax.quotes.iter().find(|quote| text.starts_with(quote.as_bytes()))?;
    let mut at = quote.len();
    while let Some(&byte) = text.get(at) {
        if text[at..].starts_with(quote.as_bytes()) {
            return Some(at + quote.len());
        }
        if byte == b'\n' && quote.len() == 1 {
            return Some(at);
        }
        at += if byte == b'\\' && syntax.escapes { 2 } else { 1 };
    }
    Some(text.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Language::{self, C, Java, Pascal, Python, Rust};

    fn tokens(language: Language, text: &str) -> Tokens<'_> {
        Tokens::of(text.as_bytes(), &language.definition().syntax)
    }

    #[test]
    fn a_definition_is_told_from_a_call_a_comment_and_a_string() {
        for (language, defining, mentioning) in [
            (C, "char c = '\"'; void play(void)\n{}", "void play(); /* play() {} */ f(play()) {"),
            (Java, "void play() throws E {}", "s = \"\"\"\nplay() {\"\"\"; // play() {"),
            (Pascal, "s := '\\'; PROCEDURE Play;", "{ procedure play } (* procedure play *) play;"),
            (Python, "'\\''\ndef play():", "'''\ndef play():''' # def play\ndef Play(): play()"),
            (Rust, "fn f<'a>() {} fn play() {}", "fn display() { play(); \"fn play\" }"),
        ] {
            assert!(tokens(language, defining).defines("play"), "{defining}");
            assert!(!tokens(language, mentioning).defines("play"), "{mentioning}");
        }
    }

    #[test]
    fn an_import_is_told_from_a_variable() {
        for (language, text, name) in [
            (C, "#include \"own.c\"\nint x;", "own.c"),
            (Pascal, "uses graderlib, Own; var x", "own"),
            (Python, "import os, own\nx = 1", "own"),
            (Rust, "mod own; let x", "own"),
        ] {
            let tokens = tokens(language, text);
            assert!(tokens.imports(name) && !tokens.imports("x"), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_gives_tokens_in_order(text in r#"[a1 \n"'\\/*(){}#é]{0,40}"#) {
            for &language in Language::ALL {
                let tokens = tokens(language, &text);
                let offsets: Vec<_> = (0..tokens.len()).map(|at| tokens.offset(at).unwrap()).collect();
                prop_assert!(offsets.is_sorted_by(|one, next| one < next));
            }
        }
    }
}
