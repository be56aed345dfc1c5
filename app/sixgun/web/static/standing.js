// How a fight at a real table stands. The game master's phone and the table's screen both show these.
import { holding } from "./cards.js";
import { html } from "./dom.js";
import { sideBadge, sideColour } from "./map-sides.js";
import { spaced } from "./parts.js";
import { woundWords } from "./rulings.js";

const chip = (look, words) => html("span", { class: `chip ${look}` }, words);

export function banner(state) {
  const { turn, outcome, round } = state;
  const winners = outcome?.winners.join(" and ");
  const words = outcome ? (winners ? `Victory for ${winners}` : "A draw") : (turn?.figure ?? turn?.side ?? state.name);
  return html("header", { style: turn && !outcome && `background: ${sideColour(state, turn.side)}` },
    html("h1", null, words),
    html("span", null, turn?.figure && [turn.side, html("br")], `Round ${round}`));
}

export function holdings({ holdings, fuses, sides }) {
  const scores = sides.filter(({ points }) => points !== null).map(({ name, points }) => `${name} ${points}`);
  return html("ul", { class: "holdings" },
    fuses.map((name) => html("li", { class: "fuse" }, `Fuse burning: ${name}`)),
    scores.length > 0 && html("li", null, `Points: ${scores.join(", ")}`),
    holdings.map(holding));
}

export function troubles({ weapons, conditions, wounds, cannot }) {
  return [
    conditions.map((each) => chip("warning", spaced(each))),
    wounds.map((wound) => chip(`wound ${wound.severity}`, woundWords(wound))),
    weapons.filter(({ state }) => state !== "ready").map(({ name, state }) => chip("warning", `${name}: ${state}`)),
    cannot.map((each) => chip("warning", `cannot ${each.endsWith("arm") ? "use " : ""}${spaced(each)}`)),
  ].flat();
}

export const labels = (figure) => figure.labels.map((each) => chip("label", each));

export function fighter(figure, tag, attributes) {
  const words = [figure.human && figure.class, ...figure.weapons.map(({ name }) => name), ...figure.traits];
  return html(tag, { class: figure.down || !figure.present ? "fighter out" : "fighter", ...attributes },
    html("b", null, figure.name),
    html("small", null, words.filter(Boolean).map(spaced).join(", ")),
    labels(figure),
    troubles(figure));
}

export const bySide = (state, draw) =>
  state.sides.map(({ name }) =>
    html("section", { class: "stack" },
      html("h2", null, sideBadge(state, name), name),
      state.figures.filter(({ side }) => side === name).map(draw)));
