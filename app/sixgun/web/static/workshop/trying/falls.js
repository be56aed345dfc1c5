// Where figures fell, as a drawing to lay over the map.
import { svg } from "../../dom.js";
import { disc, flip } from "../../map-shapes.js";
import { sideColour } from "../../map-sides.js";

const SQUARES_ACROSS = 30;

/**
 * Draws a disc for each side on each square where it lost figures. Its area shows how many.
 * @param {Sided} setting
 * @param {SimulationAnswer["falls"]} falls
 * @param {number} across The table's longer edge, in inches.
 */
export function fallsDrawing(setting, falls, across) {
  const square = Math.max(1, Math.round(across / SQUARES_ACROSS));
  /** @type {Map<string, { side: string, x: number, y: number, count: number }>} */
  const heaps = new Map();
  for (const [side, spots] of falls) {
    for (const [x, y, count] of spots) {
      const key = JSON.stringify([side, Math.floor(x / square), Math.floor(y / square)]);
      const heap = heaps.get(key) ?? { side, x: 0, y: 0, count: 0 };
      heap.x += (x + 0.5) * count;
      heap.y += (y + 0.5) * count;
      heap.count += count;
      heaps.set(key, heap);
    }
  }
  const largestFirst = [...heaps.values()].sort((one, other) => other.count - one.count);
  const most = Math.max(4, largestFirst[0]?.count ?? 0);
  const discs = largestFirst.map(({ side, x, y, count }) =>
    disc(flip([x / count, y / count]), 1.1 * square * Math.sqrt(count / most), sideColour(setting, side)),
  );
  return svg("g", { class: "trying-falls", "aria-hidden": "true" }, discs);
}
