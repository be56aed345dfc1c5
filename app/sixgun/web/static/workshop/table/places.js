// Where the page puts what it places by itself: on clear ground, and as far from one side as from another.
import { gap, times } from "../../map-shapes.js";
import { footprintOf, least } from "./picking.js";
import { moved, turned } from "./reshaping.js";
import { box, centre, edges, holds, offset, outline, rounded } from "./shapes.js";
import { isPlaced, sidesOf, thingsOf } from "./things.js";

const [STEP_INCHES, SEARCHED_INCHES] = [0.5, 48];
const [STREET_INCHES, ALLEY_INCHES, ELBOW_INCHES] = [8, 2, 1];

// Costs are in inches away from the best place.
const COST = { ofASquareInchCovered: 1000, ofAnInchUnfair: 4, ofAnInchOffTheKerb: 20 };

/** @param {Rect} rect */
const middleOf = ([x, y, wide, deep]) => /** @type {Point} */ ([x + wide / 2, y + deep / 2]);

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
const isAnArea = ({ sort, shape }) => sort !== "piece" && !shape.at;

/** @param {Placed} thing Returns its footprint. A prop also needs its own length ahead, for what draws it. */
function spreadOf({ prop, ...thing }) {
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
function groundOf(thing, room, isHollow) {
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
function clearest(candidates, taken, cost) {
  const covered = (/** @type {Rect} */ rect) =>
    taken.reduce((sum, other) => sum + overlap(rect, other, 0) * overlap(rect, other, 1), 0);
  return /** @type {Rect} */ (
    least(candidates, (rect) => cost(rect) + COST.ofASquareInchCovered * covered(rect))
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
function anywhere(table, [wide, deep], near) {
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
function alongTheEdges([width, depth], inches, share) {
  const thick = Math.min(inches, width / 4, depth / 4);
  const spans = (/** @type {number} */ side) =>
    [Math.ceil(side * share), Math.min(8, side), Math.min(4, side)]
      .filter((length, _, [longest]) => length <= longest)
      .flatMap((length) => startsAlong(side, length, rounded(side / 2)).map((start) => [start, length]));
  return /** @type {Rect[]} */ ([
    ...[0, width - thick].flatMap((x) => spans(depth).map(([y, deep]) => [x, y, thick, deep])),
    ...[depth - thick, 0].flatMap((y) => spans(width).map(([x, wide]) => [x, y, wide, thick])),
  ]);
}

/**
 * Returns what a search needs to know of a table.
 * @param {Editing} editing
 * @param {Table} data
 */
function survey(editing, data) {
  const things = thingsOf(editing, data).filter(isPlaced);
  const middle = /** @type {Point} */ (editing.size.map((side) => rounded(side / 2, STEP_INCHES)));
  const startOf = (/** @type {number} */ index) => {
    const own = things.filter(({ path }) => path[0] === "sides" && path[1] === index);
    const area = own.find(({ sort }) => sort === "deploy");
    return own.length ? centre(area?.shape ?? { polygon: own.map(({ shape }) => centre(shape)) }) : undefined;
  };
  const starts = sidesOf(data).flatMap(({ index, side }) => {
    const start = !side.neutral && startOf(index);
    return start ? [start] : [];
  });
  const gapsTo = (/** @type {Rect} */ rect) =>
    starts.length ? starts.map((start) => gap(middleOf(rect), start)) : [0];
  return {
    things,
    middle,
    startOf,
    /** @param {Rect} rect */
    nearestSide: (rect) => Math.min(...gapsTo(rect)),
    /** @param {Rect} rect */
    unfairness: (rect) => COST.ofAnInchUnfair * (Math.max(...gapsTo(rect)) - Math.min(...gapsTo(rect))),
    /** @param {Rect} rect How far a strip is from the middle of its edge, less a share of its length. */
    awkwardness: (rect) =>
      Math.min(...offset(middle, middleOf(rect)).map(Math.abs)) - Math.max(rect[2], rect[3]) / 4,
  };
}

/**
 * Returns a point in the open, near the middle.
 * @param {Editing} editing
 * @param {Table} data
 * @param {Point} [size] The width and depth of what will stand there.
 */
export function openSpot(editing, data, size = [1, 1]) {
  const { things, middle, unfairness } = survey(editing, data);
  const taken = things
    .filter((thing) => !isAnArea(thing))
    .flatMap((thing) => groundOf(thing, ELBOW_INCHES / 2));
  const cost = (/** @type {Rect} */ rect) => gap(middleOf(rect), middle) + unfairness(rect);
  return middleOf(clearest(anywhere(editing.size, size, middle), taken, cost));
}

/**
 * Returns a square near the middle, which is smaller if that brings it much nearer.
 * @param {Editing} editing
 * @param {Table} data
 */
export function middleArea(editing, data) {
  const { things, middle, unfairness } = survey(editing, data);
  const taken = things.filter(({ sort, shape }) => sort !== "entry" || !shape.at);
  return clearest(
    [6, 4, 3].flatMap((side) => anywhere(editing.size, [side, side], middle)),
    taken.flatMap((thing) => groundOf(thing, 0)),
    (rect) => gap(middleOf(rect), middle) + unfairness(rect) - 2 * rect[2],
  );
}

/**
 * Returns a strip of an edge to leave by: the farthest from one side, or else the fairest. A real table has none.
 * @param {Editing} editing
 * @param {Table} data
 * @param {number} [side] Its index.
 */
export function exitEdge(editing, data, side) {
  if (!editing.hasTable) return undefined;
  const { things, startOf, unfairness, awkwardness } = survey(editing, data);
  const start = side === undefined ? undefined : startOf(side);
  const taken = things.filter((thing) => !start || thing.side === undefined);
  return clearest(
    alongTheEdges(editing.size, 2, 1 / 3),
    taken.flatMap((thing) => groundOf(thing, 0)),
    (rect) => awkwardness(rect) + (start ? -gap(middleOf(rect), start) : unfairness(rect)),
  );
}

/**
 * Returns a strip of an edge for a new side to start in, away from the others. A real table has none.
 * @param {Editing} editing
 * @param {Table} data
 */
export function freeEdge(editing, data) {
  if (!editing.hasTable) return undefined;
  const { things, nearestSide, unfairness, awkwardness } = survey(editing, data);
  return clearest(
    alongTheEdges(editing.size, 4, 1 / 2),
    things.flatMap((thing) => groundOf(thing, 0)),
    (rect) => awkwardness(rect) + unfairness(rect) / 2 - nearestSide(rect) / 2,
  );
}

/**
 * Returns a building on a street that runs from west to east, and grows evenly from its middle.
 * @param {Editing} editing
 * @param {Shape} building Its front is to the south. It is turned to face the street.
 */
export function onTheStreet(editing, building) {
  const [{ things, middle }, { wide, deep }] = [survey(editing, editing.draft.data), box(building)];
  const eastward = things
    .filter(({ sort }) => sort === "piece")
    .reduce((sum, { shape }) => sum + (box(shape).middle[0] - middle[0]), 0);
  const cost = (/** @type {Rect} */ rect) => {
    const [east, north] = offset(middle, middleOf(rect));
    const back = Math.abs(north) - deep / 2 - STREET_INCHES / 2;
    const offTheKerb = COST.ofAnInchOffTheKerb * (back < 0 ? -3 * back : back);
    return offTheKerb + Math.abs(east) + Math.abs(east + eastward) / 2;
  };
  const rect = clearest(
    anywhere(editing.size, [wide, deep], middle),
    things.flatMap((thing) => groundOf(thing, thing.sort === "piece" ? ALLEY_INCHES : ELBOW_INCHES)),
    cost,
  );
  const facing = middleOf(rect)[1] < middle[1] ? turned(building, 180) : building;
  return moved(facing, offset(box(facing).middle, middleOf(rect)));
}

/**
 * Returns a thing's shape, moved to the nearest clear place, and to the east if that will do.
 * It may stay within a building or an area that it is in.
 * @param {Editing} editing
 * @param {Placed} thing
 */
export function beside(editing, thing) {
  const { wide, deep, middle } = box(spreadOf(thing));
  const isRoundIt = (/** @type {Placed} */ other) => other !== thing && holds(other.shape, middle);
  const taken = editing.things
    .filter(isPlaced)
    .filter((each) => !(isAnArea(each) && isRoundIt(each)))
    .flatMap((each) => groundOf(each, ELBOW_INCHES, isRoundIt(each)));
  const cost = (/** @type {Rect} */ rect) => {
    const [east, north] = offset(middle, middleOf(rect));
    return Math.abs(east) + 2 * Math.abs(north) - Math.sign(east) / 8;
  };
  const size = /** @type {Point} */ ([wide, deep].map((side) => Math.max(1, side)));
  const rect = clearest(anywhere(editing.size, size, middle), taken, cost);
  return moved(thing.shape, offset(middle, middleOf(rect)));
}
