// Chooses the screen by the address: #/, or #/SCREEN and perhaps /ID.
import { notify } from "./dom.js";

const SCREENS = {
  "": "./lobby.js",
  play: "./play.js",
  replay: "./replay.js",
  companion: "./muster.js",
  fight: "./fight.js",
  workshop: "./workshop/home/screen.js",
  draft: "./workshop/screen.js",
  campaign: "./workshop/campaign/screen.js",
};
let leaving = new AbortController();

// A screen's module exports show(page, bar, id, signal). The signal fires when the screen is left.
async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [name = "", id = ""] = location.hash.split("/").slice(1);
  const [page, bar] = ["page", "bar"].map((part) => document.getElementById(part));
  page.replaceChildren();
  bar.replaceChildren();
  try {
    const screen = await import(Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[""]);
    if (!signal.aborted) await screen.show(page, bar, decodeURIComponent(id), signal);
  } catch (error) {
    notify(error.message);
  }
}

addEventListener("hashchange", route);
route();
