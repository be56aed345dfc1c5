// What a figure looks like from above. Each is drawn facing north, round its own middle.
import { svg } from "./dom.js";
import { SHADE, disc, edged, fill, oval, placed, slab, stroke } from "./map-shapes.js";
import { sideBase, sideColour } from "./map-sides.js";

const INK = edged("#24160b", 0.03);
const ROUND = { "stroke-linecap": "round" };

export const horse = () => [
  stroke("M0 .6q.1 .2 0 .42", "#24160b", 0.11, ROUND),
  oval([0, 0.12], 0.27, 0.56, "#a9743f", INK),
  fill("M-.13-.35L-.1-.72L-.06-1.02H.06L.1-.72L.13-.35", "#a9743f", INK),
  stroke("M0-.3v-.42M-.09-.72l-.05 .08M.09-.72l.05 .08", "#24160b", 0.06, ROUND),
];

const bulk = () => [
  stroke("M-.32-.3L.32 .5M.32-.3L-.32 .5", "#33200f", 0.2, ROUND),
  oval([0, 0.1], 0.36, 0.56, "#6b4524", INK),
  [-0.17, 0.17].map((x) => disc([x, -0.45], 0.08, "#33200f")),
  oval([0, -0.72], 0.09, 0.12, "#c9a577", INK),
  disc([0, -0.53], 0.19, "#7d542e", INK),
];

const beast = () => [
  stroke("M0 .25q.16 .12 .04 .3M-.2-.2L.2 .25M.2-.2L-.2 .25", "#5a3a1a", 0.08, ROUND),
  oval([0, 0.03], 0.14, 0.28, "#d9a85e", INK),
  [-0.09, 0.09].map((x) => disc([x, -0.24], 0.05, "#5a3a1a")),
  disc([0, -0.3], 0.11, "#e2b672", INK),
];

const hat = (at) => [disc(at, 0.2, "#ead7ab", INK), oval(at, 0.09, 0.115, "#b79359", edged("#4a2c17", 0.035))];

const gunfighter = (armed) => [
  armed && stroke("M.22-.2v-.34", "#17171a", 0.07),
  stroke("M.24 0L.22-.24", "#3a2a1d", 0.12, ROUND),
  oval([0, 0.03], 0.32, 0.14, "#3a2a1d"),
  hat([0, 0]),
];

const sprawled = (coat) => [
  stroke("M-.07 .1L-.2 .56M.07 .1L.17 .56", "#3d3a44", 0.13, ROUND),
  stroke("M-.38 0L-.12-.2H.12L.36-.38", coat, 0.11, ROUND),
  slab(-0.14, -0.27, 0.28, 0.44, coat, { rx: 0.08, ...INK }),
  disc([0, -0.38], 0.11, "#e0b48a", INK),
];

export const isDead = (figure) => figure.conditions.includes("dead");

// The part that turns as it does.
export function body(setting, figure) {
  const { human, large, radius, prone } = figure;
  const lying = prone || isDead(figure);
  const nose = fill(`M-.2 ${-radius - 0.12}L0 ${-radius - 0.44}L.2 ${-radius - 0.12}Z`,
    sideColour(setting, figure.side), edged("#fffaf0", 0.04));
  if (!human) return [!lying && nose, placed([0, 0], lying ? 80 : 0, large ? bulk() : beast())];
  if (lying) return [sprawled(figure.present ? "#ead7ab" : "#6f655a"), hat([-0.42, -0.45])];
  return [figure.present && nose, large && horse(), gunfighter(figure.present && figure.weapons.length > 0)];
}

// The part that stays upright, under the body.
export function base(setting, figure) {
  const { radius, height } = figure;
  const lift = height ? 0.3 : 0.08;
  return [
    isDead(figure) ? oval([0.08, 0], radius * 1.25, radius, "#7d1410aa") : disc([lift, lift], radius * 1.1, SHADE),
    height > 0 && slab(-radius * 1.5, -radius * 1.5, radius * 3, radius * 3, "#6d5a4a", { rx: 0.06, ...edged("#fffaf0", 0.04) }),
    svg("g", { opacity: figure.present ? 1 : 0.45 }, sideBase(setting, figure.side, radius)),
  ];
}

// A drop of blood for each wound, dark for a serious one; and a cross or a white flag for one who is out.
export function hurts(figure) {
  if (isDead(figure)) return ["#fffaf0", "#24160b"].map((ink, n) => stroke("M-.22-.22l.44 .44m0-.44l-.44 .44", ink, 0.15 - n * 0.07, ROUND));
  if (!figure.present) return [stroke("M.3 .1v-.8", "#24160b", 0.05), slab(0.3, -0.7, 0.4, 0.28, "#fff", INK)];
  return figure.wounds.slice(0, 5).map(({ severity }, n) =>
    placed([figure.radius + 0.08 - n * 0.22, figure.radius], 0,
      fill("M0-.2Q.24 .13 0 .14Q-.24 .13 0-.2", severity === "serious" ? "#5c0505" : "#f0382b",
        { transform: severity === "serious" && "scale(1.35)", ...edged("#fff", 0.035) })));
}
