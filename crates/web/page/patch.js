// Makes the document follow the views, and keeps the elements that stay. That keeps the focus, a
// caret and a screen reader's place, and lets a card turn by a transition. Each view is compared
// with the last one and not with the document, so whatever else has been set on an element stays.

/** The node of the last view that each node of the document stands for. @type {WeakMap<Node, Node>} */
const views = new WeakMap();

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? `${node.nodeName} ${node.id} ${node.getAttribute("data-key")}` : node.nodeName;
}

/** @param {Node} parent @param {Node} wanted */
export function patchChildren(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const present = new Map();
  for (const node of parent.childNodes) {
    if (!views.has(node)) continue;
    const alike = present.get(keyOf(node)) ?? [];
    present.set(keyOf(node), alike);
    alike.push(node);
  }
  const pairs = [...wanted.childNodes].map((view) => [present.get(keyOf(view))?.shift() ?? document.importNode(view, false), view]);
  for (const node of [...present.values()].flat()) node.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const [node, view] of pairs) {
    patchNode(node, view);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} node @param {Node} view */
function patchNode(node, view) {
  const last = views.get(node);
  if (last?.isEqualNode(view)) return;
  views.set(node, view);
  if (!(node instanceof Element && view instanceof Element)) {
    node.nodeValue = view.nodeValue;
    return;
  }
  patchChildren(node, view);
  const before = last instanceof Element ? last : null;
  for (const name of new Set([...view.getAttributeNames(), ...(before?.getAttributeNames() ?? [])])) {
    const value = view.getAttribute(name);
    if (value === (before?.getAttribute(name) ?? null)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
    // What a user can change does not follow its attribute.
    const state = name === "checked" ? value !== null : value;
    if (["value", "checked"].includes(name) && Reflect.get(node, name) !== state) Reflect.set(node, name, state);
  }
}
