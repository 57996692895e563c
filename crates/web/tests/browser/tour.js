// Goes to every screen, in any language.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RED } from "./photos.js";
import { ROOT, choose, click, numberOf, playToTheEnd, press, write } from "./support.js";

/** A language's messages of one line and no argument. @param {string} language */
export function messages(language) {
  const file = readFileSync(join(ROOT, `crates/web/languages/${language}.ftl`), "utf8");
  return Object.fromEntries([...file.matchAll(/^([a-z0-9-]+) = ([^{\n]+)$/gm)].map((found) => found.slice(1)));
}

/** @param {import("./support.js").Page} page @param {string} language @param {(screen: string) => Promise<unknown>} look */
export async function tour(page, language, look) {
  const words = messages(language);
  const use = (/** @type {string[]} */ ...ids) => press(page, ...ids.map((id) => words[id]));
  /** Presses these buttons, and then looks. @param {string[]} ids */
  const visit = async (...ids) => {
    await use(...ids);
    await page.evaluate(() => Promise.allSettled(document.getAnimations().filter((own) => own.effect?.getComputedTiming().endTime !== Infinity).map((own) => own.finished)));
    await look(ids.at(-1) ?? "");
  };
  await look("first");
  await visit("about");
  await visit("lesson", "lesson-next");
  await use("home");
  await choose(page, [write("λ.csv", "α1,β1,γ1\nα2,β2,γ2\nα3,β3,γ3\nα4,β4,γ4\nα5,β5,γ5\nα6,β6,γ6\nδ7 = ε7\n"), write("α1.png", readFileSync(RED)), write("ω.png", "")]);
  await look("editor");
  await visit("dismiss", "add-topic", "teams");
  await visit("paste-rows");
  await visit("close", "share", "where-messages");
  await visit("where-course");
  await visit("where-paper", "print", "backs-by-side");
  await use("back", "back");
  await click(page.locator(".topic button").first());
  await use("remove-picture", "alone", "face-up");
  await page.getByLabel(words["study-first"]).check();
  await visit("share", "where-room");
  await visit("back", "play");
  await visit("play", "hint");
  await visit("who-plays");
  await page.locator(".dialog input").fill("Ζωή");
  await visit("ok", "play", "pause");
  await visit("start-over");
  await use("cancel", "go-on");
  for (const label of ["α1", "β2"]) await click(page.locator("button.card", { hasText: label }));
  await playToTheEnd(page, numberOf);
  await visit("see-board", "result");
  await use("see-pairs");
  await page.getByText(words.review).click();
  await look("review");
  await visit("back", "hand-in");
  const code = await page.locator("#code").inputValue();
  await visit("back", "best-scores");
  await page.goBack();
  await visit("see-board", "choose-game", "computer");
  await visit("play", "play", "mute");
  await visit("home");
  await click(page.locator("#my-decks .round"));
  await look("options");
  await use("class-results");
  await page.locator("#codes").fill(code);
  await visit("add-codes");
}
