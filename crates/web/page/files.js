// Files and text in, and out.
import { all, mediaBlob, send } from "./engine.js";
import { dataAddress, readPicture } from "./pictures.js";
import { readSound } from "./sounds.js";

const LARGEST_MEDIA = 40e6;
/** One byte past the reader's limit is enough for it to refuse a file. A backup may be larger. */
const [MOST_READ, LARGEST_BACKUP] = [2 ** 26 + 1, 300e6];

/** @param {File} file @returns {Promise<Contents>} */
async function contentsOf(file) {
  const isPicture = file.type.startsWith("image/") || /\.(jpe?g|jfif|png|gif|webp|avif|svg|bmp|hei[cf]|tiff?)$/i.test(file.name);
  const isSound = /^(audio|video)\//.test(file.type) || /\.(mp3|wav|ogg|opus|m4a|aac|flac)$/i.test(file.name);
  if (isPicture || isSound) return file.size > LARGEST_MEDIA ? { refused: "too_large" } : isPicture ? readPicture(file) : readSound(file);
  const start = file.slice(0, file.name.endsWith(".json") ? LARGEST_BACKUP : MOST_READ);
  return { bytes: (await dataAddress(start)).replace(/^data:[^,]*,?/, "") };
}

/** Reads one at a time, to spare a phone's memory. @param {File[]} files @param {Place | null} place */
export async function takeFiles(files, place) {
  const incoming = [];
  for (const file of files) {
    send({ reading: [incoming.length, files.length] });
    // A Mac spells `é` in a file's name as two characters, and a cell as one.
    incoming.push({ name: file.name.normalize(), contents: await contentsOf(file).catch(() => ({ refused: "unreadable" })) });
  }
  send({ files: [incoming, place] });
}

/** @param {{ key: string, name: string, place: Place }} picture */
export async function turnPicture({ key, name, place }) {
  send({ files: [[{ name, contents: await readPicture(mediaBlob(key), true) }], place] });
}

/** @param {{ name: string, text: BlobPart }} file */
export function download({ name, text }) {
  // Safari reads the address after the click has returned, so it is not revoked.
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".html") ? "text/html" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  if (window !== top) send({ did: "saved_in_frame" });
}

/**
 * This page as it was before it ran, with `game` inside. Whatever a browser's extensions have added
 * is left behind, and so is all that only a hosted site has.
 * @param {{ name: string, game: string, title: string | null }} saved
 */
export function savePage({ name, game, title }) {
  const part = (/** @type {string} */ parent) => all(`${parent} > [data-page]`).map((own) => `${own.outerHTML}\n`).join("");
  const head = part("head").replace(/( (worker|manifest)-src 'self';| 'self')/g, "");
  const holder = `<${"script"} id="game" type="application/json"${title === null ? "" : " data-course"}>${game}</${"script"}>`;
  const page = `<!doctype html>\n<html lang="en" dir="ltr">\n<head>\n${head}</head>\n<body>\n<div id="app"></div>\n${holder}\n${part("body")}</body>\n</html>\n`;
  download({ name, text: title === null ? page : (wasm_bindgen.course_package(page, title) ?? "") });
}

/** A frame may have no clipboard, but can copy what is selected. @param {string} text */
export async function copy(text) {
  /** @type {HTMLInputElement | undefined} */ (all("[readonly]")[0])?.select();
  const isCopied = document.execCommand("copy") || (await navigator.clipboard?.writeText(text).then(() => true, () => false));
  send({ did: isCopied ? "copied" : "not_copied" });
}

export function printPage() {
  let hasBegun = false;
  addEventListener("beforeprint", () => (hasBegun = true), { once: true });
  print();
  // A frame that may not print ignores the call.
  if (window !== top) setTimeout(() => hasBegun || send({ did: "not_printed" }), 1000);
}
