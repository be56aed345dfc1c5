// The muster's list of who fights: who stays at home, who starts hidden, and which sides a bot plays.
import { html } from "../dom.js";
import { sideBadge } from "../map-sides.js";

/**
 * @typedef {{ name: string, words: string[], hidden?: boolean }} Fighter
 * @typedef {{ name: string, figures: Fighter[] }} Side
 * @typedef {object} Preview What the server makes of the choices so far.
 * @property {Side[]} [sides]
 * @property {string[]} [roll] The roster's or campaign's fit figures, any of whom may stay at home.
 * @property {{ name: string, why: string }[]} [absent]
 * @property {boolean} [can_hide]
 * @typedef {{ resting: string[], bots: string[], hidden: Record<string, boolean> }} Muster
 */

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onTick
 * @param {Attributes} [more]
 */
function box(checked, onTick, more) {
  const made = html("input", { type: "checkbox", checked, onchange: () => onTick(made.checked), ...more });
  return made;
}

/** @type {(names: string[], name: string, wanted: boolean) => string[]} */
const listed = (names, name, wanted) => [...names.filter((each) => each !== name), ...(wanted ? [name] : [])];

/** @param {Fighter} fighter */
const about = ({ name, words }) =>
  html("span", null, html("b", null, name), html("small", null, words.join(", ")));

/**
 * Drops the choices about figures and sides that have left the fight. Returns whether any was of a figure.
 * @param {Preview} preview
 * @param {Muster} muster
 */
export function dropStaleChoices({ sides = [] }, muster) {
  if (!sides.length) return false;
  const names = sides.flatMap(({ figures }) => figures.map(({ name }) => name));
  const choices = Object.entries(muster.hidden);
  const kept = choices.filter(([name]) => names.includes(name));
  muster.hidden = Object.fromEntries(kept);
  muster.bots = muster.bots.filter((bot) => sides.some(({ name }) => name === bot));
  return kept.length < choices.length;
}

/**
 * @param {Preview} preview
 * @param {Muster} muster Ticking a box changes it.
 * @param {() => void} changed
 */
export function whoFights({ sides = [], roll = [], absent = [], can_hide: canHide }, muster, changed) {
  /** @param {Fighter} fighter */
  function attendance(fighter) {
    const { name } = fighter;
    if (!roll.includes(name)) return html("p", { class: "tick" }, about(fighter));
    const comes = box(!muster.resting.includes(name), (checked) => {
      muster.resting = listed(muster.resting, name, !checked);
      changed();
    });
    return html("label", { class: "tick" }, comes, about(fighter));
  }

  /** @param {Fighter} fighter */
  function hiding({ name, hidden = false }) {
    /** @param {boolean} checked */
    function onTick(checked) {
      muster.hidden = { ...muster.hidden, [name]: checked };
      changed();
    }
    const hides = box(hidden, onTick, { "aria-label": `Hide ${name}` });
    return html("label", { class: "tick", style: "flex: none" }, hides, "Hidden");
  }

  /** @param {Side} side */
  function section({ name, figures }) {
    const bot = box(muster.bots.includes(name), (checked) => {
      muster.bots = listed(muster.bots, name, checked);
    });
    return html(
      "section",
      null,
      html("h2", null, sideBadge({ sides }, name), name),
      figures.map((each) => html("div", { class: "row" }, attendance(each), canHide && hiding(each))),
      html("label", { class: "tick" }, bot, html("span", null, `A bot plays ${name}`)),
    );
  }

  /** @param {string} name */
  function whyLeftOut(name) {
    if (muster.resting.includes(name)) return ["Stays at home"];
    return sides.length ? ["The scenario has no side for this gang"] : [];
  }

  const placed = sides.flatMap(({ figures }) => figures.map(({ name }) => name));
  const others = [
    ...roll.filter((name) => !placed.includes(name)).map((name) => ({ name, words: whyLeftOut(name) })),
    ...absent.map(({ name, why }) => ({ name, words: [why] })),
  ];
  const rest = html("section", null, html("h2", null, "Not in this fight"), others.map(attendance));
  return [...sides.map(section), ...(others.length ? [rest] : [])];
}
