//! `memo review`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use memo_core::text::{count, grouped, listed, sentence};
use memo_play::{LazyReview, Move, Sitting, Store, Totals, clock, open_game};
use serde::{Serialize, Serializer};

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
    let review = LazyReview::of(&game);
    if args.json {
        out.json(&Json::of(&game, &review))?;
    } else {
        print(out, &game, &review)?;
    }
    Ok(Status::Yes)
}

fn print(out: &mut Output, game: &Sitting, review: &LazyReview<'_>) -> io::Result<()> {
    let cards = count(2 * game.pairs(), "card");
    let dealt = if game.is_face_up() { ", face up" } else { "" };
    out.field("Deck", format_args!("{}, {cards}{dealt}", game.deck_name()))?;
    out.field("Rules", game.rules())?;
    let state = if game.is_finished() { "finished" } else { "not finished" };
    let (guesses, hints) = (count(game.guesses(), "guess"), count(game.hints(), "hint"));
    out.field("Game", format_args!("{state}; {guesses}, {hints}, {}", clock(game.elapsed())))?;
    if !game.players().is_solo() {
        out.field("Pairs", game.scores_text())?;
    }
    writeln!(out)?;
    if review.moves().next().is_some() {
        print_moves(out, game, review)?;
        writeln!(out)?;
    }
    match review.totals() {
        Ok(totals) => print_totals(out, game, review, &totals),
        Err(why) => writeln!(out, "There are no prices, since {why}."),
    }
}

fn print_moves(out: &mut Output, game: &Sitting, review: &LazyReview<'_>) -> io::Result<()> {
    let seats = game.players().seats();
    let row = |(number, this): (u64, Move)| {
        let card = |index| this.cards.get(index).map(|(at, label)| format!("{label} at {at}"));
        [
            grouped(number),
            if seats.len() > 1 { seats[this.seat].to_string() } else { String::new() },
            card(0).unwrap_or_default(),
            card(1).unwrap_or_default(),
            if this.matched { "match".to_owned() } else { String::new() },
            if this.lost > 0.0 { amount(this.lost) } else { String::new() },
            if this.luck.abs() >= 0.005 { format!("{:+.2}", this.luck) } else { String::new() },
        ]
    };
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
    table::print_lazily(out, columns, || (1..).zip(review.moves()).map(row))?;
    if review.totals().is_ok() {
        writeln!(out, "Lost and luck are in expected guesses. Good luck has a plus sign.")?;
    }
    let mut lapses =
        (1u64..).zip(review.moves()).filter(|(_, this)| !this.comments.is_empty()).peekable();
    if lapses.peek().is_some() {
        writeln!(out)?;
    }
    for (number, this) in lapses {
        let heading = format!("Guess {number} lost {}:", amount(this.lost));
        writeln!(out, "{} {}.", out.paint(style::WARN, heading), comments(&this).join("; "))?;
    }
    Ok(())
}

fn comments(this: &Move) -> Vec<String> {
    this.comments.iter().map(ToString::to_string).collect()
}

/// A loss, however small, is not shown as nothing.
fn amount(guesses: f64) -> String {
    if guesses >= 0.005 { format!("{guesses:.2}") } else { "<0.01".to_owned() }
}

fn print_totals(
    out: &mut Output,
    game: &Sitting,
    review: &LazyReview<'_>,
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

    let worst = review.moves().map(|this| this.lost).fold(0.0, f64::max);
    let costliest = (1u64..).zip(review.moves()).filter(|(_, this)| this.lost > worst - 1e-9);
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
    moves: MovesJson<'a>,
    face_up: bool,
}

/// Written as they are made.
struct MovesJson<'a> {
    game: &'a Sitting,
    review: &'a LazyReview<'a>,
}

#[derive(Serialize)]
struct MoveJson {
    positions: Vec<i64>,
    labels: Vec<String>,
    player: String,
    matched: bool,
    lost: Option<f64>,
    luck: Option<f64>,
    comments: Vec<String>,
}

impl Serialize for MovesJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_prices = self.review.totals().is_ok();
        serializer.collect_seq(self.review.moves().map(|this| MoveJson {
            positions: this.cards.iter().map(|(position, _)| position.number()).collect(),
            labels: this.cards.iter().map(|(_, label)| label.to_string()).collect(),
            player: self.game.players().seats()[this.seat].to_string(),
            matched: this.matched,
            lost: has_prices.then_some(this.lost),
            luck: has_prices.then_some(this.luck),
            comments: comments(&this),
        }))
    }
}

impl<'a> Json<'a> {
    fn of(game: &'a Sitting, review: &'a LazyReview<'a>) -> Self {
        let totals = review.totals().ok();
        Self {
            deck: game.deck_name(),
            rules: game.rules().name(),
            finished: game.is_finished(),
            guesses: game.guesses(),
            expected: totals.map(|totals| totals.expected),
            lost: totals.map(|totals| totals.lost),
            luck: totals.map(|totals| totals.luck),
            remaining: totals.map(|totals| totals.remaining),
            moves: MovesJson { game, review },
            face_up: game.is_face_up(),
        }
    }
}
