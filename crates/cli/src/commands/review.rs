//! `memo review`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use memo_core::text::{count, grouped, listed, sentence};
use memo_play::{Move, Review, Sitting, Store, Totals, clock, open_game};
use serde::Serialize;

use crate::output::table::{self, Align};
use crate::output::{Output, style};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  memo review              # the last game that you finished
  memo review game.json    # one from `memo play --save game.json`";

/// Replay a game, and price each guess against perfect play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A saved game [default: the last one finished at a terminal]
    file: Option<PathBuf>,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let path = match args.file {
        Some(path) => path,
        None => {
            let path = Store::locate()?.last_game_path();
            let remedy = "finish one with `memo play`, or name a saved game";
            ensure!(path.exists(), "no game has been finished at a terminal yet; {remedy}");
            path
        }
    };
    let game = open_game(&path)?;
    let review = Review::of(&game);
    if args.json {
        out.json(&Json::of(&game, &review))?;
    } else {
        print(out, &game, &review)?;
    }
    Ok(Status::Yes)
}

fn print(out: &mut Output, game: &Sitting, review: &Review) -> io::Result<()> {
    let cards = count(2 * game.pairs(), "card");
    out.field("Deck", format_args!("{}, {cards}", game.deck_name()))?;
    out.field("Rules", game.rules())?;
    let state = if game.is_finished() { "finished" } else { "not finished" };
    let (guesses, hints) = (count(game.guesses(), "guess"), count(game.hints(), "hint"));
    out.field("Game", format_args!("{state}; {guesses}, {hints}, {}", clock(game.elapsed())))?;
    if !game.players().is_solo() {
        out.field("Pairs", game.scores_text())?;
    }
    writeln!(out)?;
    if !review.moves.is_empty() {
        print_moves(out, game, review)?;
        writeln!(out)?;
    }
    match &review.totals {
        Ok(totals) => print_totals(out, game, review, totals),
        Err(why) => writeln!(out, "There are no prices, since {why}."),
    }
}

fn print_moves(out: &mut Output, game: &Sitting, review: &Review) -> io::Result<()> {
    let seats = game.players().seats();
    let mut rows = Vec::new();
    let mut comments = Vec::new();
    for (number, this) in (1u64..).zip(&review.moves) {
        let card = |index| this.cards.get(index).map(|(at, label)| format!("{label} at {at}"));
        rows.push([
            grouped(number),
            if seats.len() > 1 { seats[this.seat].to_string() } else { String::new() },
            card(0).unwrap_or_default(),
            card(1).unwrap_or_default(),
            if this.matched { "match".to_owned() } else { String::new() },
            if this.lost > 0.0 { amount(this.lost) } else { String::new() },
            if this.luck.abs() >= 0.005 { format!("{:+.2}", this.luck) } else { String::new() },
        ]);
        if !this.comments.is_empty() {
            let heading = format!("Guess {number} lost {}:", amount(this.lost));
            comments.push((heading, this.comments.join("; ")));
        }
    }
    let (left, right) = (Align::Left, Align::Right);
    let columns = [
        ("guess", right),
        ("player", left),
        ("first", left),
        ("second", left),
        ("", left),
        ("lost", right),
        ("luck", right),
    ];
    table::print(out, columns, &rows)?;
    if review.totals.is_ok() {
        writeln!(out, "Lost and luck are in expected guesses. Good luck has a plus sign.")?;
    }
    if !comments.is_empty() {
        writeln!(out)?;
    }
    for (heading, comment) in comments {
        writeln!(out, "{} {comment}.", out.paint(style::WARN, heading))?;
    }
    Ok(())
}

/// A loss, however small, is not shown as nothing.
fn amount(guesses: f64) -> String {
    if guesses >= 0.005 { format!("{guesses:.2}") } else { "<0.01".to_owned() }
}

fn print_totals(
    out: &mut Output,
    game: &Sitting,
    review: &Review,
    totals: &Totals,
) -> io::Result<()> {
    let Totals { expected, lost, luck, remaining, .. } = *totals;
    let chance = if luck < 0.0 { "more, through bad luck" } else { "fewer, through good luck" };
    out.field("Expected", format_args!("{expected:>6.2} guesses for perfect play, on average"))?;
    out.field("Lost", format_args!("{lost:>6.2} more, through your choices"))?;
    out.field("Luck", format_args!("{:>6.2} {chance}", luck.abs()))?;
    if !game.is_finished() {
        out.field("Remaining", format_args!("{remaining:>6.2} fewer, as they are still to come"))?;
    }
    out.field("Guesses", format_args!("{:>3}", game.guesses()))?;

    let worst = review.moves.iter().map(|this| this.lost).fold(0.0, f64::max);
    let costliest = (1u64..).zip(&review.moves).filter(|(_, this)| this.lost > worst - 1e-9);
    let numbers: Vec<u64> = costliest.map(|(number, _)| number).collect();
    let verdict = match numbers[..] {
        _ if worst == 0.0 => "no guess threw anything away".to_owned(),
        [only] => format!("the costliest was guess {only}"),
        [first, _, _, _, _, _, ..] => {
            format!("{} were the costliest, from guess {first} on", count(numbers.len(), "guess"))
        }
        _ => format!("the costliest were guesses {}", listed(&numbers, "and")),
    };
    writeln!(out, "\n{}", sentence(verdict))
}

#[derive(Serialize)]
struct Json<'a> {
    deck: &'a str,
    rules: &'static str,
    finished: bool,
    guesses: u64,
    expected: Option<f64>,
    lost: Option<f64>,
    luck: Option<f64>,
    remaining: Option<f64>,
    moves: Vec<MoveJson<'a>>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    positions: Vec<i64>,
    labels: Vec<&'a str>,
    player: String,
    matched: bool,
    lost: Option<f64>,
    luck: Option<f64>,
    comments: &'a [String],
}

impl<'a> Json<'a> {
    fn of(game: &'a Sitting, review: &'a Review) -> Self {
        let totals = review.totals.as_ref().ok();
        let of_move = |this: &'a Move| MoveJson {
            positions: this.cards.iter().map(|(position, _)| position.number()).collect(),
            labels: this.cards.iter().map(|(_, label)| label.as_str()).collect(),
            player: game.players().seats()[this.seat].to_string(),
            matched: this.matched,
            lost: totals.map(|_| this.lost),
            luck: totals.map(|_| this.luck),
            comments: &this.comments,
        };
        Self {
            deck: game.deck_name(),
            rules: game.rules().name(),
            finished: game.is_finished(),
            guesses: game.guesses(),
            expected: totals.map(|totals| totals.expected),
            lost: totals.map(|totals| totals.lost),
            luck: totals.map(|totals| totals.luck),
            remaining: totals.map(|totals| totals.remaining),
            moves: review.moves.iter().map(of_move).collect(),
        }
    }
}
