// The way into the app, and to the pictures and sounds that it holds.

/** Takes the app's answer to each call. `start.js` sets it. */
export const answers = { take: (/** @type {() => string | undefined} */ call) => void call };

/** Tells the app of one of its `Event`s. @param {object} event */
export function send(event) {
  answers.take(() => wasm_bindgen.event(JSON.stringify(event)));
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} key */
export function mediaBlob(key) {
  const [, type, data] = (wasm_bindgen.media(key) ?? "").match(/^data:(.*?);base64,(.*)$/) ?? ["", "", ""];
  return new Blob([bytesOf(data)], { type });
}

/** @type {Map<string, string>} */
const addresses = new Map();

/** A short address for a picture, so that a tap parses none. @param {string} key */
export function mediaAddress(key) {
  if (!addresses.has(key)) addresses.set(key, URL.createObjectURL(mediaBlob(key)));
  return addresses.get(key) ?? "";
}

/** @param {string} selector @param {ParentNode} [parent] */
export function all(selector, parent = document) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}
