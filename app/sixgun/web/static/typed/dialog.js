// A dialog over the game, whose keys and polling leave it alone.
import { html } from "../dom.js";
import { button } from "../parts.js";

/**
 * Opens an empty dialog. It is removed when it is closed or the screen is left.
 * @param {string} title
 * @param {string} leave The words on the button that closes it.
 * @returns {{body: HTMLElement, dialog: HTMLDialogElement}}
 */
export function openDialog(title, leave = "Close") {
  const body = html("div");
  const header = html(
    "header",
    null,
    html("h2", null, title),
    button(leave, () => dialog.close()),
  );
  const onkeydown = (/** @type {Event} */ event) => event.stopPropagation();
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": title, onkeydown, onclose: () => dialog.remove() },
    header,
    body,
  );
  addEventListener("hashchange", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
  return { body, dialog };
}

/**
 * Asks before something drastic, and calls `act` only if the answer is yes.
 * @param {{title: string, words: string, yes: string}} asked
 * @param {() => unknown} act
 */
export function confirmThen({ title, words, yes }, act) {
  const { body, dialog } = openDialog(title, "Cancel");
  const agree = () => {
    dialog.close();
    act();
  };
  body.append(
    html("p", null, words),
    html("div", { class: "choices" }, button(yes, agree, { class: "primary" })),
  );
}

/**
 * Sends a game master's ruling, after a confirmation if it ends the game.
 * @param {{do: string}} ruling
 * @param {(ruling: object) => unknown} send
 */
export function ruleWithCare(ruling, send) {
  const words =
    "It is scored as it stands, and this screen then shows every side's secrets. Undo takes it back.";
  if (ruling.do === "end")
    confirmThen({ title: "End the game now?", words, yes: "End it" }, () => send(ruling));
  else send(ruling);
}
