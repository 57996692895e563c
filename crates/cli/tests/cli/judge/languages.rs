//! Each language's template, filled in to earn each verdict.

use super::support::{TWICE, expect, files, judge, judge_line, with_tool};
use crate::support::Sandbox;

/// Code to put where a template says "Your turn".
pub(super) struct Language {
    pub(super) tool: &'static str,
    name: &'static str,
    pub(super) file: &'static str,
    pub(super) take_pairs: &'static str,
    /// Calls `faceup(CARD)`.
    call: &'static str,
    crash: &'static str,
    spin: &'static str,
    hog: &'static str,
}

pub(super) const C: Language = Language {
    tool: "gcc",
    name: "c",
    file: "memory.c",
    take_pairs: "for (int a = 1; a <= 50; a++) for (int b = 1; b < a; b++)
        if (letter[a] == letter[b]) faceup(a), faceup(b);",
    call: "faceup(CARD);",
    crash: "*(volatile int *)8 = 1;",
    spin: "for (volatile int i = 0;; i = 1) {}",
    hog: "static volatile char big[90 << 20]; for (;;) for (int i = 0; i < 90 << 20; i += 512) big[i]++;",
};
pub(super) const CPP: Language =
    Language { tool: "g++", name: "cpp", file: "memory.cpp", crash: "throw 1;", ..C };
pub(super) const PASCAL: Language = Language {
    tool: "fpc",
    name: "pascal",
    file: "memory.pas",
    take_pairs: "for card := 0 to 2499 do
        if (card div 50 < card mod 50) and (letter[card div 50 + 1] = letter[card mod 50 + 1]) then
        begin faceup(card div 50 + 1); faceup(card mod 50 + 1) end;",
    call: "faceup(CARD);",
    crash: "PLongint(8)^ := 1;",
    spin: "while true do;",
    hog: "while true do FillChar(GetMem(1000000)^, 1000000, 1);",
};
pub(super) const PYTHON: Language = Language {
    tool: "python3",
    name: "python",
    file: "memory.py",
    take_pairs: "[faceup(card) for card in sorted(letter, key=letter.get)];",
    call: "faceup(CARD);",
    crash: "letter[0]",
    spin: "while True: pass",
    hog: "[b'x' * (card * 10000) for _ in range(1000)]",
};
pub(super) const JAVA: Language = Language {
    tool: "javac",
    name: "java",
    file: "Memory.java",
    take_pairs: "for (int a = 1; a <= 50; a++) for (int b = 1; b < a; b++)
        if (letter[a] == letter[b]) { faceup(a); faceup(b); }",
    call: "faceup(CARD);",
    crash: "letter[51] = 0;",
    spin: "while (true) {}",
    hog: "for (Object all = null;;) all = new Object[] {all, new byte[100000]};",
};
pub(super) const RUST: Language = Language {
    tool: "rustc",
    name: "rust",
    file: "memory.rs",
    take_pairs: "for a in 1..=50 { for b in 1..a {
        if letter[a] == letter[b] { faceup(a); faceup(b); } } }",
    call: "faceup(CARD);",
    crash: "letter[letter[1] as usize] = ' ';",
    spin: "loop {}",
    hog: "loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); }",
};

impl Language {
    pub(super) fn filled(&self, sandbox: &Sandbox, code: &str) -> String {
        let template = judge(sandbox, &["--template", self.name]).stdout;
        let line = template.lines().find(|line| line.contains("Your turn")).unwrap();
        template.replace(line.trim_start(), code)
    }

    fn earns_every_verdict(&self) {
        let Some(sandbox) = with_tool(self.tool) else { return };
        let call = |card| self.call.replace("CARD", card);
        let one_too_many = self.take_pairs.to_owned() + &call("1");
        let cases = [
            (self.take_pairs, "", "accepted", "in 100 calls"),
            (&one_too_many, "", "too-many-calls", "in 101 calls"),
            ("", "", "stopped-early", "0 of the 25 candies"),
            (&call("51"), "", "out-of-range", "no card 51"),
            (&call("7").repeat(2), "", "already-face-up", "Card 7"),
            (self.crash, "", "crashed", "faceup(50) shows Y"),
            (self.spin, "--time-limit 0.5", "time-limit", "0.5 s of processor time"),
            (self.hog, "--memory-limit 80", "memory-limit", "80 MB"),
            ("no such thing", "", "compile-error", self.file),
        ];
        for (code, flags, verdict, words) in cases {
            sandbox.write(self.file, self.filled(&sandbox, code));
            let ran = judge_line(&sandbox, &format!("--board {TWICE} {flags} {}", self.file));
            expect(&ran, verdict, words);
            assert!(!ran.stdout.contains("memo-judge-"), "{}", ran.stdout);
        }
        assert_eq!(files(&sandbox, "."), [self.file, "tmp"]);
    }
}

#[test]
fn c() {
    C.earns_every_verdict();
}

#[test]
fn cpp() {
    CPP.earns_every_verdict();
}

#[test]
fn pascal() {
    PASCAL.earns_every_verdict();
}

#[test]
fn python() {
    PYTHON.earns_every_verdict();
}

#[test]
fn java() {
    JAVA.earns_every_verdict();
}

#[test]
fn rust() {
    RUST.earns_every_verdict();
}

#[test]
fn a_newcomer_goes_from_the_template_to_100() {
    let Some(sandbox) = with_tool("g++") else { return };
    sandbox.write("memory.cpp", judge_line(&sandbox, "--template cpp").stdout);
    insta::assert_snapshot!("template", judge_line(&sandbox, "memory.cpp --seed 1").stdout);
    sandbox.write("memory.cpp", CPP.filled(&sandbox, CPP.take_pairs));
    expect(&judge_line(&sandbox, "memory.cpp"), "accepted", "Played 446 boards");
}
