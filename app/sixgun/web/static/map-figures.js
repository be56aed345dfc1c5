// The figures and their names. Their elements are kept from one update to the next, so that moves glide.
import { svg } from "./dom.js";
import { base, body, hurts, isDead } from "./map-miniatures.js";
import { sack } from "./map-markers.js";
import { disc, flip, placed, slab, textWidth, toward } from "./map-shapes.js";
import { sideColour } from "./map-sides.js";
import { LABEL_HEIGHT, boxAround, covered, figureAt, placeLabels } from "./typed/map-labels.js";

const LEAST_RADIUS = 10.5; // in pixels: a base on a crowded screen

const onShow = (f) => f.at && (f.present || isDead(f) || f.conditions.includes("surrendered"));
const move = (element, [x, y]) => (element.style.transform = `translate(${x}px, ${y}px)`);

function caption({ name, height }) {
  const letters = [...name];
  return `${height ? "▲ " : ""}${letters.length > 22 ? `${letters.slice(0, 21).join("")}…` : name}`;
}

const described = (f) =>
  [f.name, f.side, f.human && f.class, ...(f.labels ?? []), f.large && f.human && "on horseback", f.height && "on a roof",
    ...f.wounds.map((wound) => `${wound.severity} wound`), ...f.conditions].filter(Boolean).join(", ");

export function createFigures(setting, onFigure) {
  const [fallen, standing, names] = [svg("g"), svg("g"), svg("g", { class: "map-names" })];
  const drawn = new Map();
  let [pixel, lettering, frame, things] = [0.04, 0.04, [0, 0], []];
  const growth = () => Math.min(2, Math.max(1, (LEAST_RADIUS * pixel) / 0.4));

  function enter({ name, facing }) {
    const parts = { under: svg("g"), turning: svg("g", { class: "map-turning" }), over: svg("g") };
    const choose = (event) => {
      event.stopPropagation();
      event.preventDefault();
      onFigure?.(name);
    };
    const group = svg("g", {
      class: "map-figure", "data-figure": name, tabindex: onFigure && 0, role: onFigure ? "button" : "img",
      onkeydown: (event) => ["Enter", " "].includes(event.key) && choose(event),
    }, svg("g", { class: "map-grown" }, parts.under, parts.turning, parts.over));
    const label = names.appendChild(svg("g", { class: "map-name", "data-label": name }));
    return drawn.set(name, { ...parts, group, label, turn: facing }).get(name);
  }

  function redraw(each, figure) {
    const [{ group }, { radius }] = [each, figure];
    group.setAttribute("aria-label", described(figure));
    each.under.replaceChildren(svg("g", null,
      disc([0, 0], radius + 0.3, "none", { class: "map-halo" }),
      base(setting, figure), disc([0, 0], radius + 0.08, "none", { class: "map-grip" })));
    each.turning.replaceChildren(svg("g", null, body(setting, figure)));
    each.over.replaceChildren(svg("g", null, hurts(figure),
      figure.bears && placed([-radius, -radius], 0, svg("g", { class: "map-borne" }, sack()))));
    each.turn += ((((figure.facing - each.turn) % 360) + 540) % 360) - 180;
    each.turning.style.transform = `rotate(${each.turn}deg)`;
    each.at = toward(flip(figure.at), figure.facing + 180, figure.carried_by ? 0.7 : 0);
    move(group, each.at);
    const layer = figure.present ? standing : fallen;
    if (group.parentNode !== layer || figure.carried_by) layer.append(group);
  }

  // Labels are measured in the pixels of the lettering.
  const inPixels = (point) => point.map((inches) => inches / lettering);
  const measured = ({ figure: { name, radius, present }, at, box }, margin = 0.08) =>
    ({ name, present, at: inPixels(at), radius: ((radius + margin) * growth()) / lettering, label: box });

  // A name that had to go far from its figure is joined to it by a line.
  function drawName({ figure, at, label, box }) {
    const colour = figure.present ? sideColour(setting, figure.side) : "#6f655a";
    const [left, top] = box ? [box.x - at[0] / lettering, box.y - at[1] / lettering] : [];
    const nearest = (from, size) => Math.max(from + 3, Math.min(from + size - 3, 0));
    label.classList.toggle("out", !figure.present);
    label.replaceChildren(svg("g", { class: "map-pixels" }, box && [
      svg("line", { x2: nearest(left, box.wide), y2: nearest(top, box.tall), stroke: colour }),
      slab(left, top, box.wide, box.tall, colour, { rx: 3 }),
      svg("text", { x: left + box.wide / 2, y: top + 11.3 }, caption(figure)),
    ]));
    move(label, at);
  }

  function placeNames() {
    const all = [...drawn.values()].sort((a, b) => b.figure.present - a.figure.present);
    const [wide, deep] = inPixels([setting.board.width, setting.board.depth]);
    const boxes = placeLabels(
      all.map((each) =>
        ({ ...measured(each, 0.22), wide: textWidth(caption(each.figure)) + 9, above: Math.abs(each.figure.facing - 180) < 60 })),
      boxAround([wide / 2, -deep / 2], ...[wide, deep].map((side, axis) => Math.max(side + 1 / lettering, frame[axis] / lettering))),
      things.map(({ name, at }) => boxAround(inPixels(flip(at)), textWidth(name), 3 * LABEL_HEIGHT)));
    all.forEach((each, n) => {
      const named = JSON.stringify([each.look, boxes[n], lettering]);
      if (each.named !== named) drawName(Object.assign(each, { box: boxes[n], named }));
    });
  }

  // Gives a function that takes the first of some places where a tag covers no figure, name or earlier tag.
  function roomFinder() {
    const taken = [...drawn.values()].map((each) => measured(each))
      .flatMap(({ at, radius, label }) => [boxAround(at, 2 * radius), label ?? []].flat());
    return (places, wide) => {
      const box = (place) => boxAround(inPixels(place), wide, LABEL_HEIGHT);
      const found = places.find((place) => !covered(box(place), taken));
      if (found) taken.push(box(found));
      return found;
    };
  }

  // The figure that a click at a point of the drawing means, if any. It is the one that `hover` lights.
  const pick = (point, slack) => figureAt([...drawn.values()].map((each) => measured(each)), inPixels(point), (slack * pixel) / lettering);

  function hover(wanted) {
    for (const [name, { group }] of drawn) group.classList.toggle("hovered", name === wanted);
    return drawn.has(wanted) ? described(drawn.get(wanted).figure) : "";
  }

  function update(figures, markers) {
    things = markers.filter(({ at, size, radius }) => at && !size && !radius);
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

  const element = svg("g", null, names, fallen, standing);

  function rescale(...measures) {
    [pixel, lettering, frame] = measures;
    element.style.setProperty("--grown", growth());
    placeNames();
  }

  return { element, update, mark, rescale, pick, hover, roomFinder,
    find: (name) => drawn.get(name)?.figure,
    centres: () => [...drawn.values()].map(({ figure }) => figure.at) };
}
