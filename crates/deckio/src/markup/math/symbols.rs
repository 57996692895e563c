//! The names of TeX that school formulas use.

pub(super) const FONTS: &str = "mathrm mathit mathbf mathsf textbf textit operatorname";
pub(super) const FUNCTIONS: &str =
    "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln exp lim min max det gcd";

/// Each name, with its symbol joined on.
const SYMBOLS: &str = "alphaα betaβ gammaγ deltaδ epsilonε varepsilonε zetaζ etaη thetaθ iotaι \
    kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ phiϕ varphiφ chiχ psiψ omegaω \
    GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ \
    times× cdot· div÷ pm± mp∓ circ∘ degree° prime′ lt< gt> le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ \
    equiv≡ sim∼ cong≅ propto∝ perp⊥ parallel∥ angle∠ triangle△ infty∞ partial∂ nabla∇ hbarℏ \
    sum∑ prod∏ int∫ in∈ notin∉ subset⊂ subseteq⊆ cup∪ cap∩ emptyset∅ forall∀ exists∃ \
    neg¬ land∧ wedge∧ lor∨ vee∨ oplus⊕ mid| ldots… cdots⋯ dots… to→ rightarrow→ leftarrow← \
    leftrightarrow↔ Rightarrow⇒ implies⇒ Leftrightarrow⇔ iff⇔ rightleftharpoons⇌ uparrow↑ \
    downarrow↓ mathbbNℕ mathbbZℤ mathbbQℚ mathbbRℝ mathbbCℂ";

pub(super) fn named(name: &str) -> Option<&'static str> {
    let mut ends = SYMBOLS.split(' ').filter_map(|it| it.strip_prefix(name));
    ends.find(|symbol| symbol.chars().count() == 1)
}

pub(super) fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it == name)
}
