// The table from above, to scale, with north at the top. The scenery has a sheet of its own, since it seldom changes.
import { html, svg } from "./dom.js";
import { createCamera } from "./map-camera.js";
import { createFigures } from "./map-figures.js";
import { ground, textures } from "./map-ground.js";
import { guides, lengthText } from "./map-guides.js";
import { markers as drawMarkers } from "./map-markers.js";
import { edged, flip, gap, slab } from "./map-shapes.js";
import { terrain } from "./map-terrain.js";

export { lengthText };
export { sideBadge } from "./map-sides.js";

const ROUND_NUMBERS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const put = (layer, children) => layer.replaceChildren(svg("g", null, children));

export function createMap(setting, { onFigure, onPoint, onHover } = {}) {
  const { board, scale } = setting;
  const table = (colour, more) => slab(0, -board.depth, board.width, board.depth, colour, more);
  const clip = { "clip-path": "url(#map-table)" };
  const [pieces, under, things, over] = [svg("g"), svg("g", clip), svg("g", { class: "map-markers" }), svg("g")];
  const [movable, shown] = [svg("g"), new Map()];
  const figures = createFigures(setting, onFigure);
  const scenery = svg("svg", { class: "map-scenery", "aria-hidden": "true" },
    textures(), svg("clipPath", { id: "map-table" }, table()),
    table("none", { "stroke-linejoin": "round", ...edged("#24160b", 0.7) }), table("none", edged("#b98d4a", 0.16)),
    svg("g", clip, ground(board), pieces));
  const action = svg("svg", { class: "map-action", role: "group", "aria-label": "The table, with north at the top" },
    movable, things, under, figures.element, over);
  const bar = html("span", { class: "map-scale" });
  const element = html("div", { class: "map" }, scenery, action, html("div", { class: "map-key" }, "↑ N", bar));
  let [ruins, lit] = [null, {}];

  const camera = createCamera(element, [scenery, action], board, (pixel) => {
    const inches = (ROUND_NUMBERS.find((units) => units / scale / pixel >= 60) ?? scale) / scale;
    bar.textContent = lengthText(setting, inches);
    bar.style.width = `${inches / pixel}px`;
    action.style.setProperty("--pixel", pixel);
    figures.rescale(pixel);
  });
  element.append(camera.buttons);

  function pointOf(event) {
    const [x, y] = flip(camera.under(event));
    const onTable = x >= 0 && y >= 0 && x <= board.width && y <= board.depth;
    return onTable && event.target.closest("svg") ? [x, y] : null;
  }
  element.addEventListener("click", (event) => {
    const point = pointOf(event);
    if (point) onPoint?.(lit.spots?.find((spot) => gap(spot, point) < 0.2) ?? point);
  });
  element.addEventListener("pointermove", (event) => onHover?.(pointOf(event)));
  element.addEventListener("pointerleave", () => onHover?.(null));

  function highlight(wanted = {}) {
    const [below, above] = guides(setting, figures.find, (lit = wanted));
    put(under, below);
    put(over, above);
    figures.mark(wanted);
  }

  // A prop comes facing east about the origin. Its element is kept, so that it glides with those aboard.
  function placeProps(props) {
    for (const [name, { group }] of shown) {
      if (props.some((prop) => prop.name === name)) continue;
      group.remove();
      shown.delete(name);
    }
    for (const { at, facing, ...piece } of props) {
      if (!shown.has(piece.name)) {
        shown.set(piece.name, { group: movable.appendChild(svg("g", { class: "map-prop" })), turn: facing });
      }
      const each = shown.get(piece.name);
      if (each.look !== (each.look = JSON.stringify(piece))) put(each.group, terrain({ pieces: [piece] }, []));
      each.turn += ((((facing - each.turn) % 360) + 540) % 360) - 180;
      each.group.style.transform = `translate(${at[0]}px, ${-at[1]}px) rotate(${each.turn - 90}deg)`;
    }
  }

  function update({ figures: all = [], markers = [], props = [], breaches = [], fuses = [] } = {}) {
    if (ruins !== (ruins = JSON.stringify(breaches))) put(pieces, terrain(board, breaches));
    put(things, drawMarkers(markers, fuses));
    placeProps(props);
    // A figure aboard a prop has a place of its own, and is not drawn behind a rider.
    figures.update(all.map((figure) => (shown.has(figure.carried_by) ? { ...figure, carried_by: null } : figure)));
    highlight(lit);
  }

  update();
  return { element, update, highlight };
}
