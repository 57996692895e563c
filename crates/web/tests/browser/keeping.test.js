// Ordinary ways to lose a deck or a pupil's progress, none of which may work.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { RED, jpeg } from "./photos.js";
import {
  CHROMIUM, FILE_URL, ROOT, card, choose, click, download, drop, field, launchForTests, notice, numberOf, numbered, open, playToTheEnd, press, rows, scratch, serve,
  textOf, typeWords, write,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const browser = await launchForTests();
const { address: hosted } = await serve();
const learned = (/** @type {Page} */ page) => page.locator(".counter bdi").first().innerText();

/** Two topics, of which the second has a picture and an unfinished row. @param {Page} page */
async function makeDeck(page) {
  await typeWords(page, numbered(6));
  await press(page, "6", "Face up", "Add a topic");
  await page.getByLabel("Name of the topic").fill("Colours");
  await press(page, "Add a row");
  await drop(page, [RED], field(page, "Front 1"));
  await page.locator(".rows img").waitFor();
}

/** From the first screen. @param {Page} page */
async function assertWhole(page) {
  await click(page.locator("#my-decks .round"));
  await press(page, "Edit");
  assert.equal((await rows(page)).length, 12);
  await press(page, "Colours");
  assert.equal(await page.locator(".rows img").evaluate((/** @type {HTMLImageElement} */ image) => image.decode().then(() => image.naturalWidth)), 40);
}

for (const [where, address] of [["a file", FILE_URL], ["a server", hosted]]) {
  test(`from ${where}, a deck, its last keystroke and a game outlast closing the browser`, async () => {
    const profile = mkdtempSync(join(scratch, "profile-"));
    const visit = async (/** @type {(page: Page) => Promise<unknown>} */ use) => {
      const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, reducedMotion: "reduce" });
      await context.pages()[0].goto(address);
      await use(context.pages()[0]).finally(() => context.close());
    };
    let board = "";
    await visit(async (page) => {
      await makeDeck(page);
      await press(page, "Play");
      await playToTheEnd(page, numberOf);
      await press(page, "Go on");
      await card(page, 1).click();
      board = await page.locator(".board").innerText();
    });
    await visit(async (page) => {
      await click(page.locator("#my-decks .tile"));
      assert.deepEqual([await learned(page), await page.locator(".board").innerText()], ["3/6", board]);
      await press(page, "Home");
      await assertWhole(page);
      await field(page, "Back 1").pressSequentially("rojo");
    });
    await visit(async (page) => {
      await assertWhole(page);
      assert.equal(await field(page, "Back 1").inputValue(), "rojo");
      await press(page, "Play");
      assert.equal(await learned(page), "3/7");
    });
  });
}

test("two tabs see each other's edits, and closing an idle one changes nothing", async () => {
  const { page } = await open(browser, hosted);
  await typeWords(page, numbered(2));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await field(other, "Front 1").fill("there");
  await field(page, "Back 2").fill("here");
  await other.waitForFunction(() => document.querySelector("input[value=here]"));
  await press(page, "Add a row");
  await field(page, "Front 3").fill("later");
  await other.close({ runBeforeUnload: true });
  await page.reload();
  assert.deepEqual(await rows(page), ["there", "tell1", "ask2", "here", "later", ""]);
});

test("Back goes one screen back, a reload stays, and a link leads to its game after Home", async () => {
  const { page } = await open(browser, hosted);
  const screen = (/** @type {string} */ id) => page.locator(`main#${id}`).waitFor();
  await typeWords(page, numbered(3));
  await press(page, "Share", "On Google Classroom, email or chat");
  const link = await page.locator("#address").inputValue();
  await press(page, "At the table, with paper", "Print");
  for (const id of ["print", "share", "editor", "home"]) {
    await screen(id);
    await page.reload();
    await screen(id);
    if (id !== "home") await page.goBack();
  }
  const pupil = (await open(browser, link)).page;
  await press(pupil, "Home");
  await click(pupil.locator("#picture-decks .tile").first());
  await pupil.goto(link);
  await pupil.locator("h1", { hasText: "My words" }).waitFor();
});

test("a backup restores a deck on another device", async () => {
  const { page } = await open(browser, FILE_URL);
  await makeDeck(page);
  await press(page, "Back");
  const other = (await open(browser, hosted)).page;
  await drop(other, [await download(page, "Back up my decks")]);
  await notice(other, /Decks in the backup: 1/);
  await assertWhole(other);
});

test("when storage is full, it says so, drops nothing, and stores the rest once there is room", async () => {
  const page = await browser.newPage();
  const [tools, origin] = [await page.context().newCDPSession(page), new URL(hosted).origin];
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 60_000 });
  await page.goto(hosted);
  await typeWords(page, numbered(2));
  const photos = await Promise.all([1, 2, 3, 4].map(async (number) => write(`${number}.jpg`, await jpeg(page, 640, 480, 0.5))));
  await choose(page, photos);
  assert.match(await textOf(page.locator("#unstored")), /full or refuses/);
  assert.equal(readFileSync(await download(page, "Back up my decks"), "utf8").match(/data:image/g)?.length, 4);
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await field(page, "Front 1").fill("room");
  await page.locator("#unstored").waitFor({ state: "detached" });
  await page.reload();
  assert.deepEqual([(await rows(page))[0], await page.locator(".rows img").count()], ["room", 4]);
});

test("with no storage it still plays, and says so", async () => {
  const script = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
    }
  };
  const { page, faults } = await open(browser, `${FILE_URL}#size=4`, { script });
  await page.locator("#unstored").waitFor();
  await playToTheEnd(page);
  assert.deepEqual(faults, []);
});

test("what version 1 left in localStorage is taken over once", async () => {
  const stored = JSON.parse(readFileSync(join(ROOT, "crates/web/tests/fixtures/storage-version-1.json"), "utf8"));
  const { page } = await open(browser, (await serve((path) => ["text/html", path === "/" ? "<main>Before</main>" : readFileSync(new URL(FILE_URL))])).address);
  await page.evaluate((all) => void Object.assign(localStorage, all), stored);
  await page.goto(`${page.url()}memo.html`);
  await page.locator("#my-decks").waitFor();
  const tiles = await page.locator("#my-decks .tile").allInnerTexts();
  await page.reload();
  await page.locator("#my-decks").waitFor();
  assert.deepEqual(await page.locator("#my-decks .tile").allInnerTexts(), tiles);
  await click(page.locator("#my-decks .tile").first());
  assert.match(await learned(page), /^[1-9]/);
});
