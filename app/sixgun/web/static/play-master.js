// The game master's hand: a form for any of the rulings.
import { html } from "./dom.js";
import { button, prompt } from "./parts.js";
import { startPointing } from "./play-pointing.js";
import { RULINGS, boxes, tickedIn, withHelp } from "./rulings.js";
import { ruleWithCare } from "./typed/dialog.js";
import { pickAnswer } from "./typed/mending.js";

const WHY_NOT =
  "An action is under way, and a game master steps in between actions. Finish this one first, or undo it.";

// `ui.master` holds the `kind` of ruling, its `figure`, and what has been `typed` in its fields.
function inHand(table) {
  const { kind, figure: name } = table.ui.master;
  const ruling = RULINGS[kind];
  const figures = ruling.who ? table.state.figures.filter(ruling.who) : [];
  const figure = figures.find((each) => each.name === name) ?? figures[0];
  const fields = ruling.who && !figure ? null : (ruling.fields?.(table, figure) ?? []);
  const possible = table.state.can_overrule && Boolean(fields?.every(({ choices }) => choices?.length !== 0));
  return { kind, ruling, figures, figure, fields, possible, meaning: possible && ruling.point?.(figure) };
}

const amend = (table, changes) => table.show({ master: { ...table.ui.master, typed: {}, ...changes } });

function field({ label, choices, value, helps, ...more }) {
  const option = ([key, words]) => html("option", { value: key, selected: String(key) === value }, words);
  const common = { ...more, "data-keep": label, "aria-label": label };
  const control = choices
    ? html("select", common, choices.map(option))
    : html("input", { ...common, value, autocomplete: "off" });
  return withHelp(html("label", null, html("span", null, label), control), control, helps);
}

function rule(table, point) {
  const { kind, ruling, figure, meaning } = inHand(table);
  const form = table.element.querySelector(".master form");
  if (!form.reportValidity()) return;
  const made = { do: ruling.do ?? kind, figure: figure?.name };
  for (const [name, value] of new FormData(form)) {
    if (value.trim()) made[name] = name === "number" ? Number(value) : name === "weapons" ? [value] : value;
  }
  Object.assign(made, tickedIn(form));
  const done = (at) =>
    ruleWithCare({ ...made, ...(meaning ? meaning(at, figure) : {}) }, (ruling) => table.link.change("overrule", { ruling }));
  if (meaning && !point) startPointing(table, { words: ruling.title, figure: made.figure, done });
  else done(point);
}

function form(table) {
  const { kind, ruling, figures, figure, fields, possible, meaning } = inHand(table);
  const { typed } = table.ui.master;
  const picker = (label, key, value, choices) =>
    field({ label, value, choices, onchange: ({ target }) => amend(table, { [key]: target.value }) });
  const oninput = ({ target }) => (typed[target.name] = tickedIn(target.form)[target.name] ?? target.value);
  const onsubmit = (event) => {
    event.preventDefault();
    if (possible) rule(table);
  };
  return html(
    "form",
    { onsubmit, oninput },
    picker(
      "Ruling",
      "kind",
      kind,
      Object.entries(RULINGS).filter(([, { unmapped }]) => !unmapped).map(([key, { title }]) => [key, title]),
    ),
    figure &&
      picker(
        "Figure",
        "figure",
        figure.name,
        figures.map(({ name }) => [name, name]),
      ),
    possible &&
      fields.map((each) =>
        each.several ? boxes(each, typed[each.name]) : field({ ...each, value: typed[each.name] ?? each.value }),
      ),
    !possible &&
      html(
        "p",
        { class: "faded" },
        ruling.lacks ?? `There is no ${ruling.who ? "figure" : "house rule"} that this could apply to.`,
      ),
    meaning &&
      html(
        "p",
        { class: "faded" },
        ruling.hint ??
          (figure?.present ? "Click a figure, and then a spot on the map." : "Click a spot on the map."),
      ),
    possible &&
      html("button", { class: "primary", "data-keep": "rule" }, meaning ? "Choose the spot…" : "So ruled"),
  );
}

const panel = (table) =>
  html(
    "div",
    { class: "master" },
    button("Back to the game", () => table.back(), { class: "corner", title: "Escape" }),
    prompt("Game master"),
    table.state.can_overrule ? form(table) : html("p", null, WHY_NOT),
    button("Change an earlier answer", () => (table.back(), pickAnswer(table.link)), { class: "hush" }),
  );

export function toggleMaster(table) {
  const master = table.ui.master ? null : { kind: "move", figure: table.ui.selected, typed: {} };
  table.show({ master, pointer: null, selected: null }, master ? ".master select" : ".prompt");
}

export const mastering = {
  panel,
  highlights(table) {
    const name = inHand(table).figure?.name;
    return { selected: name, arcs: name };
  },
  onFigure: (table, figure) => amend(table, { figure }),
  onPoint: (table, point) => inHand(table).meaning && rule(table, point),
};
