// One side: its name, its figures, and its own keys.
import { sideBadge } from "../../map-sides.js";
import { menu } from "../forms/controls.js";
import { append, changeAndSelect } from "../forms/editing.js";
import { control, field, form, idOf } from "../forms/form.js";
import { mistakeView } from "../forms/mending.js";
import { action, removeButton } from "../parts.js";
import { asList, isTable, isWithin, setAt } from "../paths.js";
import { editingOf } from "../table/editing.js";
import { duplicate } from "../table/edits.js";
import { beside } from "../table/places.js";
import { h } from "../view.js";
import { counted, normalise } from "../words.js";
import { figureForm } from "./figure-form.js";
import { figureInWords, nameOf, newFigure } from "./people.js";
import { arrival, dropArrival } from "./reserves.js";
import { foldingRow } from "./rows.js";

/**
 * @param {Draft} draft
 * @param {number} index
 * @param {Table[] | null | undefined} rostered The figures of its `roster`, if they are known.
 */
export function sideView(draft, index, rostered) {
  const path = ["sides", index];
  const side = draft.get(path);
  const name = nameOf(side) || `Side ${index + 1}`;
  if (!isTable(side)) return field(draft, path, { schema: {}, label: name, removable: true });
  const isAList = side.figures === undefined || Array.isArray(side.figures);
  const figures = isAList ? asList(side.figures) : [];
  const everyone = [...(rostered ?? []), ...figures];
  const isOwn = (/** @type {Mistake} */ { path: at }) =>
    at?.length === 2 || at?.[2] === "name" || (isAList && at?.length === 3 && at[2] === "figures");
  const isArrivalInAForm = figures.some(
    (figure, at) => figure.reserve === true && isWithin(draft.selection, [...path, "figures", at]),
  );
  const add = () =>
    changeAndSelect(draft, (data) =>
      append(data, [...path, "figures"], { ...newFigure(draft), at: spotAmong(draft, path) }),
    );
  return h(
    "section",
    { key: index, class: "sides-side", "aria-label": name, "data-place": idOf(path) },
    h(
      "header",
      null,
      sideBadge({ sides: draft.data.sides }, side.name),
      control(draft, [...path, "name"], { label: "Side's name", needed: [...path, "name"] }),
      h("small", null, counted(everyone.length, "figure")),
      removeButton(`the side ${name}`, () => removeSide(draft, index)),
    ),
    draft
      .mistakesIn(path)
      .filter(isOwn)
      .map((each) => mistakeView(draft, each)),
    rostered && rosterView(draft, path, rostered),
    h(
      "ul",
      { class: "sides-rows" },
      figures.map((_, at) => figureRow(draft, [...path, "figures", at])),
    ),
    !isAList && field(draft, [...path, "figures"]),
    !isArrivalInAForm && arrival(draft, side, everyone),
    h("div", { class: "sides-buttons" }, action("Add a figure", add)),
    ownKeys(draft, index),
  );
}

/**
 * Returns a place for a new figure beside one of its side, if the side has no area to set it out in.
 * @param {Draft} draft
 * @param {Path} side
 */
function spotAmong(draft, side) {
  const editing = editingOf(draft);
  const friend = editing.placed("figure").find(({ path, entry }) => isWithin(path, side) && entry.at);
  return friend && !draft.get(side).deploy ? beside(editing, friend).at : undefined;
}

/**
 * @param {Draft} draft
 * @param {number} index
 */
function removeSide(draft, index) {
  draft.select(null);
  draft.change((data) => {
    const [gone] = data.sides.splice(index, 1);
    if (data.sides.some((/** @type {Value} */ side) => side.name === gone.name)) return;
    for (const side of data.sides) dropAlly(side, gone.name);
    dropArrival(data, gone.name);
  });
}

/** @type {(side: Table, name: Value) => boolean} */
const hasAlly = (side, name) => asList(side.allies).map(normalise).includes(normalise(name));

/** @type {(side: Table, name: Value) => void} */
function dropAlly(side, name) {
  const rest = asList(side.allies).filter((ally) => normalise(ally) !== normalise(name));
  if (hasAlly(side, name)) setAt(side, ["allies"], rest.length ? rest : undefined);
}

/**
 * @param {Draft} draft
 * @param {Path} path
 */
function figureRow(draft, path) {
  const figure = draft.get(path);
  const others = asList(draft.data.sides)
    .map((side, name) => ({ name, title: isTable(side) ? nameOf(side) : "" }))
    .filter(({ name, title }) => title && name !== path[1]);
  const move = (/** @type {{ name: Value } | undefined} */ side) =>
    side &&
    changeAndSelect(draft, (data) => {
      setAt(data, path, undefined);
      return append(data, ["sides", side.name, "figures"], figure);
    });
  const body = () => [
    figureForm(draft, path),
    isTable(figure) &&
      h(
        "div",
        { class: "sides-buttons" },
        action("Duplicate", () => duplicate(editingOf(draft))),
        others.length > 0 &&
          menu(draft, others, move, { none: "Move to…", "aria-label": "Move to another side" }),
      ),
  ];
  return foldingRow(draft, path, {
    name: nameOf(figure) || "No name",
    detail: figureInWords(draft, figure),
    body,
  });
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Table[]} figures
 */
function rosterView(draft, path, figures) {
  const bringIn = () => {
    draft.select(null);
    draft.change((data) => {
      setAt(data, [...path, "figures"], [...figures, ...asList(draft.get([...path, "figures"]))]);
      setAt(data, [...path, "roster"], undefined);
    });
  };
  const row = (/** @type {Table} */ figure) =>
    h("li", null, h("b", null, figure.name), " ", h("span", null, figureInWords(draft, figure)));
  return h(
    "div",
    { key: "rostered", class: "sides-rostered" },
    h("ul", null, figures.map(row)),
    h("p", { class: "faded" }, `These are read from ${draft.get([...path, "roster"])}.`),
    action("Bring them in, to edit and place", bringIn),
  );
}

/**
 * The fold with a side's briefing, its allies, and the keys that hold for all its figures.
 * @param {Draft} draft
 * @param {number} index
 */
function ownKeys(draft, index) {
  const path = ["sides", index];
  const isInside = (/** @type {Path | null} */ at) =>
    isWithin(at, path) && at?.[2] !== undefined && !["name", "figures"].includes(String(at[2]));
  const [side, sides] = [draft.get(path), asList(draft.data.sides)];
  const isAlly = (/** @type {Table} */ other) => hasAlly(side, other.name) || hasAlly(other, side.name);
  const others = sides.filter((other) => other !== side && typeof other.name === "string");
  const hasTicks = !draft.mistakesIn([...path, "allies"]).length && typeof side.name === "string";
  const tick = (/** @type {Table} */ other) => {
    const onchange = () =>
      draft.change((data) => {
        if (!isAlly(other)) return append(data, [...path, "allies"], other.name);
        dropAlly(data.sides[index], other.name);
        return dropAlly(data.sides[sides.indexOf(other)], side.name);
      });
    return h(
      "label",
      null,
      h("input", { type: "checkbox", checked: isAlly(other), onchange }),
      `Allied with ${other.name}`,
    );
  };
  const allies = others.filter(isAlly).map(nameOf);
  const told = [
    allies.length && `allied with ${allies.join(", ")}`,
    side.neutral === true && "neutral",
  ].filter(Boolean);
  const isWrong = draft.report.mistakes.some(({ path: at }) => isInside(at));
  return h(
    "details",
    { class: "sides-keys", open: isInside(draft.selection) || undefined },
    h(
      "summary",
      null,
      "Briefing, allies and more",
      told.length > 0 && h("span", null, ` · ${told.join(", ")}`),
      isWrong && h("em", null, "to mend"),
    ),
    hasTicks && h("div", { class: "sides-ticks" }, others.map(tick)),
    form(draft, path, {
      always: ["neutral", "briefing"],
      omit: ["name", "figures", ...(hasTicks ? ["allies"] : []), ...("roster" in side ? [] : ["roster"])],
      fieldsOnly: true,
    }),
    h("p", { class: "faded" }, "What you add under More holds for each of its figures."),
  );
}
