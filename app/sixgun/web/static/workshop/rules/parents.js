// Choosing the variants that a draft starts from.
import { post } from "../../api.js";
import { idOf } from "../forms/form.js";
import { action, complaint, removeButton, typedIn } from "../parts.js";
import { asList } from "../paths.js";
import { h } from "../view.js";

/** @param {RulesTab} tab */
export function parentsView({ draft, sheet }) {
  const isScenario = draft.kind === "scenario";
  const key = isScenario ? "variant" : "extends";
  const written = isScenario ? [draft.data.variant] : asList(draft.data.extends);
  const put = (/** @type {Value[]} */ names) =>
    draft.set([key], isScenario ? names[0] : names.length ? names : undefined);

  /** @type {(label: string, value: string, first: View, choose: (id: string) => void) => View} */
  function variantMenu(label, value, first, choose) {
    const group = (/** @type {string} */ name, /** @type {boolean} */ own) => {
      const options = sheet.variants
        .filter((each) => each.own === own)
        .map((each) => h("option", { key: each.id, value: each.id, title: each.summary }, each.name));
      return options.length > 0 && h("optgroup", { key: name, label: name }, options);
    };
    const onchange = (/** @type {Event} */ event) => choose(typedIn(event));
    const attributes = { "aria-label": label, value, onchange };
    return h("select", attributes, first, group("The club's own", true), group("Installed", false));
  }

  /** @type {(name: Value, index: number) => View} */
  function parent(name, index) {
    const withId = (/** @type {Value} */ id) => sheet.variants.find((each) => each.id === id);
    const variant = withId(name) ?? withId(sheet.parents[index]);
    const label = index ? `And from (${index + 1})` : "Start from";
    const unlisted = !variant && h("option", { value: "" }, String(name ?? "Choose…"));
    const choose = (/** @type {string} */ id) =>
      id && put(written.map((old, at) => (at === index ? id : old)));
    return [
      h(
        "div",
        { class: "rules-line" },
        h("b", null, index ? "and from" : "Start from"),
        variantMenu(label, variant?.id ?? "", unlisted, choose),
        !isScenario &&
          removeButton(variant?.name ?? name, () => put(written.filter((_, at) => at !== index))),
        variant?.own && action(`Open ${variant.name}`, () => open(draft, variant.id)),
      ),
      variant?.summary && h("p", { class: "faded" }, variant.summary),
    ];
  }

  const adding = written.length ? "Also start from" : "Start from";
  return h(
    "div",
    { "data-place": idOf([key]) },
    written.map(parent),
    !isScenario &&
      h(
        "div",
        { key: "another", class: "rules-line" },
        !written.length && "These rules stand alone.",
        variantMenu(adding, "", h("option", { value: "" }, `${adding}…`), (id) => put([...written, id])),
      ),
    draft.mistakesIn([key]).map(({ words }) => complaint(words)),
  );
}

/**
 * @param {Draft} draft
 * @param {string} variant
 */
async function open(draft, variant) {
  await draft.settled();
  const { id } = await post("workshop/drafts", { kind: "variant", open: variant });
  location.hash = `#/draft/${id}`;
}
