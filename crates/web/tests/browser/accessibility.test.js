// Every screen, checked by axe in light and dark.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { SIZES, card, launch, open, playToTheEnd, press, serve, typeWords } from "./support.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((it) => it.close())));
const hosted = await serve();

for (const [colorScheme, viewport] of /** @type {const} */ ([["light", SIZES.phone], ["dark", SIZES.projector]])) {
  test(`no screen breaks a rule, or is wider than the window, in ${colorScheme}`, async () => {
    const { page } = await open(browser, hosted, { colorScheme, viewport, bypassCSP: true });
    const check = async (/** @type {string} */ screen) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      assert.deepEqual(violations.map((it) => `${screen}: ${it.id} at ${it.nodes[0].target}`), []);
      assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
    };
    const visit = async (/** @type {string} */ button, back = "") => {
      await press(page, button);
      await check(button);
      if (back) await press(page, back);
    };
    await check("home");
    await visit("About", "Home");
    await press(page, "Lesson: the IOI task");
    for (let call = 0; call < 30; call++) await press(page, "Next call");
    await visit("Next call", "Home");
    await typeWords(page, "cat,chat,gato\ndog,chien,perro\nfox,renard,zorro\nowl,,");
    await press(page, "Use columns 1 and 3");
    await visit("Teams");
    await visit("Link", "Back");
    await visit("Play");
    await visit("Look at the pairs first", "Play");
    await card(page, 1).click();
    await visit("Pause", "Go on");
    await playToTheEnd(page, (label) => String(["cat", "gato", "dog", "perro", "fox", "zorro"].indexOf(label) >> 1));
    await page.locator("#ending").evaluate((it) => Promise.all(it.getAnimations().map((each) => each.finished)));
    await check("ending");
    await visit("Review", "Back");
    await visit("Best scores", "Back");
    await visit("See the board");
  });
}
