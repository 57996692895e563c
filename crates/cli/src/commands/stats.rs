//! `memo stats`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use memo_core::text::{count, grouped, listed};
use memo_play::{Group, Scores, Seat, Store, Trend, clock};
use serde::Serialize;

use crate::output::table::{self, Align};
use crate::output::{Output, notice};
use crate::status::Status;

const EXAMPLES: &str = "\
Only games finished at a terminal count. Hints and --no-shuffle set no best.

Examples:
  memo stats
  MEMO_DATA_DIR=class-3 memo stats    # a history of its own";

/// Show your games, best scores and trend
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print one line of JSON for each row
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let store = Store::locate()?;
    let history = store.history()?;
    if let skipped @ [_, ..] = &history.skipped_lines[..] {
        notice::warning(format_args!(
            "{}: skipped {} that this memo cannot read, starting at line {}",
            store.history_path().display(),
            count(skipped.len(), "entry"),
            skipped[0],
        ));
    }
    let groups = history.scoreboard.groups();
    if args.json {
        groups.iter().try_for_each(|group| out.json(&Json::of(group)))?;
    } else if groups.is_empty() {
        writeln!(out, "No games yet. Finish one at a terminal with `memo play`.")?;
    } else {
        print(out, &groups)?;
    }
    Ok(Status::Yes)
}

fn print(out: &mut Output, groups: &[Group]) -> io::Result<()> {
    let (mut alone, mut together) = (Vec::new(), Vec::new());
    let has_names = groups.iter().any(|group| group.player.is_some());
    for group in groups {
        let (deck, rules) = (group.deck.clone(), group.rules.to_string());
        let dealt = if group.face_up { "face up" } else { "" }.to_owned();
        let (size, games) = (grouped(group.size), grouped(group.games));
        match &group.scores {
            Scores::Solo { best, fastest, mean, trend, .. } => {
                let [best, mean, fastest, trend] = [
                    best.map(grouped),
                    mean.map(|mean| format!("{mean:.1}")),
                    fastest.map(clock),
                    trend.map(trend_text),
                ]
                .map(|cell| cell.unwrap_or_else(|| "-".to_owned()));
                let unnamed = || if has_names { Seat::you().to_string() } else { String::new() };
                let player = group.player.clone().unwrap_or_else(unnamed);
                alone.push([player, deck, size, dealt, rules, games, best, mean, fastest, trend]);
            }
            Scores::Match { wins, ties, .. } => {
                let wins = wins.iter().map(|(name, wins)| format!("{name} {wins}"));
                let ties = (*ties > 0).then(|| count(ties, "tie"));
                together.push([deck, size, dealt, rules, games, listed(wins.chain(ties), "and")]);
            }
        }
    }
    let (left, right) = (Align::Left, Align::Right);
    let [deck, size, dealt, rules, games] =
        [("deck", left), ("cards", right), ("dealt", left), ("rules", left), ("games", right)];
    if !alone.is_empty() {
        let [best, mean, fastest] = ["best", "mean", "fastest"].map(|heading| (heading, right));
        table::print(
            out,
            [
                ("player", left),
                deck,
                size,
                dealt,
                rules,
                games,
                best,
                mean,
                fastest,
                ("trend", left),
            ],
            &alone,
        )?;
    }
    if !together.is_empty() {
        write!(out, "{}", if alone.is_empty() { "" } else { "\n" })?;
        table::print(out, [deck, size, dealt, rules, games, ("wins", left)], &together)?;
    }
    if groups.iter().any(|group| matches!(group.scores, Scores::Solo { best: None, .. })) {
        writeln!(out, "\nA game with hints or --no-shuffle is counted, but sets no record.")?;
    }
    Ok(())
}

fn trend_text(Trend { before, recent, .. }: Trend) -> String {
    let word = match recent.total_cmp(&before) {
        std::cmp::Ordering::Less => "better",
        std::cmp::Ordering::Equal => "steady",
        std::cmp::Ordering::Greater => "worse",
    };
    format!("{word}: {before:.1} to {recent:.1}")
}

#[derive(Default, Serialize)]
struct Json<'a> {
    deck: &'a str,
    size: usize,
    rules: &'static str,
    games: usize,
    best: Option<u64>,
    mean: Option<f64>,
    fastest_seconds: Option<f64>,
    /// The latest games' mean, less that of the games before.
    trend: Option<f64>,
    wins: Option<BTreeMap<&'a str, usize>>,
    ties: Option<usize>,
    player: Option<&'a str>,
    face_up: bool,
}

impl<'a> Json<'a> {
    fn of(group: &'a Group) -> Self {
        let (deck, rules) = (group.deck.as_str(), group.rules.name());
        let shared = Self {
            deck,
            size: group.size,
            rules,
            games: group.games,
            player: group.player.as_deref(),
            face_up: group.face_up,
            ..Self::default()
        };
        match &group.scores {
            Scores::Solo { best, fastest, mean, trend, .. } => Self {
                best: *best,
                mean: *mean,
                fastest_seconds: fastest.map(|time| time.as_secs_f64()),
                trend: trend.map(|trend| trend.recent - trend.before),
                ..shared
            },
            Scores::Match { wins, ties, .. } => Self {
                wins: Some(wins.iter().map(|(name, wins)| (name.as_str(), *wins)).collect()),
                ties: Some(*ties),
                ..shared
            },
        }
    }
}
