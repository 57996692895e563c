//! Raised and lowered text as plain characters, so that ten squared does not read as `102`.

/// Where a run of text sits on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Position {
    #[default]
    Baseline,
    Raised,
    Lowered,
}

const PLAIN: &str = "0123456789+-−=() aehijklmnoprstuvxbcdfgwyz∘°′®™";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ᵃᵉʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛˣᵇᶜᵈᶠᵍʷʸᶻ°°′®™";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";
/// Word raises these as they are typed, and `1st` reads well as it is.
const ORDINAL_ENDINGS: [&str; 8] = ["", "st", "nd", "rd", "th", "er", "re", "ème"];

impl Position {
    /// From Office's `vertAlign`, or HTML's tag.
    pub(crate) fn named(name: &str) -> Self {
        match name {
            "superscript" | "sup" => Self::Raised,
            "subscript" | "sub" => Self::Lowered,
            _ => Self::Baseline,
        }
    }

    /// `text` in this position, if Unicode has all the characters for that.
    pub(crate) fn exactly(self, text: &str) -> Option<String> {
        let moved = if self == Self::Raised { RAISED } else { LOWERED };
        text.chars().map(|c| moved.chars().nth(PLAIN.chars().position(|own| own == c)?)).collect()
    }

    /// `text` in this position, or else as `^(…)` or `_(…)`.
    pub(crate) fn show(self, text: &str) -> String {
        if self == Self::Baseline || ORDINAL_ENDINGS.contains(&text.trim()) {
            return text.to_owned();
        }
        let mark = if self == Self::Raised { '^' } else { '_' };
        self.exactly(text).unwrap_or_else(|| format!("{mark}({text})"))
    }
}
