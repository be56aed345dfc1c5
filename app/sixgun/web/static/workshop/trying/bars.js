// Shares of the wins as bars, each with its interval, over the band that counts as fair.
import { sideColour } from "../../map-sides.js";
import { h } from "../view.js";

/**
 * A stretch of a track, whose ends are 0 and 1.
 * @param {string} name
 * @param {number} from
 * @param {number} to
 */
export function stretch(name, from, to) {
  const [left, right] = [Math.max(0, from), Math.min(1, to)];
  return h("i", { class: `trying-${name}`, style: `left: ${100 * left}%; width: ${100 * (right - left)}%` });
}

/**
 * @param {Sided} setting
 * @param {string} label
 * @param {ShareBar[]} shares
 * @param {number | null} within
 */
export function shareBars(setting, label, shares, within) {
  const even = 1 / shares.length;
  const bar = (/** @type {ShareBar} */ { name, sides, text, share, low, high }) =>
    h(
      "li",
      { key: name, style: `--side: ${sideColour(setting, sides[0])}` },
      h("span", null, name),
      h(
        "span",
        { class: "trying-track", "aria-hidden": "true" },
        within && stretch("fair", even - within, even + within),
        stretch("share", 0, share),
        stretch("interval", low, high),
      ),
      h("span", null, text),
    );
  return h("ul", { key: label, class: "trying-bars", "aria-label": label }, shares.map(bar));
}
