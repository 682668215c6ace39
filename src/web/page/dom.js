// Each part of the page is built anew from the state, and then merged into what is there. So an element
// that stays keeps its focus, its scroll and what is being typed into it.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

const SVG_TAGS = new Set(["svg", "g", "path", "rect", "line", "circle"]);

/** @type {WeakMap<Node, Record<string, unknown>>} */
const handlersOf = new WeakMap();

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
const nodesOf = children =>
  children
    .flat(2)
    .filter(child => child || child === 0)
    .map(child => (child instanceof Node ? child : new Text(String(child))));

/**
 * Makes an element. A function is the handler of its name, and "data-key" tells it from its siblings.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  /** @type {Record<string, unknown>} */
  const handlers = {};
  for (const [name, value] of Object.entries(attributes)) {
    // What a handler returns is dropped, as false would cancel the event.
    if (typeof value === "function") handlers[name] = (/** @type {Event} */ event) => void value(event);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  handlersOf.set(Object.assign(element, handlers), handlers);
  element.append(...nodesOf(children));
  return element;
}

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Node} node */
const keyOf = node => (node instanceof Element ? (node.getAttribute("data-key") ?? node.id) : "");

/** @param {Node} node */
const isField = node => node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function mergeElement(old, fresh) {
  const valueBefore = isField(old) ? old.defaultValue : "";
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of Object.keys(handlersOf.get(old) ?? {})) Object.assign(old, { [name]: null });
  handlersOf.set(Object.assign(old, handlersOf.get(fresh)), handlersOf.get(fresh) ?? {});
  const typed = isField(old) ? old.value : "";
  merge(old, [...fresh.childNodes]);

  if (old instanceof HTMLSelectElement && old.value !== chosen) old.value = chosen;
  if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  if (!isField(old) || old.type === "file") return;
  const isBeingTyped = old === document.activeElement && typed !== valueBefore;
  if (!isBeingTyped && old.defaultValue !== valueBefore) old.value = old.defaultValue;
}

/**
 * Makes an element's children like these.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function merge(parent, ...children) {
  const fresh = nodesOf(children);
  const wanted = new Set(fresh.map(keyOf));
  /** @type {Map<string, ChildNode>} */
  const keyed = new Map();
  for (const old of [...parent.childNodes]) {
    if (keyOf(old) && !wanted.has(keyOf(old))) old.remove();
    else if (keyOf(old)) keyed.set(keyOf(old), old);
  }
  let next = parent.firstChild;
  const dropNext = () => {
    const gone = next;
    next = next?.nextSibling ?? null;
    gone?.remove();
  };
  for (const node of fresh) {
    const match = keyed.get(keyOf(node));
    keyed.delete(keyOf(node));
    // An element that is moved loses the focus, so what stands before it goes instead.
    while (match && next && !keyOf(next)) dropNext();
    const old = match ?? (next && !keyOf(node) && !keyOf(next) ? next : null);
    if (old?.nodeName !== node.nodeName) {
      parent.insertBefore(node, next);
      continue;
    }
    if (old === next) next = next.nextSibling;
    else parent.insertBefore(old, next);
    if (old instanceof Element && node instanceof Element) mergeElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
  while (next) dropNext();
}
