// What a player's own phone tells him: that it is his turn, and his briefing.
import { html } from "../dom.js";
import { openDialog } from "./dialog.js";

const BUZZ = 200;
let wasHis = false;

/**
 * Returns a player's banner, which says if it is his turn. When the turn comes to him, the title changes and the phone
 * buzzes, where it can.
 * @param {{player?: string | null, waiting?: string | null, outcome: object | null}} state
 */
export function turnBanner({ player, waiting, outcome }) {
  if (!player) return null;
  const isHis = !(waiting || outcome);
  document.title = isHis ? `Your turn, ${player}` : `${player}: Sixgun`;
  if (isHis && !wasHis) navigator.vibrate?.(BUZZ);
  wasHis = isHis;
  const words = isHis ? `Your turn, ${player}` : `You play ${player}`;
  return html("p", { class: isHis ? "whose-phone your-turn" : "whose-phone", role: "status" }, words);
}

/** @param {string[]} paragraphs */
export function showBriefing(paragraphs) {
  openDialog("Briefing").body.append(...paragraphs.map((words) => html("p", null, words)));
}
