//! `memo analyze`.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use memo_core::text::{count, grouped};
use memo_core::{Rules, Shape};
use memo_solver::{Analysis, AnalysisError, Duel, Exact, Policy};
use serde::Serialize;

use crate::flags::choice::one_of;
use crate::flags::game::{Game, GameFlags};
use crate::flags::reading::ReadingFlags;
use crate::output::{Output, histogram, style};
use crate::status::Status;

/// The most rows of best moves that are printed.
const DUEL_ROWS: usize = 26;

const EXAMPLES: &str = "\
Examples:
  memo analyze --size 16 --rules classic
  memo analyze playing-cards --strategy greedy
  memo analyze --size 16 --duel";

/// Give the exact odds of best play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// optimal or greedy [default: optimal]
    #[arg(long, value_name = "S", hide_possible_values = true)]
    #[arg(value_parser = one_of(Policy::ALL, Policy::name))]
    strategy: Option<Policy>,
    /// Solve the game for two players
    #[arg(long, conflicts_with = "strategy")]
    duel: bool,
    /// Print the answers as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingFlags,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    ensure!(
        !args.duel || args.game.rules.is_none_or(|rules| rules == Rules::Table),
        "two players always play by the table rules; leave out --rules with --duel"
    );
    let mut game = args.game.resolve(&args.reading)?;
    // Exact answers cannot depend on chance, so a draw is always the one of seed 0.
    let deck = game.deck(0)?;
    if args.duel {
        duel(out, &game, deck.shape(), args.json)?;
    } else {
        solo(out, &game, deck.shape(), args.strategy.unwrap_or(Policy::Optimal), args.json)?;
    }
    Ok(Status::Yes)
}

fn refusal(game: &Game, error: AnalysisError) -> anyhow::Error {
    let remedy = match error {
        AnalysisError::DuelNeedsRigorous => "draw distinct faces from it with --size",
        _ => "use a smaller --size, or estimate with `memo simulate`",
    };
    anyhow!("{}: {error}; {remedy}", game.deck_text())
}

/// `4.333333333 (exactly 13/3)`.
fn exact_text(number: &Exact, unit: &str) -> String {
    let decimal = format!("{} {unit}", grouped(format_args!("{:.9}", number.value)));
    match &number.fraction {
        Some(fraction) => format!("{decimal} (exactly {fraction})"),
        None => decimal,
    }
}

#[derive(Serialize)]
struct SoloJson<'a> {
    size: usize,
    rules: &'static str,
    strategy: &'static str,
    mean: f64,
    mean_exact: Option<&'a str>,
    best: u64,
    worst: Option<u64>,
    distribution: Option<BTreeMap<u64, f64>>,
}

fn solo(out: &mut Output, game: &Game, shape: &Shape, policy: Policy, json: bool) -> Result<()> {
    let analysis = Analysis::new(shape, game.rules, policy).map_err(|it| refusal(game, it))?;
    let chances = analysis.distribution.as_ref().map(|it| it.iter().collect::<BTreeMap<_, _>>());
    let strategy = policy.name();
    if json {
        return Ok(out.json(&SoloJson {
            size: shape.cards(),
            rules: game.rules.name(),
            strategy,
            mean: analysis.mean.value,
            mean_exact: analysis.mean.fraction.as_deref(),
            best: analysis.best,
            worst: analysis.worst,
            distribution: chances,
        })?);
    }
    let case = |guesses: u64| {
        let mut text = count(guesses, "guess");
        if game.rules == Rules::Ioi {
            text += &format!(" ({})", count(2 * guesses, "call"));
        }
        match chances.as_ref().and_then(|chances| chances.get(&guesses)) {
            Some(&chance) if chance >= 0.001 => format!("{text}, with probability {chance:.4}"),
            Some(&chance) if chance > 0.0 => format!("{text}, with probability {chance:.1e}"),
            _ => text,
        }
    };
    out.field("Deck", game.deck_text())?;
    out.field("Rules", game.rules)?;
    out.field("Strategy", strategy)?;
    out.field("Mean", exact_text(&analysis.mean, "guesses"))?;
    out.field("Best", case(analysis.best))?;
    out.field("Worst", analysis.worst.map_or("not computed for a deck this large".into(), case))?;
    writeln!(out)?;
    match chances {
        Some(chances) => histogram::print(out, &Vec::from_iter(chances))?,
        None => writeln!(out, "For a histogram of a deck this large, use `memo simulate`.")?,
    }
    Ok(())
}

#[derive(Serialize)]
struct DuelJson<'a> {
    size: usize,
    lead: f64,
    lead_exact: Option<&'a str>,
    lead_without_passing: f64,
    lead_without_passing_exact: Option<&'a str>,
    best_moves: Vec<Vec<u8>>,
}

fn duel(out: &mut Output, game: &Game, shape: &Shape, json: bool) -> Result<()> {
    let duel = Duel::new(shape).map_err(|it| refusal(game, it))?;
    let best_moves = duel.best_moves.iter().map(|row| row.iter().map(|&it| it as u8).collect());
    let best_moves: Vec<Vec<u8>> = best_moves.collect();
    if json {
        return Ok(out.json(&DuelJson {
            size: shape.cards(),
            lead: duel.lead.value,
            lead_exact: duel.lead.fraction.as_deref(),
            lead_without_passing: duel.lead_without_passing.value,
            lead_without_passing_exact: duel.lead_without_passing.fraction.as_deref(),
            best_moves,
        })?);
    }
    out.field("Deck", game.deck_text())?;
    out.field("Players", "two with perfect memory; the lead is the first player's, on average")?;
    out.field("Lead", exact_text(&duel.lead, "pairs"))?;
    out.field("No passes", exact_text(&duel.lead_without_passing, "pairs"))?;
    writeln!(
        out,
        "\nThe best move, by pairs left (down) and single cards known (across):\n  \
         2  turn a new card and, unless you can match it, another new one\n  \
         1  turn a new card and, unless you can match it, a known one\n  \
         0  pass, by turning two known cards\n"
    )?;
    let rows = &best_moves[..best_moves.len().min(DUEL_ROWS)];
    let across: String = (0..rows.len()).map(|singles| format!("{singles:>3}")).collect();
    writeln!(out, "  {}", out.paint(style::STRONG, across))?;
    for (pairs, row) in (1..).zip(rows) {
        let moves: String = row.iter().map(|it| format!("{it:>3}")).collect();
        writeln!(out, "{}{moves}", out.paint(style::STRONG, format_args!("{pairs:>2}")))?;
    }
    if shape.pairs() > DUEL_ROWS {
        writeln!(out, "... and so on; --json lists up to {} pairs.", Duel::MAX_LISTED_PAIRS)?;
    }
    Ok(())
}
