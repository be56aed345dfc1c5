// Saving a draft, and asking what to do when a file is in the way.
import { get } from "../api.js";
import { notify } from "../dom.js";
import { openDialog } from "../typed/dialog.js";
import { askThen, textBox } from "./home/parts.js";
import { dialogChoice } from "./parts.js";
import { h, render } from "./view.js";
import { counted } from "./words.js";

/**
 * @param {Draft} draft
 * @param {{ name?: string, over?: string }} [how] Another name, or the version of a file to replace.
 */
export async function save(draft, how = {}) {
  const reply = await draft.save(how).catch(async (/** @type {Refusal} */ error) => {
    if (error.status !== 409 || !draft.isKept) throw error;
    draft.adopt(await get(draft.route));
    throw new Error(
      "Nothing was saved, as another window has changed this draft. This is how it stands now.",
    );
  });
  if (reply.in_the_way) return askAbout(draft, reply.in_the_way, how.name);
  const { file, mistakes } = reply.report;
  notify(
    `Saved as ${file}${mistakes.length ? `, with ${counted(mistakes.length, "mistake")} to mend` : ""}.`,
  );
}

/** @param {Draft} draft */
export function saveAs(draft) {
  const asked = { name: "" };
  askThen({
    title: "Save under another name",
    yes: "Save",
    view: () => textBox("Name", asked.name, (name) => Object.assign(asked, { name }), draft.data.name),
    act() {
      if (!asked.name.trim()) throw new Error("give it a name");
      return save(draft, asked);
    },
  });
}

/**
 * @param {Draft} draft
 * @param {import("./draft.js").InTheWay} inTheWay
 * @param {string} [name]
 */
function askAbout(draft, { file, version, own }, name) {
  const { body, dialog } = openDialog(own ? `${file} has changed` : `${file} is there already`, "Cancel");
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
      dialogChoice(dialog, "Save under another name", () => saveAs(draft)),
      dialogChoice(dialog, "Replace the file", () => save(draft, { name, over: version })),
      own &&
        dialogChoice(dialog, "Open the file as it is now", async () =>
          draft.adopt(await draft.ask("revert")),
        ),
    ),
  );
}
