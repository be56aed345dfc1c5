// The changes that the table editor makes to the draft. Each is one step of Undo.
import { notify } from "../../dom.js";
import { append, changeAndSelect } from "../forms/editing.js";
import { namesInUse } from "../forms/names.js";
import { asList, same, setAt, valueAt } from "../paths.js";
import { unusedName } from "../words.js";
import { USUAL_SIZE } from "./editing.js";
import { beside, middleArea, onTheStreet, openSpot } from "./places.js";
import { confined, moved, turned, withoutPoint } from "./reshaping.js";
import { box, centre, holds, OPENING_KEYS, outline, rounded, SHAPE_KEYS } from "./shapes.js";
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
 */
export function add(draft, list, entry) {
  const others = asList(draft.get(list)).map((each) => valueAt(each, ["name"]));
  const taken = [...others, ...(list[0] === "terrain" ? [] : namesInUse(draft))];
  const named =
    typeof entry.name === "string" && entry.name ? { ...entry, name: unusedName(entry.name, taken) } : entry;
  changeAndSelect(draft, (data) => append(data, list, named));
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

/**
 * @param {Thing | undefined} thing
 * @returns {thing is Thing}
 */
export const isWritten = (thing) => thing !== undefined && !thing.isFromElsewhere;

/**
 * Copies the selected thing. A figure that is set out with its side gives one that is too.
 * @param {Editing} editing
 */
export function duplicate(editing) {
  const { selected, draft } = editing;
  if (!isWritten(selected) || selected.sort === "deploy") return void movable(editing);
  const { sort, path, entry } = selected;
  const hasAPlace = isPlaced(selected) && (sort !== "figure" || entry.at !== undefined);
  add(draft, path.slice(0, -1), hasAPlace ? entryWith(editing, selected, beside(editing, selected)) : entry);
}

/**
 * Deletes the selected point of a line or a polygon, or else the selected thing.
 * @param {Editing} editing
 */
export function remove(editing) {
  const { selected, corner, draft } = editing;
  if (!isWritten(selected)) return void movable(editing);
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
  const { shape, path } = thing;
  const shapes = editing.sections.find(({ key }) => key === path[0])?.shapes ?? [];
  const there = shape && moved(shape, confined(shape, [0, 0], editing.size));
  reshape(editing, thing, there ?? clearShape(editing, editing.draft.data, shapes[0] ?? "rect"));
}

/**
 * Returns a shape on clear ground near the middle.
 * @param {Editing} editing
 * @param {Table} data
 * @param {ShapeKey} key
 * @param {Point} [size] The width and depth of what will stand `at` it.
 * @returns {Shape}
 */
export function clearShape(editing, data, key, size) {
  if (!editing.hasTable) return {};
  if (key === "at") return { at: openSpot(editing, data, size) };
  const rect = middleArea(editing, data);
  return key === "circle" ? { circle: [...centre({ rect }), rect[2] / 2] } : { rect };
}

/**
 * Whether a thing lies off the table, or lacks a place and has a mistake. A token in a lock needs no place.
 * @param {Editing} editing
 * @param {Thing} thing
 */
export function isOffTheTable({ size, hasTable, draft }, { shape, path }) {
  if (!shape) return hasTable && draft.mistakesIn(path).length > 0;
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

/**
 * Keeps the starting areas to their edges when `data` resizes a table that has no terrain yet.
 * @param {Editing} editing
 * @param {Table} data
 */
export function followTheEdges(editing, data) {
  const size = [data.table?.width, data.table?.depth];
  if (data.terrain !== undefined || !size.every((side) => side >= 1)) return;
  for (const { path, shape } of editing.placed("deploy")) {
    const { x, y, wide, deep } = box(shape);
    const [across, up] = [
      [x, wide],
      [y, deep],
    ].map(([start, length], axis) => {
      const [slack, kept] = [editing.size[axis] - length, Math.min(length, size[axis])];
      return [slack > 0 ? rounded(Math.min(1, start / slack) * (size[axis] - kept)) : 0, kept];
    });
    setAt(data, path, [across[0], up[0], across[1], up[1]]);
  }
}

/** @param {Editing} editing */
export const sidesWithNoArea = ({ draft }) =>
  sidesOf(draft.data).filter(({ side }) => side.deploy === undefined);
