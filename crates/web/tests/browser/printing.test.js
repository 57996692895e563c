// Printed cards, checked in the PDF that Chromium makes of them.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { inkOn, printToPdf, within } from "./pdf.js";
import { FILE_URL, SIZES, choose, field, launchForTests, open, press, textOf as shown, write } from "./support.js";

/** @typedef {import("./pdf.js").Box} Box */

const browser = await launchForTests();

const TO_PRINT = ["Share", "At the table, with paper", "Print"];
const PAPERS = { A4: [210, 297], Letter: [216, 279] };
const CARDS = { Small: [45, 40], Medium: [60, 60], Large: [90, 80] };
/** How far down the page the first cutting line is. */
const TOP = 21;

/** @param {number} pairs */
const numbered = (pairs) => Array.from({ length: pairs }, (_, index) => [`ask${index + 1}`, `tell${index + 1}`]);
/** @param {import("./pdf.js").Word[]} words */
const textOf = (words) => words.map((it) => it.text).join(" ");

/** @param {string[][]} rows @param {Parameters<typeof open>[2]} [options] */
async function openPrint(rows, options) {
  const opened = await open(browser, FILE_URL, options);
  await choose(opened.page, [write("Unit.tsv", [["front", "back"], ...rows].map((row) => row.join("\t")).join("\n"))]);
  await press(opened.page, ...TO_PRINT);
  return opened;
}

/** Where the cutting lines put each card of a page. @param {number} paperWidth @param {number[]} card @returns {Box[]} */
function places(paperWidth, [width, height]) {
  const columns = 180 / width;
  return Array.from({ length: (columns * 240) / height }, (_, index) => {
    const [left, top] = [paperWidth / 2 - 90 + (index % columns) * width, TOP + Math.floor(index / columns) * height];
    return { left, top, right: left + width, bottom: top + height };
  });
}

/** Four strips that run round `box`, between two distances inside it. @param {Box} box @param {number} from @param {number} to */
function rim({ left, top, right, bottom }, from, to) {
  const outer = { left: left + from, top: top + from, right: right - from, bottom: bottom - from };
  return [{ right: left + to }, { left: right - to }, { bottom: top + to }, { top: bottom - to }].map((it) => ({ ...outer, ...it }));
}

for (const [paper, paperSize] of Object.entries(PAPERS)) {
  test(`on ${paper}, every card is in its place at each size, with its back behind it`, async () => {
    const rows = numbered(13);
    const { page, faults } = await openPrint(rows, { viewport: SIZES.phone, colorScheme: "dark" });
    await press(page, paper);
    for (const [size, sheets] of /** @type {const} */ ([["Small", 2], ["Medium", 3], ["Large", 5]])) {
      await press(page, size);
      await press(page, "None");
      assert.equal((await printToPdf(page)).pages.length, sheets);
      await press(page, "A and B");
      const { path, pages, width, height } = await printToPdf(page);
      assert(statSync(path).size < 500_000, "the backs are drawn, and are not pictures");
      assert(Math.abs(width - paperSize[0]) < 1 && Math.abs(height - paperSize[1]) < 1, `${width} by ${height}`);
      assert.equal(pages.length, 2 * sheets);
      assert.match(await shown(page.locator("h2").first()), new RegExp(`26 cards\\s*${pages.length} pages`));
      const boxes = places(width, CARDS[size]);
      for (let index = 0; index < sheets * boxes.length; index++) {
        const [sheet, box, label] = [Math.floor(index / boxes.length), boxes[index % boxes.length], rows.flat()[index]];
        const behind = within(pages[2 * sheet + 1], { ...box, left: width - box.right, right: width - box.left });
        assert.deepEqual([textOf(within(pages[2 * sheet], box)), textOf(behind)], label ? [label, "AB"[index % 2]] : ["", ""]);
        for (const { left, right } of behind) assert(Math.abs(width - (left + right) / 2 - (box.left + box.right) / 2) < 0.5);
      }
    }
    assert.deepEqual(faults, []);
  });
}

test("no text is lost or reaches a cutting line, in any script", async () => {
  const long = (/** @type {string} */ text) => text.repeat(200).slice(0, 200).trim();
  const latin = [long("the process by which green plants make sugar "), long("W"), "Donaudampfschifffahrtsgesellschaft", "1 < 2"];
  const others = [long("عملية تصنع بها النباتات غذاءها "), "مدرسة", long("光合成は植物の働き"), "猫", long("प्रकाश संश्लेषण "), long("การสังเคราะห์ด้วยแสง"), "🐶", "Ågjy"];
  const labels = [...latin, ...others];
  const { page } = await openPrint(Array.from({ length: 6 }, (_, row) => labels.slice(2 * row, 2 * row + 2)));
  for (const [size, card] of Object.entries(CARDS)) {
    await press(page, size);
    const { path, pages, width } = await printToPdf(page);
    const [boxes, inks] = [places(width, card), pages.map((_, index) => inkOn(path, index + 1))];
    for (const [index, label] of labels.entries()) {
      const [sheet, box] = [Math.floor(index / boxes.length), boxes[index % boxes.length]];
      assert(rim(box, -0.6, 0.6).every(inks[sheet]), `${size}: lines round ${label}`);
      assert(!rim(box, 1, 3).some(inks[sheet]), `${size}: room round ${label}`);
      assert(rim(box, 3, 20).some(inks[sheet]), `${size}: ink for ${label}`);
      if (latin.includes(label)) assert.equal(textOf(within(pages[sheet], box)).replaceAll(" ", ""), label.replaceAll(" ", ""));
    }
  }
});

test("each set has its mark on both sides, and the key has every pair", async () => {
  const rows = numbered(25);
  const { page } = await openPrint(rows);
  await press(page, "Small", "All alike", "2");
  await page.getByLabel("Add an answer key").check();
  const { pages } = await printToPdf(page);
  const marks = pages.map((words) => textOf(words).replace(/[^●▲]/g, ""));
  const set = (/** @type {string} */ mark) => [24, 24, 24, 24, 2, 2].map((cards) => mark.repeat(cards));
  assert.deepEqual(marks, [...set("●"), ...set("▲"), "", ""]);
  const lines = pages.slice(12).flatMap((words) => {
    const line = (/** @type {Box} */ box) => within(words, { ...box, left: 0, right: 210 }).sort((a, b) => a.left - b.left);
    return words.filter((it) => it.text.startsWith("ask")).map((it) => textOf(line(it)));
  });
  assert.deepEqual(lines, rows.map((row, index) => `${index + 1} ${row.join(" ")}`));
});

test("the longest deck is printed in parts", async () => {
  const { page } = await openPrint(numbered(20_000));
  assert.match(await shown(page.locator("h2").first()), /960 cards\s*80 pages/);
  await page.getByLabel("printed in parts").selectOption({ index: 41 });
  assert.deepEqual(await page.locator(".cut").allTextContents(), numbered(20_000).slice(19_680).flat());
});

test("a built-in deck prints, and a label or a title with markup stays text", async () => {
  const { page } = await open(browser, FILE_URL);
  await press(page, /Options for \W?Capitals/, "Edit a copy", ...TO_PRINT);
  assert.deepEqual((await page.locator(".cut").allTextContents()).slice(0, 2), ["Argentina", "Buenos Aires"]);
  await press(page, "Back", "Back");
  await page.getByLabel("Name of the deck").fill("<i>Quiz");
  await field(page, "Front 1").fill("<b>x</b>");
  await press(page, ...TO_PRINT);
  const words = (await printToPdf(page)).pages[0].map((it) => it.text);
  assert(words.includes("<i>Quiz") && words.includes("<b>x</b>"), words.join(" "));
});

test("the button opens the browser's dialog", async () => {
  const script = () => void (window.print = () => (document.title = "printing"));
  const { page } = await openPrint(numbered(2), { script });
  await press(page, "Print or save as PDF");
  assert.equal(await page.title(), "printing");
});
