// The question that is being asked, and what a click on the map means while it is.
import { html } from "./dom.js";
import { lengthText, sideBadge } from "./map.js";
import { cardsIn } from "./cards.js";
import { oddsOf } from "./play-odds.js";
import { sortOptions } from "./play-options.js";
import { button, number, prompt, rangeAndCover } from "./parts.js";
import { startPointing } from "./play-pointing.js";

const sorted = (table) => sortOptions(table.state, table.ui);

function choose(table, option, cursor) {
  const answer = (point) => table.link.change("answer", { option: option.index, point });
  if (!option.where) return answer();
  const { label: words, figure, where, index } = option;
  startPointing(table, { words, figure, reach: where.reach, radius: where.radius, option: index, cursor, done: answer });
}

function optionButton(table, option, { figures, byFigure }) {
  const named = [option.label, figures.length > 1 ? "" : table.state.decision.prompt];
  const whose = !byFigure && option.figure && !named.some((words) => words.includes(option.figure));
  const look = {
    class: option.attack ? "option attack" : "option",
    "data-option": option.name,
    "data-target": option.target,
    title: option.rule,
  };
  return html(
    "button",
    { type: "button", ...look, onclick: () => choose(table, option) },
    option.name === "card" && cardsIn(option.label),
    html(
      "span",
      { class: "words" },
      whose && `${option.figure}: `,
      option.label,
      option.where && "…",
      option.attack && oddsOf(table.link, option),
    ),
  );
}

function tabs(table, field, names, current, note = () => null) {
  const tab = (name) => {
    const more = { "aria-pressed": String(name === current), "data-keep": `${field} ${name}` };
    const made = button(name, () => table.show({ [field]: name, selected: null }), more);
    made.append(html("small", null, note(name)));
    return made;
  };
  return html("div", { class: "tabs", role: "group", "aria-label": `Which ${field}` }, names.map(tab));
}

function scrollToPressed(row) {
  const tab = row.querySelector('[aria-pressed="true"]');
  if (tab) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}

function howFar({ setting }, options, name) {
  const attack = options.find((each) => each.target === name && each.attack)?.attack;
  return attack?.range == null ? null : ` ${rangeAndCover(lengthText(setting, attack.range), attack.cover)}`;
}

function panel(table) {
  const [{ decision }, choice] = [table.state, sorted(table)];
  const buttons = (aimed) =>
    choice.shown
      .filter((each) => Boolean(each.target) === aimed)
      .map((each) => optionButton(table, each, choice));
  const hush = () => table.link.change("quiet", { quiet: true });
  const note = (name) => howFar(table, choice.own, name);
  const element = html(
    "div",
    { class: "choosing" },
    prompt(decision.side && sideBadge(table.setting, decision.side), " ", decision.prompt),
    choice.byFigure && tabs(table, "figure", choice.figures, choice.figure),
    (choice.byTarget || choice.targets.length === 1) &&
      tabs(table, "target", choice.targets, choice.target, note),
    html("div", { class: "options" }, buttons(true), buttons(false)),
    decision.reaction && button("Not until I ask", hush, { class: "hush", "aria-keyshortcuts": "q" }),
  );
  number(element.querySelectorAll(".option"));
  queueMicrotask(() => element.querySelectorAll(".tabs").forEach(scrollToPressed));
  return element;
}

function highlights(table) {
  const { figure, figures, target, targets } = sorted(table);
  const aim = figure && targets.length ? [figure, target ? [target] : targets] : [];
  return { active: figure, choosable: figures.length > 1 ? figures : [], targets, aim };
}

// A click answers only a bare question of who. An action waits for its button, so that its odds can be read.
function onFigure(table, name) {
  const { all, own, figures, targets } = sorted(table);
  const field = targets.includes(name)
    ? "target"
    : figures.length > 1 && figures.includes(name)
      ? "figure"
      : null;
  if (!field) return table.select(name);
  const [first, second] = (field === "target" ? own : all).filter((each) => each[field] === name);
  if (!second && (first.where || !first.kind)) return choose(table, first);
  const next = field === "target" ? `[data-target="${CSS.escape(name)}"]` : ".prompt";
  table.show({ [field]: name, selected: null }, next);
}

// A click on open ground shows the first move there, and another click makes it.
function onPoint(table, point) {
  const { shown, figure } = sorted(table);
  const pointed = shown.filter((each) => each.where && (!each.figure || each.figure === figure));
  const option = pointed.find(({ where }) => where.purpose === "move") ?? pointed[0];
  if (option && !table.ui.selected) choose(table, option, point);
  else table.show({ selected: null });
}

function onKey(table, { key }) {
  const [field, choice] = [{ f: "figure", t: "target" }[key], sorted(table)];
  const names = choice[`${field}s`];
  if (!names?.length) return false;
  table.show(
    { [field]: names[(names.indexOf(choice[field]) + 1) % names.length], selected: null },
    ".prompt",
  );
  return true;
}

export const choosing = { panel, highlights, onFigure, onPoint, onKey };
