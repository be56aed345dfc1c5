// Clicks and drags on the table. A drag changes the draft only when it ends. Any other drag is the map's own.
import { notify, svg } from "../../dom.js";
import { lengthText } from "../../map.js";
import { flip, gap, shifted } from "../../map-shapes.js";
import { same } from "../paths.js";
import { drawingOf } from "./drawing.js";
import { reshape } from "./edits.js";
import { measuresOf, note, outlined } from "./marks.js";
import { handleAt, isGrabbed } from "./picking.js";
import { confined, moved } from "./reshaping.js";
import { centre, offset, outline, roundedPoint } from "./shapes.js";
import { isMovable } from "./things.js";

/** @typedef {import("./surface.js").Surface} Surface */
/** @typedef {{ move: (to: Point) => void, drop: (to: Point) => void }} Drag */
/** @typedef {{ click: () => void, beginDrag?: () => Drag | undefined }} Meaning */

/** A press that strays no more than so many pixels is a click. */
const STRAY = { mouse: 4, finger: 9 };

/**
 * @param {Editing} editing
 * @param {Surface} surface
 */
export function watchPointer(editing, surface) {
  const { frame } = surface;
  /** @type {(Meaning & { id: number, start: Point, data: Table, strayed?: boolean, drag?: Drag }) | null} */
  let press = null;
  const isOnSheet = (/** @type {Event} */ { target }) => target instanceof SVGElement;

  function cancel() {
    press = null;
    surface.putDown();
    editing.draft.redraw();
  }

  /** @type {Record<string, (event: PointerEvent) => void>} */
  const listeners = {
    pointerdown(event) {
      if (press) cancel();
      if (!event.isPrimary || event.button || !isOnSheet(event)) return;
      frame.focus({ preventScroll: true });
      editing.cursor = null;
      const meaning = meaningOf(editing, surface, surface.under(event));
      press = {
        ...meaning,
        id: event.pointerId,
        start: [event.clientX, event.clientY],
        data: editing.draft.data,
      };
      frame.querySelector(".table-sheet")?.setPointerCapture(event.pointerId);
    },
    pointermove(event) {
      if (!event.buttons) {
        if (press) cancel();
        event.stopPropagation();
        return hover(editing, surface, isOnSheet(event) ? surface.under(event) : undefined);
      }
      if (press?.id !== event.pointerId) return;
      if (press.data !== editing.draft.data) return cancel();
      const most = STRAY[event.pointerType === "mouse" ? "mouse" : "finger"];
      if (!press.strayed && gap(press.start, [event.clientX, event.clientY]) > most) {
        press.strayed = true;
        press.drag = press.beginDrag?.();
      }
      if (!press.drag) return;
      event.stopPropagation();
      press.drag.move(surface.under(event));
    },
    pointerup(event) {
      if (press?.id !== event.pointerId) return;
      const { drag, strayed, click, data } = press;
      cancel();
      if (data !== editing.draft.data) return;
      if (strayed) drag?.drop(surface.under(event));
      else click();
      surface.point(surface.under(event));
    },
    pointercancel: cancel,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    frame.addEventListener(type, /** @type {EventListener} */ (listener), { capture: true });
  }
  const abandon = (/** @type {KeyboardEvent} */ event) => {
    if (!press) return;
    event.stopImmediatePropagation();
    if (event.key === "Escape") cancel();
  };
  frame.addEventListener("keydown", abandon, { capture: true });
}

/**
 * @param {Editing} editing
 * @param {Surface} surface
 * @param {Point} [at]
 */
function hover(editing, surface, at) {
  if (editing.tool && at) editing.cursor = null;
  surface.point(editing.cursor ?? at);
  const isFree = at && !editing.tool;
  const thing = isFree ? surface.thingAt(at) : undefined;
  const canMove = isFree && isMovable(thing) && isGrabbed(editing, thing, at);
  const sheet = /** @type {SVGElement} */ (surface.frame.querySelector(".table-sheet"));
  sheet.style.cursor = isFree && handleAt(editing, at) ? "pointer" : canMove ? "move" : "";
}

/**
 * Returns what a press at a point does if it turns out to be a click, or a drag.
 * @param {Editing} editing
 * @param {Surface} surface
 * @param {Point} from
 * @returns {Meaning}
 */
function meaningOf(editing, surface, from) {
  const { tool, selected, draft } = editing;
  if (tool) {
    const drag = {
      move: (/** @type {Point} */ to) => surface.point(to, from),
      drop: tool.drag.bind(tool, from),
    };
    return { click: () => tool.click(from), beginDrag: () => drag };
  }
  const handle = handleAt(editing, from);
  if (handle && isMovable(selected)) {
    const click = () => {
      if (handle.sort === "add") reshape(editing, selected, handle.dragged([0, 0]));
      editing.corner = handle.corner;
    };
    return {
      click,
      beginDrag: () => dragOf(editing, surface, selected, (to) => handle.dragged(offset(from, to))),
    };
  }
  const thing = surface.thingAt(from);
  const click = () => draft.select(thing ? [...thing.path] : null);
  if (!thing || !isGrabbed(editing, thing, from)) return { click };
  const beginDrag = () => {
    click();
    if (thing.fixed) return void notify(thing.fixed);
    const { shape } = thing;
    const anchor = shape.circle ? centre(shape) : outline(shape)[0];
    const movedTo = (/** @type {Point} */ to) => {
      const wanted = roundedPoint(shifted(anchor, offset(from, to)), editing.step);
      return moved(shape, confined(shape, offset(anchor, wanted), editing.size));
    };
    return dragOf(editing, surface, thing, movedTo, true);
  };
  return { click, beginDrag };
}

/**
 * @param {Editing} editing
 * @param {Surface} surface
 * @param {Placed} thing
 * @param {(to: Point) => Shape} shapeAt
 * @returns {Drag}
 */
function dragOf(editing, surface, thing, shapeAt, isAMove = false) {
  const copy = svg("g", null, surface.lift(thing), outlined(thing, "table-selected"));
  const [start, words] = [centre(thing.shape), new Text()];
  const label = svg("g", null, note([0, 0], words));
  /** @type {Shape | undefined} */
  let shown;
  surface.sketch([copy, label]);
  return {
    move(to) {
      const shape = shapeAt(to);
      if (same(shape, shown)) return;
      shown = shape;
      const [changed, now] = [{ ...thing, shape }, centre(shape)];
      const turn = (shape.facing ?? 0) - (thing.shape.facing ?? 0);
      if (isAMove || shape.at)
        copy.setAttribute(
          "transform",
          `translate(${flip(offset(start, now))}) rotate(${turn} ${flip(start)})`,
        );
      else copy.replaceChildren(drawingOf(editing, changed), outlined(changed, "table-selected"));
      words.data = isAMove ? lengthText(editing.layout, gap(start, now)) : measuresOf(editing, shape);
      label.setAttribute("transform", `translate(${flip(to)})`);
    },
    drop: (to) => reshape(editing, thing, shapeAt(to)),
  };
}
