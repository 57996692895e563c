// From a teacher's file to a game that a class can open.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { FILE_URL, ROOT, chooseFile, download, launch, open, pairsOf, playToTheEnd, press, scratch, serve, typeWords } from "./support.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((it) => it.close())));
const hosted = await serve();
const sample = (/** @type {string} */ name) => join(ROOT, "crates/cli/tests/fixtures/decks", name);
const rows = (/** @type {import("./support.js").Page} */ page) =>
  page.locator(".rows input[type=text]:enabled").evaluateAll((all) => all.map((it) => /** @type {HTMLInputElement} */ (it).value));

test("a workbook becomes a game file, which plays in a fresh profile and can be edited again", async () => {
  const teacher = await open(browser, FILE_URL);
  await chooseFile(teacher.page, sample("year.xlsx"));
  await press(teacher.page, /^Home ?\(3\)/);
  const file = await download(teacher.page, "Save game file");
  assert.match(file, /year, Home\.html$/);

  const { page, faults } = await open(browser, pathToFileURL(file).href);
  assert.equal(await page.locator("button.card").count(), 6);
  await press(page, "Edit this game");
  assert.deepEqual(await rows(page), ["mesa", "table", "silla", "chair", "cama", "bed"]);
  assert.equal(readFileSync(await download(page, "Save game file"), "utf8"), readFileSync(file, "utf8"));
  await press(page, "Play");
  await playToTheEnd(page, pairsOf(sample("year.xlsx")));
  assert.deepEqual([...faults, ...teacher.faults], []);
});

test("every sample reads on the page as it does in a terminal", async () => {
  const { page } = await open(browser, FILE_URL);
  /** @type {{ file: string, cards: string[], flags?: string[], says?: string }[]} */
  const cases = JSON.parse(readFileSync(sample("expected.json"), "utf8"));
  for (const { file, cards } of cases.filter((it) => !it.flags && it.cards.length > 0 && it.says !== "line 4")) {
    await chooseFile(page, sample(file));
    assert.deepEqual(await rows(page), cards, file);
    assert.doesNotMatch(await page.locator(".notes").innerText(), /--[a-z]/, file);
    await press(page, "Home");
  }
});

test("columns, header and remedies read it again, and corrections survive that and a reload", async () => {
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, "cat,chat,gato\ndog,chien,pero\nfox,renard,zorro");
  await press(page, "Use columns 1 and 3");
  await page.getByLabel("Back 2").fill("perro");
  await press(page, "Leave out row 3");
  await page.getByLabel("The first row is a header").check();
  assert.deepEqual(await rows(page), ["dog", "perro"]);
  await page.getByLabel("The first row is a header").uncheck();
  await page.reload();
  await page.locator("#editor").waitFor();
  assert.deepEqual(await rows(page), ["cat", "gato", "dog", "perro"]);
  await press(page, "Home");
  assert.match(await page.locator("#typed").inputValue(), /^cat,chat,gato/);
  await press(page, "Use these words");
  await page.getByLabel(/^Front(?! \d$)/).selectOption("2");
  assert.deepEqual((await rows(page)).slice(0, 2), ["chat", "cat"]);
});

test("a link and its QR code give the whole class the same deal", async () => {
  const { page } = await open(browser, hosted);
  await typeWords(page, "pájaro - bird\n猫 - cat\nperro - dog\npez - fish");
  await press(page, "Face up");
  await press(page, "Link");
  await page.getByLabel("Give everyone the same deal").check();
  const link = await page.locator("#address").inputValue();
  const picture = PNG.sync.read(await page.locator(".code").screenshot());
  assert.equal(jsQR.default(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data, link);
  const board = async () => (await open(browser, link)).page.locator(".fit").allInnerTexts();
  const [one, other] = [await board(), await board()];
  assert.deepEqual([one, one.length], [other, 8]);
});

test("it says when a game is too long for a code or a link, or the page is not hosted", async () => {
  const words = (/** @type {number} */ count) => Array.from({ length: count }, (_, it) => `w${(it * 2654435761 % 2 ** 32).toString(36)}\tm${(it * 40503 % 65521) ** 2}`).join("\n");
  for (const [address, count, said] of /** @type {const} */ ([[hosted, 150, /too long for a QR code/], [hosted, 1500, /too long for a link/], [FILE_URL, 3, /file on your device/]])) {
    const { page } = await open(browser, address);
    await typeWords(page, words(count));
    await press(page, "Link");
    assert.match(await page.locator("#link").innerText(), said);
  }
});

test("labels and names stay text, in the page and in a game file", async () => {
  const hostile = ["</script><script>alert(1)</script>", "<img src=x onerror=alert(1)>", '"><b>&amp;', "<!--<script>"];
  const { page, faults } = await open(browser, FILE_URL);
  await typeWords(page, "a1 - b1\na2 - b2");
  for (const [index, label] of hostile.entries()) await page.locator(".rows input[type=text]").nth(index).fill(label);
  await page.getByLabel("Title").fill(hostile[0]);
  await press(page, "Face up");
  await press(page, "Teams");
  await page.getByLabel("Name of team 1").fill(hostile[1]);
  const pupil = await open(browser, pathToFileURL(await download(page, "Save game file")).href);
  assert.deepEqual((await pupil.page.locator(".fit").allTextContents()).sort(), hostile.toSorted());
  assert.equal(await pupil.page.locator(".players bdi").first().textContent(), hostile[1]);
  assert.deepEqual([...faults, ...pupil.faults], []);
});

test("the page may not use the network", async () => {
  const { page } = await open(browser, hosted);
  assert.equal(await page.evaluate(() => fetch(location.href).then(() => "sent", () => "refused")), "refused");
});

test("a bad link or file gets a message, and typed words stay", async () => {
  const { page } = await open(browser, FILE_URL);
  await page.locator("#typed").fill("cat - gato");
  const packed = (/** @type {string} */ json) => `game=${deflateSync(json).toString("base64url")}`;
  for (const [fragment, said] of /** @type {const} */ ([
    [packed('{"version":1,"name":"x","cards":"generated"}').slice(0, -9), /damaged/],
    [packed(" ".repeat(50_000_000)), /larger than any game/],
    [packed('{"version":99}'), /newer memo/],
    ["deck=nothing", /no built-in deck called/],
    ["deck=capitals&size=7", /7 is odd/],
  ])) {
    await page.goto(`${FILE_URL}#${fragment}`);
    await page.getByRole("alert").filter({ hasText: said }).waitFor();
  }
  for (const [contents, said] of /** @type {const} */ ([
    [readFileSync(sample("plain.xlsx")).subarray(0, 2000), /damaged/],
    [Buffer.from("%PDF-1.7"), /PDF/],
    [Buffer.alloc(70 << 20, "a\n"), /Larger than 64 MiB/],
    [Buffer.from('<script id="game" type="application/json">{"vers'), /damaged/],
  ])) {
    writeFileSync(join(scratch, "bad"), contents);
    await chooseFile(page, join(scratch, "bad"));
    await page.getByRole("alert").filter({ hasText: said }).waitFor();
    await press(page, "Dismiss");
  }
  assert.equal(await page.locator("#typed").inputValue(), "cat - gato");
});

test("a game file that is cut short says so", async () => {
  const html = readFileSync(new URL(FILE_URL));
  writeFileSync(join(scratch, "cut.html"), html.subarray(0, html.length / 2));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(scratch, "cut.html")).href);
  await page.getByText("It needs all of its file").waitFor();
});
