// One game in Firefox and one in WebKit. Playwright drives only its own builds of those, so each
// gets a copy of the page with a script that plays it, and reports to the server that it came from.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { PAGE, memo, onPath, scratch } from "./support.js";

/** @type {{ board: string[], flips: number[], guesses: number }} */
const GAME = JSON.parse(memo(["solve", "capitals", "--size", "16", "--seed", "7", "--json"]));

/** Runs in the browser. @param {number[]} flips */
async function play(flips) {
  while (!document.querySelector("button.card")) await new Promise((later) => setTimeout(later, 100));
  for (const number of flips) /** @type {HTMLElement} */ (document.querySelectorAll("button.card")[number - 1]).click();
  const labels = [...document.querySelectorAll(".fit")];
  const fits = labels.every((it) => it.clientHeight > 0 && it.scrollWidth <= (it.parentElement?.clientWidth ?? 0));
  const ending = document.querySelector("#result-lines")?.textContent;
  location.href = `/report?${encodeURIComponent(JSON.stringify({ board: labels.map((it) => it.textContent), fits, ending }))}`;
}

/** @param {(url: string) => string[]} command */
async function playIn(command) {
  const script = `(${play})(${JSON.stringify(GAME.flips)})`;
  const allowed = `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' `;
  const html = `${readFileSync(PAGE, "utf8").replace("script-src ", allowed)}<script>${script}</script>`;
  const server = createServer();
  const report = new Promise((reported) => server.on("request", (request, response) => {
    if (request.url?.startsWith("/report?")) reported(JSON.parse(decodeURIComponent(request.url.slice(8))));
    response.setHeader("content-type", "text/html").end(request.url === "/" ? html : "");
  }));
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const [program, ...args] = command(`http://127.0.0.1:${port}/#deck=capitals&size=16&seed=7`);
  const env = { ...process.env, HOME: mkdtempSync(join(scratch, "home-")) };
  const child = spawn(program, args, { detached: true, stdio: "ignore", env });
  const late = new Promise((_, failed) => setTimeout(() => failed(new Error(`no report from ${program}`)), 120_000).unref());
  try {
    const { board, fits, ending } = await Promise.race([report, late]);
    assert.deepEqual([board, fits], [GAME.board, true]);
    assert.match(ending, new RegExp(`8 pairs in ${GAME.guesses} guesses`));
  } finally {
    process.kill(-(child.pid ?? NaN), "SIGTERM");
    server.close().closeAllConnections();
  }
}

test("Firefox plays a game", () =>
  playIn((url) => [onPath("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", mkdtempSync(join(scratch, "profile-")), url]));

test("WebKit plays a game", () => {
  const folders = readdirSync("/usr/lib").flatMap((it) => ["4.1", "4.0"].map((version) => `/usr/lib/${it}/webkit2gtk-${version}/MiniBrowser`));
  const browser = folders.find(existsSync);
  assert(browser, "install webkit2gtk-driver");
  return playIn((url) => [onPath("xvfb-run"), "--auto-servernum", browser, url]);
});
