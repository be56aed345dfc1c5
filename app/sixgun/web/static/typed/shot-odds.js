// The chances of an attack, in the few words that fit on a phone's button.
import { html } from "../dom.js";
import { PAUSE, percent } from "../play-odds.js";

/**
 * Returns an element that fills itself in once the server has worked the odds out.
 * @param {(option: number) => Promise<{hit: number, kill: number, exact: boolean} | null>} ask
 * @param {number} option
 */
export function shotOdds(ask, option) {
  const element = html("small", { class: "shot-odds" });
  setTimeout(async () => {
    const odds = element.isConnected && (await ask(option));
    if (odds)
      element.textContent = `hit ${odds.exact ? "" : "~"}${percent(odds.hit)}, kill ${percent(odds.kill)}`;
  }, PAUSE);
  return element;
}
