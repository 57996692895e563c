// Makes the picture files that the tests drop on the page.
import { crc32 } from "node:zlib";
import { PNG } from "pngjs";
import { write } from "./support.js";

export const SECRET = "51.5007N 0.1246W";

/** A PNG of one colour. @param {number[]} colour Red, green, blue and opacity. */
export function swatch(colour) {
  const png = new PNG({ width: 40, height: 30 });
  png.data.fill(Buffer.from(colour));
  return PNG.sync.write(png);
}

export const [RED, GREEN, BLUE] = ["red", "green", "blue"].map((name, own) => write(`${name}.png`, swatch([0, 1, 2, own].map((part) => (part === own ? 255 : 0)))));

/** A small PNG whose header claims 144 megapixels. */
export function vast() {
  const bytes = swatch([0, 0, 0, 255]);
  bytes.writeUInt32BE(12_000, 16);
  bytes.writeUInt32BE(12_000, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

/** @param {string} contents */
export function svg(contents) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">${contents}</svg>`;
}

/**
 * A JPEG that is red on the left and blue on the right, under noise too coarse to be scaled away.
 * @param {import("./support.js").Page} page @param {number} width @param {number} height @param {number} noise From 0 to 1.
 */
export async function jpeg(page, width, height, noise) {
  const address = await page.evaluate(([width, height, noise]) => {
    const blank = (/** @type {number} */ scale) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
      return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    };
    const [pen, grain] = [blank(1), blank(1 / 8)];
    for (const [index, colour] of ["red", "blue"].entries()) {
      pen.fillStyle = colour;
      pen.fillRect((index * width) / 2, 0, width / 2, height);
    }
    const pixels = grain.createImageData(grain.canvas.width, grain.canvas.height);
    pixels.data.set(pixels.data.map((_, at) => 255 * (at % 4 === 3 ? noise : Math.random())));
    grain.putImageData(pixels, 0, 0);
    pen.drawImage(grain.canvas, 0, 0, width, height);
    return pen.canvas.toDataURL("image/jpeg", 0.8);
  }, [width, height, noise]);
  return Buffer.from(address.split(",")[1], "base64");
}

/** The JPEG as a phone stores it: with a place in its Exif, and to be turned a quarter clockwise. @param {Buffer} plain */
export function fromPhone(plain) {
  const length = (/** @type {number} */ bytes) => bytes.toString(16).padStart(4, "0");
  const [description, orientation] = [`010e00020000${length(SECRET.length + 1)}00000026`, "011200030000000100060000"];
  const tiff = Buffer.from(`4d4d002a000000080002${description}${orientation}00000000`, "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), tiff, Buffer.from(`${SECRET}\0`)]);
  return Buffer.concat([Buffer.from(`ffd8ffe1${length(exif.length + 2)}`, "hex"), exif, plain.subarray(2)]);
}
