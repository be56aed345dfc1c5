// Finding room on the table for something new.
import { times } from "../../map-shapes.js";
import { confined, moved, turned } from "./reshaping.js";
import { areNear, box, offset, rounded } from "./shapes.js";

const [STREET_INCHES, ALLEY_INCHES, LONGEST_STREET_INCHES] = [8, 2, 72];

/**
 * Returns a building in the first free place along a street from west to east, with its front to the street.
 * @param {Editing} editing
 * @param {Shape} building Its front is to the south.
 */
export function onTheStreet(editing, building) {
  const [[width, depth], { wide, deep }] = [editing.size, box(building)];
  const rows = [0, 1, 2, 3].map((row) => row * (STREET_INCHES + ALLEY_INCHES) + STREET_INCHES / 2);
  const kerbs = [...rows, ...times(STREET_INCHES, (n) => STREET_INCHES / 2 - 1 - n)];
  const length = Math.min(LONGEST_STREET_INCHES, width);
  const wests = times(length, (n) => Math.round((width - length) / 2) + n);
  const put = (/** @type {Shape} */ shape, /** @type {Point} */ corner) =>
    moved(shape, offset([box(shape).x, box(shape).y], [rounded(corner[0], 0.5), rounded(corner[1], 0.5)]));
  const corners = kerbs.flatMap((kerb) =>
    wests.flatMap((x) =>
      [depth / 2 + kerb, depth / 2 - kerb - deep].map((y) => /** @type {Point} */ ([x, y])),
    ),
  );
  const others = editing.placed("piece", "figure", "deploy");
  const isFree = (/** @type {Point} */ [x, y]) =>
    Math.min(x - 1, y, width - x - wide - 1, depth - y - deep) >= 0 &&
    !others.some(({ sort, shape }) =>
      areNear(shape, { rect: [x, y, wide, deep] }, sort === "piece" ? ALLEY_INCHES : 1),
    );
  const corner = corners.find(isFree) ?? [(width - wide) / 2, (depth - deep) / 2];
  return put(corner[1] + deep / 2 < depth / 2 ? turned(building, 180) : building, corner);
}

/**
 * Returns a thing's shape, moved to the nearest free place beside it.
 * @param {Editing} editing
 * @param {Placed} thing
 */
export function besideItself(editing, { shape, sort, prop }) {
  const { wide, deep } = box(prop ? { polygon: prop.points } : shape);
  const [east, north] = [wide, deep].map(
    (side) => Math.ceil(prop ? Math.max(wide, deep) : side) + (shape.at ? 1.5 : 1),
  );
  const ways = times(4, (n) => [
    [east * (n + 1), 0],
    [0, -north * (n + 1)],
    [-east * (n + 1), 0],
    [0, north * (n + 1)],
  ]);
  const copies = /** @type {Point[]} */ ([[1, -1], ...ways.flat()]).map((by) =>
    moved(shape, confined(shape, by, editing.size)),
  );
  const others = editing.placed(sort);
  return copies.slice(1).find((copy) => !others.some((each) => areNear(each.shape, copy, 0.9))) ?? copies[0];
}
