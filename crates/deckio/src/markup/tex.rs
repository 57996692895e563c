//! The TeX formulas in a cell, as a card can show them: `$H_2O$` is `H₂O`. A fraction or a root
//! inside one would need brackets that the writer never typed, so such a formula stays as it is.

use crate::text::{is_among, position::Position, start_of};

/// These come off even where the formula stays.
const ANKI_TAGS: [[&str; 2]; 3] = [["[$]", "[/$]"], ["[$$]", "[/$$]"], ["[latex]", "[/latex]"]];
/// MathJax's brackets and Markdown's dollars, which prices, shell code and patterns have too.
const DELIMITERS: [[&str; 2]; 4] = [[r"\(", r"\)"], [r"\[", r"\]"], ["$$", "$$"], ["$", "$"]];
const FONTS: &str = "mathrm mathit mathbf mathsf textbf textit operatorname";
const FUNCTIONS: &str = "sin cos tan cot sec csc arcsin arccos arctan log ln exp lim min max gcd";
/// Each name, with its symbol joined on.
const SYMBOLS: &str = "alphaα betaβ gammaγ deltaδ epsilonε varepsilonε zetaζ etaη thetaθ iotaι \
    kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ phiϕ varphiφ chiχ psiψ omegaω GammaΓ \
    DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ times× cdot· div÷ pm± mp∓ circ∘ degree° \
    prime′ lt< gt> le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ equiv≡ sim∼ cong≅ propto∝ perp⊥ parallel∥ \
    angle∠ triangle△ infty∞ partial∂ nabla∇ hbarℏ sum∑ prod∏ int∫ in∈ notin∉ subset⊂ subseteq⊆ \
    cup∪ cap∩ emptyset∅ forall∀ exists∃ neg¬ land∧ wedge∧ lor∨ vee∨ oplus⊕ mid| ldots… cdots⋯ \
    dots… to→ rightarrow→ leftarrow← leftrightarrow↔ Rightarrow⇒ implies⇒ Leftrightarrow⇔ iff⇔ \
    rightleftharpoons⇌ uparrow↑ downarrow↓ mathbbNℕ mathbbZℤ mathbbQℚ mathbbRℝ mathbbCℂ";

pub(super) fn to_text(cell: &str) -> String {
    let (mut text, mut rest) = (String::new(), cell);
    while let Some(start) = rest.find(['$', '\\', '[']) {
        text += &rest[..start];
        rest = &rest[start..];
        // An escaped dollar opens nothing.
        let (source, length) = enclosed(rest).unzip();
        let (whole, after) =
            rest.split_at(length.unwrap_or(1 + usize::from(rest.starts_with(r"\$"))));
        let shown = source.and_then(|source| formula(source, whole == cell));
        text += shown.as_deref().unwrap_or(whole);
        rest = after;
    }
    ANKI_TAGS.iter().fold(text + rest, |text, [open, close]| {
        if text.contains(close) { text.replace(open, "").replace(close, "") } else { text }
    })
}

/// The formula that `text` starts with, and its length with its delimiters.
fn enclosed(text: &str) -> Option<(&str, usize)> {
    let mut delimiters = ANKI_TAGS.into_iter().chain(DELIMITERS);
    let [open, close] = delimiters.find(|[open, _]| text.starts_with(open))?;
    // No card could show a longer formula.
    let (source, _) = start_of(&text[open.len()..], 600).split_once(close)?;
    let length = open.len() + source.len() + close.len();
    // Pandoc's rule for dollars, which keeps most prices out.
    let is_closed = source.trim() == source && !text[length..].starts_with(char::is_alphanumeric);
    let is_named = source.split('\\').skip(1).any(|name| name.starts_with(char::is_alphabetic));
    let is_algebra = source.contains(char::is_lowercase)
        && source.split(|c: char| !c.is_alphabetic()).all(|word| word.len() <= 3)
        && source.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    let is_tex = is_named || source.contains(['^', '_']) || is_algebra && !source.contains('\\');
    (is_tex && (is_closed || open != "$" || is_named)).then_some((source, length))
}

/// `\frac{3}{4}` is `3/4` only if it `is_alone` in its cell.
fn formula(mut source: &str, is_alone: bool) -> Option<String> {
    let text = if let Some(terms) = source.trim().strip_prefix(r"\frac").filter(|_| is_alone) {
        source = terms;
        let mut number = || argument(&mut source)?.parse::<u32>().ok();
        format!("{}/{}", number()?, number()?)
    } else {
        sequence(&mut source)?
    };
    (source.is_empty() && !text.is_empty()).then_some(text)
}

/// Everything up to the end of the group.
fn sequence(rest: &mut &str) -> Option<String> {
    let mut text = String::new();
    while !rest.is_empty() && !rest.starts_with('}') {
        text += &atom(rest, &text)?;
    }
    Some(text.trim().to_owned())
}

fn argument(rest: &mut &str) -> Option<String> {
    *rest = rest.trim_start();
    let Some(inside) = rest.strip_prefix('{') else { return atom(rest, "") };
    *rest = inside;
    let text = sequence(rest)?;
    *rest = rest.strip_prefix('}')?;
    Some(text)
}

fn atom(rest: &mut &str, before: &str) -> Option<String> {
    let letters = rest.bytes().skip(1).take_while(u8::is_ascii_alphabetic).count();
    let length =
        if rest.starts_with('\\') { 1 + letters.max(1) } else { rest.ceil_char_boundary(1) };
    let (token, after) = rest.split_at_checked(length)?;
    *rest = after;
    let symbol = |name: &str| {
        let mut ends = SYMBOLS.split(' ').filter_map(|own| own.strip_prefix(name));
        ends.find(|symbol| symbol.chars().count() == 1).map(str::to_owned)
    };
    match (token, token.strip_prefix('\\')) {
        ("^", _) => Position::Raised.exactly(&argument(rest)?),
        ("_", _) => Position::Lowered.exactly(&argument(rest)?),
        ("" | "{" | "}" | "&" | "$", _) => None,
        ("~", _) | (_, Some("," | ";" | ":" | " " | "quad" | "qquad")) => Some(" ".to_owned()),
        (text, None) | (_, Some(text @ ("{" | "}" | "%" | "#" | "&" | "_" | "$"))) => {
            Some(text.into())
        }
        (_, Some("mathbb")) => symbol(&format!("mathbb{}", argument(rest)?)),
        (_, Some("text" | "textrm" | "mbox")) => {
            let words;
            (words, *rest) = after.strip_prefix('{')?.split_once('}')?;
            (!words.contains(['\\', '{'])).then(|| words.to_owned())
        }
        (_, Some(name)) if is_among(FONTS, name) => argument(rest),
        (_, Some(name)) if is_among(FUNCTIONS, name) => {
            let gap = |is_needed| if is_needed { " " } else { "" };
            let is_applied = after.starts_with(|c: char| c == '\\' || c.is_numeric());
            Some([gap(before.ends_with(char::is_alphanumeric)), name, gap(is_applied)].concat())
        }
        (_, Some(name)) => {
            let symbol = symbol(name)?;
            // The space in `\mu g` only ends the name.
            let next = after.strip_prefix(' ').filter(|next| next.starts_with(char::is_alphabetic));
            *rest = next.filter(|_| symbol.starts_with(char::is_alphabetic)).unwrap_or(after);
            Some(symbol)
        }
    }
}
