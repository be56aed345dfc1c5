// The sheets beside the play: the figures, the game master's rulings, and his habits.
import { html } from "./dom.js";
import { habitsPanel } from "./habits.js";
import { button } from "./parts.js";
import { RULINGS, boxes, tickedIn, withHelp } from "./rulings.js";
import { bySide, fighter, holdings } from "./standing.js";
import { pickAnswer } from "./typed/mending.js";
import { showPlayers } from "./typed/players.js";
import { drawStakes } from "./typed/stakes.js";

const ON_THE_MAP = ["move", "turn"];

const fieldsOf = ({ state }, kind, figure) =>
  RULINGS[kind].fields?.({ state, setting: { ...state.words, sides: state.sides } }, figure) ?? [];

function rulingsFor(fight, figure) {
  const suits = ([kind, { who }]) =>
    !ON_THE_MAP.includes(kind) &&
    (figure ? who?.(figure) : !who) &&
    fieldsOf(fight, kind, figure).every(({ choices }) => choices?.length !== 0);
  const open = ([kind, { title }]) => button(title, () => fight.show({ ...fight.ui, kind }));
  return html("div", { class: "keys two" }, Object.entries(RULINGS).filter(suits).map(open));
}

function field({ label, choices, value, helps, ...more }) {
  const option = ([key, words]) => html("option", { value: key, selected: String(key) === value }, words);
  const common = { ...more, "aria-label": label };
  const control = choices ? html("select", common, choices.map(option)) : html("input", { ...common, value, autocomplete: "off" });
  if (more.type !== "number") return withHelp(html("label", { class: "field" }, label, control), control, helps);
  const step = (words, by) => button(words, () => control.stepUp(by), { class: "narrow", "data-repeats": true });
  return html("div", { class: "field" }, label, html("div", { class: "row" }, step("−", -1), control, step("+", 1)));
}

function form(fight, figure) {
  const { kind } = fight.ui;
  function onsubmit(event) {
    event.preventDefault();
    const ruling = { do: RULINGS[kind].do ?? kind, figure: figure?.name };
    for (const [name, value] of new FormData(event.target)) {
      if (value.trim()) ruling[name] = name === "number" ? Number(value) : name === "weapons" ? [value] : value.trim();
    }
    fight.rule({ ...ruling, ...tickedIn(event.target) });
  }
  return html("form", { class: "sheet low", onsubmit },
    html("h2", null, RULINGS[kind].title),
    figure && fighter(figure, "div"),
    fieldsOf(fight, kind, figure).map((each) => (each.several ? boxes(each) : field(each))),
    html("div", { class: "row" }, button("Back", () => fight.show({ ...fight.ui, kind: null })), html("button", { class: "primary" }, "So ruled")));
}

function figures(fight) {
  const figure = fight.state.figures.find(({ name }) => name === fight.ui.figure);
  if (figure && fight.ui.kind) return form(fight, figure);
  if (figure) return html("div", { class: "sheet low" }, fighter(figure, "div"), rulingsFor(fight, figure));
  const open = (each) => fighter(each, "button", { onclick: () => fight.show({ tab: "Figures", figure: each.name }) });
  return html("div", { class: "sheet" }, bySide(fight.state, open), holdings(fight.state));
}

function rulings(fight) {
  if (fight.ui.kind) return form(fight);
  const { calls, house_rules: texts } = fight.state;
  const score = ({ rule, side, label }) => button(label, () => fight.rule({ do: "call", rule, side }), { class: "primary" });
  const objective = (name) =>
    html("section", null,
      html("h2", null, name),
      html("p", { class: "faded" }, texts[name]),
      html("div", { class: "keys two" }, calls.filter(({ rule }) => rule === name).map(score)));
  return html("div", { class: "sheet low" },
    [...new Set(calls.map(({ rule }) => rule))].map(objective),
    html("h2", null, "Rulings"),
    html("p", { class: "faded" }, "For a wound, a gun or a condition, tap the figure under Figures."),
    rulingsFor(fight),
    html("div", { class: "row" }, button("Change an earlier answer", () => pickAnswer(fight.link))));
}

const about = (state) => [
  html("h2", null, state.name),
  html("p", { class: "faded" }, `Under ${state.variant}.`),
  state.briefing.map((words) => html("p", null, words)),
  Object.assign(drawStakes(state, state.stakes), { open: Boolean(state.player) }),
];

const rulebook = (id) => html("a", { class: "button", href: `api/fights/${encodeURIComponent(id)}/rules`, target: "_blank" }, "Rulebook");

function more({ id, state, link }) {
  return html("div", { class: "sheet low" },
    html("div", { class: "stack" },
      button("Players and their links", () => showPlayers(id, link.look)),
      rulebook(id),
      html("a", { class: "button", href: state.screen, target: "_blank" }, "The screen for the table"),
      html("a", { class: "button", href: "#/companion" }, "Other fights")),
    habitsPanel(),
    about(state));
}

const knownFigures = ({ state }) => html("div", { class: "sheet" }, bySide(state, (each) => fighter(each, "div")), holdings(state));

function briefing({ id, state, link }) {
  const ask = state.quiet && button("Ask me about reactions again", () => link.change("quiet", { quiet: false }));
  return html("div", { class: "sheet low" }, about(state), html("div", { class: "stack" }, ask, rulebook(id)));
}

export const SHEETS = { Figures: figures, Rule: rulings, More: more };
export const PLAYER_SHEETS = { Figures: knownFigures, Briefing: briefing };
