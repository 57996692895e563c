//! Rust.

use super::Definition;
use crate::build::{BuildError, Builder, Invocation};
use crate::source::Syntax;

pub(super) const RUST: Definition = Definition {
    name: "rust",
    extensions: &["rs"],
    template: include_str!("../../templates/memory.rs"),
    tools: &["rustc"],
    what_to_install: "Rust (rustc)",
    variables: &["RUSTC", "RUSTUP_TOOLCHAIN"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("/*", "*/")],
        // An apostrophe may as well start a lifetime.
        quotes: &["\""],
        escapes: true,
        ignores_case: false,
        function_words: &["fn"],
        import_words: &["mod"],
    },
    reading_input: &["stdin"],
    reading_clock: &["SystemTime"],
    how_to_define_play: "define `fn play()`, which the judge calls in place of main",
    run_time_checks: None,
    build,
};

/// Follows the solution, so that its lines keep their numbers. What a `*` imports gives way to
/// anything of the same name that the solution has.
const ENDING: &str =
    "\n#[path = \"../memo_glue.rs\"] pub mod memo_glue; use memo_glue::prelude::*; // memo judge\n";

fn build(builder: &Builder<'_>) -> Result<Invocation, BuildError> {
    let Builder { source, folder, tool, .. } = builder;
    let tokens = source.tokens();
    let mut modules = builder.neighbours();
    modules.retain(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        name != "grader" && tokens.imports(&name)
    });
    folder.link_all("src".as_ref(), &modules)?;
    folder.write("src/grader.rs", "pub use crate::memo_glue::faceup;")?;
    folder.write("memo_glue.rs", include_str!("../../glue/memo_glue.rs"))?;
    folder.write("main.rs", include_str!("../../glue/memo_main.rs"))?;
    builder.write_copy("src/memo_solution.rs", &[&source.text, ENDING.as_bytes()].concat())?;

    // The user's edition is for the solution, and not for the program round it.
    let mut tool = tool.clone();
    let chosen = tool.take_option("--edition");
    let editions = chosen.map_or_else(|| vec!["2021".into(), "2024".into()], |it| vec![it]);
    let rustc = || {
        let mut command = tool.command(folder.path());
        command.current_dir(folder.path()).args(["--cap-lints=allow", "--color=never"]);
        command
    };
    // As a library, the solution may have a `main` of its own.
    builder.first_that_builds(editions, |edition| {
        let mut command = rustc();
        command.arg("--edition").arg(edition);
        command.args(["-Copt-level=2", "--crate-type=rlib", "--crate-name=solution"]);
        builder.run(command.arg("src/memo_solution.rs"))
    })?;
    let mut link = rustc();
    // The library's own debugging information takes longer to link than the rest.
    link.args((!tool.has_option("-g")).then_some("-Cstrip=debuginfo"));
    builder.run(link.args(["--extern=solution=libsolution.rlib", "main.rs"]))?;
    Ok(Invocation::new(folder.file("main"), Vec::new()))
}
