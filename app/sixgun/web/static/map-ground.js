// The bare ground: dust, the street, and the textures that the rest of the map is painted with.
import { svg } from "./dom.js";
import { boxOf, dice, disc, edged, fill, flip, oval, slab, stroke, times, trace } from "./map-shapes.js";

const tile = (id, width, height, ...children) =>
  svg("pattern", { id: `map-${id}`, width, height, patternUnits: "userSpaceOnUse" }, children);

const glow = (id, colour, strength) =>
  svg("radialGradient", { id: `map-${id}` },
    [strength, strength * 0.6, 0].map((opacity, n) =>
      svg("stop", { offset: n / 2, "stop-color": colour, "stop-opacity": opacity })));

export function textures() {
  const roll = dice(7);
  const boards = ["#bd9260", "#b48855", "#c39a68", "#af8250", "#ba8e5b", "#c0955f"];
  const flags = ["#b9b1a0", "#c3bba9", "#aea695", "#bdb4a0"];
  return svg("defs", null,
    tile("grit", 7, 7, times(110, (n) =>
      disc([roll(0.1, 6.9), roll(0.1, 6.9)], roll(0.015, 0.05), n % 3 ? "#8a683c55" : "#fff6dd88"))),
    tile("wooden", 4, 2.4, boards.map((colour, n) => [
      slab(0, n * 0.4, 4, 0.4, colour),
      stroke(`M0 ${n * 0.4}h4M${roll(0.2, 3.8)} ${n * 0.4}v.4`, "#6b472588", 0.035),
      stroke(`M${roll(0, 2)} ${n * 0.4 + roll(0.1, 0.3)}h${roll(1, 2)}`, "#6b472533", 0.02),
    ])),
    tile("adobe", 1.6, 1.6, times(4, (n) =>
      slab((n % 2) * 0.8, (n >> 1) * 0.8, 0.8, 0.8, n % 3 ? "#cc9a70" : "#c48f65", edged("#dfbd94", 0.04)))),
    tile("stone", 2.4, 1.6, times(6, (n) =>
      slab((n % 3) * 1.2 - (n > 2 ? 0.6 : 0), n > 2 ? 0.8 : 0, 1.2, 0.8, flags[n === 5 ? 3 : n % 4], edged("#8b8373", 0.04)))),
    glow("pale", "#f6e7bf", 0.55),
    glow("dark", "#b48a50", 0.3),
    glow("smoke", "#e9e6e0", 0.95),
    glow("heat", "#ff8a1e", 0.85));
}

// The strip, clear of buildings from edge to edge, on which the most doors open.
export function street({ width, depth, pieces }) {
  const buildings = pieces.filter((piece) => piece.movement === "doors");
  const doors = buildings.flatMap((piece) => piece.openings.filter((each) => each.door));
  const strips = [0, 1].flatMap((axis) => {
    const spans = buildings.map(({ points }) => {
      const { x, y, wide, deep } = boxOf(points);
      return axis ? [y, y + deep] : [x, x + wide];
    });
    const end = axis ? depth : width;
    let from = 0;
    return [...spans.sort((a, b) => a[0] - b[0]), [end, end]].map(([to, beyond]) => {
      const facing = doors.filter(({ at }) => at[axis] > from - 1.5 && at[axis] < to + 1.5).length;
      const strip = { axis, from, to, doors: facing };
      from = Math.max(from, beyond);
      return strip;
    });
  });
  return strips.filter((s) => s.to - s.from >= 3 && s.doors > 1).sort((a, b) => b.doors - a.doors)[0];
}

function road({ axis, from, to }, { width, depth }, roll) {
  const [middle, half, long] = [(from + to) / 2, Math.min(6, (to - from) / 2), axis ? width : depth];
  const at = (along, across) => flip(axis ? [along, middle + across] : [middle + across, along]);
  const track = (across, phase, sway) =>
    trace(times(61, (n) => at((n * long) / 60, across + sway * Math.sin(n / 9 + phase))));
  const ruts = [-0.42, -0.08, 0.35].map((share) => {
    const phase = roll(0, 6);
    const pair = [-0.45, 0.45].map((wheel) => track(share * half + wheel, phase, half * 0.12)).join("");
    const broken = { "stroke-dasharray": times(6, (n) => (n % 2 ? roll(0.2, 1) : roll(3, 9))).join(" ") };
    return [stroke(pair, "#a9814c22", 0.3), stroke(pair, "#94703f55", 0.07, broken)];
  });
  const hooves = times(90, () => oval(at(roll(0, long), roll(-0.7, 0.7) * half), 0.07, 0.05, "#8a683c44"));
  return [[1.9, 1.65, 1.35, 1].map((share) => stroke(track(0, 0, 0.1), "#f7ebcb33", share * half)), ruts, hooves];
}

export function ground(board) {
  const { width, depth } = board;
  const [roll, way, size] = [dice(3), street(board), Math.max(width, depth)];
  const anywhere = () => [roll(0, width), roll(0, depth)];
  const wild = times(Math.min(160, (width * depth) / 12), anywhere)
    .filter((at) => !way || at[way.axis] < way.from || at[way.axis] > way.to)
    .map(flip);
  return [
    slab(0, -depth, width, depth, "#ddc08b"),
    times(36, (n) =>
      oval(flip(anywhere()), roll(0.08, 0.2) * size, roll(0.05, 0.12) * size, `url(#map-${n % 2 ? "pale" : "dark"})`)),
    way && road(way, board, roll),
    slab(0, -depth, width, depth, "url(#map-grit)"),
    stroke(wild.map(([x, y]) => `M${x} ${y}l-.14-.16m.14.16l-.02-.24m.02.24l.13-.18`).join(""), "#8d8a4c99", 0.035),
    fill(wild.slice(0, 40).map(([x, y]) => `M${x + 0.6} ${y + 0.4}l.1-.07l.1.06l-.06.09h-.1z`).join(""), "#a08a68"),
  ];
}
