// The figures and their names. Their elements are kept from one update to the next, so that moves glide.
import { svg } from "./dom.js";
import { base, body, hurts, isDead } from "./map-miniatures.js";
import { disc, flip, slab, textWidth, toward } from "./map-shapes.js";
import { sideColour } from "./map-sides.js";

const [TALL, LEAST_RADIUS] = [15, 10.5]; // in pixels: a name's height, and a base on a crowded screen

const onShow = (f) => f.at && (f.present || isDead(f) || f.conditions.includes("surrendered"));
const move = (element, [x, y]) => (element.style.transform = `translate(${x}px, ${y}px)`);

function caption({ name, height }) {
  const letters = [...name];
  return `${height ? "▲ " : ""}${letters.length > 22 ? `${letters.slice(0, 21).join("")}…` : name}`;
}

const described = (f) =>
  [f.name, f.side, f.class, f.large && f.human && "on horseback", f.height && "on a roof",
    ...f.wounds.map((wound) => `${wound.severity} wound`), ...f.conditions].filter(Boolean).join(", ");

const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.wide, b.x + b.wide) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.tall, b.y + b.tall) - Math.max(a.y, b.y));

export function createFigures(setting, onFigure) {
  const [fallen, standing, names] = [svg("g"), svg("g"), svg("g", { class: "map-names" })];
  const drawn = new Map();
  let pixel = 0.04;
  const growth = () => Math.min(2, Math.max(1, (LEAST_RADIUS * pixel) / 0.4));

  function enter({ name, facing }) {
    const parts = { title: svg("title"), under: svg("g"), turning: svg("g", { class: "map-turning" }), over: svg("g") };
    const choose = (event) => {
      event.stopPropagation();
      event.preventDefault();
      onFigure?.(name);
    };
    const group = svg("g", {
      class: "map-figure", "data-figure": name, tabindex: 0, role: "button",
      onclick: choose, onkeydown: (event) => ["Enter", " "].includes(event.key) && choose(event),
    }, parts.title, svg("g", { class: "map-grown" }, parts.under, parts.turning, parts.over));
    const label = names.appendChild(svg("g", { class: "map-name" }));
    return drawn.set(name, { ...parts, group, label, turn: facing }).get(name);
  }

  function redraw(each, figure) {
    const [{ group }, { radius }] = [each, figure];
    each.title.textContent = described(figure);
    group.setAttribute("aria-label", described(figure));
    each.under.replaceChildren(svg("g", null,
      disc([0, 0], radius + 0.3, "none", { class: "map-halo" }),
      base(setting, figure), disc([0, 0], radius + 0.08, "none", { class: "map-grip" })));
    each.turning.replaceChildren(svg("g", null, body(setting, figure)));
    each.over.replaceChildren(svg("g", null, hurts(figure)));
    each.turn += ((((figure.facing - each.turn) % 360) + 540) % 360) - 180;
    each.turning.style.transform = `rotate(${each.turn}deg)`;
    each.at = toward(flip(figure.at), figure.facing + 180, figure.carried_by ? 0.7 : 0);
    move(group, each.at);
    const layer = figure.present ? standing : fallen;
    if (group.parentNode !== layer || figure.carried_by) layer.append(group);
  }

  // Each name takes the place near its figure where it covers least.
  function placeNames() {
    const all = [...drawn.values()].sort((a, b) => b.figure.present - a.figure.present);
    const reach = ({ figure }) => ((figure.radius + 0.14) * growth()) / pixel;
    const taken = all.map((each) => {
      const [x, y, r] = [each.at[0] / pixel, each.at[1] / pixel, reach(each)];
      return { x: x - r, y: y - r, wide: 2 * r, tall: 2 * r };
    });
    const { width, depth } = setting.board;
    const table = { x: -8, y: -depth / pixel - 8, wide: width / pixel + 16, tall: depth / pixel + 16 };
    for (const each of all) {
      const { figure, at, label } = each;
      const [words, r] = [caption(figure), reach(each) + 2];
      const wide = textWidth(words) + 9;
      const [below, above] = [r, -r - TALL];
      const rows = Math.abs(figure.facing - 180) < 60 ? [above, below] : [below, above];
      const places = [
        ...rows.map((y) => [-wide / 2, y]), [r, -TALL / 2], [-r - wide, -TALL / 2],
        ...rows.flatMap((y) => [[-6, y], [6 - wide, y]]),
        [-wide / 2, below + TALL + 1], [-wide / 2, above - TALL - 1],
      ].map(([left, top], n) => {
        const box = { x: at[0] / pixel + left, y: at[1] / pixel + top, wide, tall: TALL };
        const cost = taken.reduce((sum, other) => sum + overlap(box, other), n * 4 + 2 * (wide * TALL - overlap(box, table)));
        return { left, top, box, cost };
      });
      const { left, top, box, cost } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
      const crowdedOut = !figure.present && cost > 100;
      if (!crowdedOut) taken.push(box);
      const colour = figure.present ? sideColour(setting, figure.side) : "#6f655a";
      label.classList.toggle("out", !figure.present);
      label.replaceChildren(svg("g", { class: "map-pixels" }, !crowdedOut && [
        top > below || top < above ? svg("line", { y1: Math.sign(top) * r, y2: top + TALL / 2, stroke: colour }) : null,
        slab(left, top, wide, TALL, colour, { rx: 3 }),
        svg("text", { x: left + wide / 2, y: top + 11.3 }, words),
      ]));
      move(label, at);
    }
  }

  function update(figures) {
    const shown = figures.filter(onShow);
    for (const [name, { group, label }] of drawn) {
      if (shown.some((figure) => figure.name === name)) continue;
      group.remove();
      label.remove();
      drawn.delete(name);
    }
    for (const figure of shown) {
      const [each, look] = [drawn.get(figure.name) ?? enter(figure), JSON.stringify(figure)];
      if (each.look !== look) redraw(Object.assign(each, { figure, look }), figure);
    }
    placeNames();
  }

  function mark({ active, selected, choosable, targets }) {
    for (const [name, { group }] of drawn) {
      group.classList.toggle("active", name === active);
      group.classList.toggle("selected", name === selected);
      group.classList.toggle("choosable", Boolean(choosable?.includes(name)));
      group.classList.toggle("target", Boolean(targets?.includes(name)));
    }
  }

  const element = svg("g", null, fallen, standing, names);

  function rescale(inches) {
    pixel = inches;
    element.style.setProperty("--grown", growth());
    placeNames();
  }

  return { element, update, mark, rescale, find: (name) => drawn.get(name)?.figure };
}
