// The odds of an attack, which fill themselves in once the server has worked them out.
import { html } from "./dom.js";

function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance < 1 && chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
}

const chip = ({ label, modifier }) =>
  html("span", { class: "chip" }, `${label} ${modifier > 0 ? "+" : ""}${modifier}`);

export function oddsOf(link, option) {
  const element = html("span", { class: "odds" }, "Working out the odds…");
  link.look("odds", { option: option.index }, () => element.isConnected).then((odds) => {
    if (!odds) return element.replaceChildren();
    const bars = ["hit", "wound", "kill"].map((name) => html("i", { class: name, style: `width: ${odds[name] * 100}%` }));
    const words = `hit ${percent(odds.hit)} · wound ${percent(odds.wound)} · kill ${percent(odds.kill)}`;
    element.replaceChildren(
      html("span", { class: "meter" }, bars),
      html("span", { class: "chances" }, odds.exact ? words : `about: ${words}`),
      html("span", { class: "modifiers" }, odds.modifiers.map(chip)),
    );
  });
  return element;
}
