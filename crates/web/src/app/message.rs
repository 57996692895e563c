//! All that goes into the app, and all that comes out of it.

use std::collections::BTreeMap;

use memo_deckio::{ReadError, Remedy};
use memo_game::Action;
use serde::{Deserialize, Serialize};

use super::printing::Printing;
use super::route::Route;
use crate::formats::OpenError;
use crate::model::languages::Voice;
use crate::model::{Choices, RowId, Unplayable, Write};

/// A side of a row: 0 for the front, and 1 for the back.
pub type Place = (RowId, usize);

/// What a control does.
#[derive(Clone, Debug)]
pub enum Msg {
    Go(Route),
    Show(Option<Dialog>),
    Dismiss,
    /// A field now holds this text.
    Input(Field, String),
    Act(Action),
    /// Changes the deck's choices in the editor, or those on the player's sheet.
    Choose(Choices),
    /// Deals a board with these.
    PlayWith(Choices),
    /// Gives the device to the player of this name, or of the one that has been typed.
    BePlayer(Option<String>),
    /// Says that the games played with no name were by the player whose name has been typed.
    Claim,
    StartOver,
    Mute,
    /// Makes a deck of the typed words, or adds them to the open one.
    UseTyped,
    CopyDeck(String),
    DeleteDeck(String),
    Edit(Edit),
    Record(Option<Place>),
    Turn(Place),
    Listen(String),
    Export(Export),
    Audience(Audience),
    Printing(Printing),
    AddCodes,
    RemoveHandIn(String),
    PractiseHardest,
    Step,
    Run,
    Browser(Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The box for typed words, which is stored until they are used.
    Typed,
    /// Any other field whose text waits for a button.
    Entry,
    PageLanguage,
    Title,
    Side(Place),
    TopicName,
    Team(usize),
    Language(usize),
    Interface,
    Layout,
    Column(usize),
    Encoding,
    Part,
}

#[derive(Clone, Debug)]
pub enum Edit {
    ShowTopic(usize),
    ShowPart(usize),
    AddTopic,
    ToggleTopic(usize),
    AddRow,
    ToggleRow(RowId),
    DeleteRow(RowId),
    Swap,
    ToggleTwins,
    ToggleAloud(usize),
    ToggleSameDeal,
    RemovePicture(Place),
    RemoveSound(Place),
    ToggleByEar(Place),
    Reread(Remedy),
    /// Makes a row of one unused line.
    UseLine(usize),
    /// Makes rows of all those that hold this separator, or the one that has been typed.
    SplitLines(Option<String>),
    DoubleLines,
    DeleteLines,
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Players,
    Choices(Choices),
    StartOver,
    /// What can be done with the deck of this id.
    Deck(String),
    Delete(String),
    RemoveHandIn {
        key: String,
        name: String,
    },
    Paste,
}

/// Something that leaves the page.
#[derive(Clone, Debug)]
pub enum Export {
    Backup,
    GameFile,
    Package,
    Record,
    Code,
    Table,
    Copy(String),
    Print,
}

/// Where a class is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    CourseSite,
    Messages,
    Room,
    Paper,
}

/// What the page finds when it is opened.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Opening {
    /// The address without its fragment, unless the page is a local file.
    pub address: Option<String>,
    pub fragment: String,
    pub is_reload: bool,
    /// The game that was saved in the page, as JSON.
    pub embedded: String,
    /// What is stored, in the order of its keys, unless the browser stores nothing.
    pub records: Option<Vec<(String, String)>>,
    pub old_storage: BTreeMap<String, String>,
    /// The languages that the user prefers.
    pub languages: Vec<String>,
    /// What a course site says of the pupil, if the page is a package and has found the site.
    pub course: Option<Pupil>,
    pub is_package: bool,
    pub entropy: [u32; 2],
    pub now: u64,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Pupil {
    pub id: String,
    pub name: String,
    pub data: String,
    pub score: String,
    pub status: String,
}

/// What the browser has to tell.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The user has changed the address, or gone back or forward.
    Address(String),
    /// This many milliseconds have passed, and the time is now this.
    Tick(u32, u64),
    Key(String),
    Pasted(String),
    /// This many of so many files have been read.
    Reading(usize, usize),
    /// A single picture or sound is meant for the place, if there is one.
    Files(Vec<Incoming>, Option<Place>),
    /// What has been recorded for a place.
    Recorded(Contents, Place),
    /// Another tab has stored these.
    Changed(Vec<Write>),
    /// Whether all that was to be stored now is.
    Stored(bool),
    /// Whether the course site has taken the score.
    Reported(bool),
    Voices(Vec<Voice>),
    Did(Outcome),
}

#[derive(Clone, Debug, Deserialize)]
pub struct Incoming {
    pub name: String,
    pub contents: Contents,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contents {
    /// A picture of card size or a short sound, as a `data:` address.
    Media(String),
    /// Any other file, in base64.
    Bytes(String),
    Refused(Refusal),
}

/// Why a file was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Unreadable,
    TooLarge,
    TooLong,
    NoRoom,
}

/// How something ended that only the browser could do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Copied,
    NotCopied,
    NotPrinted,
    /// A frame may block a download, and nothing tells whether it has.
    SavedInFrame,
    NoMicrophone,
}

/// Something that the user is told, until it is dismissed or the screen changes.
#[derive(Debug)]
pub enum Notice {
    /// A link, or the file of this name, does not open.
    Unopened(Option<String>, OpenError),
    Unread(ReadError),
    Unplayable(Unplayable),
    Refused(Refusal, Vec<String>),
    NoSuchDeck,
    NothingTyped,
    TooManyRows,
    Restored(usize),
    CodesAdded(usize),
    DamagedCodes(Vec<String>),
    /// The pupils of these names played another deck.
    OtherDeck(Vec<String>),
    Did(Outcome),
}

impl Notice {
    pub(crate) fn is_good(&self) -> bool {
        matches!(self, Self::Restored(_) | Self::CodesAdded(1..) | Self::Did(Outcome::Copied))
    }
}

/// What the app asks the browser to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Store(Vec<Write>),
    /// Show this fragment in the address, as a new step of the history or in place of the last.
    Address {
        fragment: String,
        replaces: bool,
    },
    Download {
        name: String,
        text: String,
    },
    /// Download this page with a game inside. With a title, it goes in a course package.
    SavePage {
        name: String,
        game: String,
        title: Option<String>,
    },
    Copy(String),
    Print,
    Chime(Chime),
    /// Play the sound with this key, after whatever is being played or said.
    Play(String),
    Speak {
        text: String,
        voice: String,
    },
    Hush,
    ListVoices,
    /// Start to record for this place, or stop.
    Record(Option<Place>),
    /// Turn the picture with this key by a quarter, and deliver it to its place.
    Turn {
        key: String,
        name: String,
        place: Place,
    },
    /// Set these values at the course site, in order, and commit them.
    Report(Vec<(&'static str, String)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Chime {
    Turn,
    Match,
    Win,
}
