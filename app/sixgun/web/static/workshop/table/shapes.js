// Reading and measuring shapes, in the files' own coordinates: inches east and north.
import { between, boxOf, edgesOf, encloses, gap, times } from "../../map-shapes.js";

/** @type {ShapeKey[]} */
export const SHAPE_KEYS = ["rect", "circle", "polygon", "line", "at"];
/** @type {OpeningKey[]} */
export const OPENING_KEYS = ["doors", "windows", "stairs"];

const CIRCLE_SIDES = 16;
/** A shape with a greater number in it, or with more points, is a mistake that is not drawn. */
const [MOST_INCHES, MOST_POINTS] = [10_000, 1000];

/**
 * @param {Value} value
 * @param {number} count
 */
const areNumbers = (value, count) =>
  Array.isArray(value) &&
  value.length === count &&
  value.every((each) => typeof each === "number" && Math.abs(each) <= MOST_INCHES);

/**
 * @param {Value} value
 * @returns {value is Point}
 */
export const isPoint = (value) => areNumbers(value, 2);

/** @param {Value} value */
const arePoints = (value) =>
  Array.isArray(value) && value.length >= 2 && value.length <= MOST_POINTS && value.every(isPoint);

/** @type {Record<ShapeKey, (value: Value) => boolean>} */
const CAN_BE_DRAWN = {
  rect: (value) => areNumbers(value, 4),
  circle: (value) => areNumbers(value, 3),
  polygon: arePoints,
  line: arePoints,
  at: isPoint,
};

/**
 * Returns the shape that an entry has under one of `keys`, if it can be drawn.
 * @param {Table} entry
 * @param {ShapeKey[]} keys
 * @returns {Shape | null}
 */
export function shapeIn(entry, keys) {
  const key = keys.find((each) => CAN_BE_DRAWN[each](entry[each]));
  if (!key) return null;
  const openings = key === "at" ? [] : OPENING_KEYS.filter((each) => Array.isArray(entry[each]));
  return Object.fromEntries([key, ...openings].map((each) => [each, entry[each]]));
}

/**
 * Rounds to a multiple of `step`, and to the hundredths that the rules keep.
 * @param {number} number
 */
export const rounded = (number, step = 0.01) => Math.round(Math.round(number / step) * step * 100) / 100 + 0;

/**
 * @param {Point} point
 * @returns {Point}
 */
export const roundedPoint = ([x, y], step = 0.01) => [rounded(x, step), rounded(y, step)];

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
export const offset = (from, to) => [to[0] - from[0], to[1] - from[1]];

/**
 * Returns a compass bearing, from 0 to 360.
 * @param {Point} from
 * @param {Point} to
 */
export const bearing = (from, to) => ((Math.atan2(...offset(from, to)) * 180) / Math.PI + 360) % 360;

/**
 * Returns a shape's corners. Those of a `rect` run anticlockwise from the south-west.
 * @param {Shape} shape
 * @returns {Point[]}
 */
export function outline({ rect, circle, polygon, line, at = [0, 0] }) {
  if (rect) {
    const [x, y, wide, deep] = rect;
    return times(4, (n) => [n === 1 || n === 2 ? x + wide : x, n > 1 ? y + deep : y]);
  }
  if (!circle) return polygon ?? line ?? [at];
  const [x, y, radius] = circle;
  const turn = (2 * Math.PI) / CIRCLE_SIDES;
  return times(CIRCLE_SIDES, (n) => [x + radius * Math.cos(n * turn), y + radius * Math.sin(n * turn)]);
}

/** @param {Shape} shape */
export const edges = (shape) => edgesOf(outline(shape), !shape.line);

/** @param {Shape} shape */
export const box = (shape) => boxOf(outline(shape));

/**
 * Returns the mean of a shape's corners, which turning it does not move.
 * @param {Shape} shape
 * @returns {Point}
 */
export function centre(shape) {
  const points = outline(shape);
  const mean = (/** @type {0 | 1} */ axis) =>
    points.reduce((sum, each) => sum + each[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/**
 * Returns the smallest `rect` that holds some points.
 * @param {Point[]} points
 * @returns {Rect}
 */
export function rectRound(points, step = 0.01) {
  const { x, y, wide, deep } = boxOf(points);
  return [rounded(x, step), rounded(y, step), rounded(wide, step), rounded(deep, step)];
}

/**
 * Returns the place on a shape's outline that is nearest to a point: its edge, and its share of the way along.
 * @param {Shape} shape
 * @param {Point} point
 */
export function nearestOn(shape, point) {
  const places = edges(shape).map((edge, index) => {
    const [along, to] = [offset(...edge), offset(edge[0], point)];
    const projected = (along[0] * to[0] + along[1] * to[1]) / (gap(...edge) ** 2 || 1);
    const share = Math.max(0, Math.min(1, projected));
    const at = between(...edge, share);
    return { edge, index, share, at, off: gap(at, point) };
  });
  return places.reduce((best, each) => (each.off < best.off ? each : best));
}

/**
 * @param {Shape} shape
 * @param {Point} point
 */
export const holds = (shape, point) => !shape.line && encloses(outline(shape), point);

/**
 * Whether the boxes round two shapes come nearer than `room` to each other.
 * @param {Shape} one
 * @param {Shape} other
 * @param {number} room
 */
export function areNear(one, other, room) {
  const [a, b] = [box(one), box(other)];
  const [east, north] = offset(a.middle, b.middle).map(Math.abs);
  return east < (a.wide + b.wide) / 2 + room && north < (a.deep + b.deep) / 2 + room;
}
