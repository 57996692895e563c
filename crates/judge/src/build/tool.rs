//! The compiler or interpreter that the user has, or has asked for.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::Language;

#[derive(Clone)]
pub(crate) struct Tool {
    pub(crate) program: OsString,
    options: Vec<OsString>,
}

impl Tool {
    /// The command in the language's variable, or else the first usual one that is installed.
    pub(crate) fn of(language: Language) -> Self {
        let chosen = env::var_os(language.tool_variable()).unwrap_or_default();
        let mut words = words(chosen).into_iter();
        let program = words.next().unwrap_or_else(|| {
            let usual = language.definition().tools;
            let installed = usual.iter().find(|name| find_in_path(name.as_ref()).is_some());
            installed.or(usual.first()).map(OsString::from).unwrap_or_default()
        });
        // A relative path must still hold if the tool is run in another folder.
        let program = match path::absolute(&program) {
            Ok(absolute) if program.as_encoded_bytes().contains(&b'/') => absolute.into(),
            _ => program,
        };
        Self { program, options: words.collect() }
    }

    /// Takes `option` out of the user's, and gives its value.
    pub(crate) fn take_option(&mut self, option: &str) -> Option<OsString> {
        let joined = format!("{option}=");
        let value_in = |word: &OsString| Some(word.to_str()?.strip_prefix(&joined)?.into());
        let at = self.options.iter().position(|word| word == option || value_in(word).is_some())?;
        let word = self.options.remove(at);
        value_in(&word).or_else(|| (at < self.options.len()).then(|| self.options.remove(at)))
    }

    /// The tool with its options, and with its own temporary files in `folder`.
    pub(crate) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.options).env("TMPDIR", folder);
        command
    }

    /// Whether the user gave an option that starts like this.
    pub(crate) fn has_option(&self, start: &str) -> bool {
        self.options.iter().any(|option| option.as_encoded_bytes().starts_with(start.as_bytes()))
    }
}

/// The file that a shell would run for `program`, which is a bare name or an absolute path.
pub(crate) fn find_in_path(program: &OsStr) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|file| file.is_file())
}

/// A setting such as `ccache gcc` as a shell would split it, unless it is one path with spaces.
fn words(setting: OsString) -> Vec<OsString> {
    let split = setting.to_str().filter(|text| !Path::new(text).is_file()).and_then(shlex::split);
    match split {
        Some(words) => words.into_iter().map(OsString::from).collect(),
        None => vec![setting],
    }
}
