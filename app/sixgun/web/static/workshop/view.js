// Redraws a part of the page by changing only what differs, so that typing, focus and open menus survive.

/** @type {WeakMap<Node, Table>} The attributes that each element was last described with. */
const described = new WeakMap();

/**
 * Describes an element. `on…` attributes are handlers. Give `key` or `id` to one that may move among its siblings.
 * @param {string} tag
 * @param {Table | null} [attributes]
 * @param {View[]} children Strings only ever become text. A real node is put in as it is.
 * @returns {Described}
 */
export const h = (tag, attributes, ...children) => ({ tag, attributes: attributes ?? {}, children });

/** @param {Table | undefined} attributes */
const keyOf = (attributes) => attributes?.key ?? attributes?.id;

/**
 * Makes the children of `parent` as `views` describe them.
 * @param {Element} parent
 * @param {View[]} views
 */
export function render(parent, ...views) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!described.has(node)) continue;
    const sort = `${node.nodeName.toLowerCase()} ${keyOf(described.get(node))}`;
    spare.set(sort, [...(spare.get(sort) ?? []), node]);
  }
  const nodes = flat(views).map((view) => {
    if (view instanceof Node) return view;
    if (typeof view === "object") {
      const old = spare.get(`${view.tag} ${keyOf(view.attributes)}`)?.shift();
      return update(/** @type {HTMLElement} */ (old ?? document.createElement(view.tag)), view);
    }
    const text = spare.get("#text undefined")?.shift() ?? document.createTextNode("");
    described.set(text, {});
    if (text.textContent !== String(view)) text.textContent = String(view);
    return text;
  });
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {View[]} views
 * @returns {(Described | Node | string | number)[]}
 */
const flat = (views) =>
  views.flatMap((view) => (Array.isArray(view) ? flat(view) : view === false || view == null ? [] : [view]));

/**
 * @param {HTMLElement} element
 * @param {Described} view
 */
function update(element, { attributes, children }) {
  const before = described.get(element) ?? {};
  const properties = /** @type {Table} */ (element);
  described.set(element, attributes);
  for (const name of new Set([...Object.keys(before), ...Object.keys(attributes)])) {
    const value = attributes[name];
    if (name.startsWith("on")) properties[name] = value || null;
    else if (name === "checked") properties.checked = Boolean(value);
    else if (name === "key" || value === before[name] || (name === "value" && isTypedInto(element))) continue;
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  render(element, children);
  const isBeingTyped = element === document.activeElement && !(element instanceof HTMLSelectElement);
  const isAsked = isTypedInto(element) && "value" in attributes;
  if (isAsked && (!isBeingTyped || attributes.value !== before.value)) {
    const text = String(attributes.value ?? "");
    if (properties.value !== text) properties.value = text;
  }
  return element;
}

/** @param {Element} element */
const isTypedInto = (element) => element.matches("input, select, textarea");
