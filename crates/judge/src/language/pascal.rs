//! Free Pascal.

use std::ffi::OsString;
use std::path::Path;

use super::{Definition, RunTimeChecks};
use crate::build::{BuildError, Builder, Invocation, Rejection};
use crate::source::{SourceFile, Syntax};

pub(super) const PASCAL: Definition = Definition {
    name: "pascal",
    extensions: &["pas", "pp"],
    template: include_str!("../../templates/memory.pas"),
    tools: &["fpc"],
    what_to_install: "Free Pascal (fpc; on Debian and Ubuntu, fp-compiler)",
    variables: &["FPC", "PPC_CONFIG_PATH"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("{", "}"), ("(*", "*)")],
        quotes: &["'"],
        escapes: false,
        ignores_case: true,
        function_words: &["procedure", "function"],
        import_words: &["uses"],
    },
    reading_input: &["readln", "read"],
    reading_clock: &["randomize"],
    how_to_define_play: "a solution is a unit whose interface has `procedure play;`: \
        `memo judge --template pascal` prints one",
    run_time_checks: Some(RunTimeChecks {
        option: "-Cr",
        advice: "range checks can find the mistake: replay it with FPC=\"fpc -Cr\" before `memo`",
    }),
    build,
};

fn build(builder: &Builder<'_>) -> Result<Invocation, BuildError> {
    let Builder { source, folder, .. } = builder;
    // The unit's file must have this name, whatever the original is called.
    builder.write_copy("memory.pas", &without_clash(source))?;
    folder.write("graderlib.pas", include_str!("../../glue/graderlib.pas"))?;
    folder.write("memo_main.pas", include_str!("../../glue/memo_main.pas"))?;
    let mut units = builder.neighbours();
    units.retain(|path| is_unit_of_its_name(path, source));
    folder.link_all("units".as_ref(), &units)?;

    let mut command = builder.command();
    // fpc looks in its working folder first, so a stale graderlib beside the original loses.
    command.current_dir(folder.path());
    // No banner, errors only, line numbers in a crash, any unit name, and all output here.
    command.args(["-l-", "-v0", "-ve", "-O2", "-gl", "-Un", "-FU.", "-FE.", "-Fuunits"]);
    command.arg(OsString::from_iter(["-Fi".as_ref(), source.folder.as_os_str()]));
    let advise = |rejection: &mut Rejection| {
        if rejection.says("\"UNIT\" expected") || rejection.says("not found \"play\"") {
            rejection.advice = Some(PASCAL.how_to_define_play);
        }
    };
    builder.run(command.arg("memo_main.pas")).map_err(|error| error.edited(advise))?;
    Ok(Invocation::new(folder.file("memo_main"), Vec::new()))
}

/// The text, with the unit renamed if it shares its name with one that it uses.
fn without_clash(source: &SourceFile) -> Vec<u8> {
    let (tokens, mut text) = (source.tokens(), source.text.clone());
    if tokens.is(0, "unit")
        && let Some((name, start)) = tokens.get(1).zip(tokens.offset(1))
        && tokens.imports(name)
    {
        text.splice(start..start + name.len(), *b"memory");
    }
    text
}

/// Whether `path` may be offered as a unit. A solution in a file called `math.pas` may not: the
/// compiler would take it for the unit `math`, and never finish if it also uses that.
fn is_unit_of_its_name(path: &Path, solution: &SourceFile) -> bool {
    match path.extension().and_then(|it| it.to_str()) {
        Some("ppu" | "o") => path.file_stem() != solution.path.file_stem(),
        _ => SourceFile::read_if(path, solution.language).is_some_and(|unit| {
            let (tokens, name) = (unit.tokens(), unit.stem());
            tokens.is(0, "unit") && tokens.is(1, &name) && !tokens.imports(&name)
        }),
    }
}
