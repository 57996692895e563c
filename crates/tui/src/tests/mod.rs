//! Drives the app without a terminal.

mod behaviour;
mod picture;
mod random_play;
mod screens;
mod start;

use std::time::Duration;

use memo_core::{Card, Deck, Face, Label, Stock};
use memo_play::{Keeper, Players, Scene, Scoreboard, Seat, Sitting, Stage};
use memo_solver::Level;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;

use crate::app::App;
use crate::draw::{self, Palette};
use crate::input::Input;
use crate::supply::{GameFactory, Supply};
use crate::{Choices, Opening};

const SCREEN: (u16, u16) = (80, 24);

/// An app on a screen, redrawn after each step as the event loop does.
struct Bench {
    app: App<'static>,
    buffer: Buffer,
}

impl Bench {
    fn open(opening: Opening, choices: Choices, size: (u16, u16)) -> Self {
        let keeper = Box::leak(Box::<Keeper>::default());
        let choices = Choices { seed: Some(3), ..choices };
        let mut factory = GameFactory::new(choices, Scoreboard::default(), 0);
        let first = factory.open(opening, keeper).unwrap();
        let app = App::new(first, Supply::Factory(Box::new(factory)), keeper);
        let mut bench = Self { app, buffer: Buffer::default() };
        bench.resize(size);
        bench
    }

    fn deal(stock: Stock, choices: Choices, size: (u16, u16)) -> Self {
        Self::open(Opening::Deal { stock, notes: Vec::new() }, choices, size)
    }

    fn new(stock: Stock, players: Players, size: (u16, u16)) -> Self {
        Self::deal(stock, Choices { players, ..Choices::default() }, size)
    }

    fn solo(stock: Stock, size: (u16, u16)) -> Self {
        Self::deal(stock, Choices::default(), size)
    }

    fn face_up(stock: Stock, size: (u16, u16)) -> Self {
        Self::deal(stock, Choices { face_up: true, ..Choices::default() }, size)
    }

    fn scene(&self) -> &Scene {
        &self.app.game.as_ref().unwrap().scene
    }

    fn sitting(&self) -> &Sitting {
        self.app.game.as_ref().unwrap().presenter.sitting()
    }

    fn is_at_ending(&self) -> bool {
        matches!(self.scene().stage, Stage::Ending(_))
    }

    fn resize(&mut self, (width, height): (u16, u16)) {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        draw::screen(&mut self.app, Palette { colour: true }, &mut self.buffer);
    }

    fn redraw(&mut self) {
        self.resize((self.buffer.area.width, self.buffer.area.height));
    }

    /// Says whether the app goes on.
    fn press(&mut self, input: Input) -> bool {
        let flow = self.app.handle(input);
        self.redraw();
        flow.is_continue()
    }

    /// A line break is Enter.
    fn type_in(&mut self, text: &str) {
        for letter in text.chars() {
            self.press(if letter == '\n' { Input::Enter } else { Input::Char(letter) });
        }
    }

    fn click_on(&mut self, text: &str) {
        let screen = self.text();
        let (y, line) = screen.lines().enumerate().find(|(_, it)| it.contains(text)).unwrap();
        let x = line[1..line.find(text).unwrap()].chars().count();
        self.press(Input::Click((x as u16, y as u16).into()));
    }

    fn wait(&mut self, milliseconds: u64) {
        self.app.tick(Duration::from_millis(milliseconds));
        self.redraw();
    }

    /// Clicks each of these cards, with no time between the clicks.
    fn click(&mut self, numbers: &[usize]) {
        for number in numbers {
            let mut places = self.app.targets.grid.as_ref().unwrap().places();
            let (_, place) = places.find(|(index, _)| index + 1 == *number).unwrap();
            drop(places);
            self.press(Input::Click(place.as_position()));
        }
    }

    fn faces_up(&self) -> String {
        self.scene().cards.iter().map(|it| it.label.as_ref().map_or("*", Label::as_str)).collect()
    }

    /// Each cell that a terminal would be sent, with its column and row.
    fn cells(&self) -> Vec<(u16, u16, &ratatui::buffer::Cell)> {
        let mut cells = Vec::new();
        for y in 0..self.buffer.area.height {
            let mut x = 0;
            while let Some(cell) = self.buffer.cell((x, y)) {
                cells.push((x, y, cell));
                x += cell.symbol().cell_width().max(1);
            }
        }
        cells
    }

    fn text(&self) -> String {
        let cells = self.cells();
        let row = |row: &[(u16, u16, &ratatui::buffer::Cell)]| {
            format!("|{}|\n", row.iter().map(|(.., cell)| cell.symbol()).collect::<String>())
        };
        cells.chunk_by(|a, b| a.1 == b.1).map(row).collect()
    }
}

/// `A B C … A B C …`
fn letters(size: usize) -> Stock {
    Stock::generated(size).unwrap().unshuffled()
}

/// A deck in which each two labels in a row match.
fn pairs(labels: &[&str]) -> Deck {
    let card = |(index, label): (u32, &&str)| Card {
        face: Face(index / 2),
        label: Label::new(label).unwrap(),
    };
    Deck::new((0..).zip(labels).map(card).collect()).unwrap()
}

fn built_in(name: &str) -> Stock {
    memo_deckio::load(name.as_ref(), &Default::default()).unwrap().clean().stock(name)
}

fn against(level: Level) -> Players {
    Players::new(vec![Seat::you(), Seat::Computer { level, seed: 1 }]).unwrap()
}

fn two_people() -> Players {
    Players::new(["Ann", "Bo"].map(|name| Seat::Person(name.into())).into()).unwrap()
}
