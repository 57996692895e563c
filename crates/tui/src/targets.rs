//! The parts of the screen that take input. Drawing records them, and input is read against them.

use ratatui::layout::Rect;

use crate::grid::Grid;
use crate::input::Input;

#[derive(Default)]
pub(crate) struct Targets {
    /// The cards, while they are in sight.
    pub(crate) grid: Option<Grid>,
    /// The lines that a panel shows at once, while there is one.
    pub(crate) page: Option<usize>,
    pub(crate) buttons: Vec<(Rect, Input)>,
}

impl Targets {
    pub(crate) fn button_for(&self, input: Input) -> Option<Input> {
        let Input::Click(point) = input else { return None };
        self.buttons.iter().find(|(place, _)| place.contains(point)).map(|button| button.1)
    }
}
