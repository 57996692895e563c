// What the tests of sound share.
import { click, numbered, press, saveGame, typeWords } from "./support.js";

/** Runs in the browser. It notes the length of each sound and the pitch of each chime's note that is started. */
export function listen() {
  const heard = { sounds: /** @type {number[][]} */ ([]), notes: /** @type {number[]} */ ([]) };
  Object.assign(window, { heard });
  for (const kind of [AudioBufferSourceNode, OscillatorNode]) {
    const start = kind.prototype.start;
    kind.prototype.start = function (/** @type {number} */ when) {
      if (this instanceof OscillatorNode) heard.notes.push(this.frequency.value);
      else heard.sounds.push([this.buffer?.duration ?? 0, this.buffer?.getChannelData(0).reduce((most, own) => Math.max(most, own)) ?? 0]);
      start.call(this, when);
    };
  }
}

/** A saved game of two pairs, face up. `ask1` is only a sound, from the test microphone. @param {import("./support.js").Page} page */
export async function recordedGame(page) {
  await typeWords(page, numbered(2));
  const button = page.getByRole("button", { name: "Record a sound" }).first();
  await click(button);
  await page.waitForTimeout(2500);
  await click(button);
  await page.getByLabel("Sound only").check();
  await press(page, "Face up");
  return saveGame(page);
}
