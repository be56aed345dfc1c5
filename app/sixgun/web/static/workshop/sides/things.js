// Adding an entry to a section, and friendlier forms for zones, tokens, locks, wagons and orders.
// A section that is not here has the plain form.
import { append, changeAndSelect } from "../forms/editing.js";
import { field, firstValue, form } from "../forms/form.js";
import { bringIntoPlay, kindAt, namesInUse } from "../forms/names.js";
import { schemaAt } from "../forms/schema.js";
import { inWords } from "../forms/values.js";
import { asList, isTable } from "../paths.js";
import { editingOf } from "../table/editing.js";
import { clearShape } from "../table/edits.js";
import { capital, normalise, unusedName } from "../words.js";
import { oneOf } from "./one-of.js";
import { nameOf } from "./people.js";

const SHAPES = { rect: "A rectangle", circle: "A circle" };
const STARTS = { at: "On the table", carried_by: "Carried by a figure", reserve: "In reserve" };
const MOVING = { go_to: "Go to…", hold: "Hold", escort: "Escort…", flee: "Flee" };
const FIRING = { shoot: "Shoot at the nearest", hold_fire: "Hold fire" };

/** @type {(draft: Draft, path: Path, key: string) => View} */
const neededField = (draft, path, key) => field(draft, [...path, key], { needed: [...path, key] });

/**
 * Adds an entry to a section of `data`, and returns its path.
 * @param {Draft} draft
 * @param {Table} data
 * @param {string} key
 * @param {Table} [given] Its first keys. If they are left out, one that needs a place is put on clear ground.
 */
export function appendEntry(draft, data, key, given) {
  const [editing, { begin, size } = {}] = [editingOf(draft), THINGS[key]];
  const { shapes = [], about } = editing.sections.find((each) => each.key === key) ?? {};
  const entry = {
    ...(begin?.(data) ?? { name: "", ...firstValue(draft, schemaAt(draft, [key, 0])) }),
    ...(given ?? (shapes.length ? clearShape(editing, data, shapes[0], size) : {})),
  };
  const taken = [...namesInUse(draft), ...asList(data[key]).map(nameOf)];
  if ("name" in entry) entry.name = unusedName(entry.name || capital(kindAt([key, 0])), taken);
  if (asList(data.without).includes(about?.["x-plugin"])) bringIntoPlay(draft, data, about?.["x-plugin"]);
  return append(data, [key], entry);
}

/** @type {(draft: Draft, key: string, shape?: Shape) => void} */
export const addEntry = (draft, key, shape) =>
  changeAndSelect(draft, (data) => appendEntry(draft, data, key, shape));

/** @type {(data: Table, token: Table) => Table | undefined} */
const lockOf = (data, { name }) =>
  asList(data.locks).find((lock) => asList(lock.holds).map(normalise).includes(normalise(name)));

/**
 * A token that `data` has just put in a lock starts nowhere else, and one that it has taken out gets a place.
 * @param {Draft} draft
 * @param {Table} data
 */
function followLocks(draft, data) {
  for (const token of asList(data.tokens).filter(isTable)) {
    const [was, is] = [draft.data, data].map((each) => lockOf(each, token) !== undefined);
    if (is && !was) for (const key of Object.keys(STARTS)) delete token[key];
    if (was && !is && !Object.keys(STARTS).some((key) => token[key]))
      Object.assign(token, clearShape(editingOf(draft), data, "at"));
  }
}

/** @type {(zone: Table, key: string) => number[] | undefined} Returns about the same area in another shape. */
function reshaped({ rect, circle }, key) {
  const [x, y, across, deep] = asList(rect ?? circle);
  const shape =
    key === "rect"
      ? [x - across, y - across, 2 * across, 2 * across]
      : [x + across / 2, y + deep / 2, Math.min(across, deep) / 2];
  return shape.every(Number.isFinite) ? shape : undefined;
}

/** @type {Record<string, SectionManner>} */
export const THINGS = {
  zones: {
    begin: () => ({ name: "Crossroads" }),
    form: (draft, path) => [
      neededField(draft, path, "name"),
      oneOf(draft, path, {
        label: "Shape",
        keys: SHAPES,
        none: "None, at a real table",
        first: (key) => reshaped(draft.get(path), key),
      }),
      form(draft, path, { always: ["exit"], omit: ["name", ...Object.keys(SHAPES)] }),
    ],
  },
  tokens: {
    begin: () => ({ name: "Gold" }),
    form(draft, path) {
      const lock = lockOf(draft.data, draft.get(path));
      const none = lock ? `In the ${nameOf(lock)}` : "In a lock, or at a real table";
      /** @type {(key: string, data: Table) => Value} */
      const first = (key, data) => (key === "at" ? clearShape(editingOf(draft), data, "at").at : undefined);
      return [
        neededField(draft, path, "name"),
        oneOf(draft, path, { label: "Starts", keys: STARTS, none, first }),
        form(draft, path, { always: ["count"], omit: ["name", ...Object.keys(STARTS)] }),
      ];
    },
  },
  locks: {
    begin: () => ({ name: "Safe", opens_on: 4 }),
    form: (draft, path) => [
      neededField(draft, path, "name"),
      field(draft, [...path, "holds"], { also: (data) => followLocks(draft, data) }),
      form(draft, path, { always: ["opens_on"], omit: ["name", "holds"] }),
    ],
  },
  wagons: {
    begin: () => ({ name: "Buckboard" }),
    size: [9, 2],
    form: (draft, path) => [
      neededField(draft, path, "name"),
      form(draft, path, { always: ["driver", "passengers", "facing"], omit: ["name"] }),
    ],
  },
  orders: {
    begin(data) {
      const ordered = asList(data.orders).flatMap((order) => asList(order.who));
      const sides = asList(data.sides).map(nameOf).reverse();
      return { who: [sides.find((side) => !ordered.includes(side)) ?? sides[0] ?? "all"], go_to: "enemy" };
    },
    summary: (_, { name, who, description, ...rest }) => `${capital(inWords(who))}: ${inWords(rest)}`,
    form: (draft, path) => [
      neededField(draft, path, "who"),
      oneOf(draft, path, { label: "On moving", keys: MOVING, none: "As the bot sees fit" }),
      oneOf(draft, path, { label: "On firing", keys: FIRING, none: "As the bot sees fit" }),
      form(draft, path, { omit: ["who", ...Object.keys({ ...MOVING, ...FIRING })] }),
    ],
  },
};
