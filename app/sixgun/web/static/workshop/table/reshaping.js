// Moving, turning and resizing shapes. Doors, windows and stairs go with the walls that they are on.
import { between, gap, shifted } from "../../map-shapes.js";
import {
  box,
  centre,
  edges,
  isPoint,
  nearestOn,
  OPENING_KEYS,
  offset,
  outline,
  rectRound,
  rounded,
  roundedPoint,
} from "./shapes.js";

export const LEAST_INCHES = 0.5;
/** How far rounding may have put a rectangle out of true, after many small turns. */
const DRIFT_INCHES = 0.05;

/**
 * Returns a shape's openings, each put where `move` says. What is no point is left as it is.
 * @param {Shape} shape
 * @param {(point: Point) => Point} move
 * @returns {Shape}
 */
const openings = (shape, move) =>
  Object.fromEntries(
    OPENING_KEYS.filter((key) => shape[key]).map((key) => [
      key,
      shape[key]?.map((each) => (isPoint(each) ? roundedPoint(move(each)) : each)),
    ]),
  );

/**
 * @param {Shape} shape
 * @param {Point} by
 * @returns {Shape}
 */
export function moved(shape, by) {
  const { rect, circle, polygon, line, at } = shape;
  const move = (/** @type {number[]} */ [x, y]) => roundedPoint(shifted([x, y], by));
  return {
    ...shape,
    ...(rect && { rect: [...move(rect), rect[2], rect[3]] }),
    ...(circle && { circle: [...move(circle), circle[2]] }),
    ...(polygon && { polygon: polygon.map(move) }),
    ...(line && { line: line.map(move) }),
    ...(at && { at: move(at) }),
    ...openings(shape, move),
  };
}

/**
 * Returns as much of a move as keeps a shape on a table. One that overhangs an edge may go on doing so.
 * @param {Shape} shape
 * @param {Point} by
 * @param {Point} size
 * @returns {Point}
 */
export function confined(shape, by, size) {
  const { x, y, wide, deep } = box(shape);
  /** @type {(axis: 0 | 1, start: number, length: number) => number} */
  const along = (axis, start, length) => {
    const [least, most] = [-start, size[axis] - length - start].sort((a, b) => a - b);
    const isOn = start <= size[axis] && start + length >= 0;
    return Math.max(isOn ? Math.min(0, least) : least, Math.min(isOn ? Math.max(0, most) : most, by[axis]));
  };
  return [along(0, x, wide), along(1, y, deep)];
}

/**
 * Turns a shape clockwise. A rectangle that ends square to the table is a `rect`, and otherwise a `polygon`.
 * @param {Shape} shape
 * @param {number} degrees
 * @returns {Shape}
 */
export function turned(shape, degrees) {
  if (shape.at)
    return shape.facing === undefined
      ? shape
      : { ...shape, facing: rounded((shape.facing + degrees + 720) % 360) };
  if (degrees % 360 === 0) return shape;
  const [middle, radians] = [centre(shape), (degrees * Math.PI) / 180];
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  const turn = (/** @type {Point} */ point) => {
    const [x, y] = offset(middle, point);
    return roundedPoint(shifted(middle, [x * cos + y * sin, y * cos - x * sin]));
  };
  const [points, carried] = [outline(shape).map(turn), openings(shape, turn)];
  if (shape.circle) return { circle: shape.circle, ...carried };
  if (shape.line) return { line: points, ...carried };
  const isSquare = (/** @type {[Point, Point]} */ edge) =>
    offset(...edge).some((each) => Math.abs(each) < DRIFT_INCHES);
  if (points.length !== 4 || !edges({ polygon: points }).every(isSquare))
    return { polygon: points, ...carried };
  const step = shape.rect ? 0.01 : DRIFT_INCHES;
  return { rect: rectRound(points, step), ...openings(carried, (point) => roundedPoint(point, step)) };
}

/**
 * Gives a shape an outline with as many edges. Each opening keeps its share of the way along its edge.
 * @param {Shape} shape
 * @param {Shape} changed
 * @returns {Shape}
 */
export function withOutline(shape, changed) {
  const walls = edges(changed);
  const carry = (/** @type {Point} */ point) => {
    const { index, share } = nearestOn(shape, point);
    return between(...walls[index], share);
  };
  return { ...changed, ...openings(shape, carry) };
}

/**
 * @param {Shape} shape A line or a polygon.
 * @param {Point[]} points
 * @returns {Shape}
 */
const through = (shape, points) => (shape.line ? { line: points } : { polygon: points });

/**
 * @param {Shape} shape A line or a polygon.
 * @param {number} index
 * @param {Point} to
 */
export const withPointMoved = (shape, index, to) =>
  withOutline(
    shape,
    through(
      shape,
      outline(shape).map((each, n) => (n === index ? roundedPoint(to) : each)),
    ),
  );

/**
 * Adds a point in the middle of an edge.
 * @param {Shape} shape A line or a polygon.
 * @param {number} edge
 * @returns {Shape}
 */
export function withPointAdded(shape, edge) {
  const points = [...outline(shape)];
  points.splice(edge + 1, 0, roundedPoint(between(...edges(shape)[edge], 0.5)));
  return { ...shape, ...through(shape, points) };
}

/**
 * Returns a line or a polygon less one point, or nothing if it has none to spare.
 * @param {Shape} shape
 * @param {number} index
 * @returns {Shape | undefined}
 */
export function withoutPoint(shape, index) {
  const points = outline(shape).filter((_, n) => n !== index);
  if (points.length < (shape.line ? 2 : 3)) return undefined;
  const changed = through(shape, points);
  return { ...changed, ...openings(shape, (point) => nearestOn(changed, point).at) };
}

/** @param {Shape} shape How far its farthest corner is from its centre. */
export const span = (shape) => Math.max(...outline(shape).map((each) => gap(each, centre(shape))));

/**
 * Makes a circle, a line or a polygon larger or smaller about its centre.
 * @param {Shape} shape
 * @param {number} wanted Its new `span`.
 */
export function withSpan(shape, wanted) {
  const [middle, far] = [centre(shape), Math.max(LEAST_INCHES / 2, wanted)];
  if (shape.circle) return withOutline(shape, { circle: [shape.circle[0], shape.circle[1], rounded(far)] });
  const factor = far / (span(shape) || 1);
  const points = outline(shape).map((each) => roundedPoint(between(middle, each, factor)));
  return withOutline(shape, through(shape, points));
}

/**
 * Makes a `rect` wider and deeper by so much. Any other shape keeps its proportions.
 * @param {Shape} shape
 * @param {Point} by
 */
export function grown(shape, [east, north]) {
  if (!shape.rect) return shape.at ? shape : withSpan(shape, span(shape) + (east + north) / 2);
  const [x, y, wide, deep] = shape.rect;
  /** @type {(length: number, more: number) => number} */
  const side = (length, more) => (more ? rounded(Math.max(LEAST_INCHES, length + more)) : length);
  return withOutline(shape, { rect: [x, y, side(wide, east), side(deep, north)] });
}
