// Geometry for the map. Its units are inches; the drawing's y runs down, so a point's north is negated.
import { svg } from "./dom.js";

export const flip = ([x, y]) => [x, -y];
export const gap = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
export const shifted = ([x, y], [across, down]) => [x + across, y + down];
export const slope = (a, b) => (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
export const times = (count, make) => Array.from({ length: Math.max(0, count) }, (_, n) => make(n));

export function toward([x, y], bearing, far) {
  const turn = (bearing * Math.PI) / 180;
  return [x + far * Math.sin(turn), y - far * Math.cos(turn)];
}

export const trace = (points, closed) =>
  `M${points.map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}${closed ? "Z" : ""}`;

export const fill = (d, colour, more) => svg("path", { d, fill: colour, ...more });
export const stroke = (d, colour, width, more) => fill(d, "none", { stroke: colour, "stroke-width": width, ...more });
export const disc = ([cx, cy], r, colour, more) => svg("circle", { cx, cy, r, fill: colour, ...more });
export const oval = ([cx, cy], rx, ry, colour, more) => svg("ellipse", { cx, cy, rx, ry, fill: colour, ...more });
export const slab = (x, y, width, height, colour, more) => svg("rect", { x, y, width, height, fill: colour, ...more });
export const edged = (colour, width) => ({ stroke: colour, "stroke-width": width });
export const placed = ([x, y], turn, ...children) =>
  svg("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, children);

// Its children are measured in pixels, whatever the zoom.
export const pinned = (at, ...children) => placed(at, 0, svg("g", { class: "map-pixels" }, children));

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "600 11px system-ui, sans-serif";
export const textWidth = (words) => ruler.measureText(words).width;

export const edgesOf = (points, closed) =>
  times(points.length - (closed ? 0 : 1), (n) => [points[n], points[(n + 1) % points.length]]);

export function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [wide, deep] = [Math.max(...xs) - x, Math.max(...ys) - y];
  return { x, y, wide, deep, middle: [x + wide / 2, y + deep / 2] };
}

export const encloses = (points, [x, y]) =>
  edgesOf(points, true).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]),
  ).length % 2 === 1;

// The same seed gives the same numbers, so the scenery never shifts.
export function dice(seed) {
  let state = (seed + 1) * 48271;
  return (low = 0, high = 1) => low + ((state = (state * 16807) % 2147483647) / 2147483647) * (high - low);
}

// Points about `apart` from each other, over a piece or along it. A huge piece gets them further apart.
export function scatter({ points, closed }, apart, roll, stray = 0.3) {
  if (!closed) {
    return edgesOf(points).flatMap(([a, b]) => {
      const count = Math.min(200, Math.ceil(gap(a, b) / apart));
      return times(count, (n) => between(a, b, (n + 0.5) / count));
    });
  }
  const { x, y, wide, deep, middle } = boxOf(points);
  const [columns, rows] = [wide, deep].map((side) => Math.min(18, Math.max(1, Math.round(side / apart))));
  const found = times(columns * rows, (n) => [
    x + (((n % columns) + 0.5 + roll(-stray, stray)) * wide) / columns,
    y + ((Math.floor(n / columns) + 0.5 + roll(-stray, stray)) * deep) / rows,
  ]).filter((point) => encloses(points, point));
  return found.length ? found : [middle];
}

export const lump = (at, radius, corners, roll) =>
  times(corners, (n) => toward(at, (360 * (n + roll(-0.3, 0.3))) / corners, radius * roll(0.8, 1.1)));

// The sun stands in the north-west.
export function shadow(edges, length) {
  const cast = (point) => shifted(point, [length, length * 0.75]);
  const strips = edges.map(([a, b]) => fill(trace([a, b, cast(b), cast(a)], true), "#3b2410"));
  return svg("g", { opacity: 0.27 }, strips);
}

export const SHADE = "#3b241044";
