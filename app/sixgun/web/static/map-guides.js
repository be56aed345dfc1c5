// What is drawn to help a choice: arcs, sight lines, reach, a route, a blast, spots and the cursor.
import { svg } from "./dom.js";
import { between, disc, fill, flip, pinned, placed, slab, stroke, textWidth, toward, trace } from "./map-shapes.js";

export const lengthText = ({ scale, units }, inches) =>
  `${Math.round(inches * scale * 10) / 10}${units === "cm" ? " cm" : '"'}`;

const line = (points, name) => svg("path", { d: trace(points), class: `map-line ${name}` });

function tag(at, words, name, y = 0) {
  const wide = textWidth(words) + 12;
  return pinned(at, svg("g", { class: `map-tag ${name}` },
    slab(-wide / 2, y - 8, wide, 16, null, { rx: 8 }), svg("text", { y: y + 4 }, words)));
}

function arcs({ at, facing }) {
  const quarters = [["front", 0, "#fffbe066", 4], ["side", 90, "#e0952a33", 2.8], ["rear", 180, "#8f1d1233", 2.8], ["side", 270, "#e0952a33", 2.8]];
  return quarters.map(([name, turn, colour, far]) => {
    const [from, to] = [-45, 45].map((edge) => toward([0, 0], facing + turn + edge, far));
    return placed(flip(at), 0,
      fill(`M0 0L${from}A${far} ${far} 0 0 1 ${to}Z`, colour, { class: "map-arc" }),
      pinned(toward([0, 0], facing + turn, far * 0.76), svg("text", { class: "map-note", y: 4 }, name)));
  });
}

// It gives what goes under the figures, and what goes over them.
export function guides(setting, { find, roomFinder }, { arcs: facing, sights, reach, route, spots, cursor, blast }) {
  const [under, over, room] = [[], [], roomFinder()];
  if (reach?.at && reach.inches) under.push(disc(flip(reach.at), reach.inches, null, { class: "map-reach" }));
  if (find(facing)) under.push(arcs(find(facing)));
  for (const { name, clear, range, cover } of find(sights?.from) ? sights.to : []) {
    if (!find(name)) continue;
    const [ends, state] = [[sights.from, name].map((each) => flip(find(each).at)), clear ? "clear" : "blocked"];
    const words = lengthText(setting, range) + (clear && cover && cover !== "none" ? ` · ${cover}` : "");
    under.push(line(ends, state));
    const place = room([0.62, 0.5, 0.74, 0.38, 0.26, 0.84].map((share) => between(...ends, share)), textWidth(words) + 12);
    if (place) over.push(tag(place, words, state));
  }
  if (blast) {
    under.push(disc(flip(blast.at), blast.radius, null, { class: "map-blast" }));
    over.push(pinned(flip(blast.at), disc([0, 0], 3.5, "#b3150a")));
  }
  under.push((spots ?? []).map((spot) => pinned(flip(spot), disc([0, 0], 4.5, null, { class: "map-spot" }))));
  if (route?.points?.length) {
    const [points, state] = [route.points.map(flip), route.allowed === false ? "refused" : "allowed"];
    under.push(line(points, "casing"), line(points, state), disc(points.at(-1), 0.4, "none", { class: `map-line ${state}` }));
    if (route.label) over.push(tag(points.at(-1), route.label, state, -24));
  }
  if (cursor) {
    const cross = "M-13 0h8M5 0h8M0-13v8M0 5v8M-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0";
    over.push(pinned(flip(cursor), stroke(cross, "#fff", 4), stroke(cross, "#24160b", 2)));
  }
  return [under, over];
}
