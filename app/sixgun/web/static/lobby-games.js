// The games in the club's folder, the newest first.
import { get } from "./api.js";
import { html } from "./dom.js";
import { complaint, refill } from "./lobby-words.js";
import { gameTitle, removeButton, whoPlayed } from "./typed/saved-games.js";

const WHEN = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

function row(game, reload) {
  const { id, variant, over, mapless, standing, changed, damaged } = game;
  if (damaged) return html("li", {}, html("b", {}, id), html("small", {}, `Cannot be opened. ${damaged}`), removeButton(game, reload));
  const link = (screen, words) => html("a", { href: `#/${screen}/${encodeURIComponent(id)}`, "aria-label": `${words}: ${id}` }, words);
  return html("li", {},
    html("b", {}, gameTitle(game)),
    html("small", {}, whoPlayed(game)),
    html("small", { class: "lobby-mix-name", title: variant }, variant),
    html("small", {}, `${standing} · `, html("time", {}, WHEN.format(changed * 1000))),
    mapless ? link("fight", "Open") : !over && link("play", "Play on"),
    link("replay", "Replay"),
    removeButton(game, reload));
}

export function gamesPanel() {
  const list = html("div");
  const none = html("p", { class: "faded" }, "None yet. Each is kept here as you play.");
  const reload = () => get("lobby/games").then(
    ({ games }) => refill(list, games.length ? html("ul", {}, games.map((game) => row(game, reload))) : none),
    (error) => refill(list, complaint(error.message)),
  );
  reload();
  return html("section", { class: "panel lobby-games" }, html("h2", {}, "Your games"), list);
}
