// The row of buttons over the map. While a tool is in use, it says what to do.
import { h } from "../view.js";
import { duplicate, isWritten, remove, turn } from "./edits.js";
import { useByKeys } from "./keys.js";
import { measuresOf } from "./marks.js";
import { centre, rounded } from "./shapes.js";
import { isMovable, isPlaced, usualTurn } from "./things.js";
import { rulerTool } from "./tools.js";

/** @type {Record<ShapeKey, string>} */
const SHAPES = { rect: "Rectangle", circle: "Circle", polygon: "Outline", line: "Line", at: "Point" };

/** Gives the focus to the table, so that its keys work. */
export const focusTable = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(".table-frame"))?.focus({ preventScroll: true });

/**
 * A button that takes up a tool, or puts it down.
 * @param {Editing} editing
 * @param {View} words
 * @param {TableTool} tool
 * @param {string} [title]
 */
export function toolButton(editing, words, tool, title) {
  const isInUse = editing.tool?.name === tool.name;
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (isInUse) return editing.use(null);
    if (event.detail) editing.use(tool);
    else useByKeys(editing, tool);
    focusTable();
  };
  return h(
    "button",
    { type: "button", onclick, title, "aria-label": tool.name, "aria-pressed": String(isInUse) },
    words,
  );
}

/** @param {Editing} editing */
export function toolbar(editing) {
  const { tool, draft } = editing;
  /** @type {Button} */
  const button = (words, act, more) =>
    h(
      "button",
      {
        type: "button",
        key: words,
        ...more,
        onclick(/** @type {MouseEvent} */ event) {
          act();
          if (event.detail || tool) focusTable();
          draft.redraw();
        },
      },
      words,
    );
  const snap = button("Snap", () => (editing.snaps = !editing.snaps), {
    "aria-label": "Snap to the grid",
    "aria-pressed": String(editing.snaps),
    title: "Snap to the grid (G)",
  });
  const rest = tool ? toolControls(editing, tool, button) : usualControls(editing, button);
  return h("div", { class: "table-toolbar", role: "group", "aria-label": "Table tools" }, snap, rest);
}

/** @typedef {(words: string, act: () => unknown, more?: Table) => View} Button */

/**
 * @param {Editing} editing
 * @param {TableTool} tool
 * @param {Button} button
 */
function toolControls(editing, tool, button) {
  const shapes = tool.shapes && tool.shapes.length > 1 ? tool.shapes : [];
  const done = () => {
    tool.finish?.();
    editing.use(null);
  };
  return [
    h("span", { role: "status" }, h("b", null, `${tool.name}. `), tool.hint()),
    shapes.map((key) =>
      button(SHAPES[key], () => (tool.shape = key), { "aria-pressed": String(tool.shape === key) }),
    ),
    button("Done", done, { class: "primary" }),
  ];
}

/**
 * @param {Editing} editing
 * @param {Button} button
 */
function usualControls(editing, button) {
  const { selected, corner } = editing;
  /** @type {(words: string, shading: "sight" | "cover", title: string) => View} */
  const shade = (words, shading, title) =>
    button(words, () => (editing.shading = editing.shading === shading ? null : shading), {
      title,
      "aria-pressed": String(editing.shading === shading),
    });
  const canTurn = isMovable(selected) && usualTurn(selected) > 0;
  return [
    toolButton(editing, "Ruler", rulerTool(editing), "Measure (M)"),
    shade("Sight", "sight", "Shade what the selected figure sees"),
    shade("Cover", "cover", "Shade the places from which the selected figure has cover"),
    h("span", { role: "status" }, selected && [h("b", null, selected.label), whereabouts(editing, selected)]),
    button("Turn", () => turn(editing, 1), { disabled: !canTurn, title: "Turn (R)" }),
    button("Duplicate", () => duplicate(editing), {
      disabled: !isWritten(selected) || selected.sort === "deploy",
      title: "Duplicate (D)",
    }),
    button(corner === undefined ? "Delete" : "Delete point", () => remove(editing), {
      disabled: !isWritten(selected),
    }),
  ];
}

/**
 * @param {Editing} editing
 * @param {Thing} thing
 */
function whereabouts(editing, thing) {
  if (!isPlaced(thing)) return " is not on the table";
  const place = centre(thing.shape).map((each) => rounded(each * editing.layout.scale, 0.1));
  return ` ${[measuresOf(editing, thing.shape), `at ${place.join(", ")}`].filter(Boolean).join(", ")}`;
}
