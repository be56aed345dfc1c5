// The changes that the table editor makes to the draft. Each is one step of Undo.
import { notify } from "../../dom.js";
import { bringIntoPlay, namesOf } from "../forms/names.js";
import { asList, same, setAt, valueAt } from "../paths.js";
import { unusedName } from "../words.js";
import { USUAL_SIZE } from "./editing.js";
import { confined, moved, turned, withoutPoint } from "./reshaping.js";
import { box, holds, OPENING_KEYS, outline, SHAPE_KEYS } from "./shapes.js";
import { besideItself, onTheStreet } from "./spots.js";
import { COMPASS, heightOf, isMovable, isPlaced, sidesOf, usualTurn } from "./things.js";

/**
 * @param {Editing} editing
 * @param {Point} point
 */
export const hasRoofOver = (editing, point) =>
  editing.placed("piece").some(({ entry, shape }) => heightOf(entry) > 0 && holds(shape, point));

/**
 * Returns a thing's entry with another shape. Only what differs is written, and a figure leaves no `roof` behind.
 * @param {Editing} editing
 * @param {Thing} thing
 * @param {Shape} shape
 */
function entryWith(editing, { entry, shape: before, sort }, shape) {
  const changed = { ...entry };
  for (const key of [...SHAPE_KEYS, ...OPENING_KEYS]) {
    if (!same(shape[key], before?.[key])) changed[key] = shape[key];
  }
  if (shape.facing !== undefined && shape.facing !== before?.facing) {
    changed.facing = COMPASS[shape.facing / 45] ?? shape.facing;
  }
  if (sort === "figure" && shape.at && entry.roof && !hasRoofOver(editing, shape.at)) delete changed.roof;
  return changed;
}

/**
 * @param {Editing} editing
 * @param {Thing} thing
 * @param {Shape} shape
 */
export function reshape(editing, thing, shape) {
  if (same(shape, thing.shape)) return editing.draft.redraw();
  editing.draft.set(thing.path, thing.sort === "deploy" ? shape.rect : entryWith(editing, thing, shape));
}

/**
 * Puts an entry at the end of a list, and selects it.
 * @param {Draft} draft
 * @param {Path} list
 * @param {Table} entry Its `name` is changed if another has it.
 * @param {string} [plugin] The add-on that reads the list. An entry puts it in play, unless `without` has it.
 */
export function add(draft, list, entry, plugin) {
  const others = asList(draft.get(list));
  const figures = list[0] === "terrain" ? [] : (namesOf(draft, "figure") ?? []);
  const taken = [...others.map((each) => valueAt(each, ["name"])), ...figures];
  const named =
    typeof entry.name === "string" && entry.name ? { ...entry, name: unusedName(entry.name, taken) } : entry;
  draft.change((data) => {
    setAt(data, list, [...others, named]);
    if (asList(data.without).includes(plugin)) bringIntoPlay(draft, data, plugin);
  });
  draft.select([...list, others.length]);
}

/**
 * @param {Editing} editing
 * @param {Table} building
 */
export function addBuilding(editing, building) {
  editing.use(null);
  const { rect, doors, windows, stairs } = building;
  add(editing.draft, ["terrain"], { ...building, ...onTheStreet(editing, { rect, doors, windows, stairs }) });
}

/**
 * Returns the selected thing if it can be changed, and otherwise says why it cannot.
 * @param {Editing} editing
 */
export function movable({ selected }) {
  if (selected?.fixed) notify(selected.fixed);
  return isMovable(selected) ? selected : undefined;
}

/**
 * Turns the selected thing, by its usual turn if no `degrees` are given.
 * @param {Editing} editing
 * @param {1 | -1} way 1 is clockwise.
 * @param {number} [degrees]
 */
export function turn(editing, way, degrees) {
  const thing = movable(editing);
  if (!thing || !usualTurn(thing)) return;
  const [step, { facing = 0 }] = [degrees ?? usualTurn(thing), thing.shape];
  const wanted = (Math.round(facing / step) + way) * step;
  reshape(editing, thing, turned(thing.shape, wanted - facing));
}

/** @param {Editing} editing */
export function duplicate(editing) {
  const thing = movable(editing);
  if (!thing || thing.sort === "deploy") return;
  add(editing.draft, thing.path.slice(0, -1), entryWith(editing, thing, besideItself(editing, thing)));
}

/** @param {Thing | undefined} thing Whether the draft itself has it, and not a roster. */
export const isWritten = (thing) => thing !== undefined && thing.path[2] !== "roster";

/**
 * Deletes the selected point of a line or a polygon, or else the selected thing.
 * @param {Editing} editing
 */
export function remove(editing) {
  const { selected, corner, draft } = editing;
  if (!selected || !isWritten(selected)) return void movable(editing);
  if (corner !== undefined && isPlaced(selected)) {
    const shape = withoutPoint(selected.shape, corner);
    editing.corner = undefined;
    return shape ? reshape(editing, selected, shape) : notify("It needs every point that it has.");
  }
  draft.select(null);
  draft.set(selected.path, undefined);
}

/**
 * Puts on the table a thing that has no place, or that lies off it.
 * @param {Editing} editing
 * @param {Thing} thing
 */
export function bringOn(editing, thing) {
  const [x, y] = editing.snapped([editing.size[0] / 2, editing.size[1] / 2]);
  if (thing.shape)
    return reshape(editing, thing, moved(thing.shape, confined(thing.shape, [0, 0], editing.size)));
  const section = editing.sections.find(({ key }) => key === thing.path[0]);
  reshape(editing, thing, section?.shapes.includes("at") ? { at: [x, y] } : { rect: [x - 2, y - 2, 4, 4] });
}

/**
 * @param {Editing} editing
 * @param {Thing} thing
 */
export function isOffTheTable({ size }, { shape }) {
  if (!shape) return true;
  const { x, y, wide, deep } = box(shape);
  return x > size[0] || y > size[1] || x + wide < 0 || y + deep < 0;
}

/**
 * Gives the scenario a table that holds whatever has a place already.
 * @param {Editing} editing
 */
export function giveTable({ draft, things }) {
  const points = things.filter(isPlaced).flatMap(({ shape }) => outline(shape));
  const [width, depth] = USUAL_SIZE.map((usual, axis) =>
    Math.ceil(points.reduce((most, each) => Math.max(most, each[axis]), usual)),
  );
  draft.set(["table"], { width, depth });
}

/** @param {Editing} editing */
export const sidesWithNoArea = ({ draft }) =>
  sidesOf(draft.data).filter(({ side }) => side.deploy === undefined);
