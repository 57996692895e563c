//! `memo judge` against a contestant's own testing script, and a class against a shell loop.

use anyhow::{Result, ensure};
use xshell::cmd;

use super::measure::{race, race_for};
use super::{Bench, Figure, Target};

const STUDENTS: usize = 30;
const BOARDS: &str = "2000";

pub(super) fn run(bench: &Bench<'_>) -> Result<Vec<Figure>> {
    Ok(vec![one_solution(bench)?, class(bench)?])
}

fn one_solution(Bench { shell, memo, baselines, scratch }: &Bench<'_>) -> Result<Figure> {
    let solution = scratch.join("two_pass");
    cmd!(shell, "gcc -O2 {baselines}/two_pass.c -o {solution}").quiet().run()?;
    // memo plays its patterned boards, the adversary and its search on top of these.
    let [theirs, ours] = race([
        cmd!(shell, "python3 {baselines}/judge.py {BOARDS} {solution}").into(),
        cmd!(shell, "{memo} judge --seed 1 --games {BOARDS} -- {solution}").into(),
    ])?;
    Ok(Figure {
        name: "judge, times the baseline's speed".into(),
        value: theirs.seconds / ours.seconds,
        target: Target::AtLeast(3.0),
        detail: format!("{:.2} s against {:.2} s", ours.seconds, theirs.seconds),
    })
}

fn class(Bench { shell, memo, scratch, .. }: &Bench<'_>) -> Result<Figure> {
    let class = scratch.join("class");
    for student in 0..STUDENTS {
        shell.write_file(class.join(format!("{student:02}/memory.cpp")), contest_cpp(student))?;
    }
    let _inside = shell.push_dir(&class);
    let each = r#"for file in */memory.cpp; do "$0" judge --seed 1 "$file" || exit; done"#;
    // A round takes minutes, which evens out the noise by itself.
    let [looped, ours] = race_for(
        1,
        [cmd!(shell, "sh -c {each} {memo}").into(), cmd!(shell, "{memo} judge --seed 1 .").into()],
    )?;
    let accepted = ours.output_start.matches("accepted").count();
    ensure!(accepted == STUDENTS, "only {accepted} of the class were judged");
    Ok(Figure {
        name: "judge a class, times a shell loop's speed".into(),
        value: looped.seconds / ours.seconds,
        target: Target::AtLeast(2.1),
        detail: format!("{:.1} s against {:.1} s", ours.seconds, looped.seconds),
    })
}

/// A right solution, which starts at another card for each student.
fn contest_cpp(student: usize) -> String {
    format!(
        "#include <bits/stdc++.h>
        using namespace std;
        void play() {{
            map<char, vector<int>> cards;
            for (int step = 0; step < 50; step++) {{
                int card = (step + {student}) % 50 + 1;
                cards[faceup(card)].push_back(card);
            }}
            for (auto &pair : cards) for (int card : pair.second) faceup(card);
        }}"
    )
}
