// Whole games, by touch, mouse and keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { FILE_URL, SIZES, card, download, launch, memo, open, pairsOf, playToTheEnd, press, scratch, serve, typeWords } from "./support.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((it) => it.close())));
const SEED_7 = "#deck=capitals&size=16&seed=7";
/** @type {string[]} */
const BOARD = JSON.parse(memo(["solve", "capitals", "--size", "16", "--seed", "7", "--json"])).board;

for (const [where, address] of [["a file", FILE_URL], ["a server", await serve()]]) {
  test(`from ${where}, a game gives the record that the console gives`, async () => {
    const { page, faults } = await open(browser, address + SEED_7);
    await playToTheEnd(page, pairsOf("capitals"));
    await press(page, "Review");
    const file = await download(page, "Download for memo review");
    const record = JSON.parse(readFileSync(file, "utf8"));

    const saved = join(scratch, `${where}.json`);
    const answers = record.flips.map((/** @type {number} */ it, /** @type {number} */ index) => `${it}\n${index % 2 ? "\n" : ""}`);
    memo(["play", "capitals", "--size", "16", "--seed", "7", "--rules", "table", "--save", saved], `\n\n${answers.join("")}`);
    const apartFromTheClock = { milliseconds: 0, id: 0 };
    assert.deepEqual({ ...record, ...apartFromTheClock }, { ...JSON.parse(readFileSync(saved, "utf8")), ...apartFromTheClock });
    const review = JSON.parse(memo(["review", file, "--json"]));
    assert.equal(await page.locator(".totals strong").first().innerText(), review.expected.toFixed(1));
    assert.deepEqual(faults, []);
  });
}

test("a hidden face is not in the page, and a miss turns back by itself", async () => {
  const { page } = await open(browser, FILE_URL + SEED_7, { hasTouch: true, viewport: SIZES.phone });
  const named = async () => {
    const html = await page.locator("#app").innerHTML();
    return BOARD.filter((label) => html.includes(label));
  };
  assert.deepEqual(await named(), []);
  await card(page, 1).tap();
  await card(page, 2).tap();
  assert.deepEqual(await named(), BOARD.slice(0, 2));
  assert.equal(await card(page, 2).getAttribute("aria-label"), `Card 2, ${BOARD[1]}, no match`);
  assert.match(await page.getByRole("status").innerText(), /no match/);
  await page.getByRole("button", { name: "Card 2, face down" }).waitFor();
  assert.deepEqual(await named(), []);
});

test("the keyboard moves, turns, hints and pauses", async () => {
  const { page } = await open(browser, FILE_URL + SEED_7);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  const number = 2 + Number(await page.locator(".board").getAttribute("data-columns"));
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), `Card ${number}, ${BOARD[number - 1]}, chosen`);
  await page.keyboard.press("?");
  assert.equal(await page.locator(".hinted").count(), 1);
  await page.keyboard.press("p");
  assert.equal(await page.locator(".card.up").count(), 0);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".card.up").count(), 1);
});

test("a reload goes on with the game, and a list is worked through under a name", async () => {
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, Array.from({ length: 6 }, (_, it) => `front${it} - back${it}`).join("\n"));
  await press(page, "8");
  await press(page, "Face up");
  await press(page, "Play");
  await page.locator("#name").fill("Mia");
  await card(page, 1).click();
  const before = await page.locator(".board").innerText();
  await page.reload();
  await page.locator(".chosen").waitFor();
  assert.equal(await page.locator(".board").innerText(), before);
  const pairOf = (/** @type {string} */ label) => label.slice(-1);
  await playToTheEnd(page, pairOf);
  assert.match(await page.locator("#ending").innerText(), /learned 4 of 6 pairs/);
  await page.reload();
  await press(page, "Play again");
  await playToTheEnd(page, pairOf);
  assert.match(await page.locator("#ending").innerText(), /learned all 6 pairs/);
  await press(page, "Best scores");
  assert.match(await page.locator(".scores").innerText(), /Mia\s+4 guesses.*\s+2 games/);
});

test("the computer takes its turns", async () => {
  const { page } = await open(browser, `${FILE_URL}#size=6&seed=1&vs=perfect`);
  await playToTheEnd(page);
  const scores = await page.locator(".players strong").allTextContents();
  assert.equal(Number(scores[0]) + Number(scores[1]), 3);
  assert.notEqual(scores[1], "0");
});

test("with no storage it still plays, and says so", async () => {
  const script = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
    }
  };
  const { page, faults } = await open(browser, `${FILE_URL}#size=4`, { script });
  await page.getByText("cannot store the game").waitFor();
  await playToTheEnd(page);
  assert.deepEqual(faults, []);
});

test("24 cards fit every window, and their text fits them, in any script", async () => {
  const long = "the process by which green plants use sunlight to make their food from carbon dioxide and water";
  const labels = ["Donaudampfschifffahrtsgesellschaft", long, "الاتصالات السلكية واللاسلكية", "光合作用是植物利用阳光制造养分的过程", "ก", "🐶"];
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, Array.from({ length: 12 }, (_, it) => `${labels[it % 6]} ${it}\t${"ж".repeat(it + 1)}`).join("\n"));
  for (const name of ["All 24", "Face up", "Play"]) await press(page, name);
  for (const viewport of [...Object.values(SIZES), { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const spilt = await page.evaluate(() => {
      const holds = (/** @type {DOMRect} */ a, /** @type {DOMRect} */ b) => b.left >= a.left - 1 && b.right <= a.right + 1 && b.top >= a.top - 1 && b.bottom <= a.bottom + 1;
      return [...document.querySelectorAll(".card")].flatMap((it) => {
        const text = document.createRange();
        text.selectNodeContents(it.querySelector(".fit") ?? it);
        const box = it.getBoundingClientRect();
        return holds(new DOMRect(0, 0, innerWidth, innerHeight), box) && holds(box, text.getBoundingClientRect()) ? [] : [it.ariaLabel];
      });
    });
    assert.deepEqual(spilt, [], JSON.stringify(viewport));
  }
  assert.equal(await page.locator(".fit:dir(rtl)").count(), 2);
});

test("the lesson makes best play's calls, within the limit", async () => {
  const { page } = await open(browser, FILE_URL);
  await press(page, "Lesson: the IOI task");
  await press(page, "Next call");
  assert.match(await page.getByRole("status").innerText(), /faceup\(1\) shows [A-Y]\. No pair is known/);
  await press(page, "Run");
  await page.locator("#calls", { hasText: "3" }).waitFor();
  const seed = (await page.locator(".board").getAttribute("id"))?.replace("lesson-", "") ?? "";
  const next = page.getByRole("button", { name: "Next call" });
  await next.evaluate((/** @type {HTMLButtonElement} */ button) => { while (!button.disabled) button.click(); });
  assert.equal(await page.locator("#calls").innerText(), String(JSON.parse(memo(["solve", "--seed", seed, "--json"])).calls));
});
