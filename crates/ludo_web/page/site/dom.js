// Elements as plain values. Patching keeps each node, so that a new state never takes a button from under a finger,
// or the focus from a screen reader. Text is only ever set as text.

/** @typedef {string | number | boolean | null | undefined} Value */
/** @typedef {Record<string, Value | ((event: Event) => void)>} Props `on…` listens, `--…` is for CSS, and `key` names. */
/** @typedef {{tag: string, props: Props, children: Child[]}} Tag */
/** @typedef {Tag | Element | string | false | null | undefined} Child An element is put in as it is. */

const SVG_TAGS = new Set(["svg", "path", "circle", "rect", "polygon", "image"]);

/** @type {WeakMap<Node, Tag>} */
const tags = new WeakMap();

/** Where no server has the pictures, this is replaced. @type {{show: (element: Element, attribute: string, address: string) => void}} */
export const pictures = { show: (element, attribute, address) => element.setAttribute(attribute, address) };

/** @type {(tag: string, props?: Props, ...children: (Child | Child[])[]) => Tag} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: children.flat() });

/** A picture that says nothing of its own. @type {(src: string, props?: Props) => Tag} */
export const picture = (src, props) => h("img", { src, alt: "", draggable: "false", ...props });

/** @type {(outline: string) => Tag} */
export const icon = (outline) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: outline }));

/** Class names, of which those that are false are left out. @type {(...names: Value[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Makes `children` the contents of `parent`. @type {(parent: Element, children: Child[]) => void} */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.flatMap((child) => {
    if (!child) return [];
    const index = spare.findIndex((node) => fits(node, child));
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    return child instanceof Element ? child : update(old ?? create(child), child);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @type {(node: Node, child: Tag | Element | string) => boolean} */
function fits(node, child) {
  const old = tags.get(node);
  if (child instanceof Element) return node === child;
  if (typeof child === "string") return node instanceof Text;
  return old?.tag === child.tag && old.props.key === child.props.key;
}

/** @type {(child: Tag | string) => Node} */
function create(child) {
  if (typeof child === "string") return new Text();
  return SVG_TAGS.has(child.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", child.tag)
    : document.createElement(child.tag);
}

/** @type {(node: Node, child: Tag | string) => Node} */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  }
  const element = /** @type {HTMLElement | SVGElement} */ (node);
  const old = tags.get(node)?.props ?? {};
  for (const name of Object.keys({ ...old, ...child.props })) {
    const value = child.props[name];
    if (name === "key" || value === old[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (name === "src" || name === "href") pictures.show(element, name, String(value));
    else element.setAttribute(name, String(value));
  }
  tags.set(node, child);
  patch(element, child.children);
  return node;
}
