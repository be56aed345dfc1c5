// What a game is played for: the round and its limit, the score, and the objectives. It needs no map.
import { html } from "../dom.js";
import { sideBadge } from "../map-sides.js";

/**
 * @typedef {object} Aim
 * @property {string} name
 * @property {string} text
 * @property {string} status
 * @property {string[]} sides empty if it is for all
 * @property {string | null} bearer
 * @property {boolean} secret
 *
 * @typedef {object} Stakes what the server's `stakes_of` gives
 * @property {number} round
 * @property {number} last_round
 * @property {boolean} by_points
 * @property {{ side: string, points: number }[]} score
 * @property {Aim[]} aims
 */

/**
 * @param {Sided} setting
 * @param {Aim} aim
 */
const inBrief = (setting, { name, status, sides, secret }) =>
  html(
    "span",
    { class: "aim" },
    sides.map((side) =>
      html("span", { role: "img", "aria-label": side, title: side }, sideBadge(setting, side)),
    ),
    secret && [html("em", null, "Secret:"), " "],
    name,
    status && [" ", html("i", null, `(${status})`)],
  );

/**
 * A few lines that are always on show, which open to give each objective in full.
 * @param {Sided} setting
 * @param {Stakes} stakes
 * @param {Child[]} more anything else for the part that opens
 */
export function drawStakes(setting, { round, last_round: last, by_points: byPoints, score, aims }, ...more) {
  const listed = aims.filter(({ text }) => text);
  const brief = [
    html("b", { class: "round" }, `Round ${Math.max(1, round)} of ${last}`),
    score.length > 0 &&
      html("b", { class: "score" }, score.map(({ side, points }) => `${side}\u00a0${points}`).join(", ")),
    ...listed.map((aim) => inBrief(setting, aim)),
  ];
  const inFull = listed.map(({ name, text, status, secret }) => [
    html(
      "dt",
      null,
      name,
      secret && " (a secret)",
      !text.includes(status) && html("i", null, ` (${status})`),
    ),
    html("dd", null, text),
  ]);
  const ending = byPoints
    ? `Points decide the game, after round ${last} at the latest.`
    : `If nobody has won by the end of round ${last}, points decide.`;
  const spaced = brief.map((each) => each && [each, " "]);
  return html(
    "details",
    { class: "stakes" },
    html("summary", { title: "The objectives in full" }, html("span", null, spaced)),
    html("div", null, more, html("dl", null, inFull), html("p", null, ending)),
  );
}
