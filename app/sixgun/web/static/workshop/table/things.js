// Everything in a draft that has a place on the table.
import { kindAt } from "../forms/names.js";
import { itemOf, resolved, shapesOf, sortOf } from "../forms/schema.js";
import { asList, isTable } from "../paths.js";
import { normalise, titled } from "../words.js";
import { bearing, centre, shapeIn } from "./shapes.js";

const BASE_RADIUS = 0.4;
export const COMPASS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];
/** @type {ShapeKey[]} */
export const PIECE_KEYS = ["rect", "circle", "polygon", "line"];
/** @type {ShapeKey[]} */
export const ENTRY_KEYS = ["rect", "circle", "at"];

/** @typedef {{ key: string, noun: string, item: Schema, shapes: ShapeKey[], about: Schema }} Section */

/**
 * Returns the plugins' sections, such as `zones`, with the shapes that the schema gives their entries.
 * @param {Draft} draft
 * @returns {Section[]}
 */
export const sectionsOf = (draft) =>
  Object.entries(draft.schema.properties ?? {})
    .filter(([, about]) => about["x-plugin"] && about.items)
    .map(([key, about]) => {
      const item = resolved(draft, itemOf(about));
      const isMeasured = (/** @type {ShapeKey} */ name) =>
        shapesOf(draft, item.properties?.[name] ?? {}).some((each) => sortOf(each) === "numbers");
      return { key, noun: kindAt([key, 0]), item, shapes: ENTRY_KEYS.filter(isMeasured), about };
    });

/**
 * Returns the tables in a list, with their indexes.
 * @param {Value} list
 * @returns {[number, Table][]}
 */
export const entriesIn = (list) =>
  Array.isArray(list) ? [...list.entries()].filter(([, each]) => isTable(each)) : [];

/** @param {Value} name */
export const textOf = (name) => (typeof name === "string" || typeof name === "number" ? String(name) : "");

/** @param {Pick<Thing, "deployed">} figure */
export const radiusOf = ({ deployed }) => deployed?.radius ?? BASE_RADIUS;

/** @param {Table} piece The height of its roof, or 0. */
export const heightOf = ({ height }) => (typeof height === "number" ? Math.max(0, height) : 0);

/** @param {Table} data */
export const sidesOf = (data) =>
  entriesIn(data.sides).map(([index, side]) => ({
    index,
    side,
    name: textOf(side.name) || `Side ${index + 1}`,
  }));

/**
 * @param {Value} facing
 * @returns {number | undefined}
 */
function degreesOf(facing) {
  if (typeof facing === "number") return ((facing % 360) + 360) % 360;
  const index = COMPASS.indexOf(normalise(textOf(facing)));
  return index < 0 ? undefined : 45 * index;
}

/**
 * @param {Editing} editing
 * @param {Table} data
 * @returns {Thing[]}
 */
export function thingsOf(editing, data) {
  const things = [...piecesOf(data), ...sideThings(editing, data), ...entriesOf(editing, data)];
  const taken = new Set();
  for (const thing of things) {
    while (taken.has(`${thing.sort} ${thing.name}`)) thing.name += " ";
    taken.add(`${thing.sort} ${thing.name}`);
  }
  return things;
}

/**
 * @param {Table} data
 * @returns {Thing[]}
 */
const piecesOf = (data) =>
  entriesIn(data.terrain).map(([index, entry]) => ({
    sort: "piece",
    path: ["terrain", index],
    name: String(index),
    label: textOf(entry.name) || `${titled(textOf(entry.kind) || "terrain")} (piece ${index + 1})`,
    entry,
    shape: shapeIn(entry, PIECE_KEYS),
  }));

/**
 * @param {Editing} editing
 * @param {Table} data
 * @returns {Thing[]}
 */
const entriesOf = ({ sections, layout }, data) =>
  sections.flatMap(({ key, noun, item, shapes }) => {
    /** @type {(listed: [number, Table]) => Thing[]} */
    function thing([index, entry]) {
      const [shape, usual] = [shapeIn(entry, ENTRY_KEYS), item.properties?.facing];
      if (!shape && !shapes.length) return [];
      const name = textOf(entry.name) || `${titled(noun)} ${index + 1}`;
      if (shape?.at && usual) shape.facing = degreesOf(entry.facing) ?? degreesOf(usual.default) ?? 0;
      const prop = shape?.at && layout.props.find((each) => each.name === name);
      return [{ sort: "entry", path: [key, index], name, label: `${name} (${noun})`, entry, shape, prop }];
    }
    const inherited = entriesIn(layout.inherited[key])
      .flatMap(thing)
      .map((each) => ({
        ...each,
        path: [key, `inherited ${each.name}`],
        isFromElsewhere: true,
        fixed: `${each.name} comes with the rules, so cannot be changed here. A ${noun} of the same name would take its place.`,
      }));
    return [...entriesIn(data[key]).flatMap(thing), ...inherited];
  });

/**
 * Returns each side's `deploy` and its figures, with those that only its roster has.
 * @param {Editing} editing
 * @param {Table} data
 * @returns {Thing[]}
 */
function sideThings({ layout, size }, data) {
  /** @type {Point} */
  const middle = [size[0] / 2, size[1] / 2];
  const byName = new Map(layout.figures.map((each) => [each.name, each]));
  return sidesOf(data).flatMap(({ index, side, name: sideName }) => {
    const area = shapeIn({ rect: side.deploy }, ["rect"]);

    /** @type {(path: Path, entry: Table, name: string) => Thing} */
    function figure(path, entry, name) {
      const deployed = byName.get(name);
      const carrier = deployed?.carried_by;
      const given = carrier ? undefined : shapeIn(entry, ["at"])?.at;
      const at = given ?? deployed?.at ?? (area ? centre(area) : middle);
      const own = carrier
        ? undefined
        : entry.facing === undefined && given
          ? bearing(at, middle)
          : degreesOf(entry.facing);
      const shape = { at, facing: own ?? deployed?.facing ?? bearing(at, middle) };
      const fixed = carrier ? `${name} starts aboard ${carrier}, and goes where that goes.` : undefined;
      return {
        sort: "figure",
        path,
        name,
        label: `${name} (${sideName})`,
        entry,
        shape,
        side: sideName,
        deployed,
        fixed,
      };
    }

    const written = entriesIn(side.figures).map(([n, entry]) =>
      figure(["sides", index, "figures", n], entry, textOf(entry.name) || `Figure ${n + 1}`),
    );
    const names = new Set(asList(side.figures).map((each) => textOf(each.name)));
    const rostered = layout.figures
      .filter((each) => side.roster !== undefined && each.side === side.name && !names.has(each.name))
      .map(({ name, height }) => ({
        ...figure(["sides", index, "roster", name], { roof: height > 0 }, name),
        isFromElsewhere: true,
        fixed: `${name} comes from the spreadsheet ${textOf(side.roster)}, so cannot be changed here. Give the place in the spreadsheet, or move the side's starting area.`,
      }));
    /** @type {Thing} */
    const deploy = {
      sort: "deploy",
      path: ["sides", index, "deploy"],
      name: sideName,
      label: `Starting area of ${sideName}`,
      entry: {},
      shape: area,
      side: sideName,
    };
    return [...(side.deploy === undefined ? [] : [deploy]), ...written, ...rostered];
  });
}

/**
 * @param {Thing | undefined} thing
 * @returns {thing is Placed}
 */
export const isPlaced = (thing) => Boolean(thing?.shape);

/**
 * @param {Thing | undefined} thing
 * @returns {thing is Placed}
 */
export const isMovable = (thing) => isPlaced(thing) && !thing.fixed;

/**
 * Returns the degrees of a thing's usual turn, or 0 if it cannot be turned.
 * @param {Placed} thing
 */
export const usualTurn = ({ sort, shape }) =>
  shape.at ? (shape.facing === undefined ? 0 : 45) : sort === "piece" || shape.rect ? 90 : 0;

/** @param {Placed} thing Whether it can be at any angle, which a zone's rectangle cannot. */
export const turnsFreely = ({ sort, shape }) => sort === "piece" || shape.facing !== undefined;
