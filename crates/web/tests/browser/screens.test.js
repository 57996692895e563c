// Every screen: checked by axe, and on a phone in other languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { SIZES, launchForTests, open, serve } from "./support.js";
import { messages, tour } from "./tour.js";

const browser = await launchForTests();
const { address } = await serve();

/** Runs in the browser. It gives the texts that are cut off, or that reach past the window. */
function clipped() {
  const isCut = (/** @type {Element} */ own) => own.scrollWidth > own.clientWidth + 1 && getComputedStyle(own).overflowX !== "visible";
  const cut = [...document.querySelectorAll("#app :not(.unseen, .unseen *, input, textarea, select, .confetti, .bar h1, .card *, .preview *, svg)")].filter(isCut).map((own) => own.textContent);
  return document.documentElement.scrollWidth > innerWidth ? ["the page", ...cut] : cut;
}

for (const [colorScheme, viewport] of /** @type {const} */ ([["light", SIZES.phone], ["dark", SIZES.projector]])) {
  test(`no screen breaks a rule of accessibility, in ${colorScheme}`, async () => {
    const { page, faults } = await open(browser, address, { colorScheme, viewport, bypassCSP: true });
    await tour(page, "en", async (screen) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      faults.push(...violations.map((own) => `${screen}: ${own.id} at ${own.nodes[0].target}`));
    });
    assert.deepEqual(faults, []);
  });
}

for (const [language, direction] of [["de", "ltr"], ["ar", "rtl"], ["ja", "ltr"]]) {
  test(`in ${language}, no screen of a phone has English or clipped text`, async () => {
    const { page, faults } = await open(browser, address, { locale: language, viewport: SIZES.phone });
    const own = Object.values(messages(language)).join("\n");
    const english = Object.values(messages("en")).filter((text) => !own.includes(text) && /\w\w/.test(text) && text !== "English").map((text) => new RegExp(`\\b${text.replace(/\W/g, ".")}(?!\\p{L})`, "u"));
    await tour(page, language, async (screen) => {
      const shown = await page.locator("#app").ariaSnapshot();
      const found = [...english.filter((text) => text.test(shown)), ...(await page.evaluate(clipped))];
      faults.push(...found.map((text) => `${screen}: ${text}`));
    });
    assert.deepEqual([faults, await page.locator("html").getAttribute("dir")], [[], direction]);
  });
}
