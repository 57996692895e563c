//! `memo solve`.

use std::io::Write;

use anyhow::{Context, Result};
use memo_core::text::{count, grouped};
use memo_core::{Board, Flip, Outcome, Position, Referee, Rules, View};
use memo_judge::Limits;
use memo_solver::{Adversary, Played, Strategy};
use serde::Serialize;

use crate::flags::game::{Game, GameFlags, IOI_CARDS, note_stand_in};
use crate::flags::reading::ReadingFlags;
use crate::flags::seed;
use crate::output::{Output, terminal};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  memo solve --seed 1 --trace
  memo solve --adversary --strategy two-pass";

/// Watch a strategy play one game
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// Fix the deal
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deal in the deck's own order
    #[arg(long)]
    no_shuffle: bool,
    /// Deal each card as it is turned, as unkindly as possible
    #[arg(long, conflicts_with = "no_shuffle")]
    adversary: bool,
    #[arg(long, value_name = "S", default_value_t, help = super::simulate::strategy_help())]
    strategy: Strategy,
    /// Explain each call
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Print the game as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingFlags,
}

/// The result, for either form of output.
struct Solved {
    seed: u64,
    strategy: Strategy,
    rules: Rules,
    board: Board,
    flips: Vec<Position>,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let game = args.game.resolve(&args.reading)?;
    let seed = seed::given_or_drawn(args.seed)?;
    let deck = game.deck(seed)?;
    let adversary = args.adversary.then(|| Adversary::new(deck.clone())).transpose();
    let adversary = adversary.with_context(|| game.name().to_owned())?;
    let plan = args.strategy.plan(deck.shape(), game.rules)?;
    note_stand_in(args.strategy, &plan);
    let seed_matters =
        !(args.no_shuffle || args.adversary) || game.is_drawn() || plan.uses_chance();
    if !seed_matters {
        seed::warn_if_given(args.seed, "here, since nothing is left to chance");
    }

    let (board, flips) = if let Some(adversary) = adversary {
        let Played { referee, flips, .. } = plan.play(adversary, seed)?;
        (referee.dealer().board()?, flips)
    } else {
        let board = if args.no_shuffle { Board::unshuffled(deck) } else { Board::deal(deck, seed) };
        (board.clone(), plan.play(board, seed)?.flips)
    };
    let solved = Solved { seed, strategy: plan.strategy(), rules: game.rules, board, flips };
    if args.json {
        out.json(&Json::of(&solved))?;
    } else {
        print(out, solved, &game, &args, seed_matters)?;
    }
    Ok(Status::Yes)
}

fn print(out: &mut Output, solved: Solved, game: &Game, args: &Args, seeded: bool) -> Result<()> {
    out.field("Deck", game.deck_text())?;
    out.field("Rules", solved.rules)?;
    out.field("Strategy", solved.strategy)?;
    if args.adversary {
        out.field("Dealer", "the adversary, which ended with this board")?;
    }
    if seeded {
        out.field("Seed", solved.seed)?;
    }
    writeln!(out, "\n{}", View::exposed(&solved.board).text(terminal::columns()))?;

    let mut referee = Referee::new(solved.board, solved.rules)?;
    let digits = solved.flips.len().to_string().len();
    for &position in &solved.flips {
        let flip = referee.flip(position)?;
        if args.trace {
            writeln!(out, "{:>digits$}  {}", referee.calls(), explain(&flip, &referee))?;
        }
    }
    if args.trace {
        writeln!(out)?;
    }

    let (calls, guesses) = (count(referee.calls(), "call"), count(referee.guesses(), "guess"));
    let prize = if solved.rules == Rules::Ioi { "candy" } else { "pair" };
    out.field(
        "Result",
        format_args!("{} in {calls} ({guesses})", count(referee.matches(), prize)),
    )?;
    if solved.rules == Rules::Ioi && referee.dealer().cards().len() == IOI_CARDS {
        let most = Limits::FULL_SCORE_CALLS;
        let second = if referee.calls() <= most { "met" } else { "not met" };
        out.field("Subtask 1", "met (a legal finish)")?;
        out.field("Subtask 2", format_args!("{second} (at most {most} calls)"))?;
    }
    Ok(())
}

/// One call, and what came of it.
fn explain(flip: &Flip, referee: &Referee) -> String {
    let label = |position: Position| &referee.dealer().cards()[position.index()].label;
    let (at, ioi) = (flip.position(), referee.rules() == Rules::Ioi);
    let call = if ioi { format!("faceup({at})") } else { format!("turn {at}") };
    let Flip::Second(guess) = flip else {
        let blind = matches!(flip, Flip::Blind(_));
        return if blind { format!("name {at}") } else { format!("{call} shows {}", label(at)) };
    };
    let (first, found) = (guess.first.position, grouped(referee.matches()));
    let other = format!("{} at {first}", label(first));
    let result = match guess.outcome {
        Outcome::Miss => format!("no match for {other}; both turn back"),
        Outcome::Match if ioi => format!("matches {other}; candy {found}"),
        Outcome::Match => format!("matches {other}; pair {found}"),
        Outcome::Rematch => format!("matches {other} again; no second candy"),
    };
    format!("{call} shows {}: {result}", label(at))
}

#[derive(Serialize)]
struct Json<'a> {
    seed: String,
    rules: &'static str,
    strategy: String,
    board: Vec<&'a str>,
    flips: Vec<i64>,
    calls: usize,
    guesses: usize,
}

impl<'a> Json<'a> {
    fn of(solved: &'a Solved) -> Self {
        Self {
            seed: solved.seed.to_string(),
            rules: solved.rules.name(),
            strategy: solved.strategy.to_string(),
            board: solved.board.cards().iter().map(|card| card.label.as_str()).collect(),
            flips: solved.flips.iter().map(|position| position.number()).collect(),
            calls: solved.flips.len(),
            guesses: solved.flips.len() / 2,
        }
    }
}
