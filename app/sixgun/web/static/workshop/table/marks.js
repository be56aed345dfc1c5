// What the editor draws over the map: the grid, outlines, handles, mistakes and measures.
import { svg } from "../../dom.js";
import { lengthText } from "../../map.js";
import { between, disc, fill, flip, gap, pinned, placed, times, trace } from "../../map-shapes.js";
import { byTouch } from "../../typed/touch.js";
import { handlesOf } from "./handles.js";
import { footprintOf } from "./picking.js";
import { box, edges, outline } from "./shapes.js";
import { COMPASS, isMovable, radiusOf } from "./things.js";

const MOST_GRID_LINES = 100;
const SIGNS = { size: "", point: "", add: "M-3 0h6M0-3v6", turn: "M3.5 1.5A3.8 3.8 0 1 1 3-2.4M3.6-5v3h-3" };

/** @param {Point} size */
export function grid([wide, deep]) {
  const apart = Math.ceil(Math.max(wide, deep) / MOST_GRID_LINES);
  const lines = [
    times(wide / apart, (n) => `M${n * apart} 0v${-deep}`),
    times(deep / apart, (n) => `M0 ${-n * apart}h${wide}`),
  ];
  return fill(lines.flat().join(""), null, { class: "table-grid" });
}

/**
 * @param {Placed} thing
 * @param {string} name Its class.
 */
export function outlined(thing, name) {
  const shape = footprintOf(thing);
  const radius = radiusOf(thing) + 0.35;
  if (shape.at)
    return placed(
      flip(shape.at),
      0,
      svg("g", { class: "map-token" }, disc([0, 0], radius, null, { class: name })),
    );
  return fill(trace(outline(shape).map(flip), !shape.line), null, { class: name });
}

/**
 * @param {Editing} editing
 * @param {Placed} thing
 */
export function selectionMarks(editing, thing) {
  const handles = isMovable(thing) && !editing.tool ? handlesOf(editing, thing) : [];
  return [
    thing.sort !== "piece" && outlined(thing, "table-casing"),
    outlined(thing, "table-selected"),
    handles.map(({ sort, at, corner }) => {
      const isPicked = corner !== undefined && corner === editing.corner;
      const attributes = {
        class: `table-handle ${sort}${isPicked ? " picked" : ""}`,
        transform: `scale(${byTouch() ? 1.7 : 1})`,
      };
      const body =
        sort === "size" ? fill("M-5-5H5V5H-5Z", null) : disc([0, 0], sort === "turn" ? 8.5 : 6, null);
      return pinned(
        flip(at),
        svg("g", attributes, body, SIGNS[sort] && fill(SIGNS[sort], null, { class: "sign" })),
      );
    }),
  ];
}

/** @param {Placed} thing */
export function mistakeMark(thing) {
  const { x, y, deep } = box(footprintOf(thing));
  const sign = [disc([0, 0], 8, null), svg("text", { y: 4 }, "!")];
  return svg(
    "g",
    { "data-wrong": thing.label },
    outlined(thing, "table-wrong"),
    pinned(flip([x, y + deep]), svg("g", { class: "table-alarm", transform: "translate(-13 -13)" }, sign)),
  );
}

/**
 * Returns a shape's size, or which way it faces, in the rules' units.
 * @param {Editing} editing
 * @param {Shape} shape
 */
export function measuresOf({ layout }, shape) {
  const { rect, circle, polygon, line, facing } = shape;
  const [lengths, text] = [edges(shape).map((edge) => gap(...edge)), lengthText.bind(null, layout)];
  if (circle) return `${text(2 * circle[2])} across`;
  if (line) return `${text(lengths.reduce((sum, each) => sum + each, 0))} long`;
  if (rect || polygon?.length === 4) return `${text(lengths[0])} by ${text(lengths[1])}`;
  if (polygon) return `${text(box(shape).wide)} by ${text(box(shape).deep)}`;
  return facing === undefined ? "" : `facing ${COMPASS[facing / 45] ?? `${Math.round(facing)}°`}`;
}

/**
 * @param {Point} at
 * @param {string | Text} words
 */
export const note = (at, words, y = byTouch() ? -48 : -20) =>
  pinned(flip(at), svg("text", { class: "map-note table-note", y }, words));

/**
 * @param {Editing} editing
 * @param {Point} from
 * @param {Point} to
 */
export const ruler = ({ layout }, from, to) => [
  ["table-casing", "table-selected"].map((name) =>
    fill(trace([flip(from), flip(to)]), null, { class: name }),
  ),
  [from, to].map(dot),
  note(between(from, to, 0.5), lengthText(layout, gap(from, to)), -10),
];

/** @param {Point} at */
export const dot = (at) => pinned(flip(at), disc([0, 0], 4, null, { class: "table-dot" }));
