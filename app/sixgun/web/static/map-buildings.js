// Buildings, with their roofs off so that those inside show.
import { svg } from "./dom.js";
import {
  SHADE, between, boxOf, disc, edged, edgesOf, encloses, fill, flip, gap, placed, scatter, shadow, slab, slope,
  stroke, times, toward, trace,
} from "./map-shapes.js";

const WALLS = {
  wooden: { dark: "#3f2713", top: "#82552c", thick: 0.26, joints: "0.03 1.2" },
  adobe: { dark: "#8a5f3a", top: "#f0d9b0", thick: 0.38, joints: "0 99" },
  stone: { dark: "#48443d", top: "#a09b90", thick: 0.38, joints: "0.05 0.5 0.05 0.32" },
};

// Its children lie along the x axis, with the outside of the wall toward +y.
function onWall({ points }, edge, at, ...children) {
  const turn = slope(...edge);
  const inward = encloses(points, toward(between(...edge, 0.5), turn + 180, 0.05));
  return placed(at, turn + (inward ? 180 : 0), children);
}

function boardwalk(piece, edge) {
  const long = gap(...edge);
  const planks = times(Math.min(150, long / 0.3), (n) => `M${n * 0.3 - long / 2} 0v.85`).join("");
  return onWall(piece, edge, between(...edge, 0.5),
    slab(-long / 2, 0, long, 0.85, "#c2a377", edged("#84643c", 0.04)), stroke(planks, "#84643c99", 0.03));
}

const door = ({ dark, thick }) => [
  slab(-0.5, -thick / 2 - 0.02, 1, thick + 0.04, "#d8b988"),
  fill("M-.5 0H.4A.9 .9 0 0 0 0-.75Z", "#fff3d044"),
  stroke("M-.5 0L0-.75", dark, 0.13),
  stroke("M-.48-.03L-.02-.72", "#b5562c", 0.07),
  [-0.62, 0.48].map((x) => slab(x, -thick / 2 - 0.04, 0.14, thick + 0.08, dark)),
];

const pane = ({ dark, thick }) => [
  slab(-0.45, -thick / 2, 0.9, thick, "#b5dde6", edged(dark, 0.06)),
  stroke(`M0 ${-thick / 2}v${thick}M-.45 0h.9`, dark, 0.03),
];

export const stairs = (piece) =>
  piece.stairs.map(({ edge, at }) =>
    onWall(piece, edge.map(flip), flip(at),
      slab(-0.35, 0.2, 0.9, 1.1, SHADE),
      times(5, (n) => slab(-0.45, 0.1 + n * 0.21, 0.9, 0.21, `hsl(32 45% ${68 - n * 6}%)`, edged("#4a2c17", 0.03))),
      stroke("M-.45 .1v1.05M.45 .1v1.05", "#4a2c17", 0.07)));

// It hangs at the back, out of the way of those who stand at the door.
function sign({ name, points, openings }) {
  const { y, wide, deep, middle } = boxOf(points);
  const words = name.toUpperCase().split(" ");
  const half = Math.ceil(words.length / 2);
  const split = words.length > 1 && name.length * 0.4 > wide - 1.2;
  const rows = (split ? [words.slice(0, half), words.slice(half)] : [words]).map((row) => row.join(" "));
  const longest = Math.max(...rows.map((row) => row.length));
  const size = Math.max(0.1, Math.min(0.56, (wide - 1.1) / (longest * 0.72)));
  const [long, tall] = [longest * size * 0.72 + 0.4, rows.length * size * 1.15 + 0.25];
  const doors = openings.filter((each) => each.door);
  const inset = Math.min(deep / 2, tall / 2 + (doors.length > 1 ? 1 : 0.5));
  const back = doors.length && -doors[0].at[1] < middle[1] ? y + deep - inset : y + inset;
  return placed(encloses(points, [middle[0], back]) ? [middle[0], back] : middle, 0,
    slab(-long / 2 + 0.08, -tall / 2 + 0.08, long, tall, SHADE),
    slab(-long / 2, -tall / 2, long, tall, "#4a2c17", { rx: 0.08, ...edged("#d9b871", 0.04) }),
    rows.map((row, n) =>
      svg("text", {
        class: "map-sign",
        transform: `translate(0 ${(n - (rows.length - 1) / 2) * size * 1.15 + size * 0.36}) scale(${size / 20})`,
        textLength: row.length * 14.2,
        lengthAdjust: "spacingAndGlyphs",
      }, row)));
}

const rubble = (edge, { dark, top }, material, roll) => [
  stroke(trace(edge), "#3b2a1c55", 0.9, { "stroke-linecap": "round" }),
  scatter({ points: edge }, 0.17, roll).map((at) => {
    const [long, thick] = material === "wooden" ? [roll(0.4, 0.9), 0.12] : [roll(0.2, 0.4), 0.2];
    return placed(toward(at, roll(0, 360), roll(0, 0.45)), roll(0, 180),
      slab(-long / 2, -thick / 2, long, thick, top, edged(dark, 0.03)));
  }),
];

export function building(piece, roll, fallen) {
  const material = piece.material ?? (piece.cover === "solid" ? "stone" : "wooden");
  const [look, edges] = [WALLS[material], edgesOf(piece.points, true)];
  const standing = edges.filter((_, n) => !fallen.includes(n));
  const openings = piece.openings
    .map((each) => ({ ...each, edge: each.edge.map(flip) }))
    .filter(({ edge }) => standing.some(([a, b]) => gap(a, edge[0]) + gap(b, edge[1]) < 0.001));
  const [walls, front] = [standing.map((edge) => trace(edge)).join(""), piece.openings.find((each) => each.door)];
  const square = { "stroke-linecap": material === "adobe" ? "round" : "square" };
  const beams = ([a, b]) => scatter({ points: [a, b] }, 1.1).map((at) => disc(at, 0.08, "#7a5230"));
  return [
    front && material !== "adobe" && boardwalk(piece, front.edge.map(flip)),
    shadow(standing, 0.55 + Math.min(6, piece.height) * 0.15),
    fill(trace(piece.points, true), `url(#map-${material})`),
    stroke(walls, "#2b170a22", look.thick + 0.45),
    stairs(piece),
    stroke(walls, look.dark, look.thick, square),
    stroke(walls, look.top, look.thick - 0.11, square),
    stroke(walls, look.dark, look.thick, { "stroke-dasharray": look.joints }),
    material === "adobe" && standing.map(beams),
    openings.map((each) => onWall(piece, each.edge, flip(each.at), (each.door ? door : pane)(look))),
    fallen.map((n) => edges[n] && rubble(edges[n], look, material, roll)),
    piece.name && sign(piece),
  ];
}
