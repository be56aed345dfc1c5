// Searching a table for clear ground.
import { times } from "../../map-shapes.js";
import { footprintOf, least } from "./picking.js";
import { moved } from "./reshaping.js";
import { box, edges, outline, rounded } from "./shapes.js";

export const ELBOW_INCHES = 1;
const [STEP_INCHES, SEARCHED_INCHES] = [0.5, 48];
const COST_OF_A_SQUARE_INCH_COVERED = 1000;

/** @param {Rect} rect */
export const middleOf = ([x, y, wide, deep]) => /** @type {Point} */ ([x + wide / 2, y + deep / 2]);

/** @type {(shape: Shape, room: number) => Rect} */
function boxRound(shape, room) {
  const { x, y, wide, deep } = box(shape);
  return [x - room, y - room, wide + 2 * room, deep + 2 * room];
}

/** @type {(one: Rect, other: Rect, axis: 0 | 1) => number} */
const overlap = (one, other, axis) =>
  Math.max(
    0,
    Math.min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - Math.max(one[axis], other[axis]),
  );

/** @param {Placed} thing Whether it is a zone or a starting area, in which things may stand. */
export const isAnArea = ({ sort, shape }) => sort !== "piece" && !shape.at;

/** @param {Placed} thing Returns its footprint. A prop also needs its own length ahead, for its team. */
export function spreadOf({ prop, ...thing }) {
  if (!prop) return thing.shape;
  const ahead = outline(moved({ polygon: prop.points }, [box({ polygon: prop.points }).wide, 0]));
  return footprintOf({ ...thing, prop: { ...prop, points: [...prop.points, ...ahead] } });
}

/**
 * Returns the rectangles that a thing takes up, with `room` round it.
 * @param {Placed} thing
 * @param {number} room
 * @param {boolean} [isHollow] Whether it takes up only its outline.
 */
export function groundOf(thing, room, isHollow) {
  const shape = spreadOf(thing);
  if (shape.at) return [boxRound(shape, Math.min(room, ELBOW_INCHES) + 0.5)];
  if (!shape.line && !isHollow) return [boxRound(shape, room)];
  return edges(shape).map((line) => boxRound({ line }, Math.max(room / 2, 0.25)));
}

/**
 * Returns the candidate of least `cost` among those that are clear, or else the one that covers least.
 * @param {Rect[]} candidates
 * @param {Rect[]} taken
 * @param {(rect: Rect) => number} cost
 */
export function clearest(candidates, taken, cost) {
  const covered = (/** @type {Rect} */ rect) =>
    taken.reduce((sum, other) => sum + overlap(rect, other, 0) * overlap(rect, other, 1), 0);
  return /** @type {Rect} */ (
    least(candidates, (rect) => cost(rect) + COST_OF_A_SQUARE_INCH_COVERED * covered(rect))
  );
}

/**
 * Returns where a length may begin along one side of the table, in steps from where it is centred on `near`.
 * @param {number} side
 * @param {number} length
 * @param {number} near
 */
function startsAlong(side, length, near) {
  const centred = Math.max(0, Math.min(side, near)) - length / 2;
  const starts = times(SEARCHED_INCHES / STEP_INCHES + 1, (n) =>
    rounded(centred - SEARCHED_INCHES / 2 + n * STEP_INCHES),
  ).filter((start) => start >= 0 && start + length <= side);
  return starts.length ? starts : [0];
}

/**
 * Returns the places on a table for a rectangle of some size.
 * @param {Point} table
 * @param {Point} size
 * @param {Point} near
 * @returns {Rect[]}
 */
export function anywhere(table, [wide, deep], near) {
  const ys = startsAlong(table[1], deep, near[1]).reverse();
  return startsAlong(table[0], wide, near[0]).flatMap((x) => ys.map((y) => [x, y, wide, deep]));
}

/**
 * Returns strips along each edge of a table: some that are `share` of it long, and shorter ones.
 * @param {Point} table
 * @param {number} inches How far they reach into it.
 * @param {number} share
 * @returns {Rect[]}
 */
export function alongTheEdges([width, depth], inches, share) {
  const thick = Math.min(inches, width / 4, depth / 4);
  const spans = (/** @type {number} */ side) =>
    [Math.ceil(side * share), Math.min(8, side), Math.min(4, side)]
      .filter((length, _, [longest]) => length <= longest)
      .flatMap((length) => startsAlong(side, length, side / 2).map((start) => [start, length]));
  return /** @type {Rect[]} */ ([
    ...[0, width - thick].flatMap((x) => spans(depth).map(([y, deep]) => [x, y, thick, deep])),
    ...[depth - thick, 0].flatMap((y) => spans(width).map(([x, wide]) => [x, y, wide, thick])),
  ]);
}
