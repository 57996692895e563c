//! What only the browser can do.

/// What the app asks the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Download `json` under this name.
    SaveRecord {
        /// The file's name.
        name: String,
        /// A game record.
        json: String,
    },
    /// Download this page under this name, with a game inside.
    SavePage {
        /// The file's name.
        name: String,
        /// The game.
        json: String,
    },
    /// Put this text on the clipboard.
    Copy(String),
    /// Open the browser's print dialog.
    Print,
    /// Say `text`, after whatever is being said.
    Speak {
        /// What a card shows.
        text: String,
        /// The language tag of a voice on the device.
        language: String,
    },
    /// Stop speaking.
    Hush,
}
