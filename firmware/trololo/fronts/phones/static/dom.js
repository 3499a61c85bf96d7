/** Every string goes into the page through `make`, as text. */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Node[]} children
 */
export function fill(element, children) {
  element.textContent = "";
  element.append(...children);
}

/**
 * Keeps a number, a very short word, a dash or an arrow on the same line as the word that it goes with.
 * @param {string} text
 */
export function glued(text) {
  /** @type {(all: string, before: string, short: string) => string} */
  const join = (_, before, short) => before + short.replace(/ /g, "\u00a0");
  return text.replace(/(^|[ «])((?:(?:\d+|[а-яё]|не|←) )+)/gi, join).replace(/ (—|→|\d+[.…!]?$)/g, "\u00a0$1");
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} field
 * @param {(value: string) => void} take
 */
export function onSubmit(field, take) {
  part(`${field}-form`).onsubmit = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (part(field));
    input.blur();
    take(input.value.trim());
  };
}

/**
 * @param {string} box
 * @param {"path" | "text"} tag
 * @param {Record<string, string>} attributes
 */
export function drawing(box, tag, attributes, text = "") {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", box);
  svg.setAttribute("aria-hidden", "true");
  const shape = svg.appendChild(document.createElementNS(space, tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return svg;
}

/** A browser that refuses storage still plays, until the page is reloaded. */
export const kept = {
  /** @type {Map<string, string>} */
  spare: new Map(),
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(key) || this.spare.get(key) || "";
    } catch {
      return this.spare.get(key) || "";
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {
      this.spare.set(key, value);
    }
  },
};
