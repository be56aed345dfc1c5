// What tells one game in a list from another, and removing one.
import { post } from "../api.js";
import { html, notify } from "../dom.js";
import { button } from "../parts.js";
import { confirmThen, openDialog } from "./dialog.js";

/**
 * A game in the club's folder. One whose record is damaged has only its `id`.
 * @typedef {{ id: string, name?: string, over?: boolean, sides?: { name: string, bot: string }[] }} SavedGame
 */

/**
 * Returns the scenario's name with the game's number; or with its ID, if a person named the record.
 * @param {SavedGame} game
 */
export function gameTitle({ id, name }) {
  if (!name) return id;
  const stem = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  const [, start, number] = id.match(/^(.*)-(\d+)$/) ?? [];
  return start === (stem.slice(0, 40) || "game") ? `${name} #${number}` : `${name} (${id})`;
}

/** @param {SavedGame} game */
export const whoPlayed = ({ sides = [] }) =>
  sides.map(({ name, bot }) => (bot ? `${name} (bot)` : name)).join(" v ");

/**
 * Returns a button that asks, removes the game, and then calls `onRemoved`.
 * @param {SavedGame} game
 * @param {() => unknown} onRemoved
 */
export function removeButton(game, onRemoved) {
  async function remove() {
    try {
      /** @type {{ kept: string }} */
      const { kept } = await post(`lobby/games/${encodeURIComponent(game.id)}/remove`, {});
      notify(`Removed. Its record is kept as ${kept}.`);
    } catch (error) {
      const { message } = /** @type {Refusal} */ (error);
      openDialog("It was not removed").body.append(html("p", null, `${gameTitle(game)}: ${message}.`));
    }
    await onRemoved();
  }
  const words = [
    game.over === false ? "It is not over." : "",
    "Its players' links stop working. Its record goes into the folder “removed”; move it back to have the game again.",
  ].join(" ");
  const ask = () => confirmThen({ title: `Remove ${gameTitle(game)}?`, words, yes: "Remove it" }, remove);
  return button("Remove", ask, { "aria-label": `Remove: ${game.id}` });
}
