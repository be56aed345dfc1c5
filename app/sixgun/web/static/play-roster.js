// Every figure on show, with its guns, wounds and conditions.
import { html } from "./dom.js";
import { sideBadge } from "./map.js";
import { spaced } from "./parts.js";
import { labels, troubles } from "./standing.js";

const chip = (words) => html("span", { class: "chip" }, words);

function entry(table, figure) {
  const { name, weapons, traits } = figure;
  const look = {
    class: figure.down || !figure.present ? "fighter out" : "fighter",
    "data-fighter": name,
    "data-keep": `fighter ${name}`,
    "aria-pressed": String(name === table.ui.selected),
    title: [figure.side, figure.human && figure.class, ...traits.map(spaced)].filter(Boolean).join(", "),
  };
  return html(
    "button",
    {
      type: "button",
      ...look,
      onclick: () => (table.ui.master ? table.tell("onFigure", name) : table.select(name)),
    },
    html(
      "span",
      { class: "who" },
      sideBadge(table.setting, figure.side),
      html("b", null, name),
      html("small", null, figure.human && figure.class),
    ),
    weapons.map(({ name, state }) => state === "ready" && chip(name)),
    labels(figure),
    troubles(figure),
    name === table.ui.selected && traits.map((each) => chip(spaced(each))),
  );
}

export function roster(table) {
  const ofSide = ({ name }) => table.state.figures.filter(({ side }) => side === name);
  return table.setting.sides.flatMap(ofSide).map((figure) => entry(table, figure));
}
