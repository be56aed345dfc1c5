// A second screen, for the whole table to see: what every side knows of the latest fight. It changes nothing.
import { get } from "./api.js";
import { html } from "./dom.js";
import { renderLines } from "./narration.js";
import { banner, bySide, fighter, holdings } from "./standing.js";

const LOOK_AGAIN = 1000;
const root = document.querySelector("main");
const lost = html("p", { class: "lost", role: "status", hidden: true }, "No connection. Trying again.");
let shown;

function draw(state) {
  if (!state) return root.replaceChildren(html("header", null, html("h1", null, "Waiting for a fight to start")), lost);
  const story = html("div", { class: "story" }, renderLines(state.lines));
  const card = (figure) => fighter(figure, "div", { "aria-current": figure.name === state.turn?.figure && "true" });
  root.replaceChildren(banner(state), lost, holdings(state), html("div", { class: "boards" }, html("div", { class: "sides" }, bySide(state, card)), story));
  story.scrollTo(0, story.scrollHeight);
}

async function look() {
  const found = await get("screen").catch(() => null);
  lost.hidden = Boolean(found);
  if (found && JSON.stringify(found) !== shown) {
    shown = JSON.stringify(found);
    draw(found.fight);
  }
  setTimeout(look, LOOK_AGAIN);
}

root.append(lost);
look();
