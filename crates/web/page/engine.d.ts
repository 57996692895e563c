// What wasm-bindgen's script, which comes before `start.js`, declares.
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  start(): void;
};
