// The things that can be added to the table.
import { sideColour } from "../../map-sides.js";
import { menu } from "../forms/controls.js";
import { isOnOffer } from "../forms/names.js";
import { action } from "../parts.js";
import { h } from "../view.js";
import { titled } from "../words.js";
import { addBuilding, sidesWithNoArea } from "./edits.js";
import { useByKeys } from "./keys.js";
import { OPENING_KEYS } from "./shapes.js";
import { sidesOf } from "./things.js";
import { focusTable, toolButton } from "./toolbar.js";
import { deployTool, entryTool, figureTool, openingTool, terrainTool } from "./tools.js";

/** @type {Record<string, string>} */
const GOING = {
  loose: "slows a move",
  dense: "slows a move greatly",
  obstacle: "must be climbed over",
  blocks: "cannot be crossed",
  doors: "is entered by its doors",
};

/** @param {TerrainKind} kind */
const effectsOf = ({ cover, sight, movement }) =>
  [
    cover === "none" ? "No cover" : `${titled(cover)} cover`,
    sight !== "clear" && "blocks sight",
    GOING[movement],
  ]
    .filter(Boolean)
    .join("; ");

/**
 * @param {string} name
 * @param {View[]} buttons
 */
const row = (name, ...buttons) =>
  h("div", { role: "group", "aria-label": name }, h("b", null, name), h("div", null, buttons));

/** @param {Editing} editing */
export function palette(editing) {
  const { draft, layout, sections } = editing;
  const sides = sidesOf(draft.data);
  const building = (/** @type {Table} */ each) => {
    const add = () => {
      addBuilding(editing, each);
      focusTable();
    };
    return action(each.name, add, { "aria-label": `Add ${each.name}`, title: "Put it on the street" });
  };
  const figure = (/** @type {(typeof sides)[0]} */ side) => {
    const colour = h("i", { style: `background: ${sideColour({ sides }, side.name)}` });
    return toolButton(editing, [colour, side.name], figureTool(editing, side));
  };
  return h(
    "div",
    { class: "table-palette" },
    row("Buildings", layout.buildings.map(building)),
    row(
      "On walls",
      OPENING_KEYS.map((key) => toolButton(editing, titled(key), openingTool(editing, key))),
    ),
    row(
      "Terrain",
      Object.entries(layout.kinds).map(([name, kind]) =>
        toolButton(editing, titled(name), terrainTool(editing, name), effectsOf(kind)),
      ),
    ),
    sides.length > 0 && row("Figures", sides.map(figure), areaMenu(editing)),
    row(
      "Things",
      sections
        .filter(({ shapes, about }) => shapes.length && isOnOffer(draft, about["x-plugin"]))
        .map((each) =>
          toolButton(editing, titled(each.noun), entryTool(editing, each), each.about.description),
        ),
    ),
  );
}

/** @param {Editing} editing */
function areaMenu(editing) {
  const sides = sidesWithNoArea(editing);
  const offers = sides.map(({ index, name }) => ({ name: index, title: name }));
  const choose = (/** @type {{ name: Value } | undefined} */ offer) => {
    const side = sides.find(({ index }) => index === offer?.name);
    if (!side) return;
    useByKeys(editing, deployTool(editing, side));
    focusTable();
  };
  const attributes = { none: "Starting area…", "aria-label": "Draw a starting area" };
  return sides.length > 0 && menu(editing.draft, offers, choose, attributes);
}
