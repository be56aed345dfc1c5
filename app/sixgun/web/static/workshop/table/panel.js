// The Table tab: what can be added, and the form of what is selected.
import { field, form } from "../forms/form.js";
import { action, typedIn } from "../parts.js";
import { isWithin } from "../paths.js";
import { figureForm } from "../sides/figure-form.js";
import { THINGS } from "../sides/things.js";
import { h } from "../view.js";
import { hasWalls } from "./editing.js";
import { bringOn, followTheEdges, hasRoofOver, isOffTheTable, isWritten } from "./edits.js";
import { KEYS } from "./keys.js";
import { palette } from "./palette.js";
import { OPENING_KEYS, SHAPE_KEYS } from "./shapes.js";

/** @type {string[]} */
const MEASURES = [...SHAPE_KEYS, ...OPENING_KEYS];
/** @type {[string, Thing["sort"]][]} */
const GROUPS = [
  ["Terrain", "piece"],
  ["Figures", "figure"],
  ["Things", "entry"],
  ["Starting areas", "deploy"],
];

/**
 * @param {Editing} editing
 * @returns {Panel}
 */
export const tablePanel = (editing) => ({
  view() {
    const { selected, hasTable } = editing;
    if (!hasTable && !selected)
      return h("p", null, "Give the scenario a table, to put terrain and figures on it.");
    return [
      hasTable && palette(editing),
      chooser(editing),
      h(
        "div",
        { key: JSON.stringify(selected?.path), class: "table-form" },
        selected ? thingForm(editing, selected) : tableForm(editing),
      ),
      h(
        "details",
        { class: "table-keys" },
        h("summary", null, "Keys"),
        h(
          "dl",
          null,
          KEYS.map(([key, words]) => [h("dt", null, key), h("dd", null, words)]),
        ),
      ),
    ];
  },
  claims(path) {
    if (path[0] === "table" || path[0] === "terrain") return true;
    const thing = editing.things.find((each) => isWithin(path, each.path));
    const key = thing && path[thing.path.length];
    if (!thing || key === undefined) return thing !== undefined && thing.sort !== "figure";
    return thing.sort === "deploy" || [...MEASURES, "facing", "roof"].includes(String(key));
  },
});

/** @param {Editing} editing A menu of everything on the table. */
function chooser({ things, selected, draft }) {
  const options = things.map((thing, index) => ({
    thing,
    view: h("option", { key: index, value: index }, thing.label),
  }));
  const group = (/** @type {[string, Thing["sort"]]} */ [label, sort]) => {
    const own = options.filter(({ thing }) => thing.sort === sort).map(({ view }) => view);
    return own.length > 0 && h("optgroup", { key: label, label }, own);
  };
  const onchange = (/** @type {Event} */ event) =>
    draft.select(typedIn(event) ? [...things[Number(typedIn(event))].path] : null);
  return h(
    "select",
    {
      class: "table-chooser",
      "aria-label": "Selected",
      value: selected ? things.indexOf(selected) : "",
      onchange,
    },
    h("option", { value: "" }, "The table itself"),
    GROUPS.map(group),
  );
}

/** @param {Editing} editing */
function tableForm(editing) {
  const { draft } = editing;
  return [
    form(draft, ["table"], { also: (data) => followTheEdges(editing, data) }),
    draft.data.terrain !== undefined && strayMistakes(draft),
    action("Play on a real table, with no map", () => draft.set(["table"], undefined)),
  ];
}

/**
 * Returns fields for what stands where terrain should, but is no piece.
 * @param {Draft} draft
 */
function strayMistakes(draft) {
  const { terrain } = draft.data;
  if (!Array.isArray(terrain)) return field(draft, ["terrain"], { schema: {}, removable: true });
  return terrain.map(
    (each, index) =>
      (typeof each !== "object" || Array.isArray(each)) &&
      field(draft, ["terrain", index], { schema: {}, label: `Piece ${index + 1}`, removable: true }),
  );
}

/**
 * @param {Editing} editing
 * @param {Thing} thing
 */
function thingForm(editing, thing) {
  const { draft } = editing;
  const { sort, path, entry, shape, fixed } = thing;
  const notes = [
    fixed && h("p", { class: "faded" }, fixed),
    !fixed && isOffTheTable(editing, thing) && action("Put it on the table", () => bringOn(editing, thing)),
  ];
  if (!isWritten(thing)) return notes;
  if (sort === "deploy") return [notes, field(draft, path)];
  if (sort === "figure") return [notes, !fixed && standing(editing, thing), figureForm(draft, path)];
  const own = sort === "entry" && THINGS[path[0]]?.form?.(draft, path);
  if (own) return [notes, own];
  const always =
    sort === "piece" && hasWalls(editing.kindOf(entry)) ? ["name", "kind", "material", "height"] : ["name"];
  const measures = MEASURES.filter((key) => entry[key] !== undefined);
  const isWrong = measures.some((key) => draft.mistakesIn([...path, key]).length);
  return [
    notes,
    form(draft, path, { always, omit: MEASURES }),
    measures.length > 0 &&
      h(
        "details",
        { open: isWrong || !shape },
        h("summary", null, "Exact measures"),
        measures.map((key) => field(draft, [...path, key], { removable: true })),
      ),
  ];
}

/**
 * Returns the buttons that put a figure on a roof, and that leave its place to its side.
 * @param {Editing} editing
 * @param {Thing} figure
 */
function standing(editing, { path, entry, shape }) {
  const put = (/** @type {Table} */ keys) => () => editing.draft.set(path, { ...entry, ...keys });
  const isUnderARoof = shape?.at && hasRoofOver(editing, shape.at);
  return h(
    "p",
    { class: "table-standing" },
    entry.at === undefined
      ? h("span", { class: "faded" }, "Set out with its side. Drag it to give it a place of its own.")
      : action("Set out with its side", put({ at: undefined, roof: undefined })),
    entry.roof
      ? action("Bring down from the roof", put({ roof: undefined }))
      : isUnderARoof && action("Put on the roof", put({ at: shape.at, roof: true })),
  );
}
