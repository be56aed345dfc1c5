// Things as the games' map takes them, so that it draws them.
import { svg } from "../../dom.js";
import { markers } from "../../map-markers.js";
import { fill, flip, pinned, trace } from "../../map-shapes.js";
import { sideColour } from "../../map-sides.js";
import { drawPiece } from "../../map-terrain.js";
import { kindAt } from "../forms/names.js";
import { schemaAt } from "../forms/schema.js";
import { asList } from "../paths.js";
import { titled } from "../words.js";
import { box, isPoint, nearestOn, outline } from "./shapes.js";
import { heightOf, radiusOf, sidesOf, textOf } from "./things.js";

/** @param {Editing} editing What the map is made for. When it changes, a new map is needed. */
export function settingOf({ draft, layout: { units, scale }, size: [width, depth] }) {
  return {
    sides: sidesOf(draft.data).map(({ name }) => ({ name })),
    units,
    scale,
    board: { width, depth, pieces: [] },
  };
}

/**
 * @param {Draft} draft
 * @param {Value} written
 */
function materialOf(draft, written) {
  const { enum: known, "x-synonyms": synonyms } = schemaAt(draft, ["terrain", 0, "material"]);
  return known?.includes(written) ? (synonyms?.[written] ?? written) : null;
}

/**
 * @param {Editing} editing
 * @param {Pick<Placed, "entry" | "shape">} piece
 * @returns {MapPiece}
 */
function pieceOf(editing, { entry, shape }) {
  const { kinds, sight, movement, cover } = editing.kindOf(entry);
  const onWalls = (/** @type {OpeningKey} */ key) =>
    (shape[key] ?? []).filter(isPoint).map((point) => {
      const { at, edge } = nearestOn(shape, point);
      return { at, edge, door: key === "doors" };
    });
  return {
    name: textOf(entry.name),
    called: titled(textOf(entry.kind)),
    kinds,
    sight,
    movement,
    cover,
    material: entry.material === undefined ? null : materialOf(editing.draft, entry.material),
    height: heightOf(entry),
    points: outline(shape),
    closed: !shape.line,
    circle: shape.circle,
    openings: [...onWalls("doors"), ...onWalls("windows")],
    stairs: onWalls("stairs"),
  };
}

/** @param {Placed} figure */
const figureOf = ({ name, side, entry, shape: { at, facing }, deployed }) => ({
  name,
  side,
  at,
  facing,
  height: entry.roof === true ? 1 : 0,
  radius: radiusOf({ deployed }),
  human: deployed?.human ?? true,
  large: deployed?.large ?? false,
  weapons: asList(deployed?.armed || entry.weapons)
    .slice(0, 1)
    .map(Boolean),
  present: true,
  wounds: [],
  conditions: [],
});

/** @param {Pick<Placed, "name" | "path" | "shape">} entry */
function markerOf({ name, path, shape }) {
  const { middle, wide, deep } = box(shape);
  return {
    name,
    kind: kindAt(path),
    at: middle,
    size: shape.rect && [wide, deep],
    radius: shape.circle?.[2] ?? 0,
  };
}

/** @param {Editing} editing What the map is to show. */
export function stateOf(editing) {
  const entries = editing.placed("entry");
  return {
    pieces: editing.placed("piece").map((each) => pieceOf(editing, each)),
    figures: editing.placed("figure").map(figureOf),
    markers: entries.filter(({ prop }) => !prop).map(markerOf),
    props: entries.flatMap(({ prop, name, shape }) => (prop ? { ...prop, ...shape, name } : [])),
  };
}

/**
 * Draws a thing by itself. It is no figure and no prop.
 * @param {Editing} editing
 * @param {Pick<Placed, "sort" | "name" | "path" | "entry" | "shape">} thing
 */
export function drawingOf(editing, thing) {
  const { sort, name, path, shape } = thing;
  if (sort === "piece") return drawPiece(pieceOf(editing, thing), Number(path[1]));
  if (sort !== "deploy") return markers([markerOf(thing)], [], [])[0];
  const [colour, { middle, y, deep }] = [sideColour(settingOf(editing), name), box(shape)];
  return svg(
    "g",
    { class: "table-deploy", "data-deploy": name },
    fill(trace(outline(shape).map(flip), true), `${colour}1a`, { stroke: colour }),
    pinned(flip([middle[0], y + deep]), svg("text", { class: "map-note", y: 14 }, name)),
  );
}

/**
 * Returns the elements by which the map shows a thing. The first is the thing itself.
 * @param {Editing} editing
 * @param {Element} map
 * @param {Placed} thing
 * @returns {Element[]}
 */
export function elementsOf(editing, map, thing) {
  const { sort, name, prop } = thing;
  const find = (/** @type {string} */ key, value = name) => [
    ...map.querySelectorAll(`[data-${key}="${CSS.escape(value)}"]`),
  ];
  if (sort === "figure") return [...find("figure"), ...find("label")];
  if (sort !== "piece") return find(sort === "deploy" ? "deploy" : prop ? "prop" : "marker");
  const number = editing.placed("piece").findIndex((each) => each.name === name);
  return find("piece", String(number)).slice(0, 1);
}
