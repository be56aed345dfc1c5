// Things on the table that are no figures. A kind with no look of its own gets a plain pin, or is a stick while its fuse burns.
import { svg } from "./dom.js";
import { horse } from "./map-miniatures.js";
import { dice, disc, edged, fill, flip, pinned, placed, slab, stroke, times, toward, trace } from "./map-shapes.js";

const INK = edged("#24160b", 0.04);
const FLAME = "M0 .6C-.8 .5-.6-.2-.3-.5C-.25-.2-.1-.25 0-.95C.3-.5 .25-.3 .4-.45C.7 0 .7 .55 0 .6Z";
const grown = (...children) => svg("g", { class: "map-token" }, children);

function area({ size, radius }, colour) {
  const style = { ...edged(colour, 0.08), "stroke-dasharray": "0.4 0.25" };
  if (size) return slab(-size[0] / 2, -size[1] / 2, ...size, `${colour}1f`, style);
  return radius > 0 && disc([0, 0], radius, `${colour}1f`, style);
}

const spark = () =>
  placed([0.42, -0.32], 0, svg("g", { class: "map-flicker" }, disc([0, 0], 0.5, "url(#map-heat)"),
    fill(trace(times(14, (n) => toward([0, 0], (n * 360) / 14, n % 2 ? 0.08 : 0.26)), true), "#fff3a0")));

const clue = (sign) => () =>
  grown(disc([0, 0], 0.4, "#3d2f55", { ...edged("#fffaf0", 0.06), "stroke-dasharray": "0.14 0.08" }),
    svg("text", { class: "map-sign", transform: "translate(0 .2) scale(.028)" }, sign));

export const sack = () => [
  fill("M-.1-.18L-.19-.38H.19L.1-.18C.5 .1 .4 .36 0 .36S-.5 .1-.1-.18Z", "#f0c23c", INK),
  stroke("M-.12-.18h.24M.08 0C-.16-.08-.13 .08 0 .1S.14 .27-.09 .21M0-.08v.37", "#4a2c17", 0.04),
];

const LOOKS = {
  zone: (marker) => area(marker, "#7a4a12") || LOOKS.pin(marker),
  token: () => grown(sack()),
  lock: () => grown(
    stroke("M-.17 0v-.18a.17 .17 0 0 1 .34 0V0", "#33373c", 0.1),
    slab(-0.3, -0.08, 0.6, 0.46, "#d9a441", { rx: 0.06, ...INK }),
    stroke("M0 .08v.15", "#24160b", 0.09, { "stroke-linecap": "round" })),
  stick: ({ radius }) => [radius > 0 && disc([0, 0], radius, null, { class: "map-blast" }), grown(
    placed([0, 0], -25, slab(-0.36, -0.1, 0.62, 0.2, "#c8281c", { rx: 0.04, ...INK }), slab(-0.12, -0.1, 0.12, 0.2, "#f3e3b8")),
    stroke("M.24-.11q.18-.02 .18-.21", "#24160b", 0.04), spark())],
  smoke({ radius }) {
    const [roll, r] = [dice(5), radius || 1];
    return [
      disc([0, 0], r, "#5d5a5666", { ...edged("#5d5a56", 0.04), "stroke-dasharray": "0.15 0.2" }),
      times(11, (n) => disc(toward([0, 0], n * 45, n < 8 ? r * 0.62 : r * 0.2), r * roll(0.4, 0.55), "url(#map-smoke)")),
    ];
  },
  fire: () => [
    disc([0, 0], 2, "url(#map-heat)"),
    svg("g", { class: "map-flicker" }, [["#c92e12", 1.2], ["#ff9420", 0.85], ["#ffe680", 0.45]].map(([colour, size]) =>
      fill(FLAME, colour, { transform: `translate(0 ${0.6 - size / 2}) scale(${size})` }))),
  ],
  horse: () => placed([0, 0], 60, horse(), slab(-0.24, -0.1, 0.48, 0.36, "#a8362a", { rx: 0.08, ...INK })),
  direction: clue("?"),
  position: clue("!"),
  pin: (marker) => [area(marker, "#24506b"), grown(disc([0, 0], 0.24, "#fffaf0", INK), disc([0, 0], 0.12, "#24506b"))],
};

const UNNAMED = ["smoke", "fire", "horse", "stick"];

export const markers = (all, fuses, aims) =>
  all.filter((marker) => marker.at).map((marker) => {
    const { name, size, radius } = marker;
    const status = aims.find((aim) => aim.name === name)?.status;
    const lit = fuses.includes(name);
    const kind = lit ? "stick" : Object.hasOwn(LOOKS, marker.kind) ? marker.kind : "pin";
    const below = kind === "zone" && (size || radius) ? 0.1 - (size ? size[1] / 2 : radius) : 0.45;
    return svg("g", { "data-marker": name, "data-kind": kind },
      svg("title", null, lit ? `${name} (lit)` : name),
      placed(flip(marker.at), 0, LOOKS[kind](marker),
        !UNNAMED.includes(kind) && pinned([0, below], svg("text", { class: "map-note", y: 11 }, status ? `${name} (${status})` : name))));
  });
