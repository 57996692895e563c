//! Line drawings on a grid of 24, so that a child needs no English and no emoji font.

use maud::{Markup, Render, html};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Again,
    Back,
    Clock,
    Close,
    Computer,
    Delete,
    Download,
    Edit,
    Eye,
    Forward,
    Grid,
    Hide,
    Hint,
    Home,
    Learned,
    Link,
    Microphone,
    More,
    Muted,
    Paste,
    Pause,
    People,
    Person,
    Picture,
    Play,
    Plus,
    Print,
    Settings,
    Share,
    Sound,
    Star,
    Step,
    Stop,
    Swap,
    Trophy,
    Turns,
    Undo,
    Upload,
}

impl Render for Icon {
    fn render(&self) -> Markup {
        let path = match self {
            Self::Again => "M20 12a8 8 0 1 1-2.6-5.9M20 3v5h-5",
            Self::Back => "M20 12H4m7-7-7 7 7 7",
            Self::Clock => "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Computer => "M5 8h14v11H5zM12 8V4M9 12v2m6-2v2M2 12v3m20-3v3",
            Self::Download => "M12 3v12m-5-5 5 5 5-5M4 20h16",
            Self::Eye => "M2 12q10-14 20 0-10 14-20 0M12 9a3 3 0 1 0 .01 0",
            Self::Grid => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Home => "M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10",
            Self::Learned => "M4 13l5 5L20 6",
            Self::Link => {
                "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1"
            }
            Self::Muted => "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Picture => "M3 4h18v16H3zM3 17l6-6 5 5 3-2 4 3M16 8.5v.01",
            Self::Play => "M7 4l13 8-13 8z",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Settings => {
                "M3 7h10m5 0h3M3 17h3m5 0h10M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0"
            }
            Self::Sound => "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6m3-9q5 6 0 12",
            Self::Star => "M12 2l3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7l-6.2 3.5 1.4-7L2 9.4l7-.9z",
            Self::Step => "M5 5l10 7-10 7zM19 5v14",
            Self::Trophy => "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5m10-5h4q0 5-4 5M12 15v5m-4 0h8",
            Self::Turns => "M3 7h11v14H3zM9 7V3h12v14h-7",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6m4-6v6",
            Self::Edit => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Forward => "M4 12h16m-7-7 7 7-7 7",
            Self::Hide => "M2 12q10-14 20 0-10 14-20 0M4 20 20 4",
            Self::Microphone => "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3",
            Self::More => "M5 12h.5m6.25 0h.5m6.25 0h.5",
            Self::Paste => "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6m-6 4h6",
            Self::People => "M9 5a3 3 0 1 0 .01 0M2 20q1-6 7-6t7 6M16 5q5 3 0 6m3 4q2 1 3 5",
            Self::Person => "M12 3a4 4 0 1 0 .01 0M4 21q1-7 8-7t8 7",
            Self::Share => "M3 11 21 3l-7 18-3-8zM11 13 21 3",
            Self::Stop => "M6 6h12v12H6z",
            Self::Swap => "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
            Self::Undo => "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
            Self::Upload => "M12 16V4M7 9l5-5 5 5M4 20h16",
        };
        // An arrow that means back or on turns with the direction of the text.
        let turns = matches!(self, Self::Back | Self::Forward | Self::Step | Self::Undo);
        html! { svg.icon.turns[turns] viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
    }
}
