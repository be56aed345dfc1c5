// A menu whose choice does something at once. Keys change the value of a closed menu, so there only Enter chooses.
import { typedIn } from "../parts.js";

let isBrowsing = false;

/** @param {(event: Event) => void} choose */
export function commandHandlers(choose) {
  const clear = (/** @type {Event} */ event) => {
    /** @type {HTMLSelectElement} */ (event.target).value = "";
  };
  const run = (/** @type {Event} */ event) => {
    choose(event);
    clear(event);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && typedIn(event)) {
      event.preventDefault();
      return run(event);
    }
    isBrowsing = event.key !== "Enter";
    setTimeout(() => (isBrowsing = false));
  };
  const onchange = (/** @type {Event} */ event) => void (isBrowsing || run(event));
  return { onkeydown, onkeypress: onkeydown, onchange, onblur: clear };
}
