// The odds of an attack, which fill themselves in once the server has worked them out.
import { html } from "./dom.js";

// Odds are the slowest thing to ask for, so a player who has already decided does not wait behind them.
export const PAUSE = 300;

export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance < 1 && chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
}

const chip = ({ label, modifier }) =>
  html("span", { class: "chip" }, `${label} ${modifier > 0 ? "+" : ""}${modifier}`);

export function oddsOf(link, option) {
  const element = html("span", { class: "odds" }, "Working out the odds…");
  const fill = async () => {
    const odds = await link.look("odds", { option: option.index }, () => element.isConnected);
    if (!odds) return element.replaceChildren();
    const bars = ["hit", "wound", "kill"].map((name) =>
      html("i", { class: name, style: `width: ${odds[name] * 100}%` }),
    );
    const words = `hit ${percent(odds.hit)} · wound ${percent(odds.wound)} · kill ${percent(odds.kill)}`;
    element.replaceChildren(
      html("span", { class: "meter" }, bars),
      html("span", { class: "chances" }, odds.exact ? words : `${words} (roughly)`),
      html("span", { class: "modifiers" }, odds.modifiers.map(chip)),
    );
  };
  setTimeout(fill, PAUSE);
  return element;
}
