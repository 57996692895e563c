//! The page's size, how soon it shows a card, and how soon it answers a tap or a key.

use anyhow::{Result, bail};

use super::{Bench, Figure, Target};

pub(super) fn run(Bench { shell, .. }: &Bench<'_>) -> Result<Vec<Figure>> {
    let bytes = crate::web::build(shell)?.metadata()?.len();
    let printed = crate::web::run_tool(shell, "bench")?;
    let times: Vec<f64> = printed.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [engine, first_card, tap, key] = times[..] else { bail!("the timer printed `{printed}`") };
    let figure = |name: &str, value, most, detail| Figure {
        name: name.into(),
        value,
        target: Target::AtMost(most),
        detail,
    };
    Ok(vec![
        figure("page, MB", bytes as f64 / 1e6, 1.8, format!("{bytes} bytes")),
        figure(
            "first card, times the engine's start",
            first_card / engine,
            2.0,
            format!("{first_card:.0} ms against {engine:.0} ms"),
        ),
        figure("a tap, ms", tap, 90.0, "24 cards, with the processor slowed four times".into()),
        figure("a keystroke, ms", key, 100.0, "in a deck of 2,000 rows, slowed likewise".into()),
    ])
}
