// Saving a draft, and asking what to do when a file is in the way.
import { notify } from "../dom.js";
import { openDialog } from "../typed/dialog.js";
import { action, complaint } from "./parts.js";
import { h, render } from "./view.js";
import { counted } from "./words.js";

/** @typedef {{ file: string, version: string, own: boolean }} InTheWay */

/**
 * @param {Draft} draft
 * @param {{ name?: string, over?: string }} [how] Another name, or the version of a file to replace.
 */
export async function save(draft, how = {}) {
  await draft.settled();
  const sent = draft.data;
  /** @type {import("./draft.js").Whole & { in_the_way?: InTheWay }} */
  const reply = await draft.ask("save", { revision: draft.report.revision, ...how });
  if (reply.in_the_way) return askAbout(draft, reply.in_the_way, how.name);
  if (draft.data === sent) draft.adopt(reply);
  const { file, mistakes } = reply.report;
  notify(
    `Saved as ${file}${mistakes.length ? `, with ${counted(mistakes.length, "mistake")} to mend` : ""}.`,
  );
}

/** @param {Draft} draft */
export function saveAs(draft) {
  const { body, dialog } = openDialog("Save under another name", "Cancel");
  const attempt = async () => {
    const name = body.querySelector("input")?.value.trim();
    try {
      if (!name) throw new Error("give it a name");
      await save(draft, { name });
      dialog.close();
    } catch (error) {
      draw(/** @type {Error} */ (error).message);
    }
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Enter" && attempt());
  const draw = (refusal = "") =>
    render(
      body,
      h("p", null, h("label", null, "Name ", h("input", { placeholder: draft.data.name, onkeydown }))),
      refusal && complaint(refusal),
      h("div", { class: "choices" }, action("Save", attempt, { class: "primary" })),
    );
  draw();
  body.querySelector("input")?.focus();
}

/**
 * @param {Draft} draft
 * @param {InTheWay} inTheWay
 * @param {string} [name]
 */
function askAbout(draft, { file, version, own }, name) {
  const { body, dialog } = openDialog(own ? `${file} has changed` : `${file} is there already`, "Cancel");
  const choice = (/** @type {string} */ words, /** @type {() => unknown} */ act) =>
    action(words, () => {
      dialog.close();
      return act();
    });
  render(
    body,
    h(
      "p",
      null,
      own ? "Something else has changed the file since you opened it. " : "",
      "Nothing has been written.",
    ),
    h(
      "div",
      { class: "choices" },
      choice("Save under another name", () => saveAs(draft)),
      choice("Replace the file", () => save(draft, { name, over: version })),
      own && choice("Open the file as it is now", async () => draft.adopt(await draft.ask("revert"))),
    ),
  );
}
