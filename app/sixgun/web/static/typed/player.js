// The page that a player's link opens. It finds his game, and shows it as his side knows it.
import { post } from "../api.js";
import { html } from "../dom.js";

const TRY_AGAIN = 2000;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const bar = /** @type {HTMLElement} */ (document.getElementById("bar"));

async function join() {
  try {
    /** @type {{game: string, mapped: boolean}} */
    const { game, mapped } = await post("join", {});
    const screen = await (mapped ? import("../play.js") : import("../fight.js"));
    page.replaceChildren();
    await screen.show(page, bar, game, new AbortController().signal);
  } catch (error) {
    const { message, status } = /** @type {Refusal} */ (error);
    page.replaceChildren(html("p", { class: "panel pause", role: "status" }, message));
    if (!status) setTimeout(join, TRY_AGAIN);
  }
}

join();
