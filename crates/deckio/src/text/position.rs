//! Raised and lowered text as plain characters, so that ten squared does not read as `102`.

/// Where a run of text sits on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Position {
    #[default]
    Baseline,
    Raised,
    Lowered,
}

/// Characters, above what they become.
const RAISED: [&str; 2] = [
    "0123456789+-−=() abcdefghijklmnoprstuvwxyz∘°′®™",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°°′®™",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−=() aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];
/// Word raises these as they are typed, and `1st` reads well as it is.
const ORDINAL_ENDINGS: [&str; 7] = ["st", "nd", "rd", "th", "er", "re", "ème"];

impl Position {
    /// From the value of Office's `vertAlign`.
    pub(crate) fn named(name: &str) -> Self {
        match name {
            "superscript" => Self::Raised,
            "subscript" => Self::Lowered,
            _ => Self::Baseline,
        }
    }

    /// `text` in this position, if Unicode has all the characters for that.
    pub(crate) fn exactly(self, text: &str) -> Option<String> {
        let [plain, moved] = match self {
            Self::Baseline => return Some(text.to_owned()),
            Self::Raised => RAISED,
            Self::Lowered => LOWERED,
        };
        let moved = |c| plain.chars().zip(moved.chars()).find(|pair| pair.0 == c);
        text.chars().map(|c| moved(c).map(|pair| pair.1)).collect()
    }

    /// `text` in this position, or else as `^(…)` or `_(…)`.
    pub(crate) fn show(self, text: &str) -> String {
        if text.trim().is_empty() || ORDINAL_ENDINGS.contains(&text.trim()) {
            return text.to_owned();
        }
        let mark = if self == Self::Raised { '^' } else { '_' };
        self.exactly(text).unwrap_or_else(|| format!("{mark}({text})"))
    }
}
