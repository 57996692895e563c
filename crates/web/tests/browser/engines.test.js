// Firefox and WebKit. Playwright drives only its own builds of those, so each gets a copy of the
// page with a script that uses it, and reports to the server that it came from.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import compatibility from "@mdn/browser-compat-data/forLegacyNode";
import { listen, recordedGame } from "./listening.js";
import { FILE_URL, PAGE, launchForTests, memo, onPath, open, scratch, serve } from "./support.js";

/** @type {{ board: string[], flips: number[], guesses: number }} */
const GAME = JSON.parse(memo(["solve", "capitals", "--size", "16", "--seed", "7", "--json"]));
const chromium = await launchForTests();
const recorded = readFileSync((await recordedGame((await open(chromium, FILE_URL)).page)).path, "utf8");

/** Runs in the browser, once on each of three visits. @param {number[]} flips */
async function use(flips) {
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const until = async (/** @type {() => unknown} */ isSo) => {
    do await new Promise((later) => setTimeout(later, 300));
    while (!isSo());
  };
  await until(() => all("main")[0]);
  let [next, report] = ["end", {}];
  if (location.pathname === "/") {
    for (const number of flips) all("button.card")[number - 1].click();
    const fits = all(".fit").every((label) => label.clientHeight > 0 && label.scrollWidth <= (label.parentElement?.clientWidth ?? 0));
    [next, report] = ["recorded", { board: all(".fit").map((label) => label.textContent), fits, ending: all("#result-lines")[0].textContent }];
  } else if (location.pathname === "/recorded") {
    all(".by-ear")[0].click();
    await until(() => Reflect.get(window, "heard").sounds.length);
    [next, report] = ["again", { sound: Reflect.get(window, "heard").sounds[0] }];
  } else {
    all("#my-decks .tile")[0].click();
    report = { kept: all(".chosen .by-ear").length, warnings: all(".warning").length };
  }
  location.href = `/${next}?${encodeURIComponent(JSON.stringify(report))}`;
}

/** @param {(url: string) => string[]} command */
async function useIn(command) {
  const script = `(${listen})();(${use})(${JSON.stringify(GAME.flips)})`;
  const allowed = `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' `;
  /** @type {Record<string, any>} */
  const report = {};
  const { address, stop } = await serve((path) => {
    Object.assign(report, JSON.parse(decodeURIComponent(path.split("?")[1] ?? "{}")));
    const html = path.startsWith("/recorded") ? recorded : readFileSync(PAGE, "utf8");
    return ["text/html", path.startsWith("/end") ? "" : `${html.replace("script-src ", allowed)}<script>${script}</script>`];
  });
  const [program, ...args] = command(`${address}#deck=capitals&size=16&seed=7`);
  const child = spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, HOME: mkdtempSync(join(scratch, "home-")) } });
  for (let seconds = 0; seconds < 180 && !("kept" in report); seconds++) await new Promise((later) => setTimeout(later, 1000));
  process.kill(-(child.pid ?? NaN), "SIGTERM");
  stop();
  const { ending, sound, ...rest } = report;
  assert.deepEqual(rest, { board: GAME.board, fits: true, kept: 1, warnings: 0 });
  assert.match(ending, new RegExp(`\\b${GAME.guesses}\\W* guesses`));
  assert(sound[0] > 1 && sound[1] > 0.01, `${sound}`);
}

test("Firefox plays a game, decodes a recording, and keeps a deck and its board", () =>
  useIn((url) => [onPath("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", mkdtempSync(join(scratch, "profile-")), url]));

test("WebKit plays a game, decodes a recording, and keeps a deck and its board", () => {
  const folders = readdirSync("/usr/lib").flatMap((own) => ["4.1", "4.0"].map((version) => `/usr/lib/${own}/webkit2gtk-${version}/MiniBrowser`));
  const browser = folders.find(existsSync);
  assert(browser, "install webkit2gtk-driver");
  return useIn((url) => [onPath("xvfb-run"), "--auto-servernum", browser, url]);
});

test("the style sheets need no later browser than the manual names", () => {
  const OLDEST = { chrome: 111, firefox: 113, safari: 16.4 };
  const { properties, selectors, types } = compatibility.css;
  const style = /<style data-page>([^]*?)<\/style>/.exec(readFileSync(PAGE, "utf8"))?.[1] ?? "";
  /** @type {[string, import("@mdn/browser-compat-data").Identifier | undefined][]} */
  const used = [];
  for (const [, name, value] of style.matchAll(/([a-z-]+) ?: ?([^;{}]*)[;}]/g)) {
    used.push([name, properties[name]]);
    for (const [, word, isCall] of value.matchAll(/([a-z-]+)(\()?/g)) used.push([`${name}: ${word}`, isCall ? (types[word] ?? types.color[word]) : (properties[name]?.[word] ?? types.length[word])]);
    if (/\bsafe\b/.test(value)) used.push([`${name}: safe`, properties["align-items"].flex_context.safe_unsafe]);
  }
  for (const [, name] of style.matchAll(/:([a-z-]+)(?=[^;{}]*\{)/g)) used.push([`:${name}`, selectors[name]]);
  // A browser loses nothing without these, or has them under a prefix that the sheets also use.
  const HARMLESS = /-(webkit|moz)-|ui-rounded|text-wrap|-adjust|user-select/;
  const late = used.filter(([name]) => !HARMLESS.test(name)).flatMap(([name, feature]) => Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const support = [Reflect.get(feature?.__compat?.support ?? {}, browser) ?? []].flat().filter((own) => !own.flags && !own.prefix && !own.alternative_name);
    return !feature?.__compat || support.some((own) => parseFloat(String(own.version_added).replace("≤", "")) <= oldest) ? [] : [`${name} in ${browser}`];
  }));
  assert(used.filter(([, feature]) => feature).length > 500);
  assert.deepEqual([...new Set(late)], []);
});
