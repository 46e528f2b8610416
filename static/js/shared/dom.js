const SIDEWAYS_PIXELS = 4;

/**
 * @param {string} id
 * @returns {any} the page's template says which kind of element it is
 */
export const byId = (id) => document.getElementById(id);

/** @typedef {(name: string) => any} Parts gives the element with that `data-part`, or null */

/**
 * A board finds its elements inside its own root, so that it can stand anywhere, and beside another.
 * @param {Element} root
 * @returns {Parts}
 */
export function partsOf(root) {
  const parts = [root, ...root.querySelectorAll("[data-part]")];
  const byName = new Map(parts.map((part) => [part.getAttribute("data-part"), part]));
  return (name) => byName.get(name) ?? null;
}

/**
 * A view for each part that the root has.
 * @template Board
 * @param {Element} root
 * @param {Record<string, new (box: HTMLElement, board: NoInfer<Board>) => any>} kinds by the name of their part
 * @param {Board} board
 */
export function viewsIn(root, kinds, board) {
  const part = partsOf(root);
  const present = Object.entries(kinds).filter(([name]) => part(name));
  return present.map(([name, View]) => new View(part(name), board));
}

/**
 * A new element. Attributes named `on…` are listeners; strings among the children become text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {...(Node|string|null|false)} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, any>} [attributes]
 * @param {...(Node|string)} children
 */
export function svgElement(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} node
 * @param {Record<string, any>} attributes
 * @param {(Node|string|null|false)[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  node.append(.../** @type {(Node|string)[]} */ (children.filter(Boolean)));
  return node;
}

/**
 * Sets text only if it differs, which spares the layout at 60 frames a second.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Fills a `dl.facts`.
 * @param {HTMLElement} list
 * @param {[string, string][]} facts names and values
 */
export function showFacts(list, facts) {
  list.replaceChildren(
    ...facts.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
  );
}

/**
 * Shows an error's message in its box, or clears the box.
 * @param {HTMLElement} box
 * @param {Error|null} error
 */
export function showError(box, error) {
  box.hidden = !error;
  box.textContent = error?.message ?? "";
}

/**
 * A canvas context in CSS pixels that is sharp on any screen.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function sharpContext(canvas, width, height) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/**
 * Calls back whenever the element has a new size, other than none.
 * @param {Element} node
 * @param {(width: number, height: number) => void} callback
 */
export function onResize(node, callback) {
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width) callback(contentRect.width, contentRect.height);
  }).observe(node);
}

/** The root font size in pixels, which grows on large screens. */
export const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * The font size that a picture's labels follow, which a slide makes larger.
 * @param {Element} box
 */
export const typeSize = (box) => parseFloat(getComputedStyle(box).fontSize) || rem();

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Calls back whenever the element comes into view or leaves it.
 * @param {Element} node
 * @param {(isInView: boolean) => void} callback
 */
export function onViewChange(node, callback) {
  new IntersectionObserver((entries) => callback(entries.at(-1).isIntersecting)).observe(node);
}

/**
 * For work that only matters to an element in view. While that waits, the element is `unseen`.
 * @param {Element} node
 * @returns {(signal?: AbortSignal) => Promise<void>} waits until it is; a later call takes the earlier one's place
 */
export function whenInView(node) {
  let isInView = false;
  let goOn = () => {};
  onViewChange(node, (isNow) => {
    isInView = isNow;
    if (isInView) goOn();
  });
  return async (signal) => {
    node.classList.toggle("unseen", !isInView);
    if (!isInView) await new Promise((resolve) => (goOn = () => resolve(null)));
    node.classList.remove("unseen");
    signal?.throwIfAborted();
  };
}

/**
 * Follows a pointer from when it goes down on the element until it lifts.
 * @param {HTMLElement} node
 * @param {(event: PointerEvent) => void} callback
 */
export function onDrag(node, callback) {
  node.addEventListener("pointerdown", (event) => {
    node.setPointerCapture(event.pointerId);
    callback(event);
  });
  node.addEventListener("pointermove", (event) => node.hasPointerCapture(event.pointerId) && callback(event));
}

/**
 * As `onDrag`, but a finger that goes down may be about to scroll the page: it counts once it lifts or moves sideways.
 * @param {HTMLElement} node with `touch-action: pan-y`
 * @param {(event: PointerEvent) => void} callback
 */
export function onSidewaysDrag(node, callback) {
  let start = null;
  onDrag(node, (event) => {
    if (event.type === "pointerdown") start = event;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY].map(Math.abs);
    if (event.pointerType !== "touch" || across > down + SIDEWAYS_PIXELS) callback(event);
  });
  node.addEventListener("pointerup", (event) => event.pointerType === "touch" && callback(event));
}
