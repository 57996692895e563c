//! C and C++.

use std::cell::Cell;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Definition, RunTimeChecks};
use crate::Language;
use crate::build::{BuildError, BuildFolder, Builder, Invocation, Rejection};
use crate::source::Syntax;

pub(super) const C: Definition = Definition {
    name: "c",
    extensions: &["c"],
    template: include_str!("../../templates/memory.c"),
    tools: &["gcc", "cc", "clang"],
    what_to_install: "a C compiler (gcc or clang)",
    variables: &["CC", "CPATH", "C_INCLUDE_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("/*", "*/")],
        quotes: &["\"", "'"],
        escapes: true,
        ignores_case: false,
        function_words: &[],
        import_words: &["include"],
    },
    reading_input: &["scanf (", "getchar (", "stdin", "cin", "read ("],
    reading_clock: &["time (", "clock (", "gettimeofday (", "clock_gettime (", ": now ("],
    how_to_define_play: "define `void play()`, which the judge calls in place of main; or, if the \
        program speaks the line protocol, build it and run `memo judge -- ./PROGRAM`",
    run_time_checks: Some(RunTimeChecks {
        option: "-fsanitize",
        advice: "a sanitizer can find the line: replay it with \
            CC=\"gcc -g -fsanitize=address,undefined\" before `memo`",
    }),
    build: |builder| build(builder, &C_DIALECT),
};

pub(super) const CPP: Definition = Definition {
    name: "cpp",
    // As compilers have it, a capital `.C` is C++.
    extensions: &["cpp", "cc", "cp", "cxx", "c++", "C"],
    template: include_str!("../../templates/memory.cpp"),
    tools: &["g++", "c++", "clang++"],
    what_to_install: "a C++ compiler (g++ or clang++)",
    variables: &["CXX", "CPATH", "CPLUS_INCLUDE_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"],
    run_time_checks: Some(RunTimeChecks {
        option: "-fsanitize",
        advice: "a sanitizer can find the line: replay it with \
            CXX=\"g++ -g -fsanitize=address,undefined\" before `memo`",
    }),
    build: |builder| build(builder, &CPP_DIALECT),
    ..C
};

const NO_MAIN: &str = "-Dmain=memo_unused_main";
const LIBC_NAMES: &str = include_str!("../../glue/libc_names.h");
const HEADERS: [(&str, &str); 3] = [
    ("grader.h", include_str!("../../glue/grader.h")),
    ("memory.h", include_str!("../../glue/memory.h")),
    ("libc_names.h", LIBC_NAMES),
];

/// What differs between building the two languages.
struct Dialect {
    extension: &'static str,
    /// Tried in turn, since each takes names that programs written for another use.
    standards: &'static [&'static str],
    /// Flags that let pass what the compilers of the contest's day did.
    lenience: &'static [&'static str],
}

const C_DIALECT: Dialect = Dialect {
    extension: "c",
    standards: &["-std=gnu17", "-std=gnu2x"],
    lenience: &[
        "-Wno-implicit-int",
        "-Wno-implicit-function-declaration",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-declaration-missing-parameter-type",
        "-Wno-return-mismatch",
        "-Wno-return-type",
    ],
};
const CPP_DIALECT: Dialect = Dialect {
    extension: "cpp",
    // `2a` is the name of C++20 that older compilers know too.
    standards: &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++14"],
    lenience: &["-fpermissive", "-Wno-narrowing", "-Wno-return-type"],
};

fn build(builder: &Builder<'_>, dialect: &Dialect) -> Result<Invocation, BuildError> {
    let Builder { source, folder, .. } = builder;
    for (name, text) in HEADERS {
        folder.write(name, text)?;
    }
    // A copy is compiled, because a header beside the original would be found before ours.
    let copy = [line_directive(&source.name).as_bytes(), &source.text].concat();
    let solution = folder.write(&format!("solution.{}", dialect.extension), copy)?;
    let grader = format!("grader.{}", dialect.extension);
    let grader = folder.write(&grader, include_str!("../../glue/grader.c"))?;

    compile_solution(builder, dialect, &solution)?;
    // Only then has `cout` a buffer of its own, and the header is slow to compile.
    let flush_cout = source.contains("sync_with_stdio").then_some("-DMEMO_FLUSH_COUT");
    builder.run(compile(builder, dialect, &grader, &folder.file("grader.h")).args(flush_cout))?;

    let program = folder.file("solution");
    let mut link = builder.command();
    // The grader comes first, so that its constructor runs before the solution's.
    link.args([grader, solution].map(|file| file.with_extension("o")));
    builder.run(link.args(["-lm", "-pthread", "-o"]).arg(&program))?;
    // A contest does not mind memory that is never freed.
    let defaults = &[("ASAN_OPTIONS", "detect_leaks=0")];
    Ok(Invocation { defaults, ..Invocation::new(program, Vec::new()) })
}

/// The compiler, with the options that every file gets.
fn compiler(builder: &Builder<'_>, dialect: &Dialect) -> Command {
    let mut command = builder.command();
    // Hidden, a global called `read` cannot stand in for the one that libraries call.
    command.args(["-O2", "-w", "-fvisibility=hidden"]).args(dialect.lenience);
    command
}

/// Compiles `file`, as if it began by including `header`.
fn compile(builder: &Builder<'_>, dialect: &Dialect, file: &Path, header: &Path) -> Command {
    let mut command = compiler(builder, dialect);
    command.arg("-I").arg(builder.folder.path()).arg("-iquote").arg(&builder.source.folder);
    command.arg("-include").arg(header).arg("-c").arg(file).arg("-o").arg(file.with_extension("o"));
    command
}

fn compile_solution(
    builder: &Builder<'_>,
    dialect: &Dialect,
    file: &Path,
) -> Result<(), BuildError> {
    let is_chosen =
        ["-std=", "--std", "-ansi"].iter().any(|option| builder.tool.has_option(option));
    let standards: Vec<_> =
        if is_chosen { vec![None] } else { dialect.standards.iter().copied().map(Some).collect() };
    let options = |standard: Option<&'static str>| standard.into_iter().chain([NO_MAIN]);
    let attempt = |standard, header: &Path| {
        builder.run(compile(builder, dialect, file, header).args(options(standard)))
    };
    // Only a short cut: whatever fails this way is judged the usual way.
    if let Some(header) = precompiled_library(builder, dialect, options(standards[0]))
        && attempt(standards[0], &header).is_ok()
    {
        return Ok(());
    }
    builder.first_that_builds(standards, |standard| {
        // It may only be that a global shares its name with something in a system header.
        let may_clash = Cell::new(true);
        let headers = ["grader.h", "libc_names.h"].into_iter().take_while(|_| may_clash.get());
        let review = |rejection: &mut Rejection| {
            drop_notes_on_options(&mut rejection.lines, dialect);
            may_clash.set(libc_names().any(|name| rejection.says(name)));
        };
        builder.first_that_builds(headers, |header| {
            attempt(standard, &builder.folder.file(header)).map_err(|error| error.edited(review))
        })
    })
}

/// A header with the whole C++ library, compiled once for a class. It is only for a solution that
/// starts by including just that, and so cannot tell the difference.
fn precompiled_library<'a>(
    builder: &Builder<'_>,
    dialect: &Dialect,
    options: impl Iterator<Item = &'a str>,
) -> Option<PathBuf> {
    const NAME: &str = "library.h";
    let tokens = builder.source.tokens();
    let start = if tokens.find("# include \"grader.h\"") == Some(0) { 3 } else { 0 };
    let includes_all = tokens.find("# include < bits / stdc + + . h >") == Some(start);
    if builder.source.language != Language::Cpp || !includes_all {
        return None;
    }
    let fill = |cache: &BuildFolder| {
        let text = [HEADERS[0].1, "#include <bits/stdc++.h>\n"].concat();
        cache.write(NAME, text).is_ok_and(|header| {
            let mut command = compiler(builder, dialect);
            command.args(options).args(["-x", "c++-header"]).arg(&header);
            builder.run(command.arg("-o").arg(header.with_added_extension("gch"))).is_ok()
        })
    };
    builder.cache.get(fill).map(|cache| cache.file(NAME))
}

fn libc_names() -> impl Iterator<Item = &'static str> {
    LIBC_NAMES.lines().filter_map(|line| line.strip_prefix("#undef "))
}

/// After an error, an older GCC lists the options that it does not know, which are the judge's.
fn drop_notes_on_options(lines: &mut Vec<String>, dialect: &Dialect) {
    let is_note = |line: &mut String| {
        line.starts_with("cc1") && dialect.lenience.iter().any(|option| line.contains(option))
    };
    while lines.len() > 1 && lines.pop_if(|it| is_note(it) || it == "At top level:").is_some() {}
}

/// Makes messages about the copy name the original.
fn line_directive(name: &str) -> String {
    let mut directive = String::from("#line 1 \"");
    for byte in name.bytes() {
        let _ = write!(directive, "\\{byte:03o}");
    }
    directive + "\"\n"
}
