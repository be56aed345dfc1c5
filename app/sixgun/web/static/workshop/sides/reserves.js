// When a side's reserves arrive, which a house rule says.
import { menu, numberBox } from "../forms/controls.js";
import { append } from "../forms/editing.js";
import { idOf } from "../forms/form.js";
import { namesOf } from "../forms/names.js";
import { fieldLine } from "../parts.js";
import { asList, isTable, same, setAt } from "../paths.js";
import { editingOf } from "../table/editing.js";
import { h } from "../view.js";
import { normalise, unusedName } from "../words.js";
import { nameOf } from "./people.js";

const SECTION = "house_rules";
const USUAL_NUMBER = 3;
const TIME_KEYS = ["on", "when", "once_per"];

/** @type {{ name: string, title: string, count?: string, keys: (side: string, number: number) => Table }[]} */
const TIMES = [
  {
    name: "round",
    title: "As a round starts",
    count: "Round",
    keys: (_, round) => ({ on: ["round-started"], when: { round } }),
  },
  {
    name: "turns",
    title: "After some turns each",
    count: "Turns each",
    keys: (_, turns) => ({ on: ["turn-ended"], when: { turns_each: { at_least: turns } }, once_per: "game" }),
  },
  {
    name: "shot",
    title: "After the first shot",
    keys: () => ({ on: ["turn-ended"], when: { first_shot: true }, once_per: "game" }),
  },
  {
    name: "down",
    title: "When one of the side goes down",
    keys: (side) => ({ on: ["down"], when: { side: [side] }, once_per: "game" }),
  },
];

/** @param {Table} rule */
const numberIn = ({ when }) => when?.round ?? when?.turns_each?.at_least ?? USUAL_NUMBER;

/**
 * Returns which of `TIMES` a house rule is, if it does nothing but bring on this side.
 * @param {Table} rule
 * @param {string} side
 */
function timeOf(rule, side) {
  const { who, arrive, ...more } = isTable(rule.then) ? rule.then : /** @type {Table} */ ({});
  const isPlain = arrive === true || typeof arrive === "string";
  if (!isPlain || !same(asList(who), [side]) || Object.keys(more).length || rule.unless) return undefined;
  const fits = (/** @type {Table} */ keys) => TIME_KEYS.every((key) => same(keys[key], rule[key]));
  return Number.isInteger(numberIn(rule))
    ? TIMES.find(({ keys }) => fits(keys(side, numberIn(rule))))
    : undefined;
}

/**
 * Takes out of `data` the house rule that does nothing but bring on a side, if there is one.
 * @param {Table} data
 * @param {string} side
 */
export function dropArrival(data, side) {
  const index = asList(data[SECTION]).findIndex((rule) => timeOf(rule, side));
  if (index >= 0) setAt(data, [SECTION, index], undefined);
}

/**
 * Whether there is an `arrive` anywhere in `value` that may be for one of `names`.
 * @param {Value} value
 * @param {string[]} names
 * @returns {boolean}
 */
function bringsOn(value, names) {
  if (!(value instanceof Object)) return false;
  const isForThem = (/** @type {Value} */ who) =>
    isTable(who) || ["all", "figure", "target", ...names].map(normalise).includes(normalise(who));
  if (value.arrive && asList(value.who ?? "figure").some(isForThem)) return true;
  return Object.values(value).some((each) => bringsOn(each, names));
}

/**
 * The controls for the arrival of a side's reserves, if it has any.
 * @param {Draft} draft
 * @param {Table} side
 * @param {Value[]} figures
 */
export function arrival(draft, side, figures) {
  const waiting = figures.filter((figure) => figure.reserve ?? side.reserve).map(nameOf);
  if (!draft.schema.properties?.[SECTION] || typeof side.name !== "string") return null;
  const rules = asList(draft.data[SECTION]);
  const index = rules.findIndex((rule) => timeOf(rule, side.name));
  if (!waiting.length && index < 0) return null;
  const entries = [draft.data, editingOf(draft).layout.inherited].flatMap(Object.values).flat();
  const others = entries.filter((each) => each !== rules[index] && bringsOn(each, [side.name, ...waiting]));
  const byOthers = `Reserves ${index < 0 ? "" : "also "}arrive by ${others.map((each) => (nameOf(each) ? `“${nameOf(each)}”` : "a rule")).join(", ")}, under Rules.`;
  return h(
    "div",
    { key: "arrival", class: index < 0 && !others.length ? "sides-note" : "sides-arrival" },
    others.length > 0 && h("p", { class: "faded" }, byOthers),
    index < 0 && !others.length && h("p", null, "Nothing here brings the reserves on. Say when they arrive."),
    !waiting.length && h("p", { class: "faded" }, "Nobody is in reserve."),
    (index >= 0 || !others.length) && timeControls(draft, side.name, index),
  );
}

/**
 * @param {Draft} draft
 * @param {string} side
 * @param {number} index Of the house rule, or -1.
 */
function timeControls(draft, side, index) {
  const [path, id] = [[SECTION, index], idOf(["arrival", side])];
  const rule = draft.get(path);
  const time = rule && timeOf(rule, side);
  /** @type {(name: Value, number: number) => void} */
  const write = (name, number) =>
    draft.change((data) => {
      const keys = TIMES.find((each) => each.name === name)?.keys(side, number);
      if (!keys) return dropArrival(data, side);
      if (rule) return TIME_KEYS.map((key) => setAt(data, [...path, key], keys[key]));
      const title = unusedName("Reserves arrive", namesOf(draft, "house rule") ?? []);
      // biome-ignore lint/suspicious/noThenProperty: it is a house rule's key
      return append(data, [SECTION], { name: title, ...keys, then: { who: side, arrive: true } });
    });
  const place = typeof rule?.then.arrive === "string" ? rule.then.arrive : undefined;
  const zones = [...new Set([...(namesOf(draft, "zone") ?? []), ...asList(place)])].map((name) => ({
    name,
    title: name,
  }));
  const put = (/** @type {Value} */ typed) =>
    Number.isInteger(typed) && typed > 0 ? write(time.name, typed) : draft.redraw();
  return [
    fieldLine(
      "Reserves arrive",
      id,
      menu(draft, TIMES, (offer) => write(offer?.name, numberIn(rule ?? {})), {
        id,
        none: "Never",
        value: time?.name,
      }),
    ),
    time?.count &&
      fieldLine(
        time.count,
        `${id}-number`,
        numberBox({
          draft,
          schema: { type: "integer", minimum: 1 },
          value: numberIn(rule),
          put,
          label: time.count,
          id: `${id}-number`,
        }),
      ),
    time &&
      zones.length > 0 &&
      fieldLine(
        "They come on at",
        `${id}-zone`,
        menu(draft, zones, (zone) => draft.set([...path, "then", "arrive"], zone?.name ?? true), {
          id: `${id}-zone`,
          none: "Their own places",
          value: place,
        }),
      ),
  ];
}
