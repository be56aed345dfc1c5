// Where the map's labels go, and which figure a click means. All measures are in pixels.
import { gap } from "../map-shapes.js";

/** @typedef {{ x: number, y: number, wide: number, tall: number }} Box */
/** @typedef {{ name: string, at: Point, radius: number, present: boolean, label?: Box | null }} Drawn */

export const LABEL_HEIGHT = 15;
/** The room between a base and its label, for the label's nearest place and then for each farther one. */
const GAPS = [2, 18, 34, 50, 66];

/**
 * @param {Box} a
 * @param {Box} b
 */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.wide, b.x + b.wide) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.tall, b.y + b.tall) - Math.max(a.y, b.y));

/**
 * How many square pixels of `others` the box would cover.
 * @param {Box} box
 * @param {Box[]} others
 */
export const covered = (box, others) => others.reduce((sum, other) => sum + overlap(box, other), 0);

/**
 * @param {Point} middle
 * @param {number} wide
 * @param {number} tall
 * @returns {Box}
 */
export const boxAround = ([x, y], wide, tall = wide) => ({ x: x - wide / 2, y: y - tall / 2, wide, tall });

/**
 * The places for a label round a base, the best first.
 * @param {Drawn} figure
 * @param {number} wide
 * @param {boolean} above whether above the base is better than below it
 */
function placesRound({ at: [x, y], radius, present }, wide, above) {
  return GAPS.slice(0, present ? GAPS.length : 1).flatMap((room) => {
    const out = radius + room;
    const rows = above ? [-out - LABEL_HEIGHT, out] : [out, -out - LABEL_HEIGHT];
    const corners = [
      ...rows.map((top) => [-wide / 2, top]),
      ...[out, -out - wide].map((left) => [left, -LABEL_HEIGHT / 2]),
      ...rows.flatMap((top) => [-6, 6 - wide].map((left) => [left, top])),
    ];
    return corners.map(([left, top]) => ({ x: x + left, y: y + top, wide, tall: LABEL_HEIGHT }));
  });
}

/**
 * Gives each figure a label's box that covers no base and no other label, or null if there is none.
 * @param {(Drawn & { wide: number, above: boolean })[]} figures the first have the first choice
 * @param {Box} bounds no label strays outside
 * @param {Box[]} things what had better not be covered
 */
export function placeLabels(figures, bounds, things) {
  const taken = figures.map(({ at, radius }) => boxAround(at, 2 * radius));
  return figures.map((figure) => {
    const best =
      placesRound(figure, figure.wide, figure.above)
        .map((box, rank) => ({ box, cost: rank * 12 + 2 * covered(box, things) }))
        .sort((one, other) => one.cost - other.cost)
        .find(({ box }) => covered(box, taken) < 1 && overlap(box, bounds) > box.wide * box.tall - 1)?.box ??
      null;
    if (best) taken.push(best);
    return best;
  });
}

/**
 * The name of the figure that a click means: the nearest whose base it is on, or the one whose label it is
 * on, or else the nearest within `slack` of its centre. A figure wins over a body that it stands on.
 * @param {Drawn[]} figures
 * @param {Point} point
 * @param {number} slack
 */
export function figureAt(figures, point, slack) {
  const off = (/** @type {Drawn} */ { at, present }) => gap(at, point) + (present ? 0 : 2);
  const nearest = [...figures].sort((one, other) => off(one) - off(other));
  const found =
    nearest.find(({ at, radius }) => gap(at, point) <= radius) ??
    nearest.find(({ label }) => label && overlap(label, boxAround(point, 1)) > 0) ??
    nearest.find(({ at }) => gap(at, point) <= slack);
  return found?.name ?? null;
}
