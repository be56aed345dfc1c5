// Which part of the table is on show: zoom by wheel, pinch or buttons, and drag to look round.
import { html } from "./dom.js";
import { watchGestures } from "./typed/map-gestures.js";

const [MARGIN, MOST_ZOOM] = [0.6, 6];

// `onScale` is told how many inches a pixel covers.
export function createCamera(frame, sheets, { width, depth }, onScale) {
  const [wide, deep] = [width + 2 * MARGIN, depth + 2 * MARGIN];
  let [zoom, middle, pixel] = [1, [width / 2, -depth / 2], 0];

  function aim() {
    const [across, down] = [frame.clientWidth, frame.clientHeight];
    const now = across && down ? Math.max(wide / across, deep / down) / zoom : pixel;
    const seen = now ? [across * now, down * now] : [wide, deep];
    middle = [[width / 2, wide], [-depth / 2, deep]].map(([centre, whole], axis) => {
      const play = Math.max(0, (whole - seen[axis]) / 2);
      return Math.max(centre - play, Math.min(centre + play, middle[axis]));
    });
    const box = [middle[0] - seen[0] / 2, middle[1] - seen[1] / 2, ...seen].join(" ");
    for (const sheet of sheets) sheet.setAttribute("viewBox", box);
    if (now !== pixel) onScale((pixel = now));
  }

  function under({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheets[0].getScreenCTM().inverse());
    return [x, y];
  }

  function magnify(factor, round = middle) {
    const was = zoom;
    zoom = Math.max(1, Math.min(MOST_ZOOM, zoom * factor));
    middle = middle.map((each, axis) => round[axis] + ((each - round[axis]) * was) / zoom);
    aim();
  }

  // Looks toward a point of the drawing, if it is out of view.
  function reveal(point) {
    const half = [frame.clientWidth, frame.clientHeight].map((side) => (side * pixel) / 2);
    if (point.every((each, axis) => Math.abs(each - middle[axis]) <= half[axis])) return;
    middle = point;
    aim();
  }

  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    magnify(event.deltaY < 0 ? 1.15 : 1 / 1.15, under(event));
  }, { passive: false });
  watchGestures(frame, {
    zoomed: () => zoom > 1,
    pan(...moved) {
      middle = middle.map((each, axis) => each - moved[axis] * pixel);
      aim();
    },
    pinch: (factor, round) => magnify(factor, under(round)),
  });
  new ResizeObserver(aim).observe(frame);
  aim();

  const button = (sign, name, factor) =>
    html("button", { type: "button", "aria-label": name, title: name, onclick: () => magnify(factor) }, sign);
  return { under, reveal, buttons: html("div", { class: "map-zoom" }, button("+", "Zoom in", 1.5), button("−", "Zoom out", 1 / 1.5)) };
}
