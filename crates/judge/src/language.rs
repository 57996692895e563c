//! The languages that the judge supplies `faceup` for.

use std::path::Path;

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
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::C, Self::Cpp, Self::Pascal, Self::Python];

    /// The language that the extension of `path` stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            // As compilers have it, a capital `.C` is C++.
            "c" if extension == "c" => Some(Self::C),
            "c" | "cc" | "cp" | "cpp" | "cxx" | "c++" => Some(Self::Cpp),
            "pas" | "pp" => Some(Self::Pascal),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The name used in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Pascal => "pascal",
            Self::Python => "python",
        }
    }

    /// A file to start from. It builds and looks at every card, and leaves the matching to do.
    pub fn template(self) -> &'static str {
        match self {
            Self::C => include_str!("../templates/memory.c"),
            Self::Cpp => include_str!("../templates/memory.cpp"),
            Self::Pascal => include_str!("../templates/memory.pas"),
            Self::Python => include_str!("../templates/memory.py"),
        }
    }

    /// The environment variable that replaces the usual compiler or interpreter.
    pub(crate) fn tool_variable(self) -> &'static str {
        match self {
            Self::C => "CC",
            Self::Cpp => "CXX",
            Self::Pascal => "FPC",
            Self::Python => "PYTHON",
        }
    }

    pub(crate) fn what_to_install(self) -> &'static str {
        match self {
            Self::C => "a C compiler (gcc or clang)",
            Self::Cpp => "a C++ compiler (g++ or clang++)",
            Self::Pascal => "Free Pascal (fpc; on Debian and Ubuntu, fp-compiler)",
            Self::Python => "Python 3 (python3)",
        }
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
        assert_eq!([of("a.out"), of("cpp"), of("a.cpp.txt")], [None; 3]);
    }
}
