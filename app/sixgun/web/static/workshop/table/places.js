// Where the page puts what it places by itself: on clear ground, and as far from one side as from another.
import { gap } from "../../map-shapes.js";
import {
  alongTheEdges,
  anywhere,
  clearest,
  ELBOW_INCHES,
  groundOf,
  isAnArea,
  middleOf,
  spreadOf,
} from "./clear-ground.js";
import { moved, turned } from "./reshaping.js";
import { box, centre, holds, offset, roundedPoint } from "./shapes.js";
import { isPlaced, sidesOf, thingsOf } from "./things.js";

const [STREET_INCHES, ALLEY_INCHES] = [8, 2];

// Costs are in inches away from the best place.
const COST = { ofAnInchUnfair: 4, ofAnInchOffTheKerb: 20 };

/**
 * Returns what a search needs to know of a table. A zone of a quarter of it or more is not in the way.
 * @param {Editing} editing
 * @param {Table} data
 */
function survey(editing, data) {
  const [width, depth] = editing.size;
  const isInTheWay = (/** @type {Placed} */ { sort, shape }) =>
    sort !== "entry" || box(shape).wide * box(shape).deep < (width * depth) / 4;
  const things = thingsOf(editing, data).filter(isPlaced).filter(isInTheWay);
  const middle = roundedPoint([width / 2, depth / 2], 0.5);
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
