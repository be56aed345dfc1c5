// Eight sides differ by the shape of their bases as well as by colour.
import { svg } from "./dom.js";
import { edged, fill, times, toward, trace } from "./map-shapes.js";

const ring = (corners, first, ...reach) =>
  trace(times(corners, (n) => toward([0, 0], first + (360 * n) / corners, reach[n % reach.length])), true);

const SIDES = [
  ["#1f5fb4", ring(32, 0, 1.05)],
  ["#c22f22", ring(4, 45, 1.36)],
  ["#1d7f4b", ring(4, 0, 1.4)],
  ["#7d3fa8", ring(6, 30, 1.18)],
  ["#b85c00", ring(12, 0, 1.4, 0.9)],
  ["#0b7a85", "M-1.1-1.1h2.2v1.1q0 .9-1.1 1.4q-1.1-.5-1.1-1.4z"],
  ["#2e2e33", "M-.55-1.2h1.1v.65h.65v1.1h-.65v.65h-1.1v-.65h-.65v-1.1h.65z"],
  ["#b82c78", ring(5, 0, 1.25)],
];

const lookOf = ({ sides }, name) => SIDES[Math.max(0, sides.findIndex((side) => side.name === name)) % SIDES.length];

export const sideColour = (setting, name) => lookOf(setting, name)[0];

export function sideBase(setting, name, radius) {
  const [colour, shape] = lookOf(setting, name);
  return fill(shape, colour, { transform: `scale(${radius})`, "stroke-linejoin": "round", ...edged("#fffaf0", 0.14) });
}

export const sideBadge = (setting, name) =>
  svg("svg", { class: "side-badge", viewBox: "-1.6 -1.6 3.2 3.2", width: 18, height: 18, "aria-hidden": "true" },
    sideBase(setting, name, 1));
