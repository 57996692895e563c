// Opens the built page in a real browser, and plays it as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = resolve(import.meta.dirname, "../../../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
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
  const found = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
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

/** Serves the page on loopback, and gives its address. */
export async function serve() {
  const html = readFileSync(PAGE);
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(undefined)));
  server.unref();
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/memo.html`;
}

/** @param {Page} page @param {string | RegExp} name */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** @param {Page} page @param {number} number */
export function card(page, number) {
  return page.locator("button.card").nth(number - 1);
}

/** @param {Page} page @param {string} words */
export async function typeWords(page, words) {
  // As one paste. Filling a field fires an event for each line.
  await page.locator("#typed").evaluate((/** @type {HTMLTextAreaElement} */ field, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, words);
  await press(page, "Use these words");
}

/** @param {Page} page @param {string} path */
export async function chooseFile(page, path) {
  await page.locator("#file").setInputFiles(path);
  await page.locator("#editor, #notices p").first().waitFor();
}

/** Presses a button that downloads, and gives the file's path. @param {Page} page @param {string} name */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = join(mkdtempSync(join(scratch, "download-")), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/**
 * Plays to the end from what the cards say, with a perfect memory.
 * @param {Page} page
 * @param {(label: string) => string} pairOf What the two labels of a pair share.
 */
export async function playToTheEnd(page, pairOf = (label) => label) {
  /** @type {Map<number, string>} */
  const seen = new Map();
  const look = async () => {
    const names = await page.locator("button.card").evaluateAll((all) => all.map((it) => it.firstElementChild?.textContent ?? ""));
    const open = [];
    for (const [index, name] of names.entries()) {
      const label = name.replace(/^Card \d+, /, "").replace(/(, (chosen|no match|hint))+$/, "");
      if (label !== "face down") seen.set(index + 1, pairOf(label));
      if (!/, matched( by .*)?$/.test(name)) open.push(index + 1);
    }
    return open;
  };
  for (let open = await look(); open.length > 0; open = await look()) {
    const partner = (/** @type {number} */ one) => open.find((it) => it !== one && seen.has(it) && seen.get(it) === seen.get(one));
    const unseen = () => open.find((it) => !seen.has(it));
    const chosen = await page.locator("button.card").evaluateAll((all) => all.findIndex((it) => it.matches(".chosen")) + 1);
    const first = chosen || (open.find(partner) ?? unseen() ?? open[0]);
    if (await page.locator(".missed").count()) await page.keyboard.press("Escape");
    if (await page.locator(".to-move .icon").count()) {
      await page.waitForTimeout(200);
      continue;
    }
    if (!chosen) await card(page, first).click();
    await look();
    await card(page, partner(first) ?? unseen() ?? open[open.length - 1]).click();
  }
  await page.locator("#ending").waitFor();
}

/** What the labels of each row of a pair deck share. @param {string} deck */
export function pairsOf(deck) {
  /** @type {string[]} */
  const cards = JSON.parse(memo(["clean", deck, "--json"])).cards;
  return (/** @type {string} */ label) => String(cards.indexOf(label) >> 1);
}
