//! C and C++.

use std::cmp;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use super::{Failure, Invocation, Source, Workshop};
use crate::{CompileError, Language};

const HEADERS: [(&str, &str); 3] = [
    ("grader.h", include_str!("../../../glue/grader.h")),
    ("memory.h", include_str!("../../../glue/memory.h")),
    ("libc_names.h", include_str!("../../../glue/libc_names.h")),
];
const GRADER: &str = include_str!("../../../glue/grader.c");

/// What differs between the two languages.
struct Dialect {
    compilers: [&'static str; 3],
    extension: &'static str,
    /// Flags that let pass what the compilers of the contest's day did.
    lenience: &'static [&'static str],
}

const C: Dialect = Dialect {
    compilers: ["gcc", "cc", "clang"],
    extension: "c",
    lenience: &["-Wno-implicit-int", "-Wno-implicit-function-declaration"],
};
const CPP: Dialect =
    Dialect { compilers: ["g++", "c++", "clang++"], extension: "cpp", lenience: &["-fpermissive"] };

pub(super) fn build(source: &Source, workshop: &Workshop<'_>) -> Result<Invocation, Failure> {
    let dialect = if source.language == Language::C { C } else { CPP };
    for (name, text) in HEADERS {
        workshop.write(name, text)?;
    }
    // A copy is compiled, because a header beside the original would be found before ours.
    let copy = [line_directive(&source.name).as_bytes(), &source.text].concat();
    let solution = workshop.write(&format!("solution.{}", dialect.extension), copy)?;
    let grader = workshop.write(&format!("grader.{}", dialect.extension), GRADER)?;

    let compile = |file: &Path, header: &str| -> Command {
        let mut command = workshop.tool(&dialect.compilers);
        // Hidden, a global called `read` cannot stand in for the one that libraries call.
        command.args(["-O2", "-w", "-fvisibility=hidden"]).args(dialect.lenience);
        command.arg("-I").arg(workshop.folder.path()).arg("-iquote").arg(&source.folder);
        command.arg("-include").arg(workshop.path(header));
        command.arg("-c").arg(file).arg("-o").arg(file.with_extension("o"));
        command
    };
    let compile_solution =
        |header| workshop.run(compile(&solution, header).arg("-Dmain=memo_unused_main"));
    match compile_solution("grader.h") {
        // It may only be that a global shares its name with something in a system header.
        Err(Failure::Rejected(first)) => match compile_solution("libc_names.h") {
            Err(Failure::Rejected(second)) => {
                let shorter = cmp::min_by_key(first, second, |error| error.lines.len());
                return Err(advised(shorter, source));
            }
            second => second?,
        },
        first => first?,
    }
    workshop.run(&mut compile(&grader, "grader.h"))?;

    let program = workshop.path("solution");
    let mut link = workshop.tool(&dialect.compilers);
    link.args([grader, solution].map(|file| file.with_extension("o")));
    match workshop.run(link.args(["-lm", "-pthread", "-o"]).arg(&program)) {
        Err(Failure::Rejected(error)) => Err(advised(error, source)),
        linked => linked.map(|()| (program.into(), Vec::new())),
    }
}

/// Makes messages about the copy name the original.
fn line_directive(name: &str) -> String {
    let mut directive = String::from("#line 1 \"");
    for byte in name.bytes() {
        let _ = write!(directive, "\\{byte:03o}");
    }
    directive + "\"\n"
}

fn advised(error: CompileError, source: &Source) -> Failure {
    let says = |words: &[&str]| {
        error.lines.iter().any(|line| words.iter().all(|word| line.contains(word)))
    };
    let text = String::from_utf8_lossy(&source.text);
    let advice = if !text.contains("play") || says(&["undefined", "play"]) {
        Some(
            "define `void play()`, which the judge calls in place of main; or, if the program \
             speaks the line protocol, build it and run `memo judge -- ./PROGRAM`",
        )
    } else if says(&["multiple definition", "faceup"]) || says(&["duplicate", "faceup"]) {
        Some("the judge supplies faceup, so take your own out")
    } else {
        None
    };
    Failure::Rejected(CompileError { advice, ..error })
}
