//! Lines among the pairs that only look like pairs: comments, and captions such as `Example: …`.

use foldhash::HashMap;

use super::TablePlan;
use crate::cards::Markup;
use crate::table::Row;

#[derive(Default)]
pub(crate) struct Asides {
    /// The line from which one that starts with `# ` is a comment.
    comments_from: Option<u32>,
    /// The fronts that start line after line.
    pub(crate) captions: Vec<String>,
}

impl Asides {
    pub(super) fn among(rows: &[Row<'_>], plan: &TablePlan<'_>) -> Self {
        if plan.markup == Markup::Kept || !plan.format.gives_pairs() {
            return Self::default();
        }
        let are_at_top =
            rows.len() > 10 && rows[..2].iter().all(is_hashed) && !is_hashed(&rows[10]);
        let mark = rows.iter().find(|row| are_at_top || row.texts().eq(["#"]));

        let mut fronts = HashMap::<&str, usize>::default();
        if plan.table.split.separator().is_some_and(|it| it.is_colon()) {
            for row in rows.iter().filter(|row| row.width() == 2) {
                *fronts.entry(row.get(1)).or_default() += 1;
            }
        }
        fronts.retain(|_, &mut times| times >= 5 && 12 * times >= rows.len());
        let mut captions: Vec<String> = fronts.into_keys().map(str::to_owned).collect();
        captions.sort_unstable();
        Self { comments_from: mark.map(|row| row.line), captions }
    }

    #[inline]
    pub(crate) fn is_comment(&self, row: &Row<'_>) -> bool {
        self.comments_from.is_some_and(|first| row.line >= first && is_hashed(row))
    }

    #[inline]
    pub(crate) fn has_caption(&self, row: &Row<'_>) -> bool {
        self.captions.iter().any(|caption| caption == row.get(1))
    }
}

fn is_hashed(row: &Row<'_>) -> bool {
    row.texts().eq(["#"]) || row.texts().next().is_some_and(|first| first.starts_with("# "))
}
