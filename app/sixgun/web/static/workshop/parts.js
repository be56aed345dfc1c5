// Small things that the workshop's panels share.
import { notify } from "../dom.js";
import { h } from "./view.js";
import { capital } from "./words.js";

/**
 * A button. If `act` throws, as on a refusal by the server, the page says why.
 * @param {View} words
 * @param {() => unknown} act
 * @param {Table} [more]
 */
export const action = (words, act, more) =>
  h("button", { type: "button", onclick: () => telling(act), ...more }, words);

/**
 * A button that closes a dialog, and then acts.
 * @param {HTMLDialogElement} dialog
 * @param {string} words
 * @param {() => unknown} act
 * @param {Table} [more]
 */
export function dialogChoice(dialog, words, act, more) {
  const choose = () => {
    dialog.close();
    return act();
  };
  return action(words, choose, more);
}

/** @param {() => unknown} act */
export async function telling(act) {
  try {
    await act();
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {string} what
 * @param {() => unknown} remove
 */
export const removeButton = (what, remove) =>
  action("×", remove, { class: "remove", "aria-label": `Remove ${what}`, title: `Remove ${what}` });

/** @param {string} words */
export const complaint = (words) => h("p", { class: "mistake", role: "alert" }, capital(words));

/** @type {(label: string, id: string, control: View) => View} A control that stands among a form's fields. */
export const fieldLine = (label, id, control) =>
  h(
    "div",
    { key: id, class: "field" },
    h("label", { for: id }, label),
    h("div", { class: "control" }, control),
  );

/** @param {Event} event */
export const typedIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * A button that asks for a file, and gives it to `use` as the server's `Upload`.
 * @param {string} words
 * @param {{ accept: string, mostMegabytes: number }} limits
 * @param {(upload: { name: string, contents: string }) => unknown} use
 */
export function uploadButton(words, { accept, mostMegabytes }, use) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    telling(async () => {
      if (file.size > mostMegabytes * 2 ** 20)
        throw new Error(`${file.name} is over the limit of ${mostMegabytes} MB`);
      await use({ name: file.name, contents: await inBase64(file) });
    });
  };
  return h("label", { class: "button upload" }, words, h("input", { type: "file", accept, onchange }));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsDataURL(file);
  });
