// What a game master does himself, and what he last chose. The phone remembers both, if it can.
import { html } from "./dom.js";

export function remembered(name, otherwise) {
  try {
    return { ...otherwise, ...JSON.parse(localStorage.getItem(`sixgun ${name}`)) };
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`sixgun ${name}`, JSON.stringify(value));
  } catch {
    // a private window keeps nothing
  }
}

export const habits = remembered("habits", { real_dice: true, real_cards: false, every_reaction: false });

const HABITS = [
  ["real_dice", "Dice", "We roll them", "Roll for us"],
  ["real_cards", "Cards", "We draw them", "Draw for us"],
  ["every_reaction", "Reactions", "Always ask", "When we say"],
];

export function habitsPanel() {
  const side = (name, value, words) =>
    html("label", { class: "tick" },
      html("input", {
        type: "radio",
        name,
        checked: habits[name] === value,
        onchange: () => remember("habits", Object.assign(habits, { [name]: value })),
      }),
      words);
  return HABITS.map(([name, title, yes, no]) =>
    html("fieldset", { class: "pair" }, html("legend", null, title), side(name, true, yes), side(name, false, no)));
}
