//! `memo clean` against openpyxl, on a large workbook.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::measure::race;
use super::{Bench, Figure, Target};

const ROWS: u64 = 200_000;
const OPENPYXL: &str = "openpyxl==3.1.5";

const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const MEDIA: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";

pub(super) fn run(Bench { shell, memo, baselines, scratch }: &Bench<'_>) -> Result<Vec<Figure>> {
    let workbook = scratch.join("workbook.xlsx");
    write_workbook(&workbook)?;
    let python = python_with_openpyxl(shell, scratch).context("while installing openpyxl")?;

    let [theirs, ours] = race([
        cmd!(shell, "{python} {baselines}/workbook.py {workbook}").into(),
        cmd!(shell, "{memo} clean {workbook}").into(),
    ])?;
    ensure!(
        (&theirs.output_start, theirs.output_bytes) == (&ours.output_start, ours.output_bytes),
        "memo and openpyxl read the workbook differently"
    );
    let speed = Figure {
        name: "workbook, times openpyxl's speed".into(),
        value: theirs.seconds / ours.seconds,
        target: Target::AtLeast(7.0),
        detail: format!("{:.3} s against {:.3} s", ours.seconds, theirs.seconds),
    };
    let memory = ours.megabytes.zip(theirs.megabytes).map(|(ours, theirs)| Figure {
        name: "workbook, peak MB".into(),
        value: ours,
        target: Target::AtMost(300.0),
        detail: format!("openpyxl takes {theirs:.0} MB"),
    });
    Ok([speed].into_iter().chain(memory).collect())
}

fn python_with_openpyxl(shell: &Shell, scratch: &Path) -> Result<PathBuf> {
    let venv = scratch.join("venv");
    let python = venv.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    cmd!(shell, "python3 -m venv {venv}").quiet().run()?;
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check {OPENPYXL}")
        .quiet()
        .run()?;
    Ok(python)
}

/// A header and two columns of different words, in shared strings as Excel saves them.
fn write_workbook(path: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(path)?);
    let options = SimpleFileOptions::default();
    for (name, xml) in small_parts() {
        archive.start_file(name, options)?;
        archive.write_all(xml.as_bytes())?;
    }

    archive.start_file("xl/sharedStrings.xml", options)?;
    let mut part = BufWriter::new(&mut archive);
    write!(part, r#"<sst xmlns="{MAIN}"><si><t>English</t></si><si><t>Spanish</t></si>"#)?;
    for row in 0..ROWS {
        write!(part, "<si><t>{}</t></si><si><t>{}ón</t></si>", word(2 * row), word(2 * row + 1))?;
    }
    write!(part, "</sst>")?;
    part.flush()?;
    drop(part);

    archive.start_file("xl/worksheets/sheet1.xml", options)?;
    let mut part = BufWriter::new(&mut archive);
    write!(part, r#"<worksheet xmlns="{MAIN}"><dimension ref="A1:B{}"/><sheetData>"#, ROWS + 1)?;
    for row in 1..=ROWS + 1 {
        write!(part, r#"<row r="{row}" spans="1:2">"#)?;
        for (column, string) in [('A', 2 * row - 2), ('B', 2 * row - 1)] {
            write!(part, r#"<c r="{column}{row}" t="s"><v>{string}</v></c>"#)?;
        }
        write!(part, "</row>")?;
    }
    write!(part, "</sheetData></worksheet>")?;
    part.flush()?;
    drop(part);
    archive.finish()?;
    Ok(())
}

fn small_parts() -> [(&'static str, String); 4] {
    let kind = |part, kind| {
        format!(r#"<Override PartName="/xl/{part}.xml" ContentType="{MEDIA}.{kind}+xml"/>"#)
    };
    let kinds = kind("workbook", "sheet.main")
        + &kind("worksheets/sheet1", "worksheet")
        + &kind("sharedStrings", "sharedStrings");
    let relations = |targets: &[(&str, &str)]| {
        let relation = |(kind, target): &(&str, &str)| {
            format!(r#"<Relationship Id="{kind}" Type="{RELATION}/{kind}" Target="{target}"/>"#)
        };
        let all: String = targets.iter().map(relation).collect();
        format!(r#"<Relationships xmlns="{PACKAGE}/relationships">{all}</Relationships>"#)
    };
    let sheets = r#"<sheets><sheet name="Words" sheetId="1" r:id="worksheet"/></sheets>"#;
    [
        (
            "[Content_Types].xml",
            format!(r#"<Types xmlns="{PACKAGE}/content-types">{kinds}</Types>"#),
        ),
        ("_rels/.rels", relations(&[("officeDocument", "xl/workbook.xml")])),
        (
            "xl/_rels/workbook.xml.rels",
            relations(&[
                ("worksheet", "worksheets/sheet1.xml"),
                ("sharedStrings", "sharedStrings.xml"),
            ]),
        ),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns="{MAIN}" xmlns:r="{RELATION}">{sheets}</workbook>"#),
        ),
    ]
}

/// Four syllables, which differ for each number below 50⁴.
fn word(number: u64) -> String {
    // A factor that shares none with 50 scatters the words without repeating one.
    let scattered = number * 2_654_435_761;
    let syllable = |place| {
        let digit = (scattered / 50_u64.pow(place) % 50) as usize;
        [b"bcdlmnprst"[digit / 5], b"aeiou"[digit % 5]].map(char::from)
    };
    (0..4).flat_map(syllable).collect()
}
