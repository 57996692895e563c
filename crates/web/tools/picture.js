// Takes the README's picture of the page, for `cargo xtask picture`.
import { join } from "node:path";
import { FILE_URL, ROOT, card, launch, memo, open } from "../tests/browser/support.js";

/** @type {{ flips: number[] }} */
const { flips } = JSON.parse(memo(["solve", "capitals", "--size", "12", "--seed", "3", "--json"]));
const browser = await launch();
const game = "#deck=capitals&size=12&seed=3&players=Owls,Foxes";
const { page } = await open(browser, FILE_URL + game, { viewport: { width: 800, height: 460 } });
for (const number of flips.slice(0, 13)) {
  await page.keyboard.press("Escape");
  await card(page, number).click();
}
await page.evaluate(() => /** @type {HTMLElement} */ (document.activeElement).blur());
await page.screenshot({ path: join(ROOT, "docs/page.png") });
await browser.close();
