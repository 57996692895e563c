//! `cargo xtask site`: the page as an app that a static host serves, and that works offline.

use std::path::Path;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use xshell::Shell;

const PARTS: &str = "crates/web/site";
/// They lack `data-page`, so a saved game file leaves them behind.
const LINKS: &str = "<link rel=\"manifest\" href=\"manifest.webmanifest\">\n\
                     <link rel=\"apple-touch-icon\" href=\"icon-192.png\">\n</head>";

pub(crate) fn write(shell: &Shell, page: &Path) -> Result<()> {
    let (page, folder) = (shell.read_file(page)?, crate::target_dir(shell).join("site"));
    ensure!(
        page.contains(" base-uri") && page.contains("img-src "),
        "the page's policy has changed"
    );
    let page = page.replacen(" base-uri", " worker-src 'self'; manifest-src 'self'; base-uri", 1);
    let page = page.replacen("img-src ", "img-src 'self' ", 1).replacen("</head>", LINKS, 1);
    let worker = shell.read_file(Path::new(PARTS).join("worker.js"))?;
    let version = format!("{:x}", Sha256::digest(&page));
    shell.write_file(folder.join("worker.js"), worker.replace("{{version}}", &version))?;
    shell.write_file(folder.join("index.html"), page)?;
    shell.copy_file(Path::new(PARTS).join("manifest.webmanifest"), &folder)?;
    for side in [192, 512] {
        shell.write_file(folder.join(format!("icon-{side}.png")), icon(side)?)?;
    }
    println!("{}", folder.display());
    Ok(())
}

/// Two cards on a plain ground, within the middle that a launcher never crops.
fn icon(side: u32) -> Result<Vec<u8>> {
    const GROUND: [f32; 3] = [79.0, 70.0, 229.0];
    const CARDS: [([f32; 2], [f32; 3]); 2] =
        [([0.42, 0.46], [255.0; 3]), ([0.58, 0.54], [245.0, 158.0, 11.0])];
    let pixel = |index: u32| {
        let at = [index % side, index / side].map(|own| (own as f32 + 0.5) / side as f32);
        let paint = |below: [f32; 3], ([x, y], colour): ([f32; 2], [f32; 3])| {
            // How far the pixel is outside a rounded rectangle, which gives it a smooth edge.
            let outside =
                ((at[0] - x).abs() - 0.11).max(0.0).hypot(((at[1] - y).abs() - 0.17).max(0.0))
                    - 0.04;
            let cover = (0.5 - outside * side as f32).clamp(0.0, 1.0);
            [0, 1, 2].map(|part| below[part] + (colour[part] - below[part]) * cover)
        };
        CARDS.into_iter().fold(GROUND, paint).map(|part| part as u8)
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&Vec::from_iter((0..side * side).flat_map(pixel)))?;
    Ok(file)
}
