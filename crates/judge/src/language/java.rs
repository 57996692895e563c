//! Java.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Definition;
use crate::build::{BuildError, Builder, Invocation, Rejection, find_in_path};
use crate::source::{SourceFile, Syntax, Tokens};
use crate::{Error, Language, Limits, excerpt};

pub(super) const JAVA: Definition = Definition {
    name: "java",
    extensions: &["java"],
    template: include_str!("../../templates/Memory.java"),
    tools: &["javac"],
    what_to_install: "a JDK (javac and java; on Debian and Ubuntu, default-jdk-headless)",
    variables: &["JAVAC", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("/*", "*/")],
        quotes: &["\"\"\"", "\"", "'"],
        escapes: true,
        ignores_case: false,
        function_words: &[],
        import_words: &[],
    },
    reading_input: &["System . in"],
    reading_clock: &["currentTimeMillis", "now ("],
    how_to_define_play: "give the class a method `static void play()`, which the judge calls in \
        place of main",
    run_time_checks: None,
    build,
};

/// The cheapest collector to start, and no files outside the build's folder.
const LEAN: [&str; 3] =
    ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

fn build(builder: &Builder<'_>) -> Result<Invocation, BuildError> {
    let Builder { source, folder, limits, .. } = builder;
    let tokens = source.tokens();
    let outline = Outline::of(&tokens);
    let imports = imports(&tokens);
    let (head, rest) = source.text.split_at(outline.after_package);
    let text = [head, imports.as_bytes(), rest].concat();
    // javac wants a public class in a file of its name, and rejects even a comment in Latin-1.
    let copy = format!("{}.java", outline.public.or(outline.player).unwrap_or("Memory"));
    builder.write_copy(&copy, String::from_utf8_lossy(&text).as_bytes())?;
    folder.link_all("memo".as_ref(), &[])?;
    folder.write("memo/Judge.java", include_str!("../../glue/Judge.java"))?;
    let mut classes = builder.neighbours();
    classes
        .retain(|path| is_class_of_its_name(path) || (path.is_dir() && outline.package.is_empty()));
    folder.link_all(&PathBuf::from_iter(["own"].iter().chain(&outline.package)), &classes)?;

    let mut javac = builder.command();
    javac.current_dir(folder.path()).args(LEAN.map(|option| format!("-J{option}")));
    javac.args(["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    // The usual way to join strings takes as long to set up as the rest of a game.
    javac.args(["-XDstringConcat=inline", "-sourcepath", "own", "-cp", ".", "-d", "."]);
    let compiled = builder.run(javac.arg(&copy).arg("memo/Judge.java"));
    compiled.map_err(|error| error.edited(|rejection| rejection.hide(&imports)))?;
    let Some(player) = outline.player else {
        let name = excerpt::line(&source.name, usize::MAX);
        return Err(BuildError::Rejected(Rejection::saying(format!("{name} has no play()."))));
    };
    let player = [&outline.package[..], &[player]].concat().join(".");
    // Java cannot move the judge's pipes out of the solution's way, so a shell does.
    let redirect = r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >&2"#;
    let shell = ["-c".into(), redirect.into(), runtime(builder)?.into()];
    Ok(Invocation::new("/bin/sh", [&shell[..], &options(*limits, player)].concat()))
}

/// Puts `faceup` in scope, and the class that the solution looks for it in, if any.
fn imports(tokens: &Tokens<'_>) -> String {
    let mut members = vec!["faceup"];
    for (class, member) in [("grader", "grader"), ("Grader", "grader.Grader")] {
        let has = |phrase: String| tokens.find(&phrase).is_some();
        if has(format!("{class} . faceup")) && !has(format!("class {class}")) {
            members.push(member);
        }
    }
    members.iter().map(|member| format!("import static memo.Judge.{member};")).collect()
}

/// Whether `path` may be offered as a class. A solution in a file called `Math.java` may not.
fn is_class_of_its_name(path: &Path) -> bool {
    SourceFile::read_if(path, Language::Java)
        .is_some_and(|file| Outline::of(&file.tokens()).types.contains(&file.stem().as_str()))
}

/// The `java` that goes with the compiler, since an older one would refuse its classes.
fn runtime(builder: &Builder<'_>) -> Result<PathBuf, Error> {
    let compiler = find_in_path(&builder.tool.program).and_then(|path| path.canonicalize().ok());
    let beside = compiler.map(|path| path.with_file_name("java")).filter(|path| path.is_file());
    beside.or_else(|| find_in_path("java".as_ref())).ok_or_else(|| Error::MissingTool {
        language: Language::Java,
        tool: "java".into(),
        cause: ErrorKind::NotFound.into(),
    })
}

fn options(limits: Limits, player: String) -> Vec<OsString> {
    let megabytes = u64::from(limits.megabytes);
    // The heap starts small and grows only for what is live, so that garbage does not count. It
    // has room to pass the judge's limit, which then decides as in any other language.
    let heap = format!("-Xmx{}m", 2 * megabytes + 64);
    let stack_megabytes = (megabytes / 8).clamp(1, 512).to_string();
    let small = ["-Xms16m", "-Xmn8m", "-XX:MinHeapFreeRatio=10", &heap];
    let main = ["-cp", ".", "memo.Judge", &player, &stack_megabytes];
    [&LEAN[..], &small, &main].concat().into_iter().map(OsString::from).collect()
}

/// What a file declares at its top level.
#[derive(Debug, Default, PartialEq)]
struct Outline<'a> {
    package: Vec<&'a str>,
    /// Where in the text an import may go.
    after_package: usize,
    types: Vec<&'a str>,
    public: Option<&'a str>,
    /// The type that has `play`: the public one, if several do.
    player: Option<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(tokens: &Tokens<'a>) -> Self {
        let mut outline = Self::default();
        let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
        if tokens.is(0, "package")
            && let Some(end) = tokens.find(";")
        {
            outline.package = (1..end).filter_map(|at| tokens.get(at)).filter(is_name).collect();
            outline.after_package = tokens.offset(end).map_or(0, |at| at + 1);
        }
        let (mut depth, mut is_public) = (0_usize, false);
        for at in 0..tokens.len() {
            match (tokens.get(at).unwrap_or_default(), depth) {
                ("{", _) => depth += 1,
                ("}", _) => depth = depth.saturating_sub(1),
                ("public", 0) => is_public = true,
                ("class" | "interface" | "enum" | "record", 0) => {
                    let name = tokens.get(at + 1).filter(is_name);
                    outline.types.extend(name);
                    if std::mem::take(&mut is_public) {
                        outline.public = outline.public.or(name);
                    }
                }
                ("play", 1) if tokens.is(at + 2, ")") && tokens.defines_at(at, "play") => {
                    let current = outline.types.last().copied();
                    if outline.player.is_none() || current == outline.public {
                        outline.player = current;
                    }
                }
                _ => {}
            }
        }
        outline
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outline_finds_the_package_and_the_class_that_plays() {
        let text = "/* class No */ package a.b; class One { char c = '}'; void play(int n) {} }
            class Two { class Inner {} void play() {} } public final class Three {}";
        let expected = Outline {
            package: vec!["a", "b"],
            after_package: 27,
            types: vec!["One", "Two", "Three"],
            public: Some("Three"),
            player: Some("Two"),
        };
        assert_eq!(Outline::of(&Tokens::of(text.as_bytes(), &JAVA.syntax)), expected);
    }
}
