// Sensible places on the table for things that are added from a form. At a real table there are none.
import { asList, isTable } from "../paths.js";

/** @typedef {[number, number]} Spot */

const STRIP = 4;
const CLEARANCE = 1.5;
const STEPS = 36;

/** @type {(value: Value, count: number) => boolean} */
const isNumbers = (value, count) =>
  Array.isArray(value) && value.length === count && value.every(Number.isFinite);

/** @type {(rect: number[]) => Spot} */
const middleOf = ([x, y, width, depth]) => [x + width / 2, y + depth / 2];

/** @type {(one: number[], other: number[]) => number} */
const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(one: number[], other: number[]) => boolean} */
const overlap = (one, other) =>
  [0, 1].every(
    (axis) => one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2],
  );

/** @type {(at: number[], reach: number) => number[]} */
const around = ([x, y], reach) => [x - reach, y - reach, 2 * reach, 2 * reach];

/** @type {<Item>(items: Item[], cost: (item: Item) => number) => Item} */
const cheapest = (items, cost) =>
  items.map((item) => ({ item, cost: cost(item) })).sort((a, b) => a.cost - b.cost)[0].item;

/** @param {Table} data */
function sizeOf({ table }) {
  const size = [table?.width, table?.depth];
  return size.every((inches) => Number.isFinite(inches) && inches >= 2) ? size : undefined;
}

/**
 * Returns rectangles that cover a thing, whatever its shape.
 * @param {Table} thing
 * @returns {number[][]}
 */
function boundsOf({ rect, circle, polygon, line, at }) {
  const box = (/** @type {number[][]} */ points) => {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
  };
  const points = asList(polygon ?? line).filter((point) => isNumbers(point, 2));
  if (isNumbers(rect, 4)) return [rect];
  if (isNumbers(circle, 3)) return [around(circle, circle[2])];
  if (isNumbers(at, 2)) return [around(at, 0.5)];
  return polygon ? [box(points)] : points.slice(1).map((point, index) => box([points[index], point]));
}

/** @param {Table} data Returns the rectangles of the terrain, and of all that stands at a point. */
function obstaclesIn(data) {
  const things = [
    ...Object.values(data).flat(),
    ...asList(data.sides).flatMap((side) => asList(side.figures)),
  ];
  return [...asList(data.terrain), ...things.filter((thing) => isTable(thing) && thing.at)].flatMap(boundsOf);
}

/** @param {Table} side Returns the rectangles in which it starts. */
const groundOf = (side) =>
  isNumbers(side.deploy, 4) ? [side.deploy] : asList(side.figures).flatMap(boundsOf);

/** @param {Table} data Returns the middle of where each side that fights starts. */
const startsIn = (data) =>
  asList(data.sides)
    .filter((side) => !side.neutral)
    .map((side) => groundOf(side).map(middleOf))
    .filter((spots) => spots.length)
    .map((spots) => [0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length));

/** @type {(at: number[], starts: number[][]) => number} How much nearer it is to one side than to another. */
function unfairness(at, starts) {
  const gaps = starts.map((start) => gap(at, start));
  return gaps.length ? Math.max(...gaps) - Math.min(...gaps) : 0;
}

/**
 * Returns the point of least `cost`, among those that are clear of `obstacles` if any are.
 * @param {Table} data
 * @param {number[][]} obstacles
 * @param {number} room The inches to keep clear around it.
 * @param {(spot: number[]) => number} [cost] By default, low near the middle and as far from each side.
 */
function bestSpot(data, obstacles, room, cost) {
  const [size, starts] = [sizeOf(data), startsIn(data)];
  if (!size) return undefined;
  const along = (/** @type {number} */ inches) =>
    Array.from({ length: STEPS - 1 }, (_, step) => Math.round((2 * inches * (step + 1)) / STEPS) / 2);
  const spots = along(size[0]).flatMap((x) => along(size[1]).map((y) => [x, y]));
  const clear = spots.filter((spot) => !overlaps(around(spot, room), obstacles));
  const middle = middleOf([0, 0, ...size]);
  return cheapest(
    clear.length ? clear : spots,
    cost ?? ((spot) => gap(spot, middle) + 2 * unfairness(spot, starts)),
  );
}

/**
 * Returns a point in the open that is fair to each side.
 * @param {Table} data
 */
export const openSpot = (data, room = CLEARANCE) => bestSpot(data, obstaclesIn(data), room);

/**
 * Returns a place for a new figure beside its friends, if its side has no deployment area to set it out in.
 * @param {Table} data
 * @param {Table} side
 */
export function spotAmong(data, side) {
  const [start] = side.deploy ? [] : startsIn({ sides: [{ figures: side.figures }] });
  return start && bestSpot(data, obstaclesIn(data), 1, (spot) => gap(spot, start));
}

/**
 * Returns a square that is fair to each side, and clear of other zones.
 * @param {Table} data
 */
export function middleArea(data) {
  const spot = bestSpot(data, asList(data.zones).flatMap(boundsOf), 3);
  return spot && around(spot, Math.min(3, ...spot));
}

/**
 * Returns a strip along the middle of each edge: west, east, north and south.
 * @param {number[]} size
 * @param {number} share How much of its edge each takes up.
 */
function edges([width, depth], share) {
  const [wide, deep] = [width, depth].map((inches) => Math.max(1, Math.round(inches * share)));
  const thick = Math.min(STRIP, width / 4, depth / 4);
  const [x, y] = [(width - wide) / 2, (depth - deep) / 2];
  return [
    [0, y, thick, deep],
    [width - thick, y, thick, deep],
    [x, depth - thick, wide, thick],
    [x, 0, wide, thick],
  ];
}

/** @type {(rect: number[], others: number[][]) => number} */
const overlaps = (rect, others) => others.filter((other) => overlap(rect, other)).length;

/**
 * Returns an edge for a new side to start on, away from the others.
 * @param {Table} data
 */
export function freeEdge(data) {
  const size = sizeOf(data);
  const grounds = [...asList(data.sides).flatMap(groundOf), ...asList(data.zones).flatMap(boundsOf)];
  const obstacles = obstaclesIn(data);
  return (
    size && cheapest(edges(size, 1 / 2), (edge) => 100 * overlaps(edge, grounds) + overlaps(edge, obstacles))
  );
}

/**
 * Returns an edge to leave by: the farthest from `side`, or with none the fairest.
 * @param {Table} data
 * @param {Table} [side]
 */
export function exitEdge(data, side) {
  const size = sizeOf(data);
  const [starts, obstacles] = [startsIn(side ? { sides: [side] } : data), obstaclesIn(data)];
  const cost = (/** @type {number[]} */ edge) =>
    (side && starts[0] ? -gap(middleOf(edge), starts[0]) : unfairness(middleOf(edge), starts)) +
    overlaps(edge, obstacles);
  return size && cheapest(edges(size, 1 / 3), cost);
}
