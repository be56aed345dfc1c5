// Objectives: the kind is chosen first, and what it needs is put on the table.
import { menu } from "../forms/controls.js";
import { append, changeAndSelect } from "../forms/editing.js";
import { firstValue, form } from "../forms/form.js";
import { keyOffers } from "../forms/more.js";
import { bringIntoPlay, isOnOffer } from "../forms/names.js";
import { schemaAt } from "../forms/schema.js";
import { inWords } from "../forms/values.js";
import { asList, isTable, valueAt } from "../paths.js";
import { editingOf } from "../table/editing.js";
import { exitEdge } from "../table/places.js";
import { capital, counted } from "../words.js";
import { nameOf } from "./people.js";
import { appendEntry } from "./things.js";

const SECTION = "objectives";

/**
 * @typedef {object} Kind
 * @property {string} title
 * @property {(entry: Table) => string} words
 * @property {(draft: Draft, data: Table) => Table} begin Returns an entry, and adds to `data` what that needs.
 * @property {string[]} [keys] The keys that only some kinds take.
 */

/** @param {Table} data */
const fighters = (data) => asList(data.sides).filter((side) => isTable(side) && !side.neutral);

/** @param {Table} data Returns the `side` key of an objective for the first side. */
const firstSide = (data) => (fighters(data)[0] ? { side: [nameOf(fighters(data)[0])] } : {});

/** @param {Table | undefined} side Returns its first figure, or else the whole side. */
const foremostOf = (side) =>
  asList(side?.figures).length ? [nameOf(asList(side?.figures)[0])] : { side: [nameOf(side)] };

/**
 * Returns the name of the last entry of a section that `fits`, which is first made if there is none.
 * @param {Draft} draft
 * @param {Table} data
 * @param {string} section
 * @param {{ fits?: (entry: Table) => unknown, make?: () => Table }} [how]
 */
function found(draft, data, section, { fits = () => true, make } = {}) {
  const entries = [...asList(editingOf(draft).layout.inherited[section]), ...asList(data[section])];
  const last = entries.filter((entry) => typeof entry.name === "string" && fits(entry)).pop();
  return (last ?? valueAt(data, appendEntry(draft, data, section, make?.()))).name;
}

/**
 * Returns a test of whether a zone is no exit, and no objective uses it under one of `keys`.
 * @param {Table} data
 * @param {string[]} keys
 */
const isSpare = (data, keys) => (/** @type {Table} */ zone) =>
  !zone.exit && !asList(data[SECTION]).some((each) => keys.some((key) => each[key] === zone.name));

/** @type {(draft: Draft, data: Table, name: string) => string} */
function farZone(draft, data, name) {
  const side = asList(data.sides).indexOf(fighters(data)[0]);
  const make = () => ({ name, rect: exitEdge(editingOf(draft), data, side) });
  return found(draft, data, "zones", { fits: isSpare(data, ["hold"]), make });
}

/** @param {Value} figures Names, or facts about them. */
function figuresInWords(figures) {
  if (!isTable(figures)) return inWords(figures);
  const { side, ...facts } = figures;
  return ["those", side && `of ${inWords(side)}`, inWords(facts) && `with ${inWords(facts)}`]
    .filter(Boolean)
    .join(" ");
}

/** @param {Value} time */
const timeInWords = (time) =>
  Number.isFinite(time.turns_each) && Object.keys(time).length === 1
    ? `for ${counted(time.turns_each, "turn")} each`
    : `until ${inWords(time)}`;

/** @param {Table} entry */
const withWho = ({ who }) => (who === undefined ? "" : ` with ${figuresInWords(who)}`);

/** @type {Record<string, Kind>} What the page knows of the kinds that come with Sixgun. */
const KINDS = {
  carry: {
    title: "Carry off a token",
    keys: ["to"],
    words: ({ carry, to }) => `carry the ${inWords(carry)} ${to ? `to the ${inWords(to)}` : "off the table"}`,
    begin(draft, data) {
      const make = () => ({ name: "Trail out", rect: exitEdge(editingOf(draft), data), exit: true });
      found(draft, data, "zones", { fits: (zone) => zone.exit === true, make });
      return { carry: found(draft, data, "tokens"), wins: true };
    },
  },
  hold: {
    title: "Hold a zone",
    words: ({ hold }) => `hold the ${inWords(hold)}`,
    begin: (draft, data) => ({
      hold: found(draft, data, "zones", { fits: isSpare(data, ["reach", "leave"]) }),
      wins: true,
      count: 3,
    }),
  },
  reach: {
    title: "Reach a zone",
    keys: ["who"],
    words: (entry) => `reach the ${inWords(entry.reach)}${withWho(entry)}`,
    begin: (draft, data) => ({ ...firstSide(data), reach: farZone(draft, data, "Far side"), wins: true }),
  },
  leave: {
    title: "Leave by a zone",
    keys: ["who"],
    words: (entry) => `leave by the ${inWords(entry.leave)}${withWho(entry)}`,
    begin: (draft, data) => ({ ...firstSide(data), leave: farZone(draft, data, "Pass"), wins: true }),
  },
  open: {
    title: "Open a lock",
    words: ({ open }) => `open the ${inWords(open)}`,
    begin: (draft, data) => ({ open: found(draft, data, "locks"), wins: true }),
  },
  put_down: {
    title: "Put down certain figures",
    words: ({ put_down }) => `put down ${figuresInWords(put_down)}`,
    begin: (_, data) => ({ ...firstSide(data), put_down: foremostOf(fighters(data)[1]), wins: true }),
  },
  protect: {
    title: "Protect certain figures",
    words: ({ protect }) => `protect ${figuresInWords(protect)}`,
    begin: (_, data) => ({ ...firstSide(data), protect: foremostOf(fighters(data)[0]), points: 1 }),
  },
  survive: {
    title: "Survive until a time",
    words: ({ survive }) => `survive ${timeInWords(survive)}`,
    begin: (_, data) => ({ ...firstSide(data), survive: { turns_each: 6 }, wins: true }),
  },
};

/** @param {string} key */
const knownKind = (key) => (Object.hasOwn(KINDS, key) ? KINDS[key] : undefined);

/** @param {Draft} draft Returns an objective's schema, and its kinds, which are the keys that name a plugin. */
function kindsIn(draft) {
  const schema = schemaAt(draft, [SECTION, 0]);
  const keys = Object.keys(schema.properties ?? {}).filter((key) => schema.properties?.[key]["x-plugin"]);
  return {
    schema,
    kinds: [...new Set([...Object.keys(KINDS), ...keys])].filter((key) => keys.includes(key)),
  };
}

/** @type {SectionManner} */
export const OBJECTIVES = {
  adder(draft) {
    const { schema, kinds } = kindsIn(draft);
    const own = draft.schema.properties?.[SECTION]["x-plugin"];
    const offers = keyOffers(draft, schema, kinds)
      .filter(({ plugin }) => isOnOffer(draft, plugin))
      .map(({ name, title, help, plugin }) => ({
        name,
        title: knownKind(String(name))?.title ?? title,
        help,
        plugin: plugin === own ? undefined : plugin,
      }));
    const add = (/** @type {import("../forms/names.js").Offer | undefined} */ offer) =>
      offer &&
      changeAndSelect(draft, (data) => {
        const key = String(offer.name);
        const plain = { [key]: firstValue(draft, schema.properties?.[key] ?? {}), wins: true };
        bringIntoPlay(draft, data, offer.plugin);
        return append(data, [SECTION], knownKind(key)?.begin(draft, data) ?? plain);
      });
    return menu(draft, offers, add, { none: "Add an objective…", "aria-label": "Add an objective" });
  },

  summary(draft, entry) {
    const key = kindsIn(draft).kinds.find((each) => each in entry);
    const task = key ? (knownKind(key)?.words(entry) ?? inWords({ [key]: entry[key] })) : "nothing yet";
    const worth = [entry.points && `for ${counted(entry.points, "point")}`, entry.wins && "to win"].filter(
      Boolean,
    );
    const parts = [
      task,
      entry.count > 1 && `${entry.count} times`,
      worth.join(" and "),
      entry.secret && "in secret",
    ];
    return `${capital(inWords(entry.side)) || "Any side"}: ${parts.filter(Boolean).join(", ")}`;
  },

  form(draft, path) {
    const [{ schema, kinds }, entry] = [kindsIn(draft), draft.get(path)];
    const held = kinds.filter((key) => key in entry);
    if (held.length !== 1) return form(draft, path);
    const kind = knownKind(held[0]);
    const special = kind ? Object.values(KINDS).flatMap(({ keys = [] }) => keys) : [];
    const unfit = [...kinds, ...special].filter((key) => !(key in entry) && !kind?.keys?.includes(key));
    return form(draft, path, {
      schema: { ...schema, required: held, additionalProperties: !kind && schema.additionalProperties },
      always: [...held, ...(kind?.keys ?? []), "side", "wins", "points"],
      omit: unfit,
    });
  },
};
