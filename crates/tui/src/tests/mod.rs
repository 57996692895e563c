//! Drives the app without a terminal.

mod behaviour;
mod picture;
mod screens;

use std::time::Duration;

use memo_core::{Card, Deck, Face, Label, Rules, Stock};
use memo_play::{Keeper, Players, Seat, Sitting};
use memo_solver::Level;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Request};
use crate::draw::{self, Palette};
use crate::input::Input;

/// An app on a screen, redrawn after each step as the event loop does.
struct Bench {
    app: App<'static>,
    buffer: Buffer,
}

impl Bench {
    fn new(stock: Stock, rules: Rules, players: Players, size: (u16, u16)) -> Self {
        let keeper = Box::leak(Box::<Keeper>::default());
        let app = App::new(Sitting::new(&stock, 3, rules, players).unwrap(), keeper, None);
        let mut bench = Self { app, buffer: Buffer::default() };
        bench.resize(size);
        bench
    }

    fn solo(stock: Stock, size: (u16, u16)) -> Self {
        Self::new(stock, Rules::Table, Players::solo(), size)
    }

    fn resize(&mut self, (width, height): (u16, u16)) {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.targets = draw::screen(&self.app, Palette { colour: true }, &mut self.buffer);
    }

    fn redraw(&mut self) {
        self.resize((self.buffer.area.width, self.buffer.area.height));
    }

    fn press(&mut self, input: Input) -> Option<Request> {
        let request = self.app.handle(input);
        self.redraw();
        request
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
        let view = self.app.view();
        view.slots().iter().map(|slot| slot.text()).collect()
    }

    /// Each cell that a terminal would be sent, with its column and row.
    fn cells(&self) -> Vec<(u16, u16, &ratatui::buffer::Cell)> {
        let mut cells = Vec::new();
        for y in 0..self.buffer.area.height {
            let mut x = 0;
            while let Some(cell) = self.buffer.cell((x, y)) {
                cells.push((x, y, cell));
                x += memo_core::text::width(cell.symbol()).max(1) as u16;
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

fn against(level: Level) -> Players {
    Players::new(vec![Seat::you(), Seat::Computer { level, seed: 1 }]).unwrap()
}

fn two_people() -> Players {
    Players::new(["Ann", "Bo"].map(|name| Seat::Person(name.into())).into()).unwrap()
}
