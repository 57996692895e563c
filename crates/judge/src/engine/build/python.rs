//! Python.

use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStringExt;

use super::{Failure, Invocation, Source, Workshop};
use crate::Error;

pub(super) fn build(source: &Source, workshop: &Workshop<'_>) -> Result<Invocation, Failure> {
    workshop.write("solution.source", &source.text)?;
    let prepare = workshop.write("prepare.py", include_str!("../../../glue/prepare.py"))?;
    let grader = workshop.write("grader.py", include_str!("../../../glue/grader.py"))?;

    let mut command = workshop.tool(&["python3"]);
    workshop.run(command.arg("-B").arg(prepare).arg(&source.name))?;

    // The real interpreter: a version manager's wrapper can take longer to start than a game.
    let interpreter = fs::read(workshop.path("interpreter")).map_err(Error::Workshop)?;
    let args = vec!["-BS".into(), grader.into(), source.folder.clone().into()];
    Ok((OsString::from_vec(interpreter), args))
}
