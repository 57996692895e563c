// Whole games, by touch, mouse and keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FILE_URL, SIZES, card, download, launchForTests, memo, open, pairsOf, playToTheEnd, press, scratch, serve, textOf, typeWords } from "./support.js";

const browser = await launchForTests();
const SEED_7 = "#deck=capitals&size=16&seed=7";
/** @type {string[]} */
const BOARD = JSON.parse(memo(["solve", "capitals", "--size", "16", "--seed", "7", "--json"])).board;

for (const [where, address] of [["a file", FILE_URL], ["a server", (await serve()).address]]) {
  test(`from ${where}, a game gives the record that the console gives`, async () => {
    const { page, faults } = await open(browser, address + SEED_7);
    await playToTheEnd(page, pairsOf("capitals"));
    await press(page, "See the pairs");
    await page.getByText("Skill and luck").click();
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
  assert.equal(await textOf(card(page, 2).locator(".unseen")), `Card 2, ${BOARD[1]}, no match`);
  assert.match(await page.getByRole("status").innerText(), /No match/);
  await page.getByRole("button", { name: /^Card \W?2\W?, face down$/ }).waitFor();
  assert.deepEqual(await named(), []);
});

test("the keyboard moves, turns, hints and pauses", async () => {
  const { page } = await open(browser, FILE_URL + SEED_7);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  const number = 2 + Number(await page.locator(".board").evaluate((board) => board.style.getPropertyValue("--columns")));
  assert.equal(await textOf(page.locator(":focus .unseen")), `Card ${number}, ${BOARD[number - 1]}, chosen`);
  await page.keyboard.press("?");
  assert.equal(await page.locator(".hinted").count(), 1);
  await page.keyboard.press("p");
  assert.equal(await page.locator(".card.up").count(), 0);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".card.up").count(), 1);
});

test("in Arabic the first card is on the right, and the arrows follow", async () => {
  const { page } = await open(browser, FILE_URL + SEED_7, { locale: "ar" });
  const [first, second] = [await card(page, 1).boundingBox(), await card(page, 2).boundingBox()];
  assert(first && second && first.x > second.x);
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator(".chosen .fit").textContent(), BOARD[1]);
});

test("a double tap on a tile or a button turns no card", async () => {
  const { page } = await open(browser, FILE_URL, { viewport: SIZES.phone });
  await page.locator(".tile").first().dblclick({ delay: 40 });
  await card(page, 1).waitFor();
  assert.equal(await page.locator(".card.up").count(), 0);
  await playToTheEnd(page);
  await page.getByRole("button", { name: "Next level" }).dblclick({ delay: 40 });
  assert.deepEqual([await page.locator(".card.up").count(), await page.locator("#ending").count()], [0, 0]);
});

test("on a phone, every card of a large board can be reached, and a hinted one comes into view", async () => {
  const { page } = await open(browser, `${FILE_URL}#deck=multiplication&size=60&seed=1`, { viewport: SIZES.phone });
  const isInView = (/** @type {string} */ selector) => page.locator(selector).first().evaluate((own) => {
    const [box, board] = [own, own.parentElement ?? own].map((each) => each.getBoundingClientRect());
    return box.top >= board.top - 1 && box.bottom <= board.bottom + 1;
  });
  assert.deepEqual([await isInView(".card"), await isInView(".card:last-child")], [true, false]);
  await card(page, 60).scrollIntoViewIfNeeded();
  await press(page, "Hint");
  assert(await isInView(".hinted"));
});

test("the computer takes its turns", async () => {
  const { page } = await open(browser, `${FILE_URL}#size=6&seed=1&vs=perfect`);
  await playToTheEnd(page);
  const scores = await page.locator(".players strong").allTextContents();
  assert.equal(Number(scores[0]) + Number(scores[1]), 3);
  assert.notEqual(scores[1], "0");
});

test("24 cards fit every window, and their text fits them, in any script", async () => {
  const long = "the process by which green plants use sunlight to make their food from carbon dioxide and water";
  const labels = ["Donaudampfschifffahrtsgesellschaft", long, "الاتصالات السلكية واللاسلكية", "光合作用是植物利用阳光制造养分的过程", "ก", "🐶"];
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, Array.from({ length: 12 }, (_, it) => `${labels[it % 6]} ${it}\t${"ж".repeat(it + 1)}`).join("\n"));
  await press(page, /^All/, "Face up", "Play");
  for (const viewport of [...Object.values(SIZES), { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const spilt = await page.evaluate(() => {
      const holds = (/** @type {DOMRect} */ a, /** @type {DOMRect} */ b) => b.left >= a.left - 1 && b.right <= a.right + 1 && b.top >= a.top - 1 && b.bottom <= a.bottom + 1;
      return [...document.querySelectorAll(".card")].flatMap((it) => {
        const text = document.createRange();
        text.selectNodeContents(it.querySelector(".fit") ?? it);
        const box = it.getBoundingClientRect();
        return holds(new DOMRect(0, 0, innerWidth, innerHeight), box) && holds(box, text.getBoundingClientRect()) ? [] : [it.textContent];
      });
    });
    assert.deepEqual(spilt, [], JSON.stringify(viewport));
  }
  assert.equal(await page.locator(".fit:dir(rtl)").count(), 2);
});

test("the lesson makes best play's calls for its seed", async () => {
  const { page } = await open(browser, `${FILE_URL}#lesson&seed=7`);
  const solved = JSON.parse(memo(["solve", "--seed", "7", "--json"]));
  await press(page, "Next call");
  assert.match(await textOf(page.getByRole("status")), new RegExp(`faceup\\(1\\) = ${solved.board[0]} No pair is known`));
  await press(page, "Run");
  await page.locator("#calls", { hasText: "3" }).waitFor();
  await page.getByRole("button", { name: "Next call" }).evaluate((/** @type {HTMLButtonElement} */ button) => { while (!button.disabled) button.click(); });
  assert.equal(await textOf(page.locator("#calls")), `Calls: ${solved.calls}/100`);
  await page.getByLabel("Seed").fill("8");
  await page.keyboard.press("Enter");
  await page.waitForURL(/#lesson&seed=8$/);
});
