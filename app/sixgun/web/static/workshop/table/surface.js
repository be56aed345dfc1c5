// The games' map, with the editor's own layers under its figures and over them.
import { html, svg } from "../../dom.js";
import { createMap } from "../../map.js";
import { flip } from "../../map-shapes.js";
import { byTouch, FINGER } from "../../typed/touch.js";
import { drawingOf, elementsOf, settingOf, stateOf } from "./drawing.js";
import { grid, mistakeMark, selectionMarks } from "./marks.js";
import { thingAt } from "./picking.js";
import { centre } from "./shapes.js";
import { isPlaced } from "./things.js";

/** @typedef {ReturnType<typeof createSurface>} Surface */

/** A group of the drawing that is drawn again only when what it shows has changed. */
function layer(/** @type {string} */ name) {
  const element = svg("g", { class: name });
  let shown = "";
  /** @type {(what: unknown, draw: () => Child) => void} */
  const show = (what, draw) => {
    const look = JSON.stringify(what ?? null);
    if (look !== shown) element.replaceChildren(svg("g", null, draw()));
    shown = look;
  };
  return { element, show };
}

/** @param {Editing} editing */
export function createSurface(editing) {
  const [lines, shading, areas, mistakes, marks] = ["lines", "shading", "areas", "mistakes", "marks"].map(
    (name) => layer(`table-${name}`),
  );
  const [overlay, sketched] = [svg("g"), svg("g", { class: "table-sketch" })];
  const frame = html("div", {
    class: "table-frame",
    tabindex: 0,
    role: "application",
    "aria-label": "Table editor",
  });
  /** @type {GameMap | undefined} */ let map;
  /** @type {Thing[] | undefined} */ let shown;
  /** @type {Point | undefined} Where the tool was last pointed. */ let pointed;
  /** @type {Element[]} */ let lifted = [];
  let [madeFor, revealed, wasPointedAt] = ["", "", false];

  function makeMap() {
    const onScale = (/** @type {number} */ pixel) => {
      editing.pixel = pixel;
      sheet.style.setProperty("--pixel", String(pixel));
      drawMarks();
    };
    const made = createMap(settingOf(editing), { onScale });
    const sheet = made.addSheet();
    sheet.classList.add("table-sheet");
    sheet.append(mistakes.element, sketched, marks.element);
    made.floor.append(lines.element, shading.element, overlay, areas.element);
    frame.replaceChildren(made.element);
    return made;
  }

  function drawMarks() {
    const { selected, tool, corner, pixel, size } = editing;
    const thing = isPlaced(selected) && !lifted.length ? selected : undefined;
    const { shape, prop, fixed } = thing ?? {};
    marks.show(
      [shape, prop, fixed, thing?.sort, !tool, corner, pixel, size, byTouch()],
      () => thing && selectionMarks(editing, thing),
    );
  }

  function draw() {
    const { draft, things, selected, snaps, size } = editing;
    const setting = JSON.stringify(settingOf(editing));
    // A tool may belong to a side that is gone.
    if (map && setting !== madeFor) editing.use(null);
    if (!map || setting !== madeFor) [map, madeFor, shown] = [makeMap(), setting, undefined];
    if (things !== shown) map.update(stateOf(editing));
    shown = things;
    const deploys = editing.placed("deploy");
    const wrong = things.filter(isPlaced).filter(({ path }) => draft.mistakesIn(path).length);
    lines.show([snaps, size], () => snaps && grid(size));
    areas.show([setting, deploys], () => deploys.map((each) => drawingOf(editing, each)));
    mistakes.show(wrong, () => wrong.map(mistakeMark));
    drawMarks();
    if (!lifted.length) point(editing.cursor ?? pointed);
    const wanted = editing.cursor ?? (isPlaced(selected) && centre(selected.shape));
    const isInHand = wasPointedAt || lifted.length > 0;
    if (wanted && String(wanted) !== revealed && !isInHand) map.camera.reveal(flip(wanted));
    [revealed, wasPointedAt] = [String(wanted), false];
    frame.classList.toggle("drawing", editing.tool !== null);
  }

  /** @param {Child} drawing */
  function sketch(drawing) {
    if (drawing || sketched.firstChild)
      sketched.replaceChildren(...(drawing ? [svg("g", null, drawing)] : []));
  }

  /**
   * Shows what the tool would do at a point.
   * @param {Point} [to]
   * @param {Point} [from] Where a drag began.
   */
  function point(to, from) {
    pointed = editing.tool ? to : undefined;
    const cross =
      editing.cursor &&
      svg("path", { class: "table-selected", d: `M${flip(editing.cursor)}m-.5 0h1m-.5-.5v1` });
    sketch(pointed && [editing.tool?.sketch(pointed, from), cross]);
  }

  /**
   * Dims a thing that is being dragged, and returns a copy of its drawing.
   * @param {Placed} thing
   */
  function lift(thing) {
    lifted = elementsOf(editing, frame, thing);
    const copy = svg("g", null, lifted[0].cloneNode(true));
    copy.style.setProperty("--grown", getComputedStyle(lifted[0]).getPropertyValue("--grown"));
    for (const each of lifted) each.classList.add("table-lifted");
    drawMarks();
    return copy;
  }

  function putDown() {
    for (const each of lifted) each.classList.remove("table-lifted");
    [lifted, wasPointedAt] = [[], true];
    sketch(null);
  }

  return {
    frame,
    shading,
    overlay,
    draw,
    sketch,
    point,
    lift,
    putDown,
    /** @param {MouseEvent} event */
    under: (event) => flip(map?.camera.under(event) ?? [0, 0]),
    /** @param {Point} at */
    thingAt: (at) => thingAt(editing, at, map?.pick(flip(at), byTouch() ? FINGER : 0) ?? null),
  };
}
