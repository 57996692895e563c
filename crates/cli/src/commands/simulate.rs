//! `memo simulate`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::value_parser;
use memo_core::text::{grouped, listed};
use memo_solver::{Simulation, Strategy, Tally};
use serde::Serialize;

use crate::flags::game::{GameFlags, note_stand_in};
use crate::flags::reading::ReadingFlags;
use crate::flags::seed;
use crate::output::table::{self, Align};
use crate::output::{Output, histogram, progress, style};
use crate::status::Status;

const MAX_GAMES: u64 = 1_000_000_000_000;
const MAX_THREADS: i64 = 1024;

const EXAMPLES: &str = "\
Examples:
  memo simulate --games 10000000
  memo simulate playing-cards --strategy optimal,greedy";

/// Compare strategies over many games
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFlags,
    #[arg(long, value_name = "S", value_delimiter = ',', default_values_t = [Strategy::default()])]
    #[arg(help = format!("{}; repeat to compare", strategy_help()))]
    strategy: Vec<Strategy>,
    /// How many [default: 100000, or fewer if each is long]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Fix the deals
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Print one line of JSON for each strategy
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingFlags,
}

pub(super) fn strategy_help() -> String {
    listed(Strategy::names(), "or")
}

/// One strategy's results, for either form of output.
#[derive(Serialize)]
struct Summary {
    seed: String,
    rules: &'static str,
    strategy: String,
    games: u64,
    mean: f64,
    std_dev: f64,
    std_error: f64,
    min: u64,
    max: u64,
    exact_mean: Option<f64>,
    histogram: BTreeMap<u64, u64>,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let mut game = args.game.resolve(&args.reading)?;
    let seed = seed::given_or_drawn(args.seed)?;
    let simulation = Simulation::new(game.deck(seed)?.shape(), game.rules, &args.strategy)?;
    for (&asked, plan) in args.strategy.iter().zip(simulation.plans()) {
        note_stand_in(asked, plan);
    }
    let games = args.games.unwrap_or_else(|| simulation.default_games());
    let threads = args.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    let threads = threads.or(std::thread::available_parallelism().ok());

    let bar = progress::bar(games, "games");
    let tallies =
        simulation.run(games, seed, threads.unwrap_or(NonZeroUsize::MIN), |done| bar.inc(done))?;
    drop(bar);

    let summarise = |(plan, tally): (&memo_solver::Plan, &Tally)| Summary {
        seed: seed.to_string(),
        rules: game.rules.name(),
        strategy: plan.strategy().to_string(),
        games,
        mean: tally.mean(),
        std_dev: tally.std_dev(),
        std_error: tally.std_error(),
        min: tally.min(),
        max: tally.max(),
        exact_mean: plan.exact_mean(),
        histogram: tally.histogram().collect(),
    };
    let summaries: Vec<_> = simulation.plans().iter().zip(&tallies).map(summarise).collect();
    if args.json {
        summaries.iter().try_for_each(|summary| out.json(summary))?;
    } else {
        out.field("Deck", game.deck_text())?;
        out.field("Rules", game.rules)?;
        out.field("Games", grouped(games))?;
        out.field("Seed", seed)?;
        print(out, &summaries)?;
    }
    Ok(Status::Yes)
}

fn print(out: &mut Output, summaries: &[Summary]) -> io::Result<()> {
    let decimal = |value: f64| grouped(format_args!("{value:.4}"));
    let row = |it: &Summary| {
        [
            it.strategy.clone(),
            format!("{} ± {}", decimal(it.mean), decimal(it.std_error)),
            it.exact_mean.map(decimal).unwrap_or_default(),
            format!("{} to {}", grouped(it.min), grouped(it.max)),
        ]
    };
    let columns = [
        ("strategy", Align::Left),
        ("mean guesses", Align::Right),
        ("exact", Align::Right),
        ("range", Align::Right),
    ];
    writeln!(out)?;
    table::print(out, columns, &summaries.iter().map(row).collect::<Vec<_>>())?;

    for summary in summaries {
        writeln!(out)?;
        if summaries.len() > 1 {
            writeln!(out, "{}", out.paint(style::NOTE, &summary.strategy))?;
        }
        let share =
            |(&guesses, &games): (&u64, &u64)| (guesses, games as f64 / summary.games as f64);
        histogram::print(out, &summary.histogram.iter().map(share).collect::<Vec<_>>())?;
    }

    let mut ranked: Vec<&Summary> = summaries.iter().collect();
    ranked.sort_by(|a, b| a.mean.total_cmp(&b.mean).then_with(|| a.strategy.cmp(&b.strategy)));
    ranked.dedup_by_key(|it| &it.strategy);
    if let [best, rest @ ..] = &ranked[..]
        && !rest.is_empty()
    {
        let gap = |it: &&Summary| match it.mean - best.mean {
            0.0 => format!("as many guesses as {}", it.strategy),
            more => format!("{} fewer guesses than {}", decimal(more), it.strategy),
        };
        let gaps = listed(rest.iter().map(gap), "and");
        writeln!(out, "\nOn the same deals, {} took {gaps}.", best.strategy)?;
    }
    Ok(())
}
