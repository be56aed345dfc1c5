// The keys that work while the table has the focus.
import { shifted } from "../../map-shapes.js";
import { duplicate, movable, remove, reshape, turn } from "./edits.js";
import { confined, grown, moved, withPointMoved } from "./reshaping.js";
import { centre, outline } from "./shapes.js";
import { isPlaced, turnsFreely } from "./things.js";
import { rulerTool } from "./tools.js";

/** @type {Record<string, Point>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };
const [SMALL_TURN_DEGREES, STEPS_IN_A_STRIDE] = [15, 6];

export const KEYS = [
  ["N", "Select the next thing. With Shift, the one before"],
  ["Arrows", "Move it. With Shift, resize it"],
  ["R", "Turn it. With Shift, the other way"],
  ["T", "Turn it a little. With Shift, the other way"],
  ["P", "Select the next point of a line or an outline"],
  ["D", "Duplicate it"],
  ["Delete", "Delete it"],
  ["A", "Go to the things that can be added. Then the arrows move the cross, and Enter clicks"],
  ["M", "Measure with the ruler"],
  ["G", "Snap to the grid, or not"],
  ["Escape", "Stop, or select nothing"],
];

/**
 * Takes up a tool, with the keyboard's cross on the selected thing or in the middle of the table.
 * @param {Editing} editing
 * @param {TableTool} tool
 */
export function useByKeys(editing, tool) {
  const { selected, size } = editing;
  editing.use(tool);
  editing.cursor = editing.snapped(isPlaced(selected) ? centre(selected.shape) : [size[0] / 2, size[1] / 2]);
}

/**
 * @param {Editing} editing
 * @param {KeyboardEvent} event
 */
export function onKey(editing, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [key, way] = [event.key.toLowerCase(), event.shiftKey ? -1 : 1];
  const { tool, selected, draft } = editing;
  const actions = tool
    ? toolActions(editing, tool, event.shiftKey)
    : thingActions(editing, /** @type {1 | -1} */ (way));
  actions.g = () => (editing.snaps = !editing.snaps);
  actions.a = () =>
    /** @type {HTMLElement | null} */ (document.querySelector(".table-palette button"))?.focus();
  actions.escape = () => {
    if (tool) editing.use(null);
    else draft.select(selected && editing.corner !== undefined ? [...selected.path] : null);
  };
  if (!Object.hasOwn(actions, key)) return;
  event.preventDefault();
  actions[key]();
  draft.redraw();
}

/**
 * @param {number} inches
 * @param {(by: Point) => void} act
 */
const arrows = (inches, act) =>
  Object.fromEntries(
    Object.entries(ARROWS).map(([key, [x, y]]) => [key, () => act([x * inches, y * inches])]),
  );

/**
 * @param {Editing} editing
 * @param {TableTool} tool
 * @param {boolean} strides
 * @returns {Record<string, () => unknown>}
 */
function toolActions(editing, tool, strides) {
  const at = editing.cursor ?? editing.snapped([editing.size[0] / 2, editing.size[1] / 2]);
  const click = () => (editing.cursor ? tool.click(at) : tool.finish?.());
  const move = (/** @type {Point} */ by) => {
    editing.cursor = editing.snapped(shifted(at, by));
  };
  return { ...arrows(editing.step * (strides ? STEPS_IN_A_STRIDE : 1), move), enter: click, " ": click };
}

/**
 * @param {Editing} editing
 * @param {1 | -1} way -1 with Shift.
 * @returns {Record<string, () => unknown>}
 */
function thingActions(editing, way) {
  const { things, selected, corner, draft } = editing;
  /** @type {(index: number | undefined, count: number) => number} */
  const after = (index, count) => ((index ?? (way > 0 ? -1 : 0)) + way + count) % count;

  function nudge(/** @type {Point} */ by) {
    const thing = movable(editing);
    if (!thing) return;
    const { shape } = thing;
    if (way < 0) reshape(editing, thing, grown(shape, by));
    else if (corner === undefined) reshape(editing, thing, moved(shape, confined(shape, by, editing.size)));
    else reshape(editing, thing, withPointMoved(shape, corner, shifted(outline(shape)[corner], by)));
  }

  function nextPoint() {
    const points = selected?.shape?.line ?? selected?.shape?.polygon;
    if (points) editing.corner = after(corner, points.length);
  }

  return {
    ...arrows(editing.step, nudge),
    n: () =>
      things.length &&
      draft.select([...things[after(selected && things.indexOf(selected), things.length)].path]),
    r: () => turn(editing, way),
    t: () => turn(editing, way, isPlaced(selected) && turnsFreely(selected) ? SMALL_TURN_DEGREES : undefined),
    p: nextPoint,
    d: () => duplicate(editing),
    m: () => useByKeys(editing, rulerTool(editing)),
    delete: () => remove(editing),
    backspace: () => remove(editing),
  };
}
