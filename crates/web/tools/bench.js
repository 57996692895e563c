// Times the built page, for `cargo xtask bench page`. It prints four medians, in milliseconds:
// the bare engine's start, the first card, and then a tap and a keystroke on a slowed processor.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FILE_URL, PAGE, SIZES, card, field, launch, numbered, press, scratch, typeWords } from "../tests/browser/support.js";

const ROUNDS = 7;
const GAME = "#deck=capitals&size=24&seed=7";
const median = (/** @type {number[]} */ times) => times.toSorted((a, b) => a - b)[times.length >> 1];

// The same page, in which the engine is unpacked and started, and then only says so.
const bare = join(scratch, "bare.html");
const html = readFileSync(PAGE, "utf8").replace(/<meta[^>]*Content-Security-Policy[^>]*>/, "");
writeFileSync(bare, html.replace("loadRecords(), ", "").replace("const [game, visit]", 'return performance.mark("done"); $&'));

/** Marks the moment after the frame in which a card, or the effect of a tap or a key, is painted. */
function watch() {
  const afterPaint = (/** @type {() => void} */ then) => requestAnimationFrame(() => setTimeout(then));
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".card")) return;
    observer.disconnect();
    afterPaint(() => performance.mark("done"));
  });
  observer.observe(document, { childList: true, subtree: true });
  for (const name of ["click", "keydown"]) addEventListener(name, (event) => afterPaint(() => performance.measure(name, { start: event.timeStamp })), true);
}

const browser = await launch();
/** @param {string} url */
async function start(url) {
  const page = await browser.newPage({ viewport: SIZES.phone, hasTouch: true });
  await page.addInitScript(watch);
  await page.goto(url + GAME);
  const done = await page.waitForFunction(() => performance.getEntriesByName("done")[0]?.startTime, null, { polling: 500 });
  return { page, time: Number(await done.jsonValue()) };
}

/** @type {number[][]} */
const starts = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, url] of [pathToFileURL(bare).href, FILE_URL].entries()) {
    const { page, time } = await start(url);
    starts[index].push(time);
    await page.close();
  }
}

const { page } = await start(FILE_URL);
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
for (let number = 1; number <= 16; number++) {
  await card(page, number).tap();
  await page.waitForTimeout(900);
}
const times = (/** @type {string} */ name) => page.evaluate((own) => performance.getEntriesByName(own).map((entry) => entry.duration), name);
const taps = await times("click");
await press(page, "Home");
await typeWords(page, numbered(2000));
await field(page, "Back 2").pressSequentially("a long enough answer", { delay: 400 });
const keys = await times("keydown");
await browser.close();
console.log(median(starts[0]), median(starts[1]), median(taps), median(keys));
