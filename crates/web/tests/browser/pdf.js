// Prints the page to PDF, and reads that back with poppler. Lengths are in millimetres.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { scratch } from "./support.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {Box & { text: string }} Word */

const POINT = 25.4 / 72;
const PIXELS_A_MILLIMETRE = 5;

/** @param {import("playwright-core").Page} page */
export async function printToPdf(page) {
  const path = join(mkdtempSync(join(scratch, "print-")), "cards.pdf");
  await page.pdf({ path, preferCSSPageSize: true });
  const info = execFileSync("pdfinfo", [path], { encoding: "utf8" });
  const [, count, width, height] = (/Pages: +(\d+)[^]*Page size: +([\d.]+) x ([\d.]+)/.exec(info) ?? []).map(Number);
  const pages = execFileSync("pdftotext", ["-bbox", path, "-"], { encoding: "utf8" }).split("<page ").slice(1).map(wordsOf);
  assert.equal(pages.length, count);
  return { path, pages, width: width * POINT, height: height * POINT };
}

/** @param {string} page @returns {Word[]} */
function wordsOf(page) {
  return [...page.matchAll(/<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<\/word>/g)].map((found) => {
    const [left, top, right, bottom] = found.slice(1, 5).map((it) => Number(it) * POINT);
    return { left, top, right, bottom, text: found[5].replaceAll("&lt;", "<").replaceAll("&gt;", ">") };
  });
}

/** The words whose middles are in `box`. @param {Word[]} words @param {Box} box */
export function within(words, box) {
  return words.filter((word) => {
    const [x, y] = [(word.left + word.right) / 2, (word.top + word.bottom) / 2];
    return box.left < x && x < box.right && box.top < y && y < box.bottom;
  });
}

/** Draws a page, counted from 1, and gives a test for ink in a box. @param {string} path @param {number} page */
export function inkOn(path, page) {
  const options = ["-png", "-gray", "-r", PIXELS_A_MILLIMETRE * 25.4, "-f", page, "-l", page, path];
  const { data, width } = PNG.sync.read(execFileSync("pdftoppm", options.map(String), { maxBuffer: 1 << 26 }));
  return (/** @type {Box} */ box) => {
    const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((it) => Math.round(it * PIXELS_A_MILLIMETRE));
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) if (data[4 * (y * width + x)] < 200) return true;
    }
    return false;
  };
}
