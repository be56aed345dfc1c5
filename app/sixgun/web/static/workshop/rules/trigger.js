// The first line of a house rule: which of the six kinds it is, and when it applies.
import { choiceBox, menu, numberBox } from "../forms/controls.js";
import { memoryOf } from "../forms/editing.js";
import { idOf } from "../forms/form.js";
import { bringIntoPlay, offersFor } from "../forms/names.js";
import { schemaAt } from "../forms/schema.js";
import { asList, isTable, same, setAt } from "../paths.js";
import { h } from "../view.js";
import { isNames, listedName, nameMenus } from "./choices.js";
import { HOUSE_RULES, mayHave, valuesWithAMoment } from "./fit.js";
import { asWritten, bandsBox, slotAt } from "./values.js";

// biome-ignore lint/suspicious/noThenProperty: it is a key of the files
export const NO_EFFECT_YET = { then: {} };

/** Each kind of rule, with its first values. A rule is of the first kind whose name is among its keys. */
const KINDS = [
  { name: "on", title: "Something happens", first: { on: ["harm"], ...NO_EFFECT_YET } },
  { name: "modifier", title: "A roll is easier or harder", first: { roll: ["shoot"], modifier: 1 } },
  { name: "reroll", title: "A roll is made again", first: { roll: ["shoot"], reroll: "failed" } },
  { name: "skip", title: "A roll is not made", first: { skip: ["morale"] } },
  { name: "forbid", title: "An action is forbidden", first: { forbid: ["shoot"] } },
  { name: "cover", title: "Cover counts differently", first: { cover: "solid" } },
];
const KEYS = KINDS.flatMap(({ first }) => Object.keys(first));
const A_SHOT_HITS = "a shot hits";
const REROLLS = [
  { name: "failed", title: "if it fails" },
  { name: "passed", title: "if it passes" },
  { name: "faces", title: "for each die that shows" },
];

export const FIRST_RULE = KINDS[1].first;

/** @param {Table} rule */
const kindOf = (rule) => KINDS.find(({ name }) => name in rule) ?? ("then" in rule ? KINDS[0] : KINDS[1]);

/**
 * Returns the keys that the first line and the steps edit, for this kind of rule.
 * @param {Table} rule
 */
export const keysOfKind = (rule) => Object.keys(kindOf(rule).first);

/** @param {Path} rule */
const pathOfHit = (rule) => [...rule, "when", "hit"];

/**
 * Whether a rule's `on` and `hit` are shown together as `a shot hits`. A `hit` that was added as a fact stays one.
 * @param {Draft} draft
 * @param {Path} path
 */
export const isOnAShot = (draft, path) =>
  same(asList(draft.get([...path, "on"])), ["harm"]) &&
  same(asList(draft.get(pathOfHit(path))), ["shot"]) &&
  !memoryOf(draft).revealed.has(idOf(pathOfHit(path)));

/**
 * @param {Draft} draft
 * @param {Path} path
 */
export function kindMenu(draft, path) {
  const rule = draft.get(path);
  const choose = (/** @type {Offer | undefined} */ offer) => {
    /** @type {Table} */
    const first = KINDS.find((kind) => kind === offer)?.first ?? {};
    const canBeOnce = "on" in first || "reroll" in first;
    const gone = [...KEYS, ...(canBeOnce ? [] : ["once_per", "each"])];
    const { name, ...rest } = Object.fromEntries(Object.entries(rule).filter(([key]) => !gone.includes(key)));
    draft.change((data) => {
      setAt(data, path, {
        name,
        ...first,
        ...("roll" in first && rule.roll && { roll: rule.roll }),
        ...rest,
      });
      if (isOnAShot(draft, path)) setAt(data, pathOfHit(path), undefined);
    });
  };
  return menu(draft, KINDS, choose, { "aria-label": "Kind of rule", value: kindOf(rule).name });
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @returns {View}
 */
export function triggerLine(draft, path) {
  const rule = draft.get(path);
  const slot = (/** @type {string} */ key, /** @type {string} */ label) => {
    const at = [...path, key];
    return slotAt(draft, at, { schema: schemaAt(draft, at), label, needed: at });
  };

  /** @type {(key: string, label: string, more?: Partial<import("./choices.js").Names>) => View} */
  function names(key, label, more) {
    if (!isNames(rule[key])) return asWritten(draft, [...path, key]);
    return nameMenus(draft, [...path, key], { offers: offersOf(key), label, joiner: "or", ...more });
  }

  /** @param {string} key */
  function offersOf(key) {
    const item = listedName(draft, schemaAt(draft, [...path, key])) ?? {};
    const fitting = valuesWithAMoment(draft, key);
    return offersFor(draft, item).offers.filter(
      ({ name }) => fitting.includes(String(name)) || !item["x-choices"]?.[name],
    );
  }

  function events() {
    const [wasAShot, hit] = [isOnAShot(draft, path), pathOfHit(path)];
    const offers = offersOf("on")
      .filter(({ name }) => mayHave(draft, HOUSE_RULES, { on: [name] }))
      .map((offer) => ({ ...offer, title: happening(offer) }));
    /** @type {import("./values.js").Slot["put"]} */
    const put = (chosen, plugin) =>
      draft.change((data) => {
        const isAShot = chosen.includes(A_SHOT_HITS);
        setAt(data, [...path, "on"], isAShot ? ["harm"] : chosen);
        if (isAShot || wasAShot) setAt(data, hit, isAShot ? ["shot"] : undefined);
        if (isAShot) memoryOf(draft).revealed.delete(idOf(hit));
        bringIntoPlay(draft, data, plugin);
      });
    const alone = [{ name: A_SHOT_HITS, title: A_SHOT_HITS }];
    return names("on", "When", { offers, alone, put, ...(wasAShot && { shown: [A_SHOT_HITS], joiner: "" }) });
  }

  function reroll() {
    const written = rule.reroll === true ? "failed" : rule.reroll;
    if (isTable(written)) return asWritten(draft, [...path, "reroll"]);
    const value = ["failed", "passed"].includes(written) ? written : "faces";
    const choose = (/** @type {Offer | undefined} */ offer) =>
      draft.set([...path, "reroll"], offer?.name === "faces" ? 1 : offer?.name);
    return [
      menu(draft, REROLLS, choose, { "aria-label": "Made again", value }),
      value === "faces" && bandsBox(slot("reroll", "Faces")),
    ];
  }

  /** @type {Record<string, () => View[]>} */
  const lines = {
    on: () => [h("b", null, "When"), events()],
    modifier: () => [
      h("b", null, "Each"),
      names("roll", "Roll"),
      "roll is at",
      numberBox(slot("modifier", "Modifier")),
      h("small", null, "dice, or points on a card or a d10"),
    ],
    reroll: () => [h("b", null, "Each"), names("roll", "Roll"), "roll is made again", reroll()],
    skip: () => [h("b", null, "No"), names("skip", "Roll"), "roll is made"],
    forbid: () => [h("b", null, "Nobody"), "may take the action", names("forbid", "Action")],
    cover: () => [h("b", null, "Cover"), "counts as", choiceBox(slot("cover", "Cover counts as"))],
  };
  const kind = kindOf(rule);
  return h(
    "div",
    { key: kind.name, class: "rules-line", "data-place": idOf([...path, Object.keys(kind.first)[0]]) },
    lines[kind.name](),
  );
}

/** @param {Offer} event Gives the first sentence of its help, to follow `When`. */
function happening({ title, help = title }) {
  const [words] = help.split(/\.( |$)/);
  return words.charAt(0).toLowerCase() + words.slice(1);
}
