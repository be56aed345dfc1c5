// Dragging the map with a mouse or a finger, and pinching it with two.
import { gap } from "../map-shapes.js";

/** A press that strays no more than so many pixels is a click. */
const STRAY = { mouse: 6, finger: 12 };

/** @param {Point[]} points */
function middleOf(points) {
  const mean = (/** @type {0 | 1} */ axis) =>
    points.reduce((sum, each) => sum + each[axis], 0) / points.length;
  return { clientX: mean(0), clientY: mean(1) };
}

/**
 * Reports drags and pinches on `frame`, and swallows the click that ends one.
 * @param {HTMLElement} frame
 * @param {object} camera
 * @param {() => boolean} camera.zoomed whether there is anywhere to drag to
 * @param {(across: number, down: number) => void} camera.pan in pixels
 * @param {(factor: number, round: { clientX: number, clientY: number }) => void} camera.pinch
 */
export function watchGestures(frame, { zoomed, pan, pinch }) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let dragging = false;

  frame.addEventListener("pointerdown", ({ isPrimary, pointerId, clientX, clientY }) => {
    if (isPrimary) pressed.clear();
    dragging = !isPrimary;
    pressed.set(pointerId, [clientX, clientY]);
  });
  frame.addEventListener("pointermove", ({ pointerId, pointerType, buttons, clientX, clientY }) => {
    const from = pressed.get(pointerId);
    if (!from || !buttons) return;
    dragging ||=
      zoomed() && gap(from, [clientX, clientY]) > STRAY[pointerType === "mouse" ? "mouse" : "finger"];
    if (!dragging) return;
    const before = [...pressed.values()];
    const after = [...pressed.set(pointerId, [clientX, clientY]).values()];
    const [was, now] = [middleOf(before), middleOf(after)];
    pan(now.clientX - was.clientX, now.clientY - was.clientY);
    if (after.length > 1) pinch(gap(after[0], after[1]) / (gap(before[0], before[1]) || 1), now);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    frame.addEventListener(type, ({ pointerId }) => pressed.delete(pointerId));
  }
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (dragging && event.detail) event.stopPropagation();
    dragging = false;
  };
  frame.addEventListener("click", swallow, { capture: true });
}
