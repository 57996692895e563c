//! The TeX formulas in a cell, as a card can show them: `$H_2O$` is `H₂O`.

mod formula;
mod symbols;

/// No card could show a formula of more bytes.
const REACH: usize = 600;

/// These come off even where the formula stays.
const ANKI_TAGS: [[&str; 2]; 3] = [["[$]", "[/$]"], ["[$$]", "[/$$]"], ["[latex]", "[/latex]"]];
/// MathJax's brackets and Markdown's dollars, which prices, shell code and patterns have too.
const DELIMITERS: [[&str; 2]; 4] = [[r"\(", r"\)"], [r"\[", r"\]"], ["$$", "$$"], ["$", "$"]];

/// `cell` with each formula as plain text. One that plain text cannot show stays as it is.
pub(super) fn to_text(cell: &str) -> String {
    let whole = enclosed(cell).filter(|&(_, length)| length == cell.len());
    if let Some(fraction) = whole.and_then(|(source, _)| formula::bare_fraction(source)) {
        return fraction;
    }
    let (mut text, mut rest) = (String::new(), cell);
    while let Some(start) = rest.find(['$', '\\', '[']) {
        text += &rest[..start];
        rest = &rest[start..];
        // An escaped dollar opens nothing.
        let skipped = if rest.starts_with(r"\$") { 2 } else { 1 };
        let (source, length) = enclosed(rest).unzip();
        let (whole, after) = rest.split_at(length.unwrap_or(skipped));
        text += source.and_then(formula::to_text).as_deref().unwrap_or(whole);
        rest = after;
    }
    ANKI_TAGS.iter().fold(text + rest, |text, [open, close]| {
        let is_tagged = text.contains(open) && text.contains(close);
        if is_tagged { text.replace(open, "").replace(close, "") } else { text }
    })
}

/// Whether `label` still has a command with an argument, such as `\sqrt{2}`.
pub(crate) fn has_tex(label: &str) -> bool {
    label.split('\\').skip(1).any(|after| {
        let rest = after.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        after.len() - rest.len() > 2 && rest.starts_with('{')
    })
}

/// The formula that `text` starts with, and its length with its delimiters.
fn enclosed(text: &str) -> Option<(&str, usize)> {
    let mut delimiters = ANKI_TAGS.into_iter().chain(DELIMITERS);
    let [open, close] = delimiters.find(|[open, _]| text.starts_with(open))?;
    let inside = &text[open.len()..text.floor_char_boundary(REACH)];
    let source = &inside[..inside.find(close)?];
    let length = open.len() + source.len() + close.len();
    // Pandoc's rule for dollars, which keeps most prices out.
    let is_closed = open != "$"
        || source.trim() == source && !text[length..].starts_with(|c: char| c.is_ascii_digit());
    let is_apart = open == "$" && !text[length..].starts_with(char::is_alphanumeric);
    (is_closed && (is_like_tex(source) || is_apart && is_algebra(source)))
        .then_some((source, length))
}

/// Whether `source` is one letter, or has a script or a named command.
fn is_like_tex(source: &str) -> bool {
    matches!(source.as_bytes(), [letter] if letter.is_ascii_alphabetic())
        || source.contains(['^', '_'])
        || source.split('\\').skip(1).any(|it| it.starts_with(char::is_alphabetic))
}

/// Whether `source` is like `4a` or `y = mx + b`, and not what stands between two prices.
fn is_algebra(source: &str) -> bool {
    let is_amount = source.starts_with(char::is_numeric) && source.ends_with(char::is_uppercase);
    let is_quotient_or_difference =
        source.contains(['-', '/']) && source.contains(char::is_lowercase);
    let is_product =
        source.len() <= 3 && source.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    source.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(' || c == '-')
        && source.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')')
        && source.chars().all(|c| c.is_ascii_alphanumeric() || " +-=<>/*().,'".contains(c))
        && source.split(|c: char| !c.is_alphabetic()).all(|word| word.len() <= 3)
        && (is_product
            || (source.contains(['+', '=', '<', '>']) || is_quotient_or_difference) && !is_amount)
}

#[cfg(test)]
mod tests {
    use super::{has_tex, to_text};

    #[test]
    fn formulas_read_as_plain_text() {
        for (cell, shown) in [
            (r"Vitamin $B_{6}$, $x$.", "Vitamin B₆, x."),
            ("$4a$, $ab$ and $F = ma$", "4a, ab and F = ma"),
            ("$a-b$ or $a/b$", "a-b or a/b"),
            ("Solve $2(x + 1) = 8$.", "Solve 2(x + 1) = 8."),
            (r"H$_2$O and Na$^+$", "H₂O and Na⁺"),
            (r"$25^{\circ}C$ or $90^\circ$", "25°C or 90°"),
            (r"$2 \mu g \times 10^{-3}$", "2 μg × 10⁻³"),
            (r"\(\pi r^2\) \[a \le b\] $$ \text{mass} \to m $$", "πr² a ≤ b mass → m"),
            (r"[$]\frac{3}{4}[/$]", "3/4"),
            (r"[$]\sqrt{2}[/$]", r"\sqrt{2}"),
            (r"$2\sin\theta$, $\ln x$", "2 sin θ, ln x"),
            (r"$\{x \in \mathbb{R}\}$", "{x ∈ ℝ}"),
        ] {
            assert_eq!(to_text(cell), shown);
        }
    }

    #[test]
    fn prices_and_code_stay() {
        for cell in [
            "from $5 to $10, or $5-$10",
            "5$ or 10$, US$/R$",
            "$1 = 1.5 A$",
            "$20 (US$), $5-10$",
            "$x=1,$y=2; $a=b$c; 5$ + tax = 6$; $5 + tax = 6 US$",
            "$_GET[$key], $_GET/$_POST, $a+$b, ${a}${b}, $(a)$(b), $my_a$b",
            "^a$|^b$, or $$a and $$b",
            "$A$1:$B$2",
            r"$Id$, $(cmd)$'\n'",
            r"\$x$ and \[kæt\]",
            r"\(abc\), \[[^]]*\], \(a\{2\}\), \(\w\+\)",
            "$, $$, $$$, $$$$",
        ] {
            assert_eq!(to_text(cell), cell);
            assert!(!has_tex(cell), "{cell}");
        }
    }

    #[test]
    fn what_would_need_brackets_stays() {
        for cell in [
            r"$\begin{cases} a \\ b \end{cases}$",
            r"$1{\frac{1}{2}}$",
            r"1$\frac{1}{2}$",
            r"$\frac{PV}{nRT}$",
            r"$\sin\frac{x}{2}$",
            r"$\sqrt{x^2}$",
        ] {
            assert_eq!(to_text(cell), cell);
            assert!(has_tex(cell), "{cell}");
        }
        for cell in ["${x^2}^3$", "$x^{2^3}$", r"$e^{i\pi}$"] {
            assert_eq!(to_text(cell), cell);
        }
    }
}
