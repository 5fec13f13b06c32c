// Screens are described afresh after every change, and the page is then patched
// to match. Elements stay, so an update costs nobody their focus, their place in
// a list, or a tap that is half made. Text is only ever set as text.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: (Tag | string)[]}} Tag */
/** @typedef {Tag | string | number | false | null | undefined} Child */
/** @typedef {Child | (Child | Child[])[]} Content */

/**
 * Describes an element. The selector is a tag and its classes: "p.aside".
 * @param {string} selector
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 * @returns {Tag}
 */
export function h(selector, attributes = {}, ...content) {
  const [tag, ...classes] = selector.split(".");
  const children = content.flat(2).flatMap((child) => {
    if (typeof child === "number") return String(child);
    return child || [];
  });
  const className = [...classes, attributes.class].filter(Boolean).join(" ");
  return { tag, attributes: { ...attributes, class: className || undefined }, children };
}

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/**
 * Makes an element's children match their description.
 * @param {Element} parent
 * @param {(Tag | string)[]} children
 */
export function patch(parent, children) {
  children.forEach((child, i) => {
    const old = parent.childNodes[i];
    const isText = typeof child === "string";
    const fits = old && (isText ? old instanceof Text : drawn.get(old)?.tag === child.tag);
    const node = fits ? old : create(child);
    if (!isText) update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (!fits) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Tag | string} child */
function create(child) {
  if (typeof child === "string") return new Text();
  if (child.tag === "svg" || child.tag === "use") return document.createElementNS("http://www.w3.org/2000/svg", child.tag);
  return document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {Tag} tag */
function update(element, tag) {
  const before = drawn.get(element)?.attributes ?? {};
  for (const name of Object.keys({ ...before, ...tag.attributes })) {
    const value = tag.attributes[name];
    if (value === before[name]) continue;
    if (name.startsWith("on") || name === "value") Object.assign(element, { [name]: value ?? null });
    // The page's policy forbids the style attribute, but not custom properties set this way.
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  drawn.set(element, tag);
  patch(element, tag.children);
}
