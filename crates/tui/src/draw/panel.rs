//! What takes the board's place: the warnings, the pairs, the pause and the ending.

use memo_core::text::count;
use memo_play::{Ending, Pair, Stage};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Palette, line_width, put};
use crate::game::Game;
use crate::text::{cut, pad, width, wrap};

/// Longer lines are hard to read.
const MAX_COLUMNS: usize = 110;
/// The border and a space, on both sides.
const SIDES: usize = 4;
/// A list no longer than this stays in one column.
const SHORT_LIST: usize = 8;
const BETWEEN_COLUMNS: &str = "   ";
const JOINER: &str = " = ";
const TROUBLE: &str = "✗ ";

pub(super) struct Panel {
    title: String,
    edge: Style,
    /// Each is centred as a whole, with an empty line between them if there is room.
    blocks: Vec<Vec<Line<'static>>>,
}

impl Panel {
    /// `None` while the board shows.
    pub(super) fn of(game: &Game, screen_width: u16, palette: Palette) -> Option<Self> {
        let columns = (usize::from(screen_width) - SIDES).min(MAX_COLUMNS);
        let (title, blocks) = match &game.scene.stage {
            Stage::Warnings(warnings) => {
                let blocks = warnings.iter().map(|warning| paragraph(warning, columns));
                ("Before you play".to_owned(), blocks.collect())
            }
            Stage::Study(pairs) => {
                let title = format!("{} to find", count(pairs.len(), "pair"));
                (title, vec![list(pairs, columns, palette)])
            }
            Stage::Paused => {
                ("Paused".to_owned(), vec![paragraph("The clock is stopped.", columns)])
            }
            Stage::Ending(ending) => {
                let blocks = result(ending, game, columns, palette);
                return Some(Self { title: ending.title(), edge: palette.matched(), blocks });
            }
            _ => return None,
        };
        Some(Self { title, edge: palette.back(), blocks })
    }

    /// Keeps `scroll` within the text. Gives the number of lines that show, and of those below.
    pub(super) fn draw(
        &self,
        scroll: &mut usize,
        area: Rect,
        buffer: &mut Buffer,
    ) -> (usize, usize) {
        let room = usize::from(area.height) - 2;
        let count = self.blocks.iter().map(Vec::len).sum::<usize>();
        let is_airy = count + self.blocks.len() < room;
        let empty = Line::default();
        // Each line, with the width of its block.
        let mut lines = Vec::from_iter(is_airy.then_some((&empty, 0)));
        for block in &self.blocks {
            let widest = block.iter().map(line_width).max().unwrap_or(0);
            lines.extend(block.iter().map(|line| (line, widest)));
            lines.extend(is_airy.then_some((&empty, 0)));
        }
        let page = lines.len().min(room);
        *scroll = (*scroll).min(lines.len() - page);

        let title = format!(" {} ", cut(&self.title, usize::from(area.width) - SIDES));
        let widest = lines.iter().map(|&(_, widest)| widest).fold(width(&title), usize::max);
        let [across, down] = [widest + SIDES + 2, page + 2].map(|it| Constraint::Length(it as u16));
        let place = area.centered(across, down);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.edge)
            .render(place, buffer);
        let x = place.x + place.width.saturating_sub(width(&title) as u16) / 2;
        buffer.set_string(x, place.y, title, Style::reset().bold());
        for (row, &(line, widest)) in place.inner(Margin::new(2, 1)).rows().zip(&lines[*scroll..]) {
            let indent = row.width.saturating_sub(widest as u16) / 2;
            put(line, Rect { x: row.x + indent, width: row.width - indent, ..row }, buffer);
        }
        (page, lines.len() - page - *scroll)
    }
}

fn paragraph(text: &str, columns: usize) -> Vec<Line<'static>> {
    wrap(text, columns).into_iter().map(Line::from).collect()
}

fn result(
    ending: &Ending,
    game: &Game,
    columns: usize,
    palette: Palette,
) -> Vec<Vec<Line<'static>>> {
    let stars = ending.stars.map(|stars| {
        let stars = [1, 2, 3].map(|star| if star <= stars { "★" } else { "☆" }).join(" ");
        vec![Span::styled(stars, palette.star()).into()]
    });
    let lines = ending.lines(game.presenter.sitting(), game.scene.progress);
    let words = lines.iter().chain(&game.postscript).flat_map(|it| paragraph(it, columns));
    let legend = ending.pairs.iter().any(|pair| pair.gave_trouble).then(|| {
        vec![Line::from(vec![Span::styled(TROUBLE, palette.missed()), Span::raw("gave trouble")])]
    });
    let blocks =
        [stars, Some(words.collect()), Some(list(&ending.pairs, columns, palette)), legend];
    blocks.into_iter().flatten().collect()
}

/// The pairs, side by side where they are short, and wrapped where they are long.
fn list(pairs: &[Pair], columns: usize, palette: Palette) -> Vec<Line<'static>> {
    let marked = |is_marked, text: String| match is_marked {
        true => [Span::styled(TROUBLE, palette.missed()), Span::styled(text, Style::new().bold())],
        false => [Span::raw("  "), Span::raw(text)],
    };
    let text = |pair: &Pair, front_width| match pair.front == pair.back {
        true => pair.front.to_string(),
        false => format!("{}{JOINER}{}", pad(pair.front.as_str(), front_width), pair.back),
    };
    let fronts = pairs.iter().map(|pair| width(pair.front.as_str())).max().unwrap_or(0);
    let widest = pairs.iter().map(|pair| width(&text(pair, fronts))).max().unwrap_or(0);
    let gap = BETWEEN_COLUMNS.len();
    let most_across = (columns + gap) / (width(TROUBLE) + widest + gap);
    if most_across == 0 {
        let wrapped = pairs.iter().flat_map(|pair| {
            let lines = wrap(&text(pair, 0), columns - 2 * width(TROUBLE)).into_iter().enumerate();
            lines.map(|(index, line)| match index {
                0 => Line::from_iter(marked(pair.gave_trouble, line)),
                _ => Line::from(format!("    {line}")),
            })
        });
        return wrapped.collect();
    }
    let rows = pairs.len().div_ceil(pairs.len().div_ceil(SHORT_LIST).clamp(1, most_across));
    let row = |row| {
        let cells = pairs[row..].iter().step_by(rows).flat_map(|pair| {
            let [mark, text] = marked(pair.gave_trouble, pad(&text(pair, fronts), widest));
            [Span::raw(BETWEEN_COLUMNS), mark, text]
        });
        cells.skip(1).collect()
    };
    (0..rows).map(row).collect()
}
