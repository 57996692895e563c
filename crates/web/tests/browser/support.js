// Opens the built page in a real browser, and plays it as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Page | import("playwright-core").Frame} Surface */

export const ROOT = resolve(import.meta.dirname, "../../../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const PAGE = process.env.MEMO_PAGE ?? join(TARGET, "web/memo.html");
export const FILE_URL = pathToFileURL(PAGE).href;
const MEMO = process.env.MEMO_BINARY ?? join(TARGET, "release/memo");

export const SIZES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 820, height: 1180 },
  projector: { width: 1920, height: 1080 },
};

export const scratch = mkdtempSync(join(tmpdir(), "memo-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(found, `install ${names[0]}`);
  return found;
}

/** @param {string[]} args @param {string} [input] */
export function memo(args, input = "") {
  const env = { ...process.env, MEMO_DATA_DIR: join(scratch, "data") };
  return execFileSync(MEMO, args, { input, env, encoding: "utf8", stdio: "pipe" });
}

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic", "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"],
};

export function launch() {
  return chromium.launch(CHROMIUM);
}

/** A browser for a file of tests, each of which starts with no window open. */
export async function launchForTests() {
  const browser = await launch();
  after(() => browser.close());
  afterEach(() => Promise.all(browser.contexts().map((own) => own.close())));
  return browser;
}

/**
 * A fresh profile at `url`. `faults` gathers its errors, and any request but for the page itself.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions & { script?: () => void }} [options]
 */
export async function open(browser, url, { script, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) faults.push(request.url());
  });
  if (script) await page.addInitScript(script);
  await page.goto(url);
  await page.locator("main").waitFor();
  return { page, faults };
}

/** Serves what `reply` gives for each path on loopback. @param {(path: string) => [type: string, body: string | Buffer]} [reply] */
export async function serve(reply = () => ["text/html", readFileSync(PAGE)]) {
  const server = createServer((request, response) => {
    const [type, body] = reply(request.url ?? "");
    response.setHeader("content-type", type).end(body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(undefined)));
  server.unref();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/`, stop: () => server.close().closeAllConnections() };
}

let lastClick = { x: -99, y: -99, time: 0 };

/** Clicks, after a pause if the page would take it for half of a double tap. @param {import("playwright-core").Locator} control */
export async function click(control) {
  await control.click({ trial: true });
  const box = await control.boundingBox();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
  if (Math.hypot(x - lastClick.x, y - lastClick.y) < 30) await control.page().waitForTimeout(Math.max(0, lastClick.time + 420 - Date.now()));
  await control.click();
  lastClick = { x, y, time: Date.now() };
}

/** Presses buttons in turn, but none that a sheet covers. @param {Surface} page @param {(string | RegExp)[]} names */
export async function press(page, ...names) {
  for (const name of names) await click(page.getByRole("button", { name, exact: true }).and(page.locator(":not([inert] *)")));
}

/** @param {Surface} page @param {number} number */
export function card(page, number) {
  return page.locator("button.card").nth(number - 1);
}

/** A text as it is seen, without the marks that isolate its parts. @param {import("playwright-core").Locator} element */
export async function textOf(element) {
  return (await element.innerText()).replace(/[\u2068\u2069]/g, "");
}

/** A side's field in the editor, such as `Back 2`. @param {Surface} page @param {string} name */
export function field(page, name) {
  return page.getByLabel(new RegExp(`^${name.replace(" ", " \\W?")}\\W?$`));
}

/** The texts of the rows that the editor shows. @param {Surface} page */
export async function rows(page) {
  await page.locator("#editor").waitFor();
  return page.locator(".rows input[type=text]").evaluateAll((all) => all.map((own) => /** @type {HTMLInputElement} */ (own).value));
}

/** Waits for a notice, and dismisses it. @param {Surface} page @param {RegExp} text */
export async function notice(page, text) {
  await page.locator("#notices p").first().waitFor();
  assert.match(await textOf(page.locator("#notices")), text);
  await press(page, "Dismiss");
}

/** Drops files from the disk, as the system does. @param {Page} page @param {string[]} files */
export async function drop(page, files, target = page.locator("h1")) {
  await target.scrollIntoViewIfNeeded();
  const [box, browser] = [await target.boundingBox(), await page.context().newCDPSession(page)];
  const drag = { x: (box?.x ?? 0) + 5, y: (box?.y ?? 0) + 5, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) await browser.send("Input.dispatchDragEvent", { type, ...drag });
}

/** Writes a file in a folder of its own, and gives its path. @param {string} name @param {string | Buffer} contents */
export function write(name, contents) {
  const path = join(mkdtempSync(join(scratch, "file-")), name);
  writeFileSync(path, contents);
  return path;
}

/** From the editor, and back to it. @param {Page} page */
export async function saveGame(page) {
  await press(page, "Share");
  const path = await download(page, "Save game file");
  await press(page, "Back");
  return { path, url: pathToFileURL(path).href, game: JSON.parse(readFileSync(path, "utf8").split('<script id="game" type="application/json">')[1].split("</script>")[0]) };
}

/** @param {Surface} page @param {string} words */
export async function typeWords(page, words) {
  // As one paste. Filling a field fires an event for each line.
  await page.locator("#typed").evaluate((/** @type {HTMLTextAreaElement} */ field, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, words);
  await click(page.locator("label:has(#typed) + button"));
}

/** Chooses files, and waits until they are read. @param {Page} page @param {string[]} paths */
export async function choose(page, paths, input = page.locator("input[type=file][multiple]").first()) {
  await input.setInputFiles(paths);
  await page.locator("#arriving").waitFor({ state: "detached", timeout: 180_000 });
}

/** Presses a button that downloads, and gives the file's path. @param {Page} page @param {string} name */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = join(mkdtempSync(join(scratch, "download-")), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/**
 * Plays to the end from what the cards show, with a perfect memory.
 * @param {Surface} page
 * @param {(label: string) => string} pairOf What the two labels of a pair share.
 */
export async function playToTheEnd(page, pairOf = (label) => label) {
  /** @type {Map<number, string>} */
  const seen = new Map();
  const look = async () => {
    const cards = await page.locator("button.card").evaluateAll((all) => all.map((own) => [own.className, own.querySelector(".unseen [lang]")?.textContent]));
    for (const [index, [, label]] of cards.entries()) if (label) seen.set(index + 1, pairOf(label.replace(/^\w+: \u2068?|\u2069$/g, "")));
    return cards.flatMap(([state], index) => (state?.includes("matched") ? [] : [index + 1]));
  };
  await card(page, 1).waitFor();
  for (let open = await look(); open.length > 0; open = await look()) {
    const partner = (/** @type {number} */ one) => open.find((own) => own !== one && seen.has(own) && seen.get(own) === seen.get(one));
    const unseen = () => open.find((own) => !seen.has(own));
    const chosen = await page.locator("button.card").evaluateAll((all) => all.findIndex((own) => own.matches(".chosen")) + 1);
    const first = chosen || (open.find(partner) ?? unseen() ?? open[0]);
    if (await page.locator(".missed").count()) await page.locator("body").press("Escape");
    if (await page.locator(".to-move .icon").count()) {
      await page.waitForTimeout(200);
      continue;
    }
    if (!chosen) await card(page, first).press("Enter");
    await look();
    await card(page, partner(first) ?? unseen() ?? open[open.length - 1]).press("Enter");
  }
  await page.locator("#ending").waitFor();
}

/** A list whose pairs share their number, which `numberOf` gives. @param {number} pairs */
export const numbered = (pairs) => Array.from({ length: pairs }, (_, index) => `ask${index + 1}\ttell${index + 1}`).join("\n");
export const numberOf = (/** @type {string} */ label) => label.replace(/\D/g, "");

/** What the labels of each row of a pair deck share. @param {string} deck */
export function pairsOf(deck) {
  /** @type {string[]} */
  const cards = JSON.parse(memo(["clean", deck, "--json"])).cards;
  return (/** @type {string} */ label) => String(cards.indexOf(label) >> 1);
}
