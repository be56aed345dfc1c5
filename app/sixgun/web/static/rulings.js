// What a game master can do. Each ruling has `fields`, made for the figure in hand, which are named as the
// server names them. `who` picks the figures that it suits, and `point` asks for a spot and says what it means.
// One that is `unmapped` is for a real table only. `hint` says what to click, and `lacks` why there is no choice.
import { html } from "./dom.js";
import { spaced } from "./parts.js";

const choice = (name, label, choices) => ({ name, label, choices });
const words = (names) => names.map((name) => [name, spaced(name)]);
const counted = (things, say) => things.map((thing, index) => [index, say(thing)]);
const sides = ({ setting }) =>
  choice(
    "side",
    "Side",
    setting.sides.map(({ name }) => [name, name]),
  );
const reason = { name: "label", label: "Reason", maxlength: 80 };
const amount = (label, most) => ({
  name: "number",
  label,
  type: "number",
  value: 1,
  min: -most,
  max: most,
  required: true,
});
const rules = ({ state }, off) => {
  const names = Object.keys(state.house_rules).filter((name) => state.switched_off.includes(name) === off);
  return [
    choice(
      "rule",
      "House rule",
      names.map((name) => [name, name]),
    ),
  ];
};

const protects = ({ setting }) => ({ ...choice("locations", "It protects", words(setting.cover_locations)), several: true });
const pieces = (cover) =>
  choice("piece", "Piece", cover.map(({ piece, called, protects: parts }) =>
    [piece, `${piece}. ${called}${parts ? `: ${parts.join(", ") || "nothing"}` : ""}`]));

const effects = ({ setting }, unwanted) => {
  const names = setting.effects.filter(({ takes }) => takes !== unwanted).map(({ name }) => name).sort();
  const helps = Object.fromEntries(setting.effects.map(({ name, help }) => [name, help.replaceAll("`", "")]));
  return [
    { ...choice("name", "Effect", names.map((name) => [name, name.replaceAll("_", " ")])), helps },
    { name: "value", label: "Value", maxlength: 80, autocapitalize: "off", placeholder: "Jail, 2, or ammo = 1" },
  ];
};

export function withHelp(row, control, helps) {
  if (!helps) return row;
  const help = html("p", { class: "faded effect-help", "aria-live": "polite" }, helps[control.value]);
  control.addEventListener("change", () => (help.textContent = helps[control.value]));
  return html("div", null, row, help);
}

const LOSSES = [["right arm", "the right arm"], ["left arm", "the left arm"], ["move", "moving"], ["turn", "turning"]];

const present = (figure) => figure.present;
const standAt = (at) => ({ at });
const faceTo = ([x, y], { at }) => ({
  facing: Math.round((Math.atan2(x - at[0], y - at[1]) * 180) / Math.PI),
});

export const woundWords = ({ severity, location }) => `${severity} wound${location ? ` (${location})` : ""}`;

// A field with `several` is a box to tick for each choice. None ticked is an empty list.
export const boxes = ({ name, label, choices }, ticked = []) =>
  html("fieldset", { class: "pair", name },
    html("legend", null, label),
    choices.map(([value, said]) =>
      html("label", { class: "tick" },
        html("input", { type: "checkbox", name, value, checked: ticked.includes(value), "data-keep": `${name} ${value}` }),
        said)));

export const tickedIn = (form) =>
  Object.fromEntries([...form.querySelectorAll("fieldset")].map(({ name }) => [name, new FormData(form).getAll(name)]));

export const RULINGS = {
  move: { title: "Move a figure", who: present, point: () => standAt },
  turn: { title: "Turn a figure", do: "move", who: present, point: () => faceTo },
  wound: {
    title: "Give a wound",
    who: present,
    fields: ({ setting }) => [
      choice("name", "Severity", words(["light", "serious"])),
      choice("location", "Where", [["", "anywhere"], ...words(setting.locations)]),
      choice("loses", "It costs", [["", "what the rules say"], ...LOSSES]),
    ],
  },
  heal: {
    title: "Take a wound off",
    who: (figure) => figure.wounds.length,
    fields: (_, figure) => [choice("number", "Wound", counted(figure.wounds, woundWords))],
  },
  impose: {
    title: "Impose a condition",
    who: present,
    fields: ({ setting }) => [choice("name", "Condition", words(setting.conditions))],
  },
  fell: {
    title: "Kill or knock out",
    do: "impose",
    who: present,
    fields: ({ state }, figure) => [
      choice("name", "Fate", words(["dead", "knocked-out"])),
      choice("by", "Who did it", [["", "nobody"], ...state.figures.filter(({ name }) => name !== figure.name).map(({ name }) => [name, name])]),
    ],
  },
  clear: {
    title: "Clear a condition",
    who: (figure) => figure.conditions.length,
    fields: (_, figure) => [choice("name", "Condition", words(figure.conditions))],
    point: (figure) => !figure.at && standAt,
  },
  gun: {
    title: "Change a gun",
    who: (figure) => figure.present && figure.weapons.length,
    fields: (_, figure) => [
      choice(
        "number",
        "Weapon",
        counted(figure.weapons, ({ name }) => name),
      ),
      choice("name", "State", words(["ready", "empty", "jammed", "ruined"])),
    ],
  },
  modifier: {
    title: "Modify the next roll",
    who: present,
    fields: ({ setting }) => [choice("name", "Roll", words(setting.rolls)), amount("Modifier", 20), reason],
  },
  morale: { title: "Call for a morale test", who: present, fields: () => [reason] },
  latecomer: {
    title: "Bring on a latecomer",
    do: "arrive",
    who: (figure) => figure.conditions.includes("waiting"),
    point: () => standAt,
  },
  newcomer: {
    title: "Bring on a newcomer",
    do: "arrive",
    fields: (table) => [
      { name: "figure", label: "Name", maxlength: 80, required: true },
      sides(table),
      { ...choice("name", "Class", words(table.setting.classes)), value: "gunman" },
      { ...choice("weapons", "Weapon", words(table.setting.weapons)), value: "pistol" },
    ],
    point: () => standAt,
  },
  side: { title: "Change a figure's side", who: present, fields: (table) => [sides(table)] },
  effect: { title: "Any effect on a figure", who: () => true, fields: (table) => effects(table, "none") },
  points: { title: "Award points", fields: (table) => [sides(table), amount("Points", 10000), reason] },
  cover: {
    title: "Say what cover protects",
    fields: (table) => [...(table.setting.board ? [] : [pieces(table.state.cover)]), protects(table)],
    point: () => standAt,
    hint: "Tick the parts, and then click the piece on the map.",
    lacks: "These rules do not find where a hit lands, so cover protects no one part.",
  },
  "new-cover": {
    title: "Name a piece of cover",
    do: "cover",
    unmapped: true,
    fields: (table) => [
      { name: "piece", label: "Name", maxlength: 80, required: true },
      choice("name", "It is like", words(table.setting.cover_kinds)),
      protects(table),
    ],
  },
  "usual-cover": {
    title: "Lift a ruling on cover",
    do: "cover",
    fields: ({ state }) => [pieces(state.cover.filter((each) => each.protects))],
    lacks: "No piece of cover has a ruling.",
  },
  "switch-off": { title: "Switch a house rule off", fields: (table) => rules(table, false) },
  "switch-on": { title: "Switch a house rule on", fields: (table) => rules(table, true) },
  "game-effect": { title: "Any effect on the game", do: "effect", fields: (table) => effects(table, "one") },
  end: { title: "End now and score", fields: () => [reason] },
};
