// The map. This is its plain form.
import { html, svg } from "./dom.js";
export const lengthText = (s, inches) => `${Math.round(inches * s.scale * 10) / 10}${s.units === "cm" ? " cm" : '"'}`;
export const sideBadge = () => svg("svg", { viewBox: "-1 -1 2 2", width: 14, height: 14 }, svg("circle", { r: 1 }));
export function createMap({ board }, { onFigure, onPoint, onHover } = {}) {
  const layer = svg("g");
  const ground = svg("rect", { width: board.width, height: board.depth, fill: "tan" });
  const sheet = svg("svg", { viewBox: `0 0 ${board.width} ${board.depth}`, width: "100%", height: "100%" }, ground, layer);
  const point = (e) => {
    const p = new DOMPoint(e.clientX, e.clientY).matrixTransform(sheet.getScreenCTM().inverse());
    return [p.x, board.depth - p.y];
  };
  ground.addEventListener("click", (e) => onPoint?.(point(e)));
  ground.addEventListener("pointermove", (e) => onHover?.(point(e)));
  const draw = (f) => svg("g", { "data-figure": f.name, tabindex: 0, onclick: () => onFigure?.(f.name), onkeydown: (e) => e.key === "Enter" && onFigure?.(f.name) },
    svg("circle", { cx: f.at[0], cy: board.depth - f.at[1], r: 0.5 }));
  return {
    element: html("div", { class: "map", style: "width:100%;height:100%" }, sheet),
    update: ({ figures = [] }) => layer.replaceChildren(...figures.filter((f) => f.at && f.present).map(draw)),
    highlight() {},
  };
}
