//! Free Pascal.

use std::ffi::OsString;

use memo_core::text::printable;

use super::{Failure, Invocation, Source, Workshop};

/// The unit's file must have this name, whatever the original is called.
const UNIT: &str = "memory.pas";

pub(super) fn build(source: &Source, workshop: &Workshop<'_>) -> Result<Invocation, Failure> {
    workshop.write(UNIT, &source.text)?;
    workshop.write("graderlib.pas", include_str!("../../../glue/graderlib.pas"))?;
    workshop.write("grader.pas", include_str!("../../../glue/grader.pas"))?;

    let mut command = workshop.tool(&["fpc"]);
    // fpc looks in its working folder first, so a stale graderlib beside the original loses.
    command.current_dir(workshop.folder.path());
    // No banner, errors only, line numbers in a crash, any unit name, and all output here.
    command.args(["-l-", "-v0", "-ve", "-O2", "-gl", "-Un", "-FU.", "-FE."]);
    for search_path in ["-Fu", "-Fi"] {
        command.arg(OsString::from_iter([search_path.as_ref(), source.folder.as_os_str()]));
    }
    match workshop.run(command.arg("grader.pas")) {
        Err(Failure::Rejected(mut error)) => {
            let says = |words| error.lines.iter().any(|line| line.contains(words));
            if says("\"UNIT\" expected") || says("not found \"play\"") {
                error.advice = Some(
                    "a solution is a unit whose interface has `procedure play;`: \
                     `memo judge --template pascal` prints one",
                );
            }
            for line in &mut error.lines {
                if let Some(rest) = line.strip_prefix(UNIT) {
                    *line = format!("{}{rest}", printable(&source.name));
                }
            }
            Err(Failure::Rejected(error))
        }
        built => built.map(|()| (workshop.path("grader").into(), Vec::new())),
    }
}
