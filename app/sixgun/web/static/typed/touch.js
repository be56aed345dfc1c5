// Whether the player is using a finger, which cannot hover and is less exact than a mouse.

/** How many pixels a tap may be from what it was meant for. */
export const FINGER = 20;

let touching = matchMedia("(hover: none)").matches;

for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
  addEventListener(type, ({ pointerType }) => (touching = pointerType !== "mouse"), { capture: true });
}
addEventListener("keydown", () => (touching = false), { capture: true });

/** True if the last thing that the player did was with a finger or a pen. */
export const byTouch = () => touching;
