// Explosions: a flash as each happens, and a scorch for the rest of the game.
import { svg } from "../dom.js";
import { disc, fill, flip, placed, times, toward, trace } from "../map-shapes.js";

/** @typedef {{ name: string, at: Point, radius: number }} Blast */

/** The radius, in inches, of a blast whose plugin gives none. */
const USUAL_RADIUS = 1.5;

/**
 * How many blasts each game has shown. It outlasts a map, which is made afresh for each side at one screen.
 * @type {WeakMap<object, number>}
 */
const shown = new WeakMap();

/**
 * @param {number} outer
 * @param {number} inner
 */
const star = (outer, inner) =>
  trace(
    times(22, (n) => toward([0, 0], (n * 360) / 22, n % 2 ? inner : outer * (n % 3 ? 1 : 0.8))),
    true,
  );

/** @param {Blast} blast */
function scorch({ name, at, radius }) {
  const size = (radius || USUAL_RADIUS) / 2;
  const mark = fill(star(size, size * 0.55), null, { class: "map-scorch" });
  return placed(flip(at), 0, svg("title", null, `Where ${name} exploded`), mark);
}

/** @param {Blast} blast */
function flash({ at, radius }) {
  const size = radius || USUAL_RADIUS;
  const flames = [
    disc([0, 0], size, "#ff942066"),
    fill(star(size, size * 0.6), "#e8491d"),
    fill(star(size * 0.65, size * 0.35), "#ffe680"),
  ];
  const burst = svg("g", { class: "map-flash", onanimationend: () => element.remove() }, flames);
  const element = placed(flip(at), 0, burst);
  return element;
}

/**
 * Makes a layer for the ground and a layer for above the figures.
 * @param {object} game any object that stands for the game
 */
export function createBlasts(game) {
  const [scorches, flashes] = [svg("g"), svg("g")];

  /** @param {Blast[]} blasts all so far, the earliest first */
  function update(blasts) {
    const before = shown.get(game) ?? blasts.length;
    shown.set(game, blasts.length);
    scorches.replaceChildren(...blasts.map(scorch));
    if (blasts.length < before) flashes.replaceChildren();
    flashes.append(...blasts.slice(before).map(flash));
  }

  return { scorches, flashes, update };
}
