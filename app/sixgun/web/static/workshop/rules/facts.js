// The facts of a `when`, a line for each, and a menu of those that fit.
import { choiceBox, menu, numberBox } from "../forms/controls.js";
import { memoryOf, putter } from "../forms/editing.js";
import { control, idOf } from "../forms/form.js";
import { isInPlay, isOnOffer, offersFor } from "../forms/names.js";
import { resolved, schemaOfKey, shapesOf, sortOf } from "../forms/schema.js";
import { removeButton, typedIn } from "../parts.js";
import { asList, isTable } from "../paths.js";
import { h } from "../view.js";
import { capital, titled } from "../words.js";
import { firstChoice, hasNamesToOffer, isNames, listedName, nameMenus } from "./choices.js";
import { bandsBox, keysOf, plainly, slotAt, unlessATable } from "./values.js";

/**
 * @typedef {object} Facts
 * @property {Schema} schema That of the table of facts.
 * @property {Fit} fit
 * @property {string} word What the first line starts with, such as `if`.
 * @property {string} label The name of the menu that adds one.
 * @property {boolean} [ofOneFigure]
 * @property {string[]} [omit]
 */

const LOWER_BOUNDS = ["over", "at_least"];
const BOUNDS = [...LOWER_BOUNDS, "up_to", "under"];
const ROLES = ["attacker", "target"];
const YES_OR_NO = [
  { name: "true", title: "Yes" },
  { name: "false", title: "No" },
];

/**
 * @param {Draft} draft
 * @param {Schema} schema
 */
export const tableOf = (draft, schema) =>
  shapesOf(draft, schema).find((shape) => sortOf(shape) === "table") ?? {};

/** @type {(draft: Draft, table: Schema, key: string) => Schema} */
const partOf = (draft, table, key) => resolved(draft, schemaOfKey(tableOf(draft, table), key) ?? {});

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Facts} facts
 * @returns {View}
 */
export function factLines(draft, path, facts) {
  const { schema, word, omit = [] } = facts;
  const value = draft.get(path);
  const written = keysOf(value)
    .filter((key) => !omit.includes(key))
    .flatMap((key) =>
      ROLES.includes(key) && keysOf(value[key]).length
        ? keysOf(value[key]).map((each) => [key, each])
        : [[key]],
    );
  const lines = written.map((keys, index) => {
    const [at, own] = [[...path, ...keys], keys.reduce((table, key) => partOf(draft, table, key), schema)];
    const name = nameOf(keys, own);
    const label = `${capital(word)} ${name}`;
    return h(
      "div",
      {
        key: idOf(at),
        class: draft.mistakesIn(at).length ? "rules-line wrong" : "rules-line",
        "data-place": idOf(at),
      },
      h("b", null, index ? "and" : word),
      h("span", { title: plainly(own.description) }, name),
      test(draft, at, { schema: own, label, fit: facts.fit }),
      removeButton(`${word} ${name}`, () => draft.set(at, undefined)),
    );
  });
  return unlessATable(draft, path) || lines;
}

/** @type {(keys: string[], schema: Schema) => string} */
function nameOf(keys, { title = titled(keys[keys.length - 1]) }) {
  return `${keys.length > 1 ? `the ${keys[0]}'s ` : ""}${title.toLowerCase()}`;
}

/**
 * A menu that adds a fact.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Facts} facts
 */
export function factAdder(draft, path, { schema, fit, word, label, ofOneFigure, omit = [] }) {
  const ofRoles = ofOneFigure ? [] : ROLES.filter((role) => fit.facts.includes(role));

  /** @type {(start: string[], fitting: string[]) => (Offer & { keys: string[], schema: Schema })[]} */
  function offersUnder(start, fitting) {
    const table = start.length ? partOf(draft, schema, start[0]) : schema;
    return keysOf(tableOf(draft, table).properties)
      .filter((key) => fitting.includes(key) && !ROLES.includes(key) && !omit.includes(key))
      .map((key) => {
        const [keys, own] = [[...start, key], partOf(draft, table, key)];
        const [title, help] = [capital(nameOf(keys, own)), plainly(own.description)];
        return { name: keys.join("."), title, help, plugin: own["x-plugin"], keys, schema: own };
      })
      .filter((each) => draft.get([...path, ...each.keys]) === undefined)
      .filter((each) => isOnOffer(draft, each.plugin) && hasNamesToOffer(draft, each.schema))
      .sort((one, other) => one.title.localeCompare(other.title));
  }

  const offers = [
    ...offersUnder([], ofOneFigure ? fit.figureFacts : fit.facts),
    ...ofRoles.flatMap((role) => offersUnder([role], fit.figureFacts)),
  ];
  const add = (/** @type {Offer | undefined} */ chosen) => {
    const offer = offers.find((each) => each === chosen);
    if (!offer) return;
    const at = [...path, ...offer.keys];
    memoryOf(draft).revealed.add(idOf(at));
    putter(draft, at)(firstTest(draft, offer.schema), offer.plugin);
  };
  const ownAddOn = draft.schema.properties?.house_rules["x-plugin"];
  for (const offer of offers) if (offer.plugin === ownAddOn) offer.plugin = undefined;
  return menu(draft, offers, add, { class: "rules-adder", "aria-label": label, none: `${word}…` });
}

/** @type {(draft: Draft, schema: Schema) => Value} */
function firstTest(draft, schema) {
  const { properties = {}, required = [] } = tableOf(draft, schema);
  if (listedName(draft, schema) || !properties.at_least) return firstChoice(draft, schema, { at_least: 1 });
  if (schema["x-unit"] === "inches") return { over: 6 };
  return { ...Object.fromEntries(required.map((key) => [key, 3])), at_least: 1 };
}

/**
 * What a fact must be.
 * @param {Draft} draft
 * @param {Path} path
 * @param {{ schema: Schema, label: string, fit: Fit }} about
 * @returns {View}
 */
function test(draft, path, { schema, label, fit }) {
  const [value, table, put] = [draft.get(path), tableOf(draft, schema), putter(draft, path)];
  const item = listedName(draft, schema);
  const canCompare = Boolean(table.properties?.at_least);
  const isCounting = canCompare && shapesOf(draft, schema).length === 1;
  const unit = h("small", null, schema["x-unit"]);
  if (typeof value === "boolean" && sortOf(schema) === "flag") {
    const choose = (/** @type {Offer | undefined} */ offer) => put(offer?.name === "true");
    return menu(draft, YES_OR_NO, choose, { "aria-label": label, value: String(value) });
  }
  if (isTable(value) && table["x-keys"]) return testsByName(draft, path, { schema: table, label, fit });
  if (isTable(value) && canCompare) {
    const counted = { schema, fit, word: "whose", label: `${label}: add a fact`, ofOneFigure: true };
    const omit = [...BOUNDS, ...(table.required ?? [])];
    return [
      (table.required ?? []).map((key) => {
        const own = partOf(draft, table, key);
        return [
          titled(key).toLowerCase(),
          control(draft, [...path, key], { schema: own, label: `${label}: ${key}` }),
          h("small", null, own["x-unit"]),
        ];
      }),
      isCounting && "(how many figures)",
      bounds(draft, path, { table, label, canBeExact: !isCounting }),
      unit,
      isCounting && factAdder(draft, path, { ...counted, omit }),
      h("div", { class: "rules-inner" }, factLines(draft, path, { ...counted, omit })),
    ];
  }
  const compare = (/** @type {Offer | undefined} */ offer) => {
    const [first] = asList(value);
    if (offer?.name) put({ [offer.name]: item ? (first ?? "") : Number.parseFloat(first) || 0 });
  };
  const is = canCompare ? comparisonMenu(draft, ["", ...BOUNDS], "", label, compare) : h("span", null, "is");
  if (item && isNames(value)) {
    const also = schema["x-also"]?.map((name) => ({ name, title: titled(name) }));
    const offers = also && [...offersFor(draft, item).offers, ...also];
    return [is, nameMenus(draft, path, { schema: item, offers, label, joiner: "or" })];
  }
  if (canCompare && !isCounting && !item && asList(value).every((each) => typeof each !== "object"))
    return [is, bandsBox(slotAt(draft, path, { label })), unit];
  return control(draft, path, { schema, label });
}

/** @type {(draft: Draft, keys: string[], value: string, label: string, choose: (offer?: Offer) => void) => View} */
function comparisonMenu(draft, keys, value, label, choose) {
  const offers = keys.map((name) => ({ name, title: `is ${name.replace("_", " ")}`.trim() }));
  return menu(draft, offers, choose, { "aria-label": `${label}: comparison`, value });
}

/**
 * Each bound of a table such as `{ over = 6, up_to = 12 }`.
 * @param {Draft} draft
 * @param {Path} path
 * @param {{ table: Schema, label: string, canBeExact: boolean }} about
 */
function bounds(draft, path, { table, label, canBeExact }) {
  const value = draft.get(path);
  const [given, free] = [
    keysOf(value).filter((key) => BOUNDS.includes(key)),
    BOUNDS.filter((key) => !(key in value)),
  ];
  const one = (/** @type {string} */ key, /** @type {number} */ index) => {
    const [at, name] = [[...path, key], index ? `${label} ${index + 1}` : label];
    const [schema] = shapesOf(draft, partOf(draft, table, key));
    const renamed = (/** @type {Value} */ to) =>
      Object.fromEntries(Object.entries(value).map(([old, limit]) => [old === key ? to : old, limit]));
    const keys = [
      ...(canBeExact && keysOf(value).length === 1 ? [""] : []),
      ...BOUNDS.filter((each) => each === key || free.includes(each)),
    ];
    const slot = slotAt(draft, at, { schema, label: name });
    return [
      index > 0 && "and",
      comparisonMenu(draft, keys, key, name, (offer) =>
        draft.set(path, offer?.name ? renamed(offer.name) : value[key]),
      ),
      sortOf(schema) === "choice" ? choiceBox(slot) : numberBox(slot),
      given.length > 1 && removeButton(name, () => draft.set(at, undefined)),
    ];
  };
  const isLower = (/** @type {Value} */ key) => LOWER_BOUNDS.includes(key);
  const offers = free
    .filter((key) => given.every((other) => isLower(other) !== isLower(key)))
    .map((name) => ({ name, title: `and ${name.replace("_", " ")}` }));
  /** The new bound leaves room between itself and the other. */
  const add = (/** @type {Offer | undefined} */ offer) => {
    if (!offer) return;
    const [other, [schema]] = [value[given[0]], shapesOf(draft, partOf(draft, table, String(offer.name)))];
    const names = offersFor(draft, schema).offers.flatMap(({ name, plugin }) =>
      isInPlay(draft, plugin) ? name : [],
    );
    const [low, high] = other === undefined ? [1, 1] : [0, 2 * other + 2];
    draft.set([...path, offer.name], isLower(offer.name) ? (names[0] ?? low) : (names.at(-1) ?? high));
  };
  const adder = {
    class: "rules-adder rules-small",
    "aria-label": `${label}: and`,
    none: given.length ? "and…" : "is 1+",
  };
  return [given.map(one), given.length < 2 && menu(draft, offers, add, adder)];
}

/**
 * A test of each of some named things, such as counters.
 * @param {Draft} draft
 * @param {Path} path
 * @param {{ schema: Schema, label: string, fit: Fit }} about
 */
function testsByName(draft, path, { schema, label, fit }) {
  const value = draft.get(path);
  const { offers, isOpen } = offersFor(draft, { "x-names": schema["x-keys"] });
  const add = (/** @type {Value} */ name) => name && draft.set([...path, name], { at_least: 1 });
  const more = { class: "rules-adder rules-small", "aria-label": `${label}: another` };
  const unused = offers.filter(({ name }) => !(name in value));
  const onchange = (/** @type {Event} */ event) => add(typedIn(event).trim());
  return [
    keysOf(value).map((name) => [
      h("i", null, name),
      test(draft, [...path, name], { schema: partOf(draft, schema, name), label: `${label} ${name}`, fit }),
      keysOf(value).length > 1 && removeButton(name, () => draft.set([...path, name], undefined)),
    ]),
    unused.length > 0
      ? menu(draft, unused, (offer) => add(offer?.name), { ...more, none: "also…" })
      : isOpen &&
        !offers.length &&
        h("input", { ...more, key: keysOf(value).length, placeholder: "name…", onchange }),
  ];
}
