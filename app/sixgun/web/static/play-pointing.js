// Giving a point: by a click, by the arrow keys and Enter, or from a list of places.
import { html } from "./dom.js";
import { lengthText } from "./map.js";
import { button, distance, number, prompt } from "./parts.js";

const ARROWS = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

// `wanted` has `words` and `done(point)`, and may have a `figure`, its `reach`, an `option` and a `cursor`.
export async function startPointing(table, wanted) {
  const { width, depth } = table.setting.board;
  const from = table.figure(wanted.figure)?.at;
  const pointer = { ...wanted, from, spots: [], cursor: wanted.cursor ?? from ?? [width / 2, depth / 2] };
  table.show({ pointer, selected: null }, ".prompt");
  if (wanted.cursor) onHover(table, wanted.cursor);
  const found = pointer.option != null && (await table.link.look("places", { option: pointer.option }));
  if (!found || table.ui.pointer !== pointer) return;
  pointer.spots = found.spots;
  table.show({});
}

async function onHover(table, point) {
  const { pointer } = table.ui;
  if (!point || !pointer) return;
  pointer.cursor = point;
  table.light();
  const current = () => table.ui.pointer === pointer && pointer.cursor === point;
  const way =
    pointer.option == null
      ? { allowed: true }
      : await table.link.look("way", { option: pointer.option, point }, current);
  if (table.ui.pointer !== pointer) return;
  if (way && pointer.from) {
    const label = lengthText(table.setting, way.length ?? distance(pointer.from, point));
    pointer.route = { points: way.points ?? [pointer.from, point], label, allowed: way.allowed };
  }
  if (way) pointer.allowed = way.allowed;
  pointer.readout.textContent = readout(table, pointer);
  table.light();
}

function readout({ setting }, { cursor, route, allowed, reach }) {
  const [east, north] = cursor.map((inches) => lengthText(setting, inches));
  const far =
    allowed === false
      ? ["not allowed"]
      : [route && `${route.label} away`, reach && `reach ${lengthText(setting, reach)}`];
  return [`At ${east}, ${north}`, ...far].filter(Boolean).join(" · ");
}

function panel(table) {
  const { pointer } = table.ui;
  const places = pointer.spots.map(({ at, label }) => {
    const words = label.startsWith("Here") ? label : label.replace(/ \(at [^()]*\)$/, "");
    const preview = () => onHover(table, at);
    const more = {
      type: "button",
      class: "option place",
      onfocus: preview,
      onpointermove: () => pointer.cursor === at || preview(),
    };
    return html(
      "button",
      { ...more, onclick: () => pointer.done(at) },
      html("span", { class: "words" }, words),
    );
  });
  number(places);
  pointer.readout = html("p", { class: "readout", role: "status" }, readout(table, pointer));
  return html(
    "div",
    { class: "pointing" },
    button("Back", () => table.back(), { class: "corner", title: "Escape" }),
    prompt(pointer.figure && !pointer.words.includes(pointer.figure) && `${pointer.figure}: `, pointer.words),
    html("p", { class: "faded" }, "Click the map, or use the arrow keys and Enter."),
    pointer.readout,
    html("div", { class: "options" }, places),
  );
}

function highlights({ ui: { pointer } }) {
  const { figure, from, reach, route, spots, cursor } = pointer;
  return {
    active: figure,
    reach: from && reach ? { at: from, inches: reach } : null,
    route,
    spots: spots.map(({ at }) => at),
    cursor,
  };
}

function onKey(table, { key, shiftKey, target }) {
  const [{ pointer }, { width, depth }] = [table.ui, table.setting.board];
  if (key === "Enter" && !target.closest("button, a, summary, [data-figure]")) {
    pointer.done(pointer.cursor);
    return true;
  }
  if (!Object.hasOwn(ARROWS, key)) return false;
  const moved = (most, axis) =>
    Math.min(most, Math.max(0, pointer.cursor[axis] + ARROWS[key][axis] * (shiftKey ? 0.25 : 1)));
  table.focus(".prompt");
  onHover(table, [width, depth].map(moved));
  return true;
}

const onPoint = (table, point) => table.ui.pointer.done(point);
const onFigure = (table, name) => table.figure(name).at && onPoint(table, table.figure(name).at);

export const pointing = { panel, highlights, onFigure, onPoint, onHover, onKey };
