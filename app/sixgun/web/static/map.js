// The table from above, to scale, with north at the top. The scenery has a sheet of its own, since it seldom changes.
import { html, svg } from "./dom.js";
import { createCamera } from "./map-camera.js";
import { createFigures } from "./map-figures.js";
import { ground, street, textures } from "./map-ground.js";
import { guides, lengthText } from "./map-guides.js";
import { markers as drawMarkers } from "./map-markers.js";
import { edged, flip, gap, slab } from "./map-shapes.js";
import { drawPiece } from "./map-terrain.js";
import { createBlasts } from "./typed/map-blasts.js";
import { createPieces } from "./typed/map-pieces.js";
import { FINGER, byTouch } from "./typed/touch.js";

export { lengthText };
export { sideBadge } from "./map-sides.js";

const ROUND_NUMBERS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const SMALL_MAP_PIXEL = 0.07; // where a pixel covers more inches than this, the lettering is smaller
const put = (layer, children) => layer.replaceChildren(svg("g", null, children));

export function createMap(setting, { onFigure, onPoint, onHover, onScale } = {}) {
  const { board, scale } = setting;
  const table = (colour, more) => slab(0, -board.depth, board.width, board.depth, colour, more);
  const clip = { "clip-path": "url(#map-table)" };
  const [dust, floor, terrain] = [svg("g"), svg("g"), createPieces()];
  const [under, things, over] = [svg("g", clip), svg("g", { class: "map-markers" }), svg("g")];
  const [movable, shown] = [svg("g"), new Map()];
  const figures = createFigures(setting, onFigure);
  const explosions = createBlasts(setting);
  const scenery = svg("svg", { class: "map-scenery", "aria-hidden": "true" },
    textures(), svg("clipPath", { id: "map-table" }, table()),
    table("none", { "stroke-linejoin": "round", ...edged("#24160b", 0.7) }), table("none", edged("#b98d4a", 0.16)),
    svg("g", clip, dust, terrain.element));
  const action = svg("svg", { class: "map-action", role: "group", "aria-label": "The table, with north at the top" },
    floor, explosions.scorches, movable, things, under, figures.element, explosions.flashes, over);
  const bar = html("span", { class: "map-scale" });
  const element = html("div", { class: "map" }, scenery, html("div", { class: "map-key" }, "↑ N", bar), action);
  const sheets = [scenery, action];
  let [built, ruins, road, laid, lit, inchesAPixel] = [null, null, null, null, {}, 0];

  const camera = createCamera(element, sheets, board, (pixel) => {
    const inches = (ROUND_NUMBERS.find((units) => units / scale / pixel >= 60) ?? scale) / scale;
    bar.textContent = lengthText(setting, inches);
    bar.style.width = `${inches / pixel}px`;
    const lettering = pixel > SMALL_MAP_PIXEL ? 0.82 * pixel : pixel;
    action.style.setProperty("--pixel", lettering);
    figures.rescale((inchesAPixel = pixel), lettering, [element.clientWidth * pixel, element.clientHeight * pixel]);
    highlight(lit);
    onScale?.(pixel);
  });
  element.append(camera.buttons);

  // What a click here would mean, which a hover shows. While there is a cursor, it is never a figure.
  function meaningOf(event) {
    if (!event.target.closest("svg")) return {};
    const drawnAt = camera.under(event);
    const [x, y] = flip(drawnAt);
    const figure = !lit.cursor && figures.pick(drawnAt, byTouch() ? FINGER : 0);
    if (figure || x < 0 || y < 0 || x > board.width || y > board.depth) return { figure };
    const marked = [...(lit.spots ?? []), ...figures.centres()];
    return { point: marked.find((spot) => gap(spot, [x, y]) < 0.2) ?? [x, y] };
  }
  function hover({ figure, point = null }) {
    element.title = figures.hover(figure);
    element.classList.toggle("on-figure", Boolean(figure));
    onHover?.(point);
  }
  element.addEventListener("click", (event) => {
    const { figure, point } = meaningOf(event);
    if (figure) onFigure?.(figure);
    else if (point) onPoint?.(point);
  });
  element.addEventListener("pointermove", (event) => byTouch() || hover(meaningOf(event)));
  element.addEventListener("pointerleave", () => hover({}));

  function highlight(wanted = {}) {
    const [below, above] = guides(setting, figures, (lit = wanted));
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
        shown.set(piece.name, { group: movable.appendChild(svg("g", { class: "map-prop", "data-prop": piece.name })), turn: facing });
      }
      const each = shown.get(piece.name);
      if (each.look !== (each.look = JSON.stringify(piece))) put(each.group, drawPiece(piece));
      each.turn += ((((facing - each.turn) % 360) + 540) % 360) - 180;
      each.group.style.transform = `translate(${at[0]}px, ${-at[1]}px) rotate(${each.turn - 90}deg)`;
    }
  }

  function placeTerrain(pieces, breaches) {
    const fallen = JSON.stringify(breaches);
    if (pieces === built && fallen === ruins) return;
    [built, ruins] = [pieces, fallen];
    const { axis, from, to } = street({ ...board, pieces }) ?? {};
    if (road !== (road = `${axis} ${from} ${to}`)) put(dust, ground({ ...board, pieces }));
    terrain.update(pieces, breaches);
  }

  // A sheet over the others that the camera moves with them. Drawing on it repaints nothing else.
  function addSheet() {
    sheets.push(svg("svg", { viewBox: action.getAttribute("viewBox") }));
    return element.insertBefore(sheets.at(-1), camera.buttons);
  }

  function update({ pieces = board.pieces, figures: all = [], markers = [], props = [], breaches = [], fuses = [], blasts, stakes } = {}) {
    const aims = stakes?.aims ?? [];
    if (blasts) explosions.update(blasts);
    placeTerrain(pieces, breaches);
    if (laid !== (laid = JSON.stringify([markers, fuses, aims]))) put(things, drawMarkers(markers, fuses, aims));
    placeProps(props);
    // A figure aboard a prop has a place of its own, and is not drawn behind a rider.
    figures.update(all.map((figure) => ({
      ...figure,
      carried_by: shown.has(figure.carried_by) ? null : figure.carried_by,
      bears: aims.some(({ bearer }) => bearer === figure.name),
    })), markers);
    highlight(lit);
  }

  update();
  const withinATap = (one, other) => gap(one, other) <= FINGER * inchesAPixel;
  return { element, update, highlight, withinATap, floor, addSheet, camera, pick: figures.pick };
}
