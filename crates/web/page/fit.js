// Sizes that depend on the window: the columns of a board, and the text on a card.
import { all } from "./engine.js";

/** A board of more cards may scroll, so that they stay large enough to tap. */
const ALWAYS_FIT = 24;
/** In pixels. Below the smallest whole word, a long word is broken rather than made smaller. */
const [SMALLEST_CARD, LOW_CARD, SMALLEST_WHOLE_WORD, SMALLEST_TEXT] = [64, 80, 10, 4];

/** Fits each board, and each label that is new or whose card has changed its size. */
export function fit() {
  all(".board").forEach(fitBoard);
  fitLabels(fitLabels(all(".fit:not([style])"), SMALLEST_WHOLE_WORD, "normal"), SMALLEST_TEXT, "anywhere");
}

/** Gives a board the grid in which its cards are largest. @param {HTMLElement} board */
function fitBoard(board) {
  const [cards, shape, width, height] = [board.childElementCount, Number(board.dataset.shape), board.offsetWidth, board.offsetHeight];
  const cell = (/** @type {number} */ columns) => [width / columns, height / Math.ceil(cards / columns)];
  const unit = (/** @type {number} */ columns) => Math.min(cell(columns)[0] / shape, cell(columns)[1]);
  // A full last row looks tidier, and is worth slightly smaller cards.
  const worth = (/** @type {number} */ columns) => unit(columns) * (cards % columns ? 1 : 1.35);
  let columns = Array.from({ length: cards }, (_, index) => index + 1).reduce((best, own) => (worth(own) >= worth(best) ? own : best), 1);
  let [wide, high] = cell(columns);
  const scrolls = cards > ALWAYS_FIT && unit(columns) < SMALLEST_CARD && !board.matches(".dense");
  if (scrolls) {
    columns = Math.max(1, Math.floor(width / (SMALLEST_CARD * shape)));
    [wide, high] = [cell(columns)[0], SMALLEST_CARD];
  }
  // A low card needs all the width that it can get.
  [wide, high] = [Math.min(wide, high * shape * (high < LOW_CARD ? 1.8 : 1.35)), Math.min(high, (wide / shape) * 1.6)];
  // The top of a board that scrolls could not be reached if it were centred.
  const style = `--columns:${columns};--wide:${Math.floor(wide)}px;--high:${Math.floor(high)}px;align-content:${scrolls ? "start" : "center"}`;
  if (board.getAttribute("style") === style) return;
  board.setAttribute("style", style);
  for (const label of all(".fit", board)) label.removeAttribute("style");
}

/**
 * Bisects all the sizes together, so that the page is laid out once a step.
 * @param {HTMLElement[]} labels @param {number} smallest @param {string} wrap
 * @returns The labels that did not fit at any size.
 */
function fitLabels(labels, smallest, wrap) {
  const room = (/** @type {HTMLElement} */ label) => label.parentElement ?? label;
  const fits = (/** @type {HTMLElement} */ label) => label.scrollWidth <= room(label).clientWidth && label.offsetHeight <= room(label).clientHeight;
  // Words stay in proportion to each other; one character may fill its card.
  const largest = (/** @type {HTMLElement} */ label) => room(label).clientHeight * ([...(label.textContent ?? "")].length < 3 ? 0.72 : 0.42);
  const ranges = labels.map((label) => [smallest, Math.max(smallest, largest(label))]);
  const show = (/** @type {number[]} */ sizes) => labels.forEach((label, index) => label.setAttribute("style", `font-size:${sizes[index].toFixed(1)}px;overflow-wrap:${wrap}`));
  for (let step = 0; step < 6; step++) {
    const sizes = ranges.map(([low, high]) => Math.sqrt(low * high));
    show(sizes);
    labels.forEach((label, index) => (ranges[index][fits(label) ? 0 : 1] = sizes[index]));
  }
  show(ranges.map(([low]) => low));
  return labels.filter((label) => !fits(label));
}
