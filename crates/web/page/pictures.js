// From a file to a picture of card size, by the browser's own decoder. Only pixels pass through a
// canvas. So a photo comes out upright and without its metadata, and an SVG is no longer an SVG.

const [LONGEST_SIDE, MOST_PIXELS] = [640, 80e6];
/** The characters of an address. Thirty photos and the page make a file of under 4 MB. */
const LONGEST_ADDRESS = { "image/jpeg": 60_000, "image/png": 120_000 };
/** The scales and JPEG qualities that are tried, until the bytes are few enough. */
const ATTEMPTS = [[1, 0.9], [1, 0.7], [0.85, 0.6], [0.7, 0.55], [0.5, 0.5], [0.35, 0.5], [0.22, 0.5]];

/** @param {Blob} file @returns {Promise<string>} */
export function dataAddress(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => Object.assign(reader, { onload: () => resolve(String(reader.result)), onerror: reject }));
}

/** A browser would draw the part of a JPEG or a PNG that is there. @param {Uint8Array} bytes */
function isCutShort(bytes) {
  const hasAfter = (/** @type {number} */ start, /** @type {number[]} */ mark) =>
    bytes.findLastIndex((_, at) => mark.every((byte, index) => bytes[at + index] === byte)) >= start;
  if (bytes[0] === 0x89) return !hasAfter(0, [0x49, 0x45, 0x4e, 0x44]);
  // The thumbnail in a photo's metadata has an end of its own, so start at the real scan.
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda) at += 2 + bytes[at + 2] * 256 + bytes[at + 3];
  return bytes[0] === 0xff && !hasAfter(at, [0xff, 0xd9]);
}

/** @param {CanvasImageSource} image @param {number} width @param {number} height @param {boolean} [turns] */
function drawn(image, width, height, turns) {
  const canvas = document.createElement("canvas");
  const size = [width, height].map((side) => Math.max(1, Math.round(side)));
  [canvas.width, canvas.height] = turns ? [size[1], size[0]] : size;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  if (turns) pen.setTransform(0, 1, -1, 0, canvas.width, 0);
  pen.drawImage(image, 0, 0, size[0], size[1]);
  return pen;
}

/** @param {Blob} file @param {boolean} [turns] A quarter, clockwise. @returns {Promise<Contents>} */
export async function readPicture(file, turns) {
  if (isCutShort(new Uint8Array(await file.arrayBuffer()))) return { refused: "unreadable" };
  const [image, isVector] = [new Image(), file.type === "image/svg+xml"];
  // From a `blob:` address, an SVG with HTML text in it would make the canvas unreadable.
  image.src = isVector ? await dataAddress(file) : URL.createObjectURL(file);
  try {
    // Loading reads the size and decodes nothing, so a huge picture is refused at no cost.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
    if (!isVector && width * height > MOST_PIXELS) return { refused: "too_large" };
    if (!isVector) await image.decode();
    const scale = Math.min(isVector ? Infinity : 1, LONGEST_SIDE / Math.max(width, height));
    const pen = drawn(image, width * scale, height * scale, turns);
    const card = pen.canvas;
    const isClear = pen.getImageData(0, 0, card.width, card.height).data.some((byte, at) => at % 4 === 3 && byte < 250);
    const type = isClear ? "image/png" : "image/jpeg";
    for (const [part, quality] of ATTEMPTS) {
      const media = drawn(card, card.width * part, card.height * part).canvas.toDataURL(type, quality);
      if (media.length <= LONGEST_ADDRESS[type]) return { media };
    }
    return { refused: "too_large" };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
