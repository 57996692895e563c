//! `memo solve`.

use std::io::Write;

use anyhow::{Context, Result};
use memo_core::text::{count, grouped};
use memo_core::{Board, Dealer, Flip, Outcome, Position, Referee, Rules, View};
use memo_judge::{Layout, Limits, Verdict};
use memo_solver::{Adversary, Plan, Played, Strategy};
use serde::Serialize;

use crate::flags::game::{Game, GameFlags, note_stand_in};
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
    #[arg(long)]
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
    calls: u64,
    guesses: u64,
    matches: usize,
}

impl Solved {
    /// `final_board` gives the cards as they lie once the game is over.
    fn by<D: Dealer>(
        plan: &Plan,
        dealer: D,
        seed: u64,
        final_board: impl FnOnce(D) -> Result<Board>,
    ) -> Result<Self> {
        let Played { referee, flips, .. } = plan.play(dealer, seed)?;
        Ok(Self {
            seed,
            strategy: plan.strategy(),
            rules: referee.rules(),
            flips,
            calls: referee.calls(),
            guesses: referee.guesses(),
            matches: referee.matches(),
            board: final_board(referee.into_dealer())?,
        })
    }
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let mut game = args.game.resolve(&args.reading)?;
    if args.no_shuffle || args.adversary {
        game.stock = game.stock.unshuffled();
    }
    let seed = seed::given_or_drawn(args.seed)?;
    let deck = game.deck(seed)?;
    let adversary = args.adversary.then(|| Adversary::new(deck.clone())).transpose();
    let adversary = adversary.with_context(|| game.stock.name().to_owned())?;
    let plan = args.strategy.plan(deck.shape(), game.rules)?;
    note_stand_in(args.strategy, &plan);
    let seed_matters = game.stock.needs_seed() || plan.uses_chance();
    if !seed_matters {
        seed::warn_if_given(args.seed, "here, since nothing is left to chance");
    }

    let solved = match adversary {
        Some(adversary) => Solved::by(&plan, adversary, seed, |it| Ok(it.board()?))?,
        None => Solved::by(&plan, game.stock.lay_out(deck, seed), seed, Ok)?,
    };
    if args.json {
        let trace = args.trace.then(|| trace(&solved)?.collect()).transpose()?;
        out.json(&Json::of(&solved, trace))?;
    } else {
        print(out, &solved, &game, &args, seed_matters)?;
    }
    Ok(Status::Yes)
}

fn print(out: &mut Output, solved: &Solved, game: &Game, args: &Args, seeded: bool) -> Result<()> {
    out.field("Deck", game.deck_text())?;
    out.field("Rules", game.rules)?;
    out.field("Strategy", solved.strategy)?;
    if args.adversary {
        out.field("Dealer", "the adversary, which ended with this board")?;
    }
    if seeded {
        out.field("Seed", solved.seed)?;
    }
    writeln!(out, "\n{}", View::exposed(&solved.board).text(terminal::columns()))?;
    if args.trace {
        let digits = solved.flips.len().to_string().len();
        for (number, line) in (1..).zip(trace(solved)?) {
            writeln!(out, "{number:>digits$}  {}", line?)?;
        }
        writeln!(out)?;
    } else {
        out.field("Moves", "not shown; add --trace to see each one")?;
    }

    let (calls, guesses) = (count(solved.calls, "call"), count(solved.guesses, "guess"));
    let prize = if game.rules == Rules::Ioi { "candy" } else { "pair" };
    out.field("Result", format_args!("{} in {calls} ({guesses})", count(solved.matches, prize)))?;
    if game.rules == Rules::Ioi && solved.board.cards().len() == Layout::CARDS {
        let most = Limits::FULL_SCORE_CALLS;
        let is_full_score = Verdict::for_calls(solved.calls) == Verdict::Accepted;
        let second = if is_full_score { "met" } else { "not met" };
        out.field("Subtask 1", "met (a legal finish)")?;
        out.field("Subtask 2", format_args!("{second} (at most {most} calls)"))?;
    }
    Ok(())
}

fn trace(
    Solved { board, rules, flips, .. }: &Solved,
) -> Result<impl Iterator<Item = Result<String>>> {
    let mut referee = Referee::new(board.clone(), *rules)?;
    Ok(flips.iter().map(move |&position| Ok(explain(&referee.flip(position)?, &referee))))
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
    calls: u64,
    guesses: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<String>>,
}

impl<'a> Json<'a> {
    fn of(solved: &'a Solved, trace: Option<Vec<String>>) -> Self {
        Self {
            seed: solved.seed.to_string(),
            rules: solved.rules.name(),
            strategy: solved.strategy.to_string(),
            board: solved.board.cards().iter().map(|card| card.label.as_str()).collect(),
            flips: solved.flips.iter().map(|position| position.number()).collect(),
            calls: solved.calls,
            guesses: solved.guesses,
            trace,
        }
    }
}
