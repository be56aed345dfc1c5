// The handles by which the selected thing is resized and turned, and its points are moved.
import { between, flip, gap, shifted, toward } from "../../map-shapes.js";
import { byTouch } from "../../typed/touch.js";
import {
  LEAST_INCHES,
  span,
  turned,
  withOutline,
  withPointAdded,
  withPointMoved,
  withSpan,
} from "./reshaping.js";
import { bearing, box, centre, edges, offset, outline, rectRound, rounded } from "./shapes.js";
import { radiusOf, turnsFreely, usualTurn } from "./things.js";

/**
 * @typedef {object} Handle
 * @property {"size" | "point" | "add" | "turn"} sort
 * @property {Point} at
 * @property {(by: Point) => Shape} dragged The shape, once the handle is dragged by so much.
 * @property {number} [corner] The index of the point that it moves.
 */

/** How many inches from a thing or a handle a press may be. */
export const reachOf = (/** @type {Editing} */ { pixel }) => (byTouch() ? 22 : 9) * pixel;

/**
 * @param {Point} from
 * @param {number} degrees
 * @param {number} far
 */
const onBearing = (from, degrees, far) => flip(toward(flip(from), degrees, far));

/**
 * @param {Editing} editing
 * @param {Placed} thing
 * @returns {Handle[]}
 */
export function handlesOf(editing, thing) {
  const { shape } = thing;
  if (shape.at) return usualTurn(thing) ? [facingHandle(editing, thing)] : [];
  const spots = spotsRound(editing, shape);
  const turning = usualTurn(thing) ? [turnHandle(editing, thing, spots[0])] : [];
  if (shape.rect) return [...rectHandles(editing, shape), ...turning];
  const at = shape.circle ? outline(shape)[0] : spots[1];
  const dragged = (/** @type {Point} */ by) => {
    const more = gap(centre(shape), shifted(at, by)) - gap(centre(shape), at);
    return withSpan(shape, rounded(span(shape) + more, editing.step / 2));
  };
  return [...(shape.circle ? [] : pointHandles(editing, shape)), { sort: "size", at, dragged }, ...turning];
}

/**
 * Returns places just off the corners of a shape's box, those on the table first.
 * @param {Editing} editing
 * @param {Shape} shape
 */
function spotsRound(editing, shape) {
  const corners = outline({ rect: rectRound(outline(shape)) });
  const far = 1.6 * reachOf(editing) + 14 * editing.pixel;
  const outside = [2, 3, 1, 0].map((n) => onBearing(corners[n], 225 - 90 * n, far));
  const inside = [2, 0].map((n) => onBearing(corners[n], 45 - 90 * n, far));
  const isOn = (/** @type {Point} */ spot) =>
    spot.every((each, axis) => each >= 0 && each <= editing.size[axis]);
  return [...outside.filter(isOn), ...inside];
}

/**
 * @param {Editing} editing
 * @param {Placed} thing
 * @returns {Handle}
 */
function facingHandle(editing, { shape, deployed, prop }) {
  const [middle, facing] = [centre(shape), shape.facing ?? 0];
  const radius = prop ? span({ polygon: prop.points }) : radiusOf({ deployed });
  const at = onBearing(middle, facing, radius + reachOf(editing) + 24 * editing.pixel);
  const dragged = (/** @type {Point} */ by) => ({
    ...shape,
    facing: rounded(bearing(middle, shifted(at, by)), editing.snaps ? 15 : 1) % 360,
  });
  return { sort: "turn", at, dragged };
}

/**
 * @param {Editing} editing
 * @param {Placed} thing
 * @param {Point} at
 * @returns {Handle}
 */
function turnHandle(editing, thing, at) {
  const [middle, step] = [centre(thing.shape), turnsFreely(thing) ? (editing.snaps ? 15 : 1) : 90];
  const dragged = (/** @type {Point} */ by) =>
    turned(thing.shape, rounded(bearing(middle, shifted(at, by)) - bearing(middle, at), step));
  return { sort: "turn", at, dragged };
}

/**
 * @param {Editing} editing
 * @param {Shape} shape
 * @returns {Handle[]}
 */
function rectHandles(editing, shape) {
  const corners = outline(shape);
  return corners.map((at, n) => {
    const fixed = corners[(n + 2) % 4];
    const dragged = (/** @type {Point} */ by) => {
      const [x, y] = offset(fixed, editing.snapped(shifted(at, by))).map((length, axis) => {
        const way = Math.sign(at[axis] - fixed[axis]) || 1;
        return way * Math.max(LEAST_INCHES, way * length);
      });
      return withOutline(shape, { rect: rectRound([fixed, shifted(fixed, [x, y])]) });
    };
    return { sort: "size", at, dragged };
  });
}

/**
 * Returns a handle on each point of a line or a polygon, and one beside each long edge that adds a point.
 * @param {Editing} editing
 * @param {Shape} shape
 * @returns {Handle[]}
 */
function pointHandles(editing, shape) {
  /** @type {(whole: Shape, corner: number) => Handle["dragged"]} */
  const moving = (whole, corner) => (by) =>
    withPointMoved(whole, corner, editing.snapped(shifted(outline(whole)[corner], by)));
  const [far, { middle }] = [reachOf(editing) + 8 * editing.pixel, box(shape)];
  /** @type {Handle[]} */
  const adding = edges(shape).flatMap((edge, n) => {
    if (gap(...edge) < 3 * far) return [];
    const [right, left] = [90, -90].map((turn) =>
      onBearing(between(...edge, 0.5), bearing(...edge) + turn, far),
    );
    const at = gap(left, middle) > gap(right, middle) + 0.01 ? left : right;
    return { sort: "add", at, dragged: (by) => moving(withPointAdded(shape, n), n + 1)(by) };
  });
  return [
    ...outline(shape).map(
      (at, corner) => /** @type {Handle} */ ({ sort: "point", at, corner, dragged: moving(shape, corner) }),
    ),
    ...adding,
  ];
}
