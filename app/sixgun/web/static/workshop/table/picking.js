// Which handle or thing a press on the table means.
import { gap } from "../../map-shapes.js";
import { handlesOf, reachOf } from "./handles.js";
import { moved, turned } from "./reshaping.js";
import { areNear, box, centre, holds, nearestOn } from "./shapes.js";
import { isMovable } from "./things.js";

/**
 * Returns the ground that a thing covers. That of a figure or a token is only its place.
 * @param {Placed} thing
 * @returns {Shape}
 */
export const footprintOf = ({ shape, prop }) =>
  prop && shape.at ? moved(turned({ polygon: prop.points }, (shape.facing ?? 90) - 90), shape.at) : shape;

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 * @returns {Item | undefined}
 */
export function least(items, measure) {
  const measures = items.map(measure);
  return items[measures.reduce((best, each, index) => (each < measures[best] ? index : best), 0)];
}

/**
 * Returns the selected thing's handle at a point. The middle of a small thing, and a line, are left to move it by.
 * @param {Editing} editing
 * @param {Point} point
 */
export function handleAt(editing, point) {
  const { selected } = editing;
  if (!isMovable(selected)) return undefined;
  const handle = least(handlesOf(editing, selected), ({ at }) => gap(at, point));
  const body = handle?.sort === "add" ? nearestOn(selected.shape, point).at : centre(selected.shape);
  const most = handle?.sort === "point" ? Infinity : gap(body, point);
  return handle && gap(handle.at, point) <= Math.min(reachOf(editing), most) ? handle : undefined;
}

/**
 * Returns the thing at a point: a figure or a token, then the smallest piece, then a zone or a starting area.
 * @param {Editing} editing
 * @param {Point} point
 * @param {string | null} figure The figure that the map says is there.
 */
export function thingAt(editing, point, figure) {
  const reach = reachOf(editing);
  const isAt = (/** @type {Placed} */ thing) => {
    if (thing.sort === "figure") return thing.name === figure && !thing.deployed?.carried_by;
    const shape = footprintOf(thing);
    if (shape.at) return gap(shape.at, point) <= Math.max(0.5, reach);
    return (
      areNear(shape, { at: point }, reach) && (holds(shape, point) || nearestOn(shape, point).off <= reach)
    );
  };
  const found = editing.placed("figure", "entry", "piece", "deploy").filter(isAt);
  const area = (/** @type {Placed} */ { shape }) => (shape.line ? 0 : box(shape).wide * box(shape).deep);
  const small = found.filter(({ shape }) => shape.at);
  const pieces = found.filter(({ sort }) => sort === "piece");
  return (
    small.find((each) => each === editing.selected) ??
    least(small, ({ shape }) => gap(centre(shape), point)) ??
    least(pieces, area) ??
    least(found, area)
  );
}

/**
 * Whether a drag from a point moves a thing. Within a zone or a starting area that is not selected, it pans.
 * @param {Editing} editing
 * @param {Placed} thing
 * @param {Point} point
 */
export const isGrabbed = (editing, thing, point) =>
  thing.sort === "piece" ||
  Boolean(thing.shape.at) ||
  thing === editing.selected ||
  nearestOn(thing.shape, point).off <= reachOf(editing);
