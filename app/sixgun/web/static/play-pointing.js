// Giving a point: by a click, by a tap to see it and a tap to confirm it, by the arrow keys and Enter, or from a list of places.
import { html } from "./dom.js";
import { lengthText } from "./map.js";
import { button, distance, number, prompt } from "./parts.js";
import { byTouch } from "./typed/touch.js";

const ARROWS = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

// `wanted` has `words` and `done(point)`, and may have a `figure`, its `reach`, a blast's `radius`, an `option` and a `cursor`.
export async function startPointing(table, wanted) {
  const { width, depth } = table.setting.board;
  const from = table.figure(wanted.figure)?.at;
  const pointer = { ...wanted, from, spots: [], cursor: wanted.cursor ?? from ?? [width / 2, depth / 2] };
  table.show({ pointer, selected: null }, ".prompt");
  if (wanted.cursor) (byTouch() ? tryOut : onHover)(table, wanted.cursor);
  const found = pointer.option != null && (await table.link.look("places", { option: pointer.option }));
  if (!found || table.ui.pointer !== pointer) return;
  pointer.spots = found.spots;
  table.show({});
}

async function onHover(table, point) {
  const { pointer } = table.ui;
  if (!point || !pointer) return;
  pointer.cursor = point;
  pointer.moved = true;
  table.light();
  const current = () => table.ui.pointer === pointer && pointer.cursor === point;
  const way =
    pointer.option == null
      ? { allowed: true }
      : await table.link.look("way", { option: pointer.option, point }, current);
  if (table.ui.pointer !== pointer || (byTouch() && !current())) return;
  if (way && pointer.from) {
    const label = lengthText(table.setting, way.length ?? distance(pointer.from, point));
    pointer.route = { points: way.points ?? [pointer.from, point], label, allowed: way.allowed };
  }
  if (way) Object.assign(pointer, { allowed: way.allowed, blocked: way.blocked, lands: way.lands });
  showChoice(table);
  table.light();
}

// The panel is changed in place, so that a list stays where it is under the finger.
function showChoice(table) {
  const { pointer } = table.ui;
  pointer.readout.textContent = readout(table, pointer);
  pointer.confirm.disabled = !isTried(pointer) || pointer.allowed === false;
  pointer.places.forEach((place, n) => place.classList.toggle("tried", pointer.spots[n].at === pointer.tried));
}

// A finger cannot hover, so its first tap only shows what the point would mean.
function tryOut(table, point) {
  Object.assign(table.ui.pointer, { tried: point, cursor: point, route: null, lands: null, allowed: null });
  showChoice(table);
  onHover(table, point);
}

const isTried = ({ tried, cursor }) => tried === cursor;

function give(table, point, again) {
  const { pointer } = table.ui;
  if (!byTouch()) pointer.done(point);
  else if (isTried(pointer) && again) pointer.done(pointer.cursor);
  else tryOut(table, point);
}

function readout({ setting }, { from, cursor, route, allowed, blocked, lands, reach, radius }) {
  const length = (inches) => lengthText(setting, inches);
  const [east, north] = cursor.map(length);
  const far =
    allowed === false
      ? ["not allowed"]
      : [
          route && (blocked ? `blocked after ${route.label}` : `${route.label} away`),
          from && lands && distance(lands, cursor) > 0.1 && `comes down ${length(distance(from, lands))} away`,
          reach && `reach ${length(reach)}`,
          radius && `blast ${length(radius)}`,
        ];
  return [`At ${east}, ${north}`, ...far].filter(Boolean).join(" · ");
}

function panel(table) {
  const { pointer } = table.ui;
  const places = pointer.spots.map(({ at, label }) => {
    const words = label.startsWith("Here") ? label : label.replace(/ \(at [^()]*\)$/, "");
    const preview = () => byTouch() || onHover(table, at);
    const more = {
      type: "button",
      class: "option place",
      onfocus: preview,
      onpointermove: () => pointer.cursor === at || preview(),
    };
    return html(
      "button",
      { ...more, onclick: () => give(table, at, pointer.cursor === at) },
      html("span", { class: "words" }, words),
    );
  });
  number(places);
  const confirm = button("Confirm", () => pointer.done(pointer.cursor), { class: "primary corner", hidden: !byTouch() });
  Object.assign(pointer, { places, confirm, readout: html("p", { class: "readout", role: "status" }) });
  showChoice(table);
  const how = byTouch()
    ? "Tap the map or a place to see it, and again to confirm."
    : "Click the map, or use the arrow keys and Enter.";
  return html(
    "div",
    { class: "pointing" },
    confirm,
    button("Back", () => table.back(), { class: "corner", title: "Escape" }),
    prompt(pointer.figure && !pointer.words.includes(pointer.figure) && `${pointer.figure}: `, pointer.words),
    html("p", { class: "faded" }, how),
    pointer.readout,
    html("div", { class: "options" }, places),
  );
}

function highlights({ ui: { pointer } }) {
  const { figure, from, reach, route, spots, cursor, moved, radius, lands, allowed } = pointer;
  return {
    active: figure,
    reach: from && reach ? { at: from, inches: reach } : null,
    route,
    blast: radius && moved && allowed !== false && { at: lands ?? cursor, radius },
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

const onPoint = (table, point) => give(table, point, table.map.withinATap(point, table.ui.pointer.cursor));
const onFigure = (table, name) => table.figure(name).at && onPoint(table, table.figure(name).at);

export const pointing = { panel, highlights, onFigure, onPoint, onHover, onKey };
