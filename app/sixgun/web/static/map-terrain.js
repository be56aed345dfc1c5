// Each piece of terrain, by the nearest of its kinds that has a look, or else by what it does.
import { svg } from "./dom.js";
import { building, stairs } from "./map-buildings.js";
import { horse } from "./map-miniatures.js";
import {
  SHADE, boxOf, dice, disc, edged, edgesOf, fill, flip, lump, placed, scatter, shadow, shifted, slab,
  stroke, times, toward, trace,
} from "./map-shapes.js";

const outline = ({ points, closed }) => trace(points, closed);
const sides = ({ points, closed }) => edgesOf(points, closed);
const ROUND = { "stroke-linejoin": "round", "stroke-linecap": "round" };

const fence = (piece, roll) => [
  stroke(outline(piece), SHADE, 0.14, { transform: "translate(.16 .13)" }),
  stroke(outline(piece), "#4d3018", 0.17),
  stroke(outline(piece), "#b08653", 0.09),
  [...piece.points, ...sides(piece).flatMap((points) => scatter({ points }, 1.3, roll))].map(([x, y]) => [
    stroke(`M${x} ${y}l.32 .25`, SHADE, 0.18),
    slab(x - 0.11, y - 0.11, 0.22, 0.22, "#8a5e33", edged("#3f2713", 0.04)),
  ]),
];

function wall(piece) {
  const [dark, top] = { adobe: ["#8a5f3a", "#ecd2a6"], wooden: ["#3f2713", "#9a6c3c"] }[piece.material] ?? ["#524d45", "#b0aa9d"];
  return [
    shadow(sides(piece), 0.45),
    piece.closed && fill(outline(piece), `url(#map-${piece.material ?? "stone"})`),
    stroke(outline(piece), dark, 0.4, ROUND),
    stroke(outline(piece), top, 0.3, ROUND),
    stroke(outline(piece), dark, 0.3, { "stroke-dasharray": "0.04 0.5 0.04 0.33" }),
  ];
}

const barrels = (piece, roll) =>
  scatter(piece, 0.62, roll, 0.06).map((at) =>
    placed(at, 0, disc([0.13, 0.1], 0.33, SHADE), disc([0, 0], 0.31, "#7d4f26", edged("#2f2418", 0.05)),
      placed([0, 0], roll(0, 180), disc([0, 0], 0.22, "#b88a50", edged("#4a4038", 0.04)),
        stroke("M-.08-.2v.4M.08-.2v.4", "#6b4725", 0.025))));

function wagon(piece) {
  if (!piece.closed) return fence(piece);
  const { wide, deep, middle } = boxOf(piece.points);
  const [x, y] = [Math.max(wide, deep) / 2, Math.min(wide, deep) * 0.38];
  const wheel = (along, across) => slab(along - x * 0.27, across - 0.07, x * 0.54, 0.14, "#33241a", { rx: 0.06 });
  const hoops = times(4, (n) => `M${x * (-0.72 + n * 0.33)} ${-y}q.14 ${y} 0 ${2 * y}`).join("");
  return [
    shadow(sides(piece), 0.3),
    placed(middle, deep > wide ? 90 : 0,
      stroke(`M${x} 0h.9m-.25-.35v.7`, "#5d3b1c", 0.09, ROUND),
      [-0.58 * x, 0.58 * x].map((at) => [stroke(`M${at} ${-y * 1.3}v${y * 2.6}`, "#33241a", 0.1), wheel(at, -y * 1.22), wheel(at, y * 1.22)]),
      slab(-x, -y, 2 * x, 2 * y, "url(#map-wooden)", edged("#4d3018", 0.08)),
      slab(x * 0.62, -y * 0.85, x * 0.22, y * 1.7, "#7a3f22", edged("#3f2713", 0.03)),
      slab(-x * 0.95, -y * 1.04, x * 1.45, y * 2.08, "#f3ead3", { rx: 0.18, ...edged("#8d7b5a", 0.04) }),
      slab(-x * 0.92, y * 0.4, x * 1.39, y * 0.6, "#8d7b5a33", { rx: 0.12 }),
      stroke(hoops, "#a8966f", 0.04)),
  ];
}

// A wagon that is driven faces east. It has no hood, so that those aboard can be seen.
function hitched(piece) {
  if (!piece.closed) return fence(piece);
  const { wide, deep, middle } = boxOf(piece.points);
  const [x, y] = [wide / 2, deep / 2];
  const wheel = (along, across) => slab(along - x * 0.27, across - 0.08, x * 0.54, 0.16, "#33241a", { rx: 0.07 });
  return [
    shadow(sides(piece), 0.3),
    placed(middle, 0,
      stroke(`M${x} 0h1.9m0-.5v1M${x + 0.25} -.6v1.2`, "#5d3b1c", 0.09, ROUND),
      [-0.5, 0.5].map((across) => placed([x + 1.45, across], 90, horse())),
      [-0.58 * x, 0.58 * x].map((at) => [wheel(at, -y - 0.08), wheel(at, y + 0.08)]),
      slab(-x, -y, 2 * x, 2 * y, "#8c2f23", { rx: 0.25, ...edged("#3f1610", 0.06) }),
      slab(0.14 - x, 0.14 - y, 2 * x - 0.28, 2 * y - 0.28, "url(#map-wooden)", { rx: 0.15, ...edged("#d9ab4a", 0.04) }),
      slab(0.25 - x, y * -0.6, 0.6, y * 1.2, "#4d3018", { rx: 0.08 })),
  ];
}

function overturned(piece) {
  if (!piece.closed) return fence(piece);
  const { wide, middle } = boxOf(piece.points);
  const spokes = times(4, (n) => placed([0, 0], n * 45, stroke("M-.55 0h1.1", "#33241a", 0.06)));
  return [
    shadow(sides(piece), 0.4),
    fill(outline(piece), "#8c2f23", edged("#3f1610", 0.06)),
    [-0.29, 0.29].map((share) =>
      placed(shifted(middle, [wide * share, 0.4]), share * 60, spokes, disc([0, 0], 0.55, "none", edged("#33241a", 0.12)))),
  ];
}

function boulder(at, radius, roll, [side, top] = ["#978570", "#c0b098"]) {
  const rim = lump(at, radius, 7, roll);
  return [
    fill(trace(rim.map((point) => shifted(point, [radius * 0.35, radius * 0.28])), true), SHADE),
    fill(trace(rim, true), side, { ...edged("#55483a", 0.04), ...ROUND }),
    fill(trace(lump(shifted(at, [-radius * 0.16, -radius * 0.16]), radius * 0.6, 5, roll), true), top),
  ];
}

const patch = (piece, colour) =>
  piece.closed && fill(outline(piece), colour, { ...edged("#5c5a2e77", 0.05), "stroke-dasharray": "0.15 0.15" });

const rocks = (piece, roll) => [
  patch(piece, "#8f7a5a44"),
  scatter(piece, 0.85, roll, 0.22).map((at) => boulder(at, roll(0.4, 0.68), roll)),
];

const crown = (at, radius, roll, [dark, middle, light]) => [
  disc(shifted(at, [radius * 0.4, radius * 0.32]), radius, SHADE),
  times(7, (n) => disc(toward(at, n * 51 + roll(0, 25), radius * 0.6), radius * roll(0.36, 0.48), dark)),
  disc(shifted(at, [-radius * 0.08, -radius * 0.08]), radius * 0.66, middle),
  times(3, () => disc(toward(at, roll(250, 380), radius * roll(0.15, 0.55)), radius * roll(0.14, 0.24), light)),
];

const [SAGE, LEAF] = [["#6d7847", "#88935a", "#aab378"], ["#39552d", "#517238", "#76944c"]];

const growth = (apart, radius, colours, floor) => (piece, roll) => [
  patch(piece, floor),
  scatter(piece, apart, roll).map((at) => crown(at, radius * roll(0.7, 1.15), roll, colours)),
];

function tree(piece, roll) {
  const { wide, deep, middle } = boxOf(piece.points);
  if (!piece.circle && Math.max(wide, deep) > 3) return LOOKS.woods(piece, roll);
  return crown(middle, Math.max(0.5, wide / 2, deep / 2) * 1.15, roll, LEAF);
}

const cliff = (piece, roll) => [
  shadow(sides(piece), 0.9),
  piece.closed && [fill(outline(piece), "#c48c5c"), fill(outline(piece), "url(#map-grit)")],
  piece.closed && scatter(piece, 2, roll).map((at) => fill(trace(lump(at, roll(0.3, 0.7), 6, roll), true), "#d6a271")),
  stroke(outline(piece), "#7c4a2b", 0.4, ROUND),
  sides(piece).flatMap((points) => scatter({ points }, 0.6)).map((at) => boulder(at, roll(0.3, 0.48), roll, ["#a5683f", "#cf9765"])),
];

const bank = (piece) => [
  piece.closed && fill(outline(piece), "#b8935c66"),
  stroke(outline(piece), "#9b754433", 0.8, ROUND),
  stroke(outline(piece), "#7d5a30aa", 0.5, { "stroke-dasharray": "0.04 0.22" }),
];

const flat = (piece) => (piece.closed ? patch(piece, "#a88f6255") : stroke(outline(piece), "#a88f6288", 0.5, ROUND));

const crates = (piece) => [shadow(sides(piece), 0.3), fill(outline(piece), "url(#map-wooden)", edged("#4d3018", 0.1))];

const LOOKS = {
  building, wall, fence, barrels, wagon, rocks, tree, cliff, bank,
  slope: bank,
  "hitched-wagon": hitched,
  "overturned-wagon": overturned,
  brush: growth(0.95, 0.36, SAGE, "#9aa05e44"),
  scrub: growth(0.85, 0.45, SAGE, "#868f5066"),
  woods: growth(1.45, 0.85, LEAF, "#5f744088"),
};

function lookOf(piece) {
  if (piece.sight === "walls" || piece.movement === "doors") return building;
  const known = piece.kinds.find((kind) => Object.hasOwn(LOOKS, kind) && kind !== "building");
  if (known) return LOOKS[known];
  if (piece.movement === "loose") return LOOKS.brush;
  if (piece.movement === "dense") return LOOKS.woods;
  if (piece.movement === "blocks" || piece.sight === "blocks") return cliff;
  if (piece.movement !== "obstacle") return flat;
  return piece.cover === "solid" ? (piece.closed ? rocks : wall) : piece.closed ? crates : fence;
}

const height = ({ movement }) => ["open", "loose", "dense", "obstacle", "doors", "blocks"].indexOf(movement);

// The pieces with their numbers, the lowest first.
export const inLayers = (pieces) =>
  pieces.map((piece, number) => ({ piece, number })).sort((a, b) => height(a.piece) - height(b.piece));

export function drawPiece(given, number = 0, fallen = []) {
  const piece = { ...given, points: given.points.map(flip) };
  const look = lookOf(piece);
  const words = `${piece.name || piece.called}: ${piece.cover === "none" ? "no" : piece.cover} cover`;
  return svg("g", { "data-piece": number },
    svg("title", null, words), look(piece, dice(number), fallen), look !== building && stairs(piece));
}
