// The state that the table editor's parts share.
import { isTable, isWithin } from "../paths.js";
import { normalise } from "../words.js";
import { roundedPoint } from "./shapes.js";
import { isPlaced, sectionsOf, textOf, thingsOf } from "./things.js";

/** @type {Point} */
export const USUAL_SIZE = [36, 24];
const [GRID_INCHES, FINE_INCHES] = [0.5, 0.05];

/** @type {TerrainKind} */
const UNKNOWN_KIND = {
  kinds: [],
  sight: "clear",
  movement: "open",
  cover: "none",
  usual: { shape: "rect", size: [4, 3] },
};

export class Editing {
  /** @type {{ data?: Table, layout?: Layout, things: Thing[] }} */
  #found = { things: [] };
  /** @type {{ path: Path, index: number } | null} */
  #corner = null;

  /** @type {Layout} The server's latest, which may be behind the draft. */
  layout = { units: "inches", scale: 1, kinds: {}, buildings: [], figures: [], props: [], inherited: {} };
  /** @type {TableTool | null} */
  tool = null;
  /** @type {Point | null} Where the keyboard would use the tool. */
  cursor = null;
  /** @type {"sight" | "cover" | null} What is shaded for the selected figure. */
  shading = null;
  snaps = true;
  /** How many inches a pixel covers. */
  pixel = 0.04;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.sections = sectionsOf(draft);
  }

  get hasTable() {
    return this.draft.data.table !== undefined;
  }

  /** @returns {Point} The table's width and depth, or the nearest that a table can have. */
  get size() {
    const { table } = this.draft.data;
    const side = (/** @type {"width" | "depth"} */ key, /** @type {number} */ usual) => {
      const { minimum = 1, maximum = usual } = this.draft.schema.properties?.table.properties?.[key] ?? {};
      const given = isTable(table) ? table[key] : undefined;
      return typeof given === "number" ? Math.max(minimum, Math.min(maximum, given)) : usual;
    };
    return [side("width", USUAL_SIZE[0]), side("depth", USUAL_SIZE[1])];
  }

  /** It is the same list until the data or the layout changes. */
  get things() {
    const [{ data }, { layout }] = [this.draft, this];
    if (this.#found.data !== data || this.#found.layout !== layout) {
      this.#found = { data, layout, things: thingsOf(this, data) };
    }
    return this.#found.things;
  }

  /** @param {Thing["sort"][]} sorts */
  placed(...sorts) {
    return this.things.filter(isPlaced).filter(({ sort }) => sorts.includes(sort));
  }

  get selected() {
    const { selection } = this.draft;
    return selection ? this.things.find(({ path }) => isWithin(selection, path)) : undefined;
  }

  /** The index of the selected line's or polygon's point that the keys act on, if any. */
  get corner() {
    const { line, polygon } = this.selected?.shape ?? {};
    const index = this.#corner?.path === this.draft.selection ? this.#corner?.index : undefined;
    return index !== undefined && (line ?? polygon)?.[index] ? index : undefined;
  }

  set corner(index) {
    const path = this.draft.selection;
    this.#corner = index === undefined || !path ? null : { path, index };
    this.draft.redraw();
  }

  /** The inches that places are rounded to. */
  get step() {
    return this.snaps ? GRID_INCHES : FINE_INCHES;
  }

  /**
   * Returns the nearest point of the grid that is on the table.
   * @param {Point} point
   * @returns {Point}
   */
  snapped(point) {
    const [[x, y], [wide, deep]] = [roundedPoint(point, this.step), this.size];
    return [Math.max(0, Math.min(wide, x)), Math.max(0, Math.min(deep, y))];
  }

  /** @param {Table} piece */
  kindOf(piece) {
    const [name, { kinds }] = [normalise(textOf(piece.kind)), this.layout];
    return Object.hasOwn(kinds, name) ? kinds[name] : UNKNOWN_KIND;
  }

  /** @param {TableTool | null} tool */
  use(tool) {
    this.tool = tool;
    this.cursor = null;
    this.draft.redraw();
  }
}

/** @type {WeakMap<Draft, Editing>} */
const editings = new WeakMap();

/** @param {Draft} draft Returns the one `Editing` of its table, which the other tabs also ask. */
export function editingOf(draft) {
  const editing = editings.get(draft) ?? new Editing(draft);
  editings.set(draft, editing);
  return editing;
}

/** @param {TerrainKind} kind */
export const hasWalls = ({ sight, movement }) => sight === "walls" || movement === "doors";
