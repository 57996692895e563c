//! The number or bullet in front of a list's item.

use foldhash::HashSet;

use super::most;

/// The last five are those of Word's Symbol and Wingdings fonts. A tick is none, since it often
/// means "learnt" or "right".
const BULLETS: &str = "•·◦▪■●○‣*-–+\u{F0B7}\u{F076}\u{F0A7}\u{F0D8}\u{F0FC}";

/// The number of an item, unless it has a bullet, and its text: `7. cat`, `(7) cat`, `• cat`.
pub(crate) fn split(line: &str) -> Option<(Option<u32>, &str)> {
    let line = line.trim_start();
    if let Some(item) = line.strip_prefix(|c| BULLETS.contains(c)) {
        return item.starts_with(char::is_whitespace).then(|| (None, item.trim_start()));
    }
    // Some Markdown editors put a backslash before a number that was pasted.
    let digits = line.trim_start_matches(['(', '[', '（', '\\']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok()?;
    let item = rest.strip_prefix(['.', ')', ']', '、', '．', '）'])?.trim_start_matches(['.', ')']);
    // `2.5` is a number, and `1.,first` an ordinal.
    let is_item = item.starts_with(|c: char| c.is_whitespace() || c.is_alphabetic());
    (is_item && !item.trim().is_empty()).then(|| (Some(number), item.trim_start()))
}

pub(crate) fn is_bulleted(line: &str) -> bool {
    matches!(split(line), Some((None, _)))
}

/// The meaning on a line of a definition list, which has a colon in front of each.
pub(crate) fn definition(line: &str) -> Option<&str> {
    line.strip_prefix(':')?.strip_prefix([' ', '\t'])
}

/// Whether `line` starts with an arrow. The last two are those of Word's Wingdings font.
pub(crate) fn is_arrowed(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['→', '⇒', '➔', '➡', '↳', '►', '\u{F0E0}', '\u{F0E8}'])
        || ["->", "=>", "-->"].iter().any(|arrow| line.starts_with(arrow))
}

/// Whether most of `items` have a bullet or a number that counts on from the last, or many have a
/// bullet before a word.
pub(crate) fn mark_most<'a>(items: impl Iterator<Item = &'a str>) -> bool {
    let (mut all, mut marked, mut bulleted, mut last) = (0, 0, 0, None::<u32>);
    let mut last_text = "";
    for item in items {
        all += 1;
        let Some((number, text)) = split(item) else { continue };
        bulleted += usize::from(number.is_none() && text.starts_with(char::is_alphabetic));
        let counts_on = |(last, next): (u32, u32)| next == 1 || next.wrapping_sub(last) == 1;
        // The number of `1. Mai` is all that differs, and that of `1. Mai,May 1` is translated.
        let comes_again =
            |number: u32| text.split([' ', '\t', ',', ';']).any(|it| it.parse() == Ok(number));
        let is_same = std::mem::replace(&mut last_text, text) == text;
        let is_content = number.is_some_and(|number| is_same || comes_again(number));
        marked += usize::from(!is_content && last.zip(number).is_none_or(counts_on));
        last = number.or(last);
    }
    marked > 1 && most(marked, all) || bulleted >= 5 && 5 * bulleted >= all
}

/// The items that are numbered in turn, in a list that numbers only some sections, of which one
/// has five or more. Each comes with the text that faces it, if there is any.
pub(crate) fn in_numbered_runs<'a>(rows: &[[&'a str; 2]]) -> Vec<&'a str> {
    // In `1. Mai` and `2. Mai`, the number is all that differs.
    let runs = rows.chunk_by(|last, next| match [split(last[0]), split(next[0])] {
        [Some((Some(last), one)), Some((Some(next), other))] => {
            next.wrapping_sub(last) == 1 && one != other
        }
        _ => false,
    });
    let is_translated =
        |row: &&[&str; 2]| split(row[1]).map_or(row[1], |it| it.1).contains(char::is_numeric);
    let runs =
        runs.filter(|it| it.len() > 1 && !most(it.iter().filter(is_translated).count(), it.len()));
    let is_long = |run: &[_]| run.len() >= 5;
    let has_long = runs.clone().any(is_long);
    let starts_again = |run: &[[&str; 2]]| matches!(split(run[0][0]), Some((Some(1), _)));
    runs.filter(|run| is_long(run) || has_long && starts_again(run))
        .flatten()
        .map(|it| it[0])
        .collect()
}

/// `7 cat`, `7cat`, `#7 cat` or `7- cat`, whose number is a list's only if the others count on from it.
pub(crate) fn after_number(item: &str) -> Option<(u32, &str)> {
    let item = item.strip_prefix('#').unwrap_or(item);
    let rest = item.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = rest.trim_start_matches([' ', '-', '–', ':']);
    let is_item = text.starts_with(char::is_alphabetic);
    Some((item[..item.len() - rest.len()].parse().ok().filter(|_| is_item)?, text))
}

/// Whether nearly all of `items` start with such numbers.
pub(crate) fn count_on<'a>(items: impl Iterator<Item = &'a str>) -> bool {
    let mut all = 0;
    let items: Vec<_> = items.inspect(|_| all += 1).filter_map(after_number).collect();
    let steps = items.windows(2).filter(|two| two[1].0.wrapping_sub(two[0].0) == 1).count();
    // In `1 o'clock` and `2 o'clock`, the number is all that differs.
    let different: HashSet<&str> = items.iter().map(|it| it.1).collect();
    steps >= 12 && 5 * steps >= 4 * all && 5 * different.len() >= 4 * all
}
