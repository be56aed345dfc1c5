// The tools that add to the table, and the ruler. A pointer and the keyboard use them alike.
import { notify } from "../../dom.js";
import { gap } from "../../map-shapes.js";
import { asList, same } from "../paths.js";
import { newFigure } from "../sides/people.js";
import { addEntry } from "../sides/things.js";
import { titled } from "../words.js";
import { drawingOf } from "./drawing.js";
import { hasWalls } from "./editing.js";
import { add } from "./edits.js";
import { reachOf } from "./handles.js";
import { dot, measuresOf, note, ruler } from "./marks.js";
import { least } from "./picking.js";
import { confined, LEAST_INCHES, moved } from "./reshaping.js";
import { areNear, isPoint, nearestOn, rectRound, rounded, roundedPoint } from "./shapes.js";
import { heightOf, PIECE_KEYS } from "./things.js";

const [ROOF_INCHES, OPENING_INCHES] = [3, 0.6];

/** @type {Record<ShapeKey, string>} */
const HINTS = {
  at: "Click where it goes.",
  rect: "Click where it goes, or drag from corner to corner.",
  circle: "Click where it goes, or drag out from its middle.",
  line: "Drag a length, or click each point, and the last one again.",
  polygon: "Click each corner, and the last one again.",
};

/**
 * A tool that draws one shape.
 * @param {Editing} editing
 * @param {object} what
 * @param {string} what.name
 * @param {ShapeKey[]} what.shapes The first is the usual one.
 * @param {Point} [what.size] The width and depth of what a click puts down.
 * @param {(shape: Shape) => Child} what.draw
 * @param {(shape: Shape) => void} what.keep
 * @returns {TableTool}
 */
function shapeTool(editing, { name, shapes, size: [wide, deep] = [6, 4], draw, keep }) {
  /** @type {Point[]} */
  let points = [];
  const isByPoints = () => tool.shape === "line" || tool.shape === "polygon";
  const end = (/** @type {Shape} */ shape) => {
    editing.use(null);
    keep(shape);
  };

  /** @type {(to: Point, from?: Point) => Shape} */
  function shapeFor(pointer, start) {
    const [to, from] = [editing.snapped(pointer), editing.snapped(start ?? pointer)];
    const all = [...points, from, to].filter((each, n, list) => !same(each, list[n - 1]));
    if (tool.shape === "at") return { at: to };
    if (isByPoints()) return tool.shape === "polygon" && all.length > 2 ? { polygon: all } : { line: all };
    if (tool.shape === "circle")
      return { circle: [...from, rounded(gap(from, to), editing.step / 2) || wide / 2] };
    const [x, y, across, up] = rectRound([from, to]);
    if (across || up) return { rect: [x, y, Math.max(LEAST_INCHES, across), Math.max(LEAST_INCHES, up)] };
    return { rect: [...editing.snapped([x - wide / 2, y - deep / 2]), wide, deep] };
  }

  /** @type {TableTool} */
  const tool = {
    name,
    shapes,
    shape: shapes[0],
    hint: () => HINTS[tool.shape ?? "at"],
    click(point) {
      const at = editing.snapped(point);
      const isOn = (/** @type {Point | undefined} */ other) =>
        other !== undefined && (same(other, at) || (!editing.cursor && gap(other, point) < reachOf(editing)));
      if (!isByPoints()) return end(shapeFor(point));
      if (isOn(points.at(-1))) return tool.finish?.();
      const closes = points.length > 2 && isOn(points[0]);
      if (!closes || tool.shape === "line") points = [...points, closes ? points[0] : at];
      if (closes) tool.finish?.();
    },
    drag(from, to) {
      const shape = shapeFor(to, from);
      const isWhole = !isByPoints() || (tool.shape === "line" && !points.length && shape.line?.length === 2);
      if (isWhole) end(shape);
      else points = shape.line ?? shape.polygon ?? [];
    },
    sketch(to, from) {
      const shape = shapeFor(to, from);
      if (shape.line?.length === 1) return dot(shape.line[0]);
      return [draw(shape), isByPoints() && points.map(dot), note(to, measuresOf(editing, shape))];
    },
    finish() {
      if (!isByPoints() || !points.length) return;
      if (points.length >= (tool.shape === "line" ? 2 : 3)) return end({ [tool.shape ?? "line"]: points });
      const [x, y] = points[0];
      /** @type {Shape} */
      const usual =
        tool.shape === "line" ? { line: [points[0], [x + wide, y]] } : { rect: [x, y, wide, deep] };
      end(moved(usual, confined(usual, [0, 0], editing.size)));
    },
  };
  return tool;
}

/**
 * @param {Editing} editing
 * @param {string} kind
 */
export function terrainTool(editing, kind) {
  const about = editing.kindOf({ kind });
  const coversGround = hasWalls(about) || ["loose", "dense"].includes(about.movement);
  const shapes = [...new Set([about.usual.shape, ...PIECE_KEYS])].filter(
    (key) => key !== "line" || !coversGround,
  );
  const path = ["terrain", asList(editing.draft.data.terrain).length];
  return shapeTool(editing, {
    name: `Draw ${titled(kind).toLowerCase()}`,
    shapes,
    size: about.usual.size,
    draw: (shape) => drawingOf(editing, { sort: "piece", name: "", path, entry: { kind }, shape }),
    keep: (shape) => add(editing.draft, ["terrain"], { kind, ...shape }),
  });
}

/**
 * @param {Editing} editing
 * @param {import("./things.js").Section} section
 */
export function entryTool(editing, { key, noun, shapes }) {
  const [{ draft }, name] = [editing, titled(noun)];
  return shapeTool(editing, {
    name: `Place ${noun}`,
    shapes,
    draw: (shape) => drawingOf(editing, { sort: "entry", name, path: [key, 0], entry: {}, shape }),
    keep: (shape) => addEntry(draft, key, shape),
  });
}

/**
 * @param {Editing} editing
 * @param {{ index: number, name: string }} side
 */
export function figureTool(editing, { index, name }) {
  const { draft } = editing;
  return shapeTool(editing, {
    name: `Place a figure of ${name}`,
    shapes: ["at"],
    draw: ({ at }) => at && dot(at),
    keep: (shape) => add(draft, ["sides", index, "figures"], { ...newFigure(draft), ...shape }),
  });
}

/**
 * @param {Editing} editing
 * @param {{ index: number, name: string }} side
 */
export function deployTool(editing, { index, name }) {
  const path = ["sides", index, "deploy"];
  return shapeTool(editing, {
    name: `Draw the starting area of ${name}`,
    shapes: ["rect"],
    size: [4, 8],
    draw: (shape) => drawingOf(editing, { sort: "deploy", name, path, entry: {}, shape }),
    keep({ rect }) {
      editing.draft.set(path, rect);
      editing.draft.select(path);
    },
  });
}

/**
 * A tool that puts doors, windows or stairs on to walls, and takes them off.
 * @param {Editing} editing
 * @param {OpeningKey} key
 * @returns {TableTool}
 */
export function openingTool(editing, key) {
  function wallAt(/** @type {Point} */ point) {
    const reach = Math.max(OPENING_INCHES, reachOf(editing));
    const walls = editing
      .placed("piece")
      .filter(
        ({ entry, shape }) =>
          !shape.line &&
          areNear(shape, { at: point }, reach) &&
          (hasWalls(editing.kindOf(entry)) || (key === "stairs" && heightOf(entry) > 0)),
      )
      .map((thing) => ({ thing, ...nearestOn(thing.shape, point) }));
    const wall = least(walls, ({ off }) => off);
    if (!wall || wall.off > reach) return undefined;
    const { thing, at } = wall;
    const old = thing.shape[key]?.find((each) => isPoint(each) && gap(each, at) < OPENING_INCHES);
    return { thing, old, at: old ?? roundedPoint(nearestOn(thing.shape, roundedPoint(at, editing.step)).at) };
  }

  function click(/** @type {Point} */ point) {
    const wall = wallAt(point);
    if (!wall) return notify(`${titled(key)} go on the wall of a building.`);
    const { thing, old, at } = wall;
    const entry = { ...thing.entry };
    for (const each of key === "stairs" || old ? [key] : ["doors", "windows"]) {
      const kept = asList(entry[each]).filter((other) => !isPoint(other) || gap(other, at) >= OPENING_INCHES);
      if (each === key && !old) kept.push(at);
      entry[each] = kept.length ? kept : undefined;
    }
    if (key === "stairs" && !old) entry.height ||= ROOF_INCHES;
    editing.draft.set(thing.path, entry);
  }

  return {
    name: titled(key),
    hint: () => `Click a wall to put ${key} on it, or to take them off.`,
    click,
    drag: (_, to) => click(to),
    sketch(to) {
      const wall = wallAt(to);
      return wall && [dot(wall.at), note(wall.at, wall.old ? "Take off" : "Put here")];
    },
  };
}

/**
 * @param {Editing} editing
 * @returns {TableTool}
 */
export function rulerTool(editing) {
  /** @type {Point[]} */
  let ends = [];
  const exact = (/** @type {Point} */ point) =>
    editing.things.map(({ shape }) => shape?.at).find((at) => at && gap(at, point) < reachOf(editing)) ??
    editing.snapped(point);
  return {
    name: "Ruler",
    hint: () => "Drag from one place to another, or click both.",
    click(point) {
      ends = [...(ends.length === 1 ? ends : []), exact(point)];
    },
    drag(from, to) {
      ends = [exact(from), exact(to)];
    },
    sketch(to, from) {
      const [one, other = exact(to)] = from ? [exact(from)] : ends;
      return one ? ruler(editing, one, other) : dot(other);
    },
  };
}
