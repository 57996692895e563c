//! The languages that the judge supplies `faceup` for. Each has a module here, which describes it
//! and builds it, with its glue in `glue/` and its template in `templates/`.

mod c_family;
mod java;
mod pascal;
mod python;
mod rust;

use std::path::Path;

use memo_core::text::listed;

use crate::build::{BuildError, Builder, Invocation};
use crate::files::Upload;
use crate::source::Syntax;

/// A language whose source files the judge can build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// C, built by `$CC`.
    C,
    /// C++, built by `$CXX`.
    Cpp,
    /// Free Pascal, built by `$FPC`.
    Pascal,
    /// Python 3, run by `$PYTHON`.
    Python,
    /// Java, built by `$JAVAC`.
    Java,
    /// Rust, built by `$RUSTC`.
    Rust,
}

/// All that the judge knows of a language.
pub(crate) struct Definition {
    name: &'static str,
    /// The usual one first.
    extensions: &'static [&'static str],
    template: &'static str,
    /// The usual compilers or interpreters, in order of preference.
    pub(crate) tools: &'static [&'static str],
    pub(crate) what_to_install: &'static str,
    /// The variable that replaces the usual tool, then any that the tools themselves obey.
    variables: &'static [&'static str],
    pub(crate) syntax: Syntax,
    /// Phrases that read standard input.
    pub(crate) reading_input: &'static [&'static str],
    /// Phrases that read the clock, as a seed often does.
    pub(crate) reading_clock: &'static [&'static str],
    /// Advice for a file that has no `play`.
    pub(crate) how_to_define_play: &'static str,
    /// For a language whose crashes do not explain themselves.
    pub(crate) run_time_checks: Option<RunTimeChecks>,
    pub(crate) build: fn(&Builder<'_>) -> Result<Invocation, BuildError>,
}

/// How a compiler is asked to catch a mistake where it is made.
pub(crate) struct RunTimeChecks {
    /// The start of the option, by which it is known to be on already.
    pub(crate) option: &'static str,
    pub(crate) advice: &'static str,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] =
        &[Self::C, Self::Cpp, Self::Pascal, Self::Python, Self::Java, Self::Rust];

    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::C => &c_family::C,
            Self::Cpp => &c_family::CPP,
            Self::Pascal => &pascal::PASCAL,
            Self::Python => &python::PYTHON,
            Self::Java => &java::JAVA,
            Self::Rust => &rust::RUST,
        }
    }

    /// The language that the extension of `path` stands for. A last `.txt` is passed over.
    pub fn of(path: &Path) -> Option<Self> {
        let upload = Upload::of(path);
        let extension = upload.original().extension()?.to_str()?;
        let having = |extension: &str| {
            Self::ALL.iter().copied().find(|it| it.definition().extensions.contains(&extension))
        };
        having(extension).or_else(|| having(&extension.to_ascii_lowercase()))
    }

    /// The name used in flags.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// A file to start from. It builds and looks at every card, and leaves the matching to do.
    pub fn template(self) -> &'static str {
        self.definition().template
    }

    /// The environment variables that change how a solution is built or run, and so may change
    /// its verdict. The first replaces the usual compiler or interpreter.
    pub fn variables(self) -> &'static [&'static str] {
        self.definition().variables
    }

    pub(crate) fn tool_variable(self) -> &'static str {
        self.variables()[0]
    }

    /// Such as ".c, .cpp or .pas".
    pub(crate) fn usual_extensions() -> String {
        listed(Self::ALL.iter().map(|it| format!(".{}", it.definition().extensions[0])), "or")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extension_decides_in_either_case() {
        let of = |name| Language::of(Path::new(name));
        assert_eq!(of("a.c"), Some(Language::C));
        for name in ["a.C", "a.cc", "a.cxx", "a.CPP", "a.c++", "a.py.cpp"] {
            assert_eq!(of(name), Some(Language::Cpp), "{name}");
        }
        assert_eq!(of("MEMORY.PAS"), Some(Language::Pascal));
        assert_eq!(of("a.Py"), Some(Language::Python));
        assert_eq!([of("A.java"), of("a.rs")], [Some(Language::Java), Some(Language::Rust)]);
        assert_eq!([of("a.out"), of("cpp"), of("c.txt")], [None; 3]);
        assert_eq!(of("a.cpp.txt"), Some(Language::Cpp));
    }
}
