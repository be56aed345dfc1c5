// The editor of one house rule, action, card or the like.
import { control, field } from "../forms/form.js";
import { schemaOfKey } from "../forms/schema.js";
import { h } from "../view.js";
import { titled } from "../words.js";
import { chartRows } from "./chart-rows.js";
import { factAdder, factLines } from "./facts.js";
import { entrySchema, fitOf, HOUSE_RULES } from "./fit.js";
import { stepsView } from "./steps.js";
import { isOnAShot, keysOfKind, kindMenu, triggerLine } from "./trigger.js";
import { distinct, keysOf } from "./values.js";

/** @type {Record<string, string[]>} The keys that are not folded away. A section not listed has all of its. */
const COMMON = {
  [HOUSE_RULES]: [],
  actions: ["kind", "target"],
  cards: ["deck", "copies"],
  tables: ["die", "replaces"],
};
const RARE_IN_A_RULE = ["once_per", "each", "secret", "quiet", "description"];

/**
 * @param {Draft} draft
 * @param {Path} path
 * @returns {View}
 */
export function builder(draft, path) {
  const [section, entry] = [String(path[0]), draft.get(path)];
  const [schema, fit] = [entrySchema(draft, section), fitOf(draft, section, entry)];
  const { properties = {} } = schema;
  const isARule = section === HOUSE_RULES;
  const inTheSentence = [
    "name",
    "when",
    "unless",
    ...(isARule ? keysOfKind(entry) : ["then", "rows"]),
  ].filter((key) => key in properties);
  const has = (/** @type {string} */ key) => inTheSentence.includes(key);
  const offered = isARule
    ? [...RARE_IN_A_RULE, ...(has("modifier") ? ["reroll"] : [])]
    : Object.keys(properties);
  const others = distinct([...offered, ...keysOf(entry)]).filter((key) => !has(key));
  const isCommon = (/** @type {string} */ key) =>
    (COMMON[section] ?? offered).includes(key) ||
    (key in entry && !(isARule ? RARE_IN_A_RULE : offered).includes(key));
  const [common, rare] = [others.filter(isCommon), others.filter((key) => !isCommon(key))];
  const fieldOf = (/** @type {string} */ key) =>
    field(draft, [...path, key], { schema: schemaOfKey(schema, key) ?? {}, removable: key in entry });
  const guards = [
    { key: "when", word: "if", label: "Add an if", omit: isARule && isOnAShot(draft, path) ? ["hit"] : [] },
    { key: "unless", word: "unless", label: "Add an unless" },
  ]
    .filter(({ key }) => has(key))
    .map(({ key, ...words }) => ({ at: [...path, key], facts: { schema: properties[key], fit, ...words } }));
  const set = rare.filter((key) => key in entry).map((key) => properties[key]?.title ?? titled(key));
  return h(
    "div",
    { class: "rules-builder" },
    h(
      "div",
      { class: "rules-line" },
      h("b", null, "Name"),
      control(draft, [...path, "name"], { label: `Name of the ${nounOf(section)}` }),
      isARule && kindMenu(draft, path),
    ),
    isARule && triggerLine(draft, path),
    common.map(fieldOf),
    guards.map(({ at, facts }) => factLines(draft, at, facts)),
    guards.length > 0 &&
      h(
        "div",
        { key: "adders", class: "rules-line" },
        h("b"),
        guards.map(({ at, facts }) => factAdder(draft, at, facts)),
      ),
    has("then") && stepsView(draft, [...path, "then"], fit),
    has("rows") && chartRows(draft, path, fit),
    rare.length > 0 &&
      h(
        "details",
        { key: "rare" },
        h("summary", null, set.length ? `More: ${set.join(", ").toLowerCase()}` : "More"),
        rare.map(fieldOf),
      ),
  );
}

/** @param {string} section Such as `house_rules`, which gives `house rule`. */
export const nounOf = (section) => titled(section).toLowerCase().replace(/s$/, "");
