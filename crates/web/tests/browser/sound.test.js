// Chimes, recordings and reading aloud.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listen, recordedGame } from "./listening.js";
import { FILE_URL, choose, click, launchForTests, notice, numbered, open, press, textOf, typeWords, write } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const browser = await launchForTests();
const pick = (/** @type {Page} */ page, /** @type {string} */ label) => click(page.locator("button.card", { hasText: label }));
/** @param {Page} page @param {number} sounds @returns {Promise<{ sounds: number[][], notes: number[] }>} */
const heard = async (page, sounds) => (await page.waitForFunction((count) => Reflect.get(window, "heard").sounds.length >= count && Reflect.get(window, "heard"), sounds)).jsonValue();

test("a recording plays from the saved file when its card turns, and again on a tap, until it is muted for good", async () => {
  const { url, game } = await recordedGame((await open(browser, FILE_URL)).page);
  assert.match(game.media[0], /^data:audio\/wav;/);
  const { page, faults } = await open(browser, url, { script: listen });
  assert.deepEqual((await page.locator(".fit").allTextContents()).sort(), ["ask2", "tell1", "tell2"]);
  await pick(page, "ask1");
  const [seconds, loudest] = (await heard(page, 1)).sounds[0];
  assert(seconds > 1 && seconds <= 10 && loudest > 0.01, `${seconds} s at ${loudest}`);
  await pick(page, "ask1");
  await heard(page, 2);
  await pick(page, "tell1");
  await page.waitForFunction("heard.notes.length >= 3");
  assert.deepEqual((await heard(page, 2)).notes, [440, 659, 880]);
  await press(page, "Mute");
  await page.reload();
  await page.locator(".by-ear").dispatchEvent("click");
  await pick(page, "ask2");
  assert.deepEqual([await heard(page, 0), faults], [{ sounds: [], notes: [] }, []]);
});

/** Silence, with a byte to a sample. @param {number} seconds */
function wave(seconds) {
  const numbers = (/** @type {number[]} */ ...all) => Buffer.from(new Uint32Array(all).buffer);
  const parts = ["RIFF", numbers(36 + 8000 * seconds), "WAVEfmt ", numbers(16, 0x1_0001, 8000, 8000, 0x8_0001), "data", numbers(8000 * seconds), Buffer.alloc(8000 * seconds, 128)];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

test("a sound file finds its word, and a bad one or a refused microphone gets a message", async () => {
  const script = () => void (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("denied", "NotAllowedError")));
  const { page } = await open(browser, FILE_URL, { script });
  await typeWords(page, numbered(2));
  await choose(page, [write("tell2.wav", wave(1)), write("speech.wav", wave(11)), write("noise.mp3", "not a sound")]);
  await notice(page, /damaged.*noise\.mp3[^]*10 seconds: speech\.wav/);
  assert.equal(await page.locator(".side").nth(3).getByRole("button", { name: "Listen" }).count(), 1);
  await click(page.getByRole("button", { name: "Record a sound" }).first());
  await notice(page, /microphone cannot be used/);
});

/** Runs in the browser, in place of its speech. */
function standIn() {
  const [asked, voices] = [/** @type {string[]} */ ([]), /** @type {object[]} */ ([])];
  const speak = (/** @type {SpeechSynthesisUtterance} */ speech) => asked.push(`${speech.text} / ${speech.voice?.voiceURI}`);
  const synthesis = Object.assign(new EventTarget(), { getVoices: () => voices, speak, cancel() {} });
  const install = (/** @type {string[]} */ names) => {
    voices.push(...names.map((name) => ({ voiceURI: name, lang: name.split(" ")[1], localService: name.startsWith("local"), default: true })));
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
  function SpeechSynthesisUtterance(/** @type {string} */ text) {
    return { text };
  }
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  Object.assign(window, { asked, install, SpeechSynthesisUtterance });
}

test("each side is read by a voice on the device, even a late one, and never by one on the network", async () => {
  const { page, faults } = await open(browser, FILE_URL, { script: standIn });
  const install = (/** @type {string[]} */ ...names) => page.evaluate((own) => Reflect.get(window, "install")(own), names);
  await install("network fr-FR", "local en-GB");
  await typeWords(page, "English,French\nbread,pain\nhorse,cheval\ndog,chien");
  for (const side of ["fronts", "backs"]) await page.getByLabel(`Read the ${side} aloud`).check();
  await press(page, "Face up", "Play");
  assert.match(await textOf(page.locator(".no-voice")), /no voice for fran/i);
  for (const label of ["cheval", "horse"]) await pick(page, label);
  await install("local fr_CA");
  await pick(page, "chien");
  assert.deepEqual(await page.evaluate(() => Reflect.get(window, "asked")), ["horse / local en-GB", "chien / local fr_CA"]);
  assert.deepEqual([await page.locator(".no-voice").count(), faults], [0, []]);
});
