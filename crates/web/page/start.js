// Unpacks the engine and starts it. All else is Rust. If this fails, the page's own text says why.
(async () => {
  const codes = new TextEncoder().encode(document.getElementById("engine")?.textContent ?? "");
  // The digits of base 85 run from `(`, and skip `<`. The first says how many bytes pad the end.
  const digit = (/** @type {number} */ index) => codes[index] - (codes[index] > 60 ? 41 : 40);
  const words = new DataView(new ArrayBuffer(((codes.length - 1) / 5) * 4));
  for (let at = 1, to = 0; at < codes.length; at += 5, to += 4) {
    words.setUint32(to, (((digit(at) * 85 + digit(at + 1)) * 85 + digit(at + 2)) * 85 + digit(at + 3)) * 85 + digit(at + 4));
  }
  const bytes = new Uint8Array(words.buffer, 0, words.byteLength - digit(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
  wasm_bindgen.start();
})();
