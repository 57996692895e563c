// From a teacher's file to a game that a class can open.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  FILE_URL, PAGE, ROOT, card, choose, drop, field, launchForTests, notice, numbered, open, pairsOf, playToTheEnd, press, rows, saveGame, serve, textOf, typeWords, write,
} from "./support.js";

const browser = await launchForTests();
const { address: hosted } = await serve();
const sample = (/** @type {string} */ name) => join(ROOT, "crates/cli/tests/fixtures/decks", name);

test("a workbook becomes a game file, which plays its chosen topics and is edited with all of them", async () => {
  const teacher = await open(browser, FILE_URL);
  await drop(teacher.page, [sample("year.xlsx")]);
  await rows(teacher.page);
  const topics = await teacher.page.locator(".topic button").allInnerTexts();
  for (const topic of topics.filter((own) => own !== "Home")) await teacher.page.locator(".topic", { hasText: topic }).getByRole("checkbox").uncheck();

  const { page, faults } = await open(browser, (await saveGame(teacher.page)).url);
  assert.equal(await page.locator("button.card").count(), 6);
  await press(page, "Pause", "Edit", "Home");
  assert.deepEqual([await page.locator(".topic button").allInnerTexts(), await rows(page)], [topics, ["mesa", "table", "silla", "chair", "cama", "bed"]]);
  await press(page, "Play");
  await playToTheEnd(page, pairsOf(sample("year.xlsx")));
  assert.deepEqual([...faults, ...teacher.faults], []);
});

test("every sample reads on the page as it does in a terminal", async () => {
  const { page } = await open(browser, FILE_URL);
  /** @type {{ file: string, cards: string[], flags?: string[] }[]} */
  const cases = JSON.parse(readFileSync(sample("expected.json"), "utf8"));
  for (const { file, cards } of cases.filter((own) => !own.flags && own.cards?.length > 0 && own.file !== "long-label.tsv")) {
    await choose(page, [sample(file)]);
    assert.doesNotMatch(await page.locator("#source").innerText(), /--[a-z]/, file);
    const { game } = await saveGame(page);
    const dealt = Object.values(game.rows).flatMap(({ sides }) => (game.deck.is_twins ? [sides[0], sides[0]] : sides).map((/** @type {{ text: string }} */ side) => side.text));
    assert.deepEqual(dealt.toSorted(), cards.toSorted(), file);
    await press(page, "Back");
  }
});

test("corrections survive another reading, a swap and a reload", async () => {
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, "cat,chat,gato\ndog,chien,pero\nfox,renard,zorro");
  await page.getByLabel(/^Backs/).selectOption("3");
  await field(page, "Back 2").fill("perro");
  await page.getByLabel("The first row names the columns").check();
  assert.deepEqual(await rows(page), ["dog", "perro", "fox", "zorro"]);
  await press(page, "Undo", "Swap the sides");
  await page.reload();
  assert.deepEqual(await rows(page), ["gato", "cat", "perro", "dog", "zorro", "fox"]);
});

test("a topic and its rows are typed in with the keys alone", async () => {
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, "cat - gato\ndog - perro");
  for (const name of ["Week 2", "Week 3"]) {
    await press(page, "Add a topic");
    await page.keyboard.type(name);
  }
  await press(page, "Add a row");
  await page.keyboard.type("hen\nla gallina\nfox\nzorro");
  assert.deepEqual(await page.locator(".topic button").allInnerTexts(), ["No title", "Week 2", "Week 3"]);
  assert.deepEqual(await rows(page), ["hen", "la gallina", "fox", "zorro"]);
});

test("when a sheet closes, the focus goes back to where it was", async () => {
  const { page } = await open(browser, FILE_URL);
  const focused = () => page.evaluate(() => document.activeElement?.id);
  await press(page, "Who is playing?");
  await page.keyboard.type("Pia\n");
  assert.deepEqual([await page.locator(".dialog").count(), await focused()], [0, "player"]);
  await page.goto(`${FILE_URL}#deck=animals&size=12`);
  await card(page, 7).focus();
  await page.keyboard.type("p?p?");
  assert(await card(page, 7).evaluate((own) => own === document.activeElement));
});

test("a lone cell becomes a topic when she says so", async () => {
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, "cat\tgato\ndog\tperro\nfood\negg\thuevo\nnut\tnuez");
  await page.locator("#reading summary").click();
  await page.getByLabel("A word or phrase alone in its row is a topic").check();
  await press(page, "food");
  assert.deepEqual([await rows(page), await page.locator("#unused").count()], [["egg", "huevo", "nut", "nuez"], 0]);
});

test("a paste and a dropped file add to the open deck", async () => {
  const { page } = await open(browser, hosted, { permissions: ["clipboard-read", "clipboard-write"] });
  const paste = async (/** @type {string} */ text) => {
    await page.evaluate((own) => navigator.clipboard.writeText(own), text);
    await page.keyboard.press("ControlOrMeta+V");
  };
  await paste("cat\tgato\ndog\tperro");
  await field(page, "Back 1").focus();
  await page.keyboard.press("End");
  await paste(" (m)");
  await paste("egg\thuevo\nnut\tnuez");
  await drop(page, [write("more.csv", "tea,té\nham,jamón")]);
  await field(page, "Back 6").waitFor();
  assert.deepEqual(await rows(page), ["cat", "gato (m)", "dog", "perro", "egg", "huevo", "nut", "nuez", "tea", "té", "ham", "jamón"]);
});

test("a link and its QR code give the whole class the same deal", async () => {
  const { page } = await open(browser, hosted, { permissions: ["clipboard-read"] });
  await typeWords(page, "pájaro - bird\n猫 - cat\nperro - dog\npez - fish");
  await press(page, "Face up", "Share", "In the room, with tablets");
  await page.getByLabel("Give everyone the same deal").check();
  const picture = PNG.sync.read(await page.locator(".code").screenshot());
  await press(page, "Copy the link");
  await notice(page, /Copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(jsQR.default(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data, link);
  const board = async () => (await open(browser, link)).page.locator(".fit").allInnerTexts();
  const [one, other] = [await board(), await board()];
  assert.deepEqual([one, one.length], [other, 8]);
});

test("it says when a game is too long for a code or a link, or the page is not hosted", async () => {
  const words = (/** @type {number} */ count) => Array.from({ length: count }, (_, at) => `w${(at * 2654435761 % 2 ** 32).toString(36)}\tm${(at * 40503 % 65521) ** 2}`).join("\n");
  for (const [address, count, said] of /** @type {const} */ ([[hosted, 150, /too long for a QR code/], [hosted, 1500, /too long for a link/], [FILE_URL, 3, /file on your device/]])) {
    const { page } = await open(browser, address);
    await typeWords(page, words(count));
    await press(page, "Share", "In the room, with tablets");
    assert.match(await textOf(page.locator("#share")), said);
  }
});

test("in a frame that may not save or print, it says so, and still copies", async () => {
  const frame = `<iframe src="${hosted}" sandbox="allow-scripts allow-same-origin" width="900" height="700"></iframe>`;
  const outer = await browser.newPage();
  await outer.goto((await serve(() => ["text/html", frame])).address);
  const page = outer.frames()[1];
  await typeWords(page, numbered(3));
  await press(page, "Share", "Save game file");
  await notice(page, /If no file was saved/);
  await press(page, "On Google Classroom, email or chat", "Copy the link");
  await notice(page, /Copied/);
  await press(page, "At the table, with paper", "Print", "Print or save as PDF");
  await notice(page, /Printing is blocked/);
});

test("labels and names stay text, in the page and in a game file", async () => {
  const hostile = ["</script><script>alert(1)</script>", "<img src=x onerror=alert(1)>", '"><b>&amp;', "<!--<script>"];
  const { page, faults } = await open(browser, FILE_URL);
  await typeWords(page, numbered(2));
  for (const [index, label] of hostile.entries()) await page.locator(".rows input[type=text]").nth(index).fill(label);
  await page.getByLabel("Name of the deck").fill(hostile[0]);
  await press(page, "Face up", "Teams");
  await field(page, "Team 1").fill(hostile[1]);
  const pupil = await open(browser, (await saveGame(page)).url);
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
    ["deck=nothing", /that memo does not have/],
    ["deck=capitals&size=7", /even number/],
    ["edit=d1234", /not on this device/],
  ])) {
    await page.goto(`${FILE_URL}#${fragment}`);
    await notice(page, said);
  }
  for (const [contents, said] of /** @type {const} */ ([
    [readFileSync(sample("plain.xlsx")).subarray(0, 2000), /damaged/],
    ["%PDF-1.7", /paste its words/],
    [Buffer.alloc(70 << 20, "a\n"), /too large/],
    ['<script id="game" type="application/json">{"vers', /damaged/],
  ])) {
    await choose(page, [write("bad", contents)]);
    await notice(page, said);
  }
  assert.deepEqual([await page.locator("#typed").inputValue(), await page.locator("#my-decks").count()], ["cat - gato", 0]);
});

test("a game file that is cut short says so", async () => {
  const [html, page] = [readFileSync(PAGE), await browser.newPage()];
  await page.goto(pathToFileURL(write("cut.html", html.subarray(0, html.length / 2))).href);
  await page.getByText("It needs all of its file").waitFor();
});
