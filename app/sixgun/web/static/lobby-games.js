// The games in the club's folder, the newest first.
import { get } from "./api.js";
import { html } from "./dom.js";
import { complaint, refill } from "./lobby-words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

function row({ id, name, variant, over, mapless, standing, changed, damaged }) {
  if (damaged) return html("li", {}, html("b", {}, id), html("small", {}, `Cannot be opened. ${damaged}`));
  const link = (screen, words) => html("a", { href: `#/${screen}/${encodeURIComponent(id)}`, "aria-label": `${words}: ${id}` }, words);
  return html("li", { title: `${id}, under ${variant}` },
    html("b", {}, name || id),
    html("small", {}, `${standing} · `, html("time", {}, WHEN.format(changed * 1000))),
    mapless ? link("fight", "Open") : !over && link("play", "Play on"),
    link("replay", "Replay"));
}

export function gamesPanel() {
  const list = html("div");
  const none = html("p", { class: "faded" }, "None yet. Each is kept here as you play.");
  get("lobby/games").then(
    ({ games }) => refill(list, games.length ? html("ul", {}, games.map(row)) : none),
    (error) => refill(list, complaint(error.message)),
  );
  return html("section", { class: "panel lobby-games" }, html("h2", {}, "Your games"), list);
}
