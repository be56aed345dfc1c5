// Friendlier forms for zones, tokens, locks, wagons and orders. A section that is not here has the plain form.
import { field, form } from "../forms/form.js";
import { inWords } from "../forms/values.js";
import { asList } from "../paths.js";
import { capital, normalise, unusedName } from "../words.js";
import { oneOf } from "./one-of.js";
import { nameOf, namesInUse } from "./people.js";
import { middleArea, openSpot } from "./places.js";

const SHAPES = { rect: "A rectangle", circle: "A circle" };
const STARTS = { at: "On the table", carried_by: "Carried by a figure", reserve: "In reserve" };
const MOVING = { go_to: "Go to…", hold: "Hold", escort: "Escort…", flee: "Flee" };
const FIRING = { shoot: "Shoot at the nearest", hold_fire: "Hold fire" };

/** @type {(draft: Draft, path: Path, key: string) => View} */
const neededField = (draft, path, key) => field(draft, [...path, key], { needed: [...path, key] });

/** @type {(draft: Draft, name: string) => string} */
export const freeName = (draft, name) => unusedName(name, namesInUse(draft));

/** @type {(draft: Draft, data: Table) => Table} */
export const newZone = (draft, data) => ({ name: freeName(draft, "Crossroads"), rect: middleArea(data) });

/** @type {(draft: Draft, data: Table) => Table} */
export const newToken = (draft, data) => ({ name: freeName(draft, "Gold"), at: openSpot(data) });

/** @type {(draft: Draft, data: Table) => Table} */
export const newLock = (draft, data) => ({ name: freeName(draft, "Safe"), at: openSpot(data), opens_on: 4 });

/** @type {(draft: Draft, token: Table) => Table | undefined} */
const lockOf = (draft, { name }) =>
  asList(draft.data.locks).find((lock) => asList(lock.holds).map(normalise).includes(normalise(name)));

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
    begin: newZone,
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
    begin: newToken,
    form(draft, path) {
      const lock = lockOf(draft, draft.get(path));
      const none = lock ? `In the ${nameOf(lock)}` : "In a lock, or at a real table";
      /** @type {(key: string, data: Table) => Value} */
      const first = (key, data) => (key === "at" ? openSpot(data) : undefined);
      return [
        neededField(draft, path, "name"),
        oneOf(draft, path, { label: "Starts", keys: STARTS, none, first }),
        form(draft, path, { always: ["count"], omit: ["name", ...Object.keys(STARTS)] }),
      ];
    },
  },
  locks: {
    begin: newLock,
    form: (draft, path) => [
      neededField(draft, path, "name"),
      form(draft, path, { always: ["holds", "opens_on"], omit: ["name"] }),
    ],
  },
  wagons: {
    begin: (draft, data) => ({ name: freeName(draft, "Buckboard"), at: openSpot(data, 3) }),
    form: (draft, path) => [
      neededField(draft, path, "name"),
      form(draft, path, { always: ["driver", "passengers", "facing"], omit: ["name"] }),
    ],
  },
  orders: {
    begin(_, data) {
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
