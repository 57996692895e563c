// Reading aloud, with a stand-in for the browser's speech that notes what it is asked.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { FILE_URL, SIZES, card, download, launch, open, press, typeWords } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());

const WORDS = "English,French\nbread,pain\npain,douleur\ncat,chat\ndog,chien";
const VOICES = ["network fr-FR", "network en-US", "local en-GB", "local fr_CA"];

function standIn() {
  /** @type {string[]} */
  const asked = [];
  /** @type {object[]} */
  let voices = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: (/** @type {SpeechSynthesisUtterance} */ it) => asked.push(`${it.text} / ${it.lang} / ${it.voice?.name}`),
    cancel: () => asked.push("hush"),
  });
  const install = (/** @type {string[]} */ names) => {
    voices = names.map((name, index) => ({ name, lang: name.split(" ")[1], localService: name.startsWith("local"), default: index === 0 }));
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
  function SpeechSynthesisUtterance(/** @type {string} */ text) {
    return { text };
  }
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  Object.assign(window, { asked, install, SpeechSynthesisUtterance });
}

/** @param {Page} page @param {string[]} voices */
const install = (page, voices) => page.evaluate((it) => Reflect.get(window, "install")(it), voices);
/** What was asked for since the last call. @param {Page} page @returns {Promise<string[]>} */
const asked = (page) => page.evaluate(() => Reflect.get(window, "asked").splice(0));
/** @param {Page} page */
const spoken = async (page) => (await asked(page)).filter((it) => it !== "hush");
/** @param {Page} page @param {string} label */
const pick = (page, label) => page.getByRole("button", { name: new RegExp(`^Card \\d+, ${label}$`) }).click();

/** Opens the editor with `sides` read aloud. @param {string[]} sides */
async function edit(sides, { voices = VOICES, words = WORDS, script = standIn } = {}) {
  const { page, faults } = await open(browser, FILE_URL, { script, viewport: SIZES.phone, bypassCSP: true });
  if (voices.length > 0) await install(page, voices);
  await typeWords(page, words);
  for (const side of sides) await page.getByLabel(`The ${side}`, { exact: true }).check();
  return { page, faults };
}

/** Deals face up, so that a test can pick a card by its word. @param {Page} page */
async function playFaceUp(page) {
  await press(page, "Face up");
  await press(page, "Play");
}

/** @param {Page} page @param {string} part */
async function assertAccessible(page, part) {
  const { violations } = await new AxeBuilder({ page }).include(part).analyze();
  assert.deepEqual(violations.map((it) => `${it.id} at ${it.nodes[0].target}`), []);
}

test("each side is spoken in its header's language, by a voice on the device", async () => {
  const { page, faults } = await edit(["fronts", "backs"]);
  await assertAccessible(page, ".choices");
  await playFaceUp(page);
  assert.deepEqual(await asked(page), []);
  await pick(page, "chat");
  await pick(page, "cat");
  await pick(page, "dog");
  assert.deepEqual(await asked(page), ["chat / fr_CA / local fr_CA", "cat / en-GB / local en-GB", "hush", "dog / en-GB / local en-GB"]);
  await pick(page, "chien");
  await spoken(page);
  // The board has only one of the two rows with this word.
  const isFrench = (await page.getByRole("button", { name: /, bread$/ }).count()) > 0;
  await pick(page, "pain");
  assert.deepEqual(await spoken(page), [isFrench ? "pain / fr_CA / local fr_CA" : "pain / en-GB / local en-GB"]);
  assert.deepEqual(faults, []);
});

test("a language follows its column, can be changed, and travels in the game file", async () => {
  const { page } = await edit(["backs"]);
  const language = page.getByLabel("Language of the backs");
  assert.equal(await language.inputValue(), "fr");
  await page.locator(".reading select").last().selectOption("1");
  assert.equal(await language.inputValue(), "en");
  await language.selectOption("English (US)");
  await press(page, "Face up");
  const saved = await open(browser, pathToFileURL(await download(page, "Save game file")).href, { script: standIn });
  const { choices } = JSON.parse((await saved.page.locator("#game").textContent()) ?? "");
  assert.deepEqual([choices.front_language, choices.back_language], [undefined, "en-US"]);
  await install(saved.page, [...VOICES, "local en-US"]);
  await pick(saved.page, "chat");
  await pick(saved.page, "cat");
  assert.deepEqual(await spoken(saved.page), ["cat / en-US / local en-US"]);
});

test("only a card that shows is spoken, and speech stops when it is hidden", async () => {
  const { page } = await edit(["cards"], { words: "apple\npear\nplum\nfig\nlime" });
  await press(page, "Play");
  await press(page, "Hint");
  assert.deepEqual(await asked(page), []);
  await card(page, 1).click();
  assert.deepEqual(await asked(page), [`${await card(page, 1).locator(".fit").textContent()} / en-GB / local en-GB`]);
  await press(page, "Pause");
  await press(page, "Go on");
  assert.deepEqual(await asked(page), ["hush"]);
  await card(page, 2).click();
  await press(page, "Home");
  assert.deepEqual((await asked(page)).slice(1), ["hush"]);
});

test("the computer's cards are spoken too", async () => {
  const { page } = await edit(["fronts", "backs"]);
  await press(page, "Computer");
  await playFaceUp(page);
  await pick(page, "cat");
  await pick(page, "dog");
  await spoken(page);
  const chosen = await page.locator(".chosen .fit").textContent();
  assert.equal((await spoken(page))[0].split(" / ")[0], chosen);
});

test("the sign of a picture is not spoken", async () => {
  const { page } = await edit(["fronts"]);
  await page.getByLabel("Front 3", { exact: true }).fill("🖼 kitten");
  await playFaceUp(page);
  await pick(page, ".*kitten");
  assert.deepEqual(await spoken(page), ["kitten / en-GB / local en-GB"]);
});

test("a network voice is never used, and a voice that loads late is", async () => {
  const { page } = await edit(["backs"], { voices: ["network fr-FR", "local en-GB"] });
  await page.getByText("This device has no voice for French.").waitFor();
  await playFaceUp(page);
  await page.getByText("This device has no voice for French.").waitFor();
  await pick(page, "chat");
  await pick(page, "cat");
  assert.deepEqual([await asked(page), await page.locator(".matched").count(), await page.locator("#mute").count()], [[], 2, 0]);
  await install(page, ["network fr-FR", "local fr-FR"]);
  assert.equal(await page.getByText("no voice").count(), 0);
  await pick(page, "chien");
  assert.deepEqual(await spoken(page), ["chien / fr-FR / local fr-FR"]);
});

test("a browser that cannot speak says so, and plays on", async () => {
  const script = () => void Object.defineProperty(window, "speechSynthesis", { value: undefined });
  const { page, faults } = await edit(["fronts", "backs"], { voices: [], script });
  await playFaceUp(page);
  await page.getByText("This device has no voice for English or French.").waitFor();
  await pick(page, "chat");
  await pick(page, "cat");
  assert.deepEqual([await page.locator(".matched").count(), faults], [2, []]);
});

test("one tap mutes it, with a button that fits a phone", async () => {
  const { page } = await edit(["fronts", "backs"]);
  await playFaceUp(page);
  const boxes = await page.locator(".under > :is(button, input)").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert.equal(boxes.length, 4);
  boxes.forEach((box, index) => assert(box.width >= 44 && box.left >= 0 && box.right <= (boxes[index + 1]?.left ?? 360)));
  await pick(page, "cat");
  await press(page, "Mute");
  await pick(page, "chat");
  assert.deepEqual(await asked(page), ["cat / en-GB / local en-GB", "hush"]);
  assert.equal(await page.locator("#mute").getAttribute("aria-pressed"), "true");
  await assertAccessible(page, "main");
  await press(page, "Mute");
  await pick(page, "dog");
  assert.deepEqual(await asked(page), ["dog / en-GB / local en-GB"]);
});
