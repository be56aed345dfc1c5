// What the draft changes in its parents' rules, and saving a scenario's changes as a variant.
import { notify } from "../../dom.js";
import { openDialog } from "../../typed/dialog.js";
import { action, complaint } from "../parts.js";
import { h, render } from "../view.js";

/** @param {RulesTab} tab */
export function changesView({ draft, sheet: { changes, parent_name } }) {
  const title = parent_name ? `What differs from ${parent_name}` : "What differs from the usual numbers";
  return h(
    "section",
    { class: "rules-changes", "aria-label": "What differs" },
    h("h2", null, title),
    changes?.length
      ? h("ul", null, changes.map(change))
      : h(
          "p",
          { class: "faded" },
          changes ? "Nothing yet." : "This cannot be told while the rules have a mistake.",
        ),
    draft.kind === "scenario" && action("Save these rules as a variant…", () => saveAsVariant(draft)),
  );
}

/** @param {NonNullable<RulesSheet["changes"]>[number]} row */
function change({ change: how, what, was, now }) {
  const value = how === "dropped" ? was : now;
  if (how === "added" || how === "dropped" || was === now)
    return h("li", null, `${what}${value === "-" ? "" : `: ${value}`}, `, h("b", null, how));
  return h("li", null, `${what}: ${was} → `, h("b", null, now));
}

/** @param {Draft} draft */
function saveAsVariant(draft) {
  const { body, dialog } = openDialog("Save these rules as a variant", "Cancel");

  /** @type {(over?: string) => Promise<void>} `over` is the version of a file to replace. */
  async function attempt(over) {
    const name = body.querySelector("input")?.value.trim();
    try {
      const { file, data, left, in_the_way } = await draft.ask("rules/variant", { name, over });
      if (in_the_way) return draw(inTheWay(in_the_way));
      draft.replace(data);
      dialog.close();
      const kept = left.length ? ` These stay in the scenario: ${left.join(", ")}.` : "";
      notify(`Saved as ${file}, which this scenario now plays by.${kept}`);
    } catch (error) {
      draw(complaint(/** @type {Error} */ (error).message));
    }
  }

  /** @param {{ file: string, version: string, is_parent: boolean }} found */
  const inTheWay = ({ file, version, is_parent }) => [
    complaint(
      `There is a ${file} already, so nothing has been written. Every scenario that uses it would change.`,
    ),
    action(is_parent ? `Add these changes to ${file}` : `Replace ${file}`, () => attempt(version)),
  ];

  const onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Enter" && attempt());
  const draw = (/** @type {View} */ trouble = null) =>
    render(
      body,
      h(
        "p",
        null,
        "Other scenarios can then use them. Rules that speak of this scenario's figures or places stay in it.",
      ),
      h(
        "p",
        null,
        h("label", null, "Name of the variant ", h("input", { onkeydown, oninput: () => draw() })),
      ),
      h("div", null, trouble),
      h(
        "p",
        { class: "choices" },
        action("Save the variant", () => attempt(), { class: "primary" }),
      ),
    );
  draw();
  body.querySelector("input")?.focus();
}
