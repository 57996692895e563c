// Taps, keys, files and time, passed on to the app.
import { all, answers, send } from "./engine.js";
import { takeFiles } from "./files.js";
import { fit } from "./fit.js";
import { hasUnstoredDeck } from "./storage.js";

/** A tap this soon after another, and this near it, is the second half of a double tap. */
const [DOUBLE_TAP_MILLISECONDS, DOUBLE_TAP_PIXELS] = [400, 24];
let lastTap = { time: -Infinity, x: 0, y: 0, control: /** @type {HTMLElement | undefined} */ (undefined), name: "" };

/** @param {Event} event @param {string} selector */
function nearest(event, selector) {
  return /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest(selector) : null) ?? undefined;
}

/** @param {Event} event */
function use(event) {
  const control = nearest(event, `[data-${event.type}]`);
  if (control) answers.take(() => wasm_bindgen.control(Number(control.dataset[event.type]), String(Reflect.get(control, "value") ?? "")));
  return control;
}

/** It must not press whatever the first half has brought up, or turn a miss back. @param {MouseEvent} event */
function isSecondHalf(event) {
  const [last, control] = [lastTap, nearest(event, "button, label, summary")];
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control, name: `${control?.title}${control?.textContent}` };
  const isDouble = event.timeStamp - last.time < DOUBLE_TAP_MILLISECONDS && Math.hypot(lastTap.x - last.x, lastTap.y - last.y) < DOUBLE_TAP_PIXELS;
  return isDouble && event.detail > 0 && (control !== last.control || lastTap.name !== last.name);
}

/** The row and the side in the editor at which `event` happened. @param {Event} event @returns {Place | null} */
function placeOf(event) {
  const side = nearest(event, "[data-side]")?.dataset;
  return side ? [Number(side.row), Number(side.side)] : null;
}

/** Claims a drag of files, which the browser would otherwise open in place of the page. @param {DragEvent} event */
function drag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dragging", event.type === "dragover");
  if (event.type === "drop") takeFiles([...event.dataTransfer.files], placeOf(event));
}

/** Several cells or lines are rows, and not the text of one side. @param {ClipboardEvent} event */
function paste(event) {
  const [text, files] = [event.clipboardData?.getData("text/plain") ?? "", [...(event.clipboardData?.files ?? [])]];
  // A spreadsheet copies its cells as a picture too.
  if (files.length && !text) takeFiles(files, placeOf(event));
  else if (placeOf(event) ? /[\n\t]/.test(text.trim()) : !nearest(event, "input, textarea")) send({ pasted: text });
  else return;
  event.preventDefault();
}

/** In a row, Enter goes on to the next side, or to a new row. @param {KeyboardEvent} event */
function enter(event) {
  // Code 229 is an Enter that only confirms what an input method has composed.
  if (event.key !== "Enter" || event.keyCode === 229) return;
  const fields = all(".side input[type=text]");
  const here = fields.findIndex((field) => field === event.target);
  if (here < 0) return;
  if (fields[here + 1]) fields[here + 1].focus();
  else all("#row-actions button")[0].click();
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || (nearest(event, "input, textarea, select") && event.key !== "Escape")) return;
  const cards = all("button.card:not([inert] *)");
  const [onward, columns] = [document.dir === "rtl" ? -1 : 1, Number(cards[0]?.parentElement?.style.getPropertyValue("--columns"))];
  const step = { ArrowLeft: -onward, ArrowRight: onward, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return send({ key: event.key });
  if (!cards.length) return;
  const here = cards.findIndex((card) => card === event.target);
  cards[here < 0 ? 0 : here + step]?.focus();
  event.preventDefault();
}

export function listen() {
  addEventListener("click", (event) => (isSecondHalf(event) && !(event.target instanceof HTMLInputElement) ? event.preventDefault() : use(event)));
  addEventListener("input", use);
  addEventListener("change", (event) => {
    const field = event.target;
    if (use(event) || !(field instanceof HTMLInputElement) || !field.files?.length) return;
    takeFiles([...field.files], placeOf(event));
    // The same file may be chosen again once it is mended.
    field.value = "";
  });
  // A sandboxed frame submits no form. Enter in a field clicks its button all the same.
  addEventListener("click", (event) => {
    const button = nearest(event, "form button:not([type])");
    if (!(button instanceof HTMLButtonElement) || event.defaultPrevented) return;
    event.preventDefault();
    if (button.form?.reportValidity()) answers.take(() => wasm_bindgen.control(Number(button.form?.dataset.submit), ""));
  });
  addEventListener("keydown", press);
  addEventListener("keydown", enter);
  addEventListener("paste", paste);
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(name, drag);
  addEventListener("resize", fit);
  addEventListener("popstate", () => send({ address: location.hash.slice(1) }));
  // A page that has been frozen has not heard what other tabs have stored.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("beforeunload", (event) => hasUnstoredDeck() && event.preventDefault());
  let last = performance.now();
  setInterval(() => {
    const passed = Math.round(performance.now() - last);
    last += passed;
    // Nobody can follow a game in a hidden tab, or while the device sleeps.
    if (passed < 2000 && !document.hidden) send({ tick: [Math.max(0, passed), Date.now()] });
  }, 100);
}
