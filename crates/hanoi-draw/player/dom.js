// Short ways to find and make elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} text @param {string} [className] */
export function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {string} tag @param {Record<string, number>} attributes */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * Makes a button act. A clicked button keeps the focus, and Space would press it again, so a click
 * hands the focus on to `next`. Someone who came to the button by keyboard stays on it.
 * @param {string} id @param {() => void} action @param {() => HTMLElement} next
 */
export function onPress(id, action, next) {
  byId(id).addEventListener("click", (event) => {
    action();
    const byPointer = event.detail > 0;
    if (byPointer) next().focus({ preventScroll: true });
  });
}
