//! `cargo xtask web`: the page, as one file.

mod licences;
pub(crate) mod site;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
const PARTS: &str = "crates/web/page";

/// Builds the page, and gives its path.
pub(crate) fn build(shell: &Shell) -> Result<PathBuf> {
    add_target(shell)?;
    let target = crate::target_dir(shell);
    cmd!(shell, "cargo build --locked --package memo-web --profile web --target {TARGET}").run()?;
    let (glue, engine) = bind(&target.join(TARGET).join("web/memo_web.wasm"))?;

    let part = |name: &str| shell.read_file(Path::new(PARTS).join(name));
    let script = format!("{glue}{{\n{}\n}}", scripts(shell)?);
    ensure!(
        !script.contains("</script") && !script.contains("<!--"),
        "the script would end its element"
    );
    let mut page = part("memo.html")?;
    for (name, text) in [
        ("script-hash", format!("sha256-{}", STANDARD.encode(Sha256::digest(&script)))),
        ("style", parts(shell, "css")?.concat()),
        ("licences", packed(licences::notices(shell, TARGET)?.as_bytes())?),
        ("script", script),
        ("engine", packed(&engine)?),
    ] {
        page = page.replacen(&format!("{{{{{name}}}}}"), &text, 1);
    }
    let path = target.join("web/memo.html");
    shell.write_file(&path, page)?;
    Ok(path)
}

pub(crate) fn run(shell: &Shell, opens: bool) -> Result<()> {
    let path = build(shell)?;
    println!("{} ({} kB)", path.display(), path.metadata()?.len() / 1000);
    if opens {
        opener::open(&path).context("no browser opened; open that file in one")?;
    }
    Ok(())
}

/// Runs one of the scripts that drive the built page in Chromium, and gives what it prints.
pub(crate) fn run_tool(shell: &Shell, name: &str) -> Result<String> {
    let _inside = shell.push_dir("crates/web");
    if !shell.path_exists("node_modules") {
        cmd!(shell, "npm ci --silent").run().context("this needs Node.js and Chromium")?;
    }
    Ok(cmd!(shell, "node tools/{name}.js").read()?)
}

fn add_target(shell: &Shell) -> Result<()> {
    let folder = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
    if !Path::new(&folder).exists() {
        let remedy = format!(
            "the page needs Rust's standard library for {TARGET}; install it as you installed Rust"
        );
        cmd!(shell, "rustup target add {TARGET}").run().context(remedy)?;
    }
    Ok(())
}

/// The page's scripts as one. They are modules only so that their names can be checked.
fn scripts(shell: &Shell) -> Result<String> {
    let mut files = parts(shell, "js")?;
    files.sort_by_key(|file| file.contains("wasm_bindgen.start("));
    let lines = files.iter().flat_map(|file| file.lines()).map(str::trim_start);
    let is_code = |line: &&str| !line.starts_with("import ") && !line.starts_with("// ");
    Ok(lines
        .filter(is_code)
        .map(|line| line.trim_start_matches("export "))
        .collect::<Vec<_>>()
        .join("\n"))
}

/// The texts of the page's files with this extension, in the order of their names.
fn parts(shell: &Shell, extension: &str) -> Result<Vec<String>> {
    let mut files = shell.read_dir(PARTS)?;
    files.retain(|path| path.extension().is_some_and(|own| own == extension));
    Ok(files.iter().map(|path| shell.read_file(path)).collect::<Result<_, _>>()?)
}

/// gzip, which the browser undoes, and then base64.
fn packed(bytes: &[u8]) -> Result<String> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    Ok(STANDARD.encode(packer.finish()?))
}

/// The script that loads the module, and the module that it loads.
fn bind(module: &Path) -> Result<(String, Vec<u8>)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.typescript(false);
    let mut output =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    Ok((output.js().to_owned(), output.wasm_mut().emit_wasm()))
}
