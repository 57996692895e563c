//! Python.

use std::ffi::OsString;
use std::fs;

use super::Definition;
use crate::build::{BuildError, Builder, Invocation};
use crate::source::Syntax;
use crate::{Error, Limits};

pub(super) const PYTHON: Definition = Definition {
    name: "python",
    extensions: &["py"],
    template: include_str!("../../templates/memory.py"),
    tools: &["python3"],
    what_to_install: "Python 3 (python3)",
    variables: &["PYTHON", "PYTHONPATH", "PYTHONOPTIMIZE"],
    syntax: Syntax {
        comments: &[("#", "\n")],
        quotes: &["\"\"\"", "'''", "\"", "'"],
        escapes: true,
        ignores_case: false,
        function_words: &["def"],
        import_words: &["import", "from"],
    },
    reading_input: &["input (", "stdin"],
    reading_clock: &["time (", "now ("],
    how_to_define_play: "define `def play():`; or, if the program speaks the line protocol, run \
        `memo judge -- python3 FILE`",
    run_time_checks: None,
    build,
};

fn build(builder: &Builder<'_>) -> Result<Invocation, BuildError> {
    let Builder { source, folder, limits, .. } = builder;
    folder.write("solution.source", &source.text)?;
    let prepare = folder.write("prepare.py", include_str!("../../glue/prepare.py"))?;
    let grader = folder.write("grader.py", include_str!("../../glue/grader.py"))?;
    builder.run(builder.command().arg("-B").arg(prepare).arg(&source.path))?;

    // The real interpreter: a version manager's wrapper can take longer to start than a game.
    let interpreter = fs::read(folder.file("interpreter")).map_err(Error::Workshop)?;
    let mut args = vec!["-BS".into(), grader.into()];
    let limits = [limits.time.as_secs_f64(), limits.megabytes.into(), Limits::ENDLESS_CALLS as f64];
    args.extend(limits.map(|limit| limit.to_string().into()));
    Ok(Invocation::new(os_string(interpreter), args))
}

fn os_string(bytes: Vec<u8>) -> OsString {
    cfg_select! {
        unix => std::os::unix::ffi::OsStringExt::from_vec(bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned().into(),
    }
}
