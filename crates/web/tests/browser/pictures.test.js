// Picture cards, from the files to the end of a game.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { inkOn, printToPdf } from "./pdf.js";
import { BLUE, GREEN, RED, SECRET, fromPhone, jpeg, svg, swatch, vast } from "./photos.js";
import { FILE_URL, card, choose, drop, field, launchForTests, notice, open, playToTheEnd, press, rows, saveGame, serve, textOf, typeWords, write } from "./support.js";

const browser = await launchForTests();
const { address: hosted } = await serve();

/** Each picture's size, and the colours near its top and its bottom. @param {import("./support.js").Page} page */
function pictures(page) {
  return page.locator("img.picture").evaluateAll((all) => Promise.all(all.map(async (own) => {
    const image = /** @type {HTMLImageElement} */ (own);
    await image.decode();
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(8, 8).getContext("2d"));
    pen.drawImage(image, 0, 0, 8, 8);
    const colour = (/** @type {number} */ y) => [..."rgb"].filter((_, at) => pen.getImageData(1, y, 1, 1).data[at] > 127).join("");
    return `${image.naturalWidth}x${image.naturalHeight} ${colour(1)}/${colour(6)}`;
  })));
}

test("a phone's photo comes out upright, of card size and without its metadata, and can be turned", async () => {
  const { page } = await open(browser, FILE_URL);
  const photo = fromPhone(await jpeg(page, 1600, 1200, 0));
  assert(photo.includes(SECRET));
  await choose(page, [write("my_flag.jpg", photo)]);
  assert.deepEqual(await pictures(page), ["480x640 r/b"]);
  const saved = Buffer.from((await saveGame(page)).game.media[0].split(",")[1], "base64");
  assert(!saved.includes(SECRET) && !saved.includes("Exif"));
  await press(page, "Turn the picture");
  await page.waitForFunction(() => document.querySelector("img")?.naturalWidth === 640);
  assert.deepEqual(await pictures(page), ["640x480 b/b"]);
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`white or black clip art, and a white flag's edge, show on a ${colorScheme} card`, async () => {
    const { page } = await open(browser, FILE_URL, { colorScheme });
    const shapes = ['<circle cx="2" cy="1.5" r="1" fill="white"/>', '<circle cx="2" cy="1.5" r="1"/>', '<rect width="4" height="3" fill="white"/>'];
    await choose(page, shapes.map((shape, index) => write(`${index}.svg`, svg(shape))));
    await press(page, "Face up", "Play");
    await pictures(page);
    for (const label of await page.locator(".card .label").all()) {
      const { data, width, height } = PNG.sync.read(await label.screenshot());
      const column = Array.from({ length: height }, (_, y) => data[4 * (y * width + (width >> 1)) + 1]);
      const line = Array.from({ length: width }, (_, x) => data[4 * ((height >> 1) * width + x) + 1]);
      assert([column, line].some((own) => Math.max(...own) - Math.min(...own) > 50), await label.locator("img").getAttribute("alt") ?? "");
    }
  });
}

test("an SVG is only ever an image, and a file's name only text", async () => {
  const { page, faults } = await open(browser, hosted);
  const script = "console.error('ran')";
  const hostile = `<script>${script}</script><rect width="4" height="3" fill="red" onload="${script}"/><image href="${hosted}?leak"/>
    <foreignObject width="1" height="1"><img xmlns="http://www.w3.org/1999/xhtml" src="x" onerror="${script}"/></foreignObject>`;
  const name = `" data-media="1" onload="${script}"><b>`;
  await choose(page, [write(`${name}.svg`, svg(hostile))]);
  assert.deepEqual([await pictures(page), await field(page, "Front 1").getAttribute("placeholder")], [["640x480 r/r"], name]);
  assert.match((await saveGame(page)).game.media[0], /^data:image\/jpeg;/);
  assert.deepEqual(faults, []);
});

test("a damaged, unknown or oversized picture is named, and the rest are kept", async () => {
  const { page } = await open(browser, FILE_URL);
  const [photo, red] = [await jpeg(page, 640, 480, 0.5), readFileSync(RED)];
  const bad = Object.entries({
    "broken.png": "not a picture",
    "half.jpg": photo.subarray(0, photo.length / 2),
    "half.png": red.subarray(0, -20),
    "phone.heic": "\0\0\0\x18ftypheic",
    "vast.png": vast(),
    "heavy.png": Buffer.concat([red, Buffer.alloc(41e6)]),
  });
  await choose(page, [RED, ...bad.map(([name, contents]) => write(name, contents)), BLUE]);
  await notice(page, /damaged.*: broken\.png, half\.jpg, half\.png and phone\.heic[^]*80 megapixels: vast\.png and heavy\.png/);
  assert.deepEqual(await pictures(page), ["40x30 r/r", "40x30 b/b"]);
});

test("pictures that are dropped with a list find their cells, with or without an extension", async () => {
  const { page } = await open(browser, FILE_URL);
  await drop(page, [RED, write("colours.csv", "red,rojo\nimages/Green.PNG,verde\nblue,azul"), GREEN]);
  assert.deepEqual(await rows(page), ["red", "rojo", "", "verde", "blue", "azul"]);
  await choose(page, [BLUE]);
  assert.deepEqual(await pictures(page), ["40x30 r/r", "40x30 g/g", "40x30 b/b"]);
});

test("any side can be given a picture, and lose it again, and a link then says why there is none", async () => {
  const { page } = await open(browser, hosted);
  await typeWords(page, "rojo - crimson\nazul - navy");
  await choose(page, [RED], page.getByLabel("Choose a picture or a sound").nth(1));
  await press(page, "Remove the picture");
  await drop(page, [BLUE], field(page, "Front 2"));
  await page.locator(".rows img").waitFor();
  const { game } = await saveGame(page);
  assert.deepEqual(Object.values(game.rows).flatMap((row) => row.sides.map((/** @type {object} */ side) => "picture" in side)), [false, false, true, false]);
  await press(page, "Share", "In the room, with tablets");
  assert.match(await textOf(page.locator("#share")), /cannot hold pictures/);
});

test("a picture deck plays from its game file, and tells only a screen reader what is turned", async () => {
  const teacher = await open(browser, FILE_URL);
  await choose(teacher.page, [RED, GREEN, BLUE]);
  const { page, faults } = await open(browser, (await saveGame(teacher.page)).url);
  assert.doesNotMatch(await page.locator(".board").innerHTML(), /<img|blob:|data:|picture|red|green|blue/);
  await card(page, 1).click();
  assert.match(await textOf(page.locator(".message .unseen")), /\(picture: (red|green|blue)\)/);
  await playToTheEnd(page);
  await press(page, "See the board");
  assert.deepEqual(new Set(await pictures(page)), new Set(["40x30 b/b", "40x30 g/g", "40x30 r/r"]));
  assert.deepEqual([...faults, ...teacher.faults], []);
});

test("thirty noisy photos from a phone make a file of under 4 MB", async () => {
  const { page } = await open(browser, FILE_URL);
  const photos = [];
  for (let number = 0; number < 30; number++) photos.push(write(`IMG_${number}.jpg`, fromPhone(await jpeg(page, 1600, 1200, 0.5))));
  await choose(page, photos);
  const { path, game } = await saveGame(page);
  assert.equal(game.media.length, 30);
  assert(statSync(path).size < 4e6, `${statSync(path).size} bytes`);
});

test("a picture is printed on each of its two cards", async () => {
  const { page } = await open(browser, FILE_URL);
  await choose(page, [write("black.png", swatch([0, 0, 0, 255]))]);
  await press(page, "Share", "At the table, with paper", "Print", "Medium");
  const ink = inkOn((await printToPdf(page)).path, 1);
  const middle = (/** @type {number} */ column) => ({ left: 40 + 60 * column, right: 50 + 60 * column, top: 46, bottom: 56 });
  assert.deepEqual([0, 1, 2].map((column) => ink(middle(column))), [true, true, false]);
});
