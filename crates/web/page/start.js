// Unpacks the engine, starts the app, and does what it asks. If that fails, the page's own text
// says why. `cargo xtask web` joins these scripts into one, with this one last.
import { joinCourse, report } from "./course.js";
import { all, answers, bytesOf, mediaAddress } from "./engine.js";
import { listen } from "./events.js";
import { copy, download, printPage, savePage, turnPicture } from "./files.js";
import { fit } from "./fit.js";
import { patchChildren } from "./patch.js";
import { chime, hush, listVoices, playSound, record, speak } from "./sounds.js";
import { loadRecords, oldStorage, store } from "./storage.js";

/** What carries out each of the app's `Effect`s. @type {Record<string, Function>} */
const EFFECTS = {
  store, download, copy, chime, speak, hush, record, report,
  save_page: savePage, print: printPage, play: playSound, list_voices: listVoices, turn: turnPicture,
  address(/** @type {{ fragment: string, replaces: boolean }} */ { fragment, replaces }) {
    const address = fragment ? `#${fragment}` : location.href.split("#")[0];
    history[replaces || fragment === location.hash.slice(1) ? "replaceState" : "pushState"](null, "", address);
  },
};

/** @param {string} id */
function unpacked(id) {
  const packed = new Blob([bytesOf(document.getElementById(id)?.textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

/** What had the focus before each element asked for it. @type {WeakMap<Element, Element | null>} */
const openers = new WeakMap();

/** @param {string} html */
function draw(html) {
  const view = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  for (const image of all("[data-media]", view)) image.setAttribute("src", mediaAddress(image.dataset.media ?? ""));
  for (const day of all("[data-day]", view)) day.textContent = new Date(Number(day.dataset.day) * 1000).toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric" });
  // The last element that asks for the focus is in whatever covers the rest.
  const landmarks = () => [all("main")[0], all("[data-focus]").pop(), all(".hinted")[0]];
  const [before, askers, active] = [landmarks(), all("[data-focus]"), document.activeElement];
  patchChildren(all("#app")[0], view);
  fit();
  const [screen, focus, hinted] = landmarks().map((now, index) => (now === before[index] ? undefined : now));
  if (screen) scrollTo(0, 0);
  if (focus && !askers.includes(focus)) {
    openers.set(focus, active);
    focus.focus({ preventScroll: !focus.matches("input") });
  } else if (focus && before[1]?.isConnected === false) {
    // A sheet has closed. A field that has only stopped asking keeps the focus.
    const opener = openers.get(before[1]);
    (opener instanceof HTMLElement && opener.isConnected && opener !== document.body ? opener : focus).focus({ preventScroll: true });
  }
  hinted?.scrollIntoView({ block: "nearest" });
  for (const empty of all("#licence-notices:empty")) unpacked("licences").text().then((text) => (empty.textContent = text));
}

/** Calls into the app wait their turn, since drawing and effects may cause others. @type {(() => string | undefined)[]} */
const calls = [];
let isBusy = true;

function work() {
  isBusy = true;
  for (let call; (call = calls.shift()); ) {
    try {
      const { html, language, direction, effects } = JSON.parse(call() ?? "");
      for (const effect of effects.filter((/** @type {object} */ own) => Object.hasOwn(Object(own), "store"))) store(effect.store);
      if (html !== null) {
        // Setting either, even to what it is, restyles the whole page.
        if (document.documentElement.lang !== language) Object.assign(document.documentElement, { lang: language, dir: direction });
        draw(html);
      }
      for (const effect of effects) carryOut(effect);
    } catch (error) {
      // Nothing in the app should panic, but a library that reads a damaged file might.
      all("#crash").forEach((notice) => (notice.hidden = false));
      reportError(error);
      return;
    }
  }
  isBusy = false;
}

/** @param {string | object} effect */
function carryOut(effect) {
  const [[name, value]] = typeof effect === "string" ? [[effect, undefined]] : Object.entries(effect);
  try {
    if (name !== "store") EFFECTS[name](value);
  } catch {
    // A browser with no sound, or a frame with no history, still plays.
  }
}

(async () => {
  answers.take = (call) => void (calls.push(call) && !isBusy && work());
  const [records] = await Promise.all([loadRecords(), unpacked("engine").arrayBuffer().then((engine) => wasm_bindgen({ module_or_path: engine }))]);
  const [game, visit] = [all("#game")[0], /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0])];
  const opening = {
    address: location.protocol.startsWith("http") && !game.hasAttribute("data-course") ? location.href.split("#")[0] : null,
    fragment: location.hash.slice(1),
    is_reload: visit?.type === "reload",
    embedded: game.textContent,
    records,
    old_storage: oldStorage(),
    languages: navigator.languages,
    is_package: game.hasAttribute("data-course"),
    course: game.hasAttribute("data-course") ? joinCourse() : null,
    entropy: [...crypto.getRandomValues(new Uint32Array(2))],
    now: Date.now(),
  };
  calls.unshift(() => wasm_bindgen.start(JSON.stringify(opening)));
  work();
  listen();
  if (all("link[rel=manifest]").length) navigator.serviceWorker?.register("worker.js").catch(() => {});
})();
