// Picture cards, from the files to the end of a game.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { inkOn, printToPdf } from "./pdf.js";
import { SECRET, file, fromPhone, jpeg, svg, swatch, vast } from "./photos.js";
import { FILE_URL, SIZES, card, download, launch, open, playToTheEnd, press, scratch, serve, typeWords } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((it) => it.close())));
const hosted = await serve();
const [red, green, blue] = [swatch("red.png", [255, 0, 0, 255]), swatch("green.png", [0, 255, 0, 255]), swatch("blue.png", [0, 0, 255, 255])];

/** Chooses files at home or in the editor. @param {Page} page @param {import("./photos.js").File[]} files */
async function choose(page, files, input = page.locator("input[type=file][multiple]").first()) {
  const folder = mkdtempSync(join(scratch, "pictures-"));
  for (const { name, buffer } of files) writeFileSync(join(folder, name), buffer);
  await input.setInputFiles(files.map((it) => join(folder, it.name)));
  await page.locator("#arriving").waitFor({ state: "detached", timeout: 180_000 });
  await page.locator("#editor, #problem").first().waitFor();
}

/** Each picture's text alternative and size, and the colours near its top and its bottom. @param {Page} page */
function pictures(page) {
  return page.locator("img.picture").evaluateAll((all) => Promise.all(all.map(async (it) => {
    const image = /** @type {HTMLImageElement} */ (it);
    await image.decode();
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(8, 8).getContext("2d"));
    pen.drawImage(image, 0, 0, 8, 8);
    const colour = (/** @type {number} */ y) => [..."rgb"].filter((_, at) => pen.getImageData(1, y, 1, 1).data[at] > 127).join("");
    return `${image.alt} ${image.naturalWidth}x${image.naturalHeight} ${colour(1)}/${colour(6)}`;
  })));
}

const words = (/** @type {Page} */ page) => page.locator(".rows input[type=text]").evaluateAll((all) => all.map((it) => /** @type {HTMLInputElement} */ (it).value));
const gameIn = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8").split('<script id="game" type="application/json">')[1].split("</script>")[0]);

test("a phone's photo comes out upright, of card size and without its metadata", async () => {
  const { page } = await open(browser, FILE_URL);
  const photo = fromPhone(await jpeg(page, 1600, 1200, 0));
  assert(photo.includes(SECRET));
  await choose(page, [file("my_flag.jpg", "image/jpeg", photo), swatch("clear.png", [0, 0, 0, 0])]);
  assert.deepEqual(await pictures(page), ["my flag 480x640 r/b", "clear 40x30 rgb/rgb"]);
  const saved = Buffer.from(gameIn(await download(page, "Save game file")).pictures["🖼 my flag"].split(",")[1], "base64");
  assert(!saved.includes(SECRET) && !saved.includes("Exif"));
});

test("an SVG is only ever an image, and a file's name only text", async () => {
  const { page, faults } = await open(browser, hosted);
  const script = "console.error('ran')";
  const hostile = `<script>${script}</script><rect width="4" height="3" fill="red" onload="${script}"/><image href="${hosted}?leak"/>
    <foreignObject width="1" height="1"><img xmlns="http://www.w3.org/1999/xhtml" src="x" onerror="${script}"/></foreignObject>`;
  const name = `" data-picture="1" onload="${script}"><b>`;
  await choose(page, [svg(`${name}.svg`, hostile)]);
  assert.deepEqual(await pictures(page), [`${name} 640x480 r/r`]);
  const saved = gameIn(await download(page, "Save game file"));
  assert.match(saved.pictures[`🖼 ${name}`], /^data:image\/jpeg;/);
  assert.deepEqual(faults, []);
});

test("a damaged, unknown or oversized picture is named, and the rest are kept", async () => {
  const { page } = await open(browser, FILE_URL);
  const broken = file("broken.png", "image/png", "not a picture");
  await choose(page, [broken]);
  assert.match(await page.locator("#problem").innerText(), /broken\.png: damaged/);
  const photo = await jpeg(page, 640, 480, 0.5);
  const halves = [file("half.jpg", "image/jpeg", photo.subarray(0, photo.length / 2)), file("half.png", "image/png", red.buffer.subarray(0, -20))];
  const heavy = file("heavy.png", "image/png", Buffer.concat([red.buffer, Buffer.alloc(41e6)]));
  await choose(page, [red, broken, ...halves, file("phone.heic", "", "\0\0\0\x18ftypheic"), vast("vast.png"), heavy, blue]);
  assert.match(await page.locator("#refused").innerText(), /broken\.png, half\.jpg, half\.png and phone\.heic: damaged[^]*vast\.png and heavy\.png: larger than 40 MB or 80 megapixels/);
  assert.deepEqual(await pictures(page), ["red 40x30 r/r", "blue 40x30 b/b"]);
});

test("a deck takes the pictures that it names, and lists those that are missing", async () => {
  for (const deck of ["red.png,rojo\nimages/Green.PNG,verde\nblue.png,azul", "picture,Spanish,French\nred.png,rojo,rouge\nimages/Green.PNG,verde,vert\nblue.png,azul,bleu"]) {
    const { page } = await open(browser, FILE_URL);
    await choose(page, [red, file("colours.csv", "text/csv", deck), swatch("spare.png", [0, 0, 0, 255])]);
    assert.match(await page.locator("#missing").innerText(), /missing: images\/Green\.PNG and blue\.png\./);
    assert.match(await page.locator("#refused").innerText(), /spare\.png: not named/);
    await page.getByText("1 pair", { exact: true }).waitFor();
    await choose(page, [blue, green]);
    await page.locator("#missing").waitFor({ state: "detached" });
    assert.deepEqual(await pictures(page), ["red 40x30 r/r", "green 40x30 g/g", "blue 40x30 b/b"]);
    assert.deepEqual(await words(page), ["red", "rojo", "green", "verde", "blue", "azul"]);
  }
});

test("any side can be given a picture, and lose it again", async () => {
  const { page } = await open(browser, FILE_URL);
  await typeWords(page, "rojo - crimson\nazul - navy");
  await choose(page, [red], page.getByLabel("Picture for side 2 of row 1"));
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "blue.png", { type: "image/png" }));
    return data;
  }, [...blue.buffer]);
  await page.getByLabel("Front 2").dispatchEvent("drop", { dataTransfer });
  await page.getByAltText("azul").waitFor();
  assert.deepEqual(await pictures(page), ["crimson 40x30 r/r", "azul 40x30 b/b"]);
  await press(page, "Remove the picture from side 2 of row 1");
  assert.deepEqual(gameIn(await download(page, "Save game file")).cards.rows, [["rojo", "crimson"], ["🖼 azul", "navy"]]);
});

test("pictures with the same description, or none, stay apart and survive a reload", async () => {
  const { page } = await open(browser, FILE_URL);
  await choose(page, [red, green, blue]);
  for (const [index, text] of ["cafe\u0301  ☀️", "café ☀", ""].entries()) await page.getByLabel(`Word ${index + 1}`).fill(text);
  await press(page, "Face up");
  await page.reload();
  await page.locator("#editor").waitFor();
  const all = ["café ☀ 40x30 r/r", "café ☀ 2 40x30 g/g", "no description 40x30 b/b"];
  assert.deepEqual(await pictures(page), all);
  await press(page, "Play");
  await card(page, 1).click();
  await page.reload();
  await page.locator(".chosen").waitFor();
  assert.deepEqual((await pictures(page)).sort(), [...all, ...all].sort());
});

test("a link says that it cannot hold pictures", async () => {
  const { page } = await open(browser, hosted);
  await choose(page, [red, blue]);
  await press(page, "Link");
  assert.match(await page.locator("#link").innerText(), /cannot hold pictures/);
  assert.equal(await page.locator("#address").count(), 0);
});

test("a picture deck plays to its end from its game file, and hides what is face down", async () => {
  const teacher = await open(browser, FILE_URL);
  await choose(teacher.page, [red, green, blue]);
  await press(teacher.page, "With a word");
  assert.deepEqual(await words(teacher.page), ["red", "red", "green", "green", "blue", "blue"]);
  const saved = await download(teacher.page, "Save game file");

  const { page, faults } = await open(browser, pathToFileURL(saved).href);
  assert.doesNotMatch(await page.locator(".board").innerHTML(), /<img|blob:|data:|picture|red|green|blue/);
  await press(page, "Edit this game");
  assert.equal(readFileSync(await download(page, "Save game file"), "utf8"), readFileSync(saved, "utf8"));
  await press(page, "Play");
  await playToTheEnd(page, (label) => label.replace("picture: ", ""));
  await press(page, "See the board");
  assert.deepEqual((await pictures(page)).sort(), ["blue 40x30 b/b", "green 40x30 g/g", "red 40x30 r/r"]);
  assert.deepEqual([...faults, ...teacher.faults], []);
});

test("only a screen reader is told what a turned picture shows", async () => {
  const { page } = await open(browser, FILE_URL);
  await choose(page, [red]);
  await press(page, "Play");
  await card(page, 1).click();
  assert.equal(await page.locator(".message .unseen").textContent(), " (picture: red)");
  assert.equal(await page.locator("img").count(), 1);
});

test("thirty noisy photos from a phone make a file of under 4 MB", async () => {
  const { page } = await open(browser, FILE_URL);
  const photo = fromPhone(await jpeg(page, 4032, 3024, 0.5));
  await choose(page, Array.from({ length: 30 }, (_, it) => file(`IMG_${it}.jpg`, "image/jpeg", photo)));
  const saved = await download(page, "Save game file");
  assert.equal(Object.keys(gameIn(saved).pictures).length, 30);
  assert(statSync(saved).size < 4e6, `${statSync(saved).size} bytes`);
});

test("a full game names the pictures that it has no room for, and is stored in place of another", async () => {
  const { page } = await open(browser, hosted);
  const photo = await jpeg(page, 640, 480, 0.3);
  await choose(page, Array.from({ length: 120 }, (_, it) => file(`${it}.jpg`, "image/jpeg", photo)));
  assert.match(await page.locator("#refused").innerText(), /\.jpg.*: a game holds about 60 photos/);
  await press(page, "Play");
  await press(page, "Edit this game");
  await page.getByLabel("Title").fill("Another");
  await page.reload();
  await press(page, "Play");
  await card(page, 1).click();
  await page.reload();
  await page.locator(".chosen img").waitFor();
  assert.deepEqual([await page.locator("h1").textContent(), await page.locator(".warning").count()], ["Another", 0]);
});

for (const [colorScheme, viewport] of /** @type {const} */ ([["light", SIZES.phone], ["dark", SIZES.projector]])) {
  test(`pictures break no rule of accessibility, in ${colorScheme}`, async () => {
    const { page } = await open(browser, hosted, { colorScheme, viewport, bypassCSP: true });
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      assert.deepEqual(violations.map((it) => `${it.id} at ${it.nodes[0].target}`), []);
      assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    await choose(page, [red, blue, vast("vast.png"), file("deck.csv", "text/csv", "red.png,rojo\nblue.png,azul\ngreen.png,verde")]);
    await check();
    await press(page, "Face up");
    await press(page, "Play");
    await check();
  });
}

test("a picture is printed on each of its two cards", async () => {
  const { page } = await open(browser, FILE_URL);
  await choose(page, [swatch("black.png", [0, 0, 0, 255])]);
  await press(page, "Print");
  await press(page, "Medium");
  const ink = inkOn((await printToPdf(page)).path, 1);
  const middle = (/** @type {number} */ column) => ({ left: 40 + 60 * column, right: 50 + 60 * column, top: 46, bottom: 56 });
  assert.deepEqual([0, 1, 2].map((column) => ink(middle(column))), [true, true, false]);
});
