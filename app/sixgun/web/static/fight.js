// The companion: one fight at a real table, on the game master's phone.
import { html } from "./dom.js";
import { asking } from "./fight-asking.js";
import { createLink } from "./fight-link.js";
import { forgetOldDice } from "./fight-dice.js";
import { PLAYER_SHEETS, SHEETS } from "./fight-master.js";
import { renderLines } from "./narration.js";
import { button } from "./parts.js";
import { banner, holdings } from "./standing.js";
import { ruleWithCare } from "./typed/dialog.js";
import { mendingNote } from "./typed/mending.js";
import { turnBanner } from "./typed/turn.js";

const BOUNCE = { time: 250, pixels: 24 };
const NO_CONNECTION = "No connection. Trying again; nothing is lost.";

export async function show(page, bar, id, signal) {
  const root = html("div", { class: "companion fight", "aria-busy": "false" });
  const lost = html("p", { class: "lost", role: "status", hidden: true });

  // What the panels share. `ui` is the `tab` that is open, and how far he has gone in it.
  const fight = {
    id,
    state: null,
    busy: false,
    ui: {},
    show(ui) {
      fight.ui = ui;
      draw();
    },
    answer: (reply) => fight.link.change("answer", reply),
    rule: (ruling) => ruleWithCare(ruling, () => fight.link.change("overrule", { ruling })),
    link: createLink(id, signal, {
      // A tap on another phone leaves an open sheet open, and a form as it is.
      onState(state, elsewhere) {
        fight.state = state;
        forgetOldDice(fight);
        if (!(elsewhere && fight.ui.kind)) fight.show(elsewhere && !fight.ui.reacting ? fight.ui : {});
      },
      onBusy: (busy) => root.setAttribute("aria-busy", String((fight.busy = busy))),
      onLost(why) {
        lost.hidden = !why;
        if (why) lost.textContent = why === true ? NO_CONNECTION : why;
      },
    }),
  };

  function draw() {
    const { state, ui } = fight;
    const tab = (name) => button(name, () => fight.show({ tab: name }), { "aria-pressed": String(name === (ui.tab ?? "Play")) });
    const undo = button("Undo", () => fight.link.change("undo"), { disabled: !state.can_undo, "data-repeats": true });
    const redo = !state.player && button("Redo", () => fight.link.change("redo"), { disabled: !state.can_redo, "data-repeats": true });
    const sheets = state.player ? PLAYER_SHEETS : SHEETS;
    const body = sheets[ui.tab] ? [sheets[ui.tab](fight)] : [holdings(state), story(state), mendingNote(state.mending), asking(fight)];
    const nav = html("nav", null, undo, redo, ["Play", ...Object.keys(sheets)].map(tab));
    root.replaceChildren(...[banner(state), lost, turnBanner(state), ...body, nav].filter(Boolean));
    makeRoom(root.querySelector(".story"), state.question?.kind === "dice" ? 0.16 : 0.4);
  }

  ignoreBounces(root);
  await fight.link.open();
  if (signal.aborted) return;
  page.append(root);
  draw();
}

// What has happened since his last choice stands out.
function story({ lines, fresh }) {
  return html("div", { class: "story" }, renderLines(lines.map((line, n) => ({ ...line, fresh: n >= lines.length - fresh }))));
}

// It has the room that its fresh lines need, up to a share of the screen.
function makeRoom(told, share) {
  if (!told) return;
  const fresh = [...told.querySelectorAll(".fresh")].reduce((height, line) => height + line.offsetHeight, 0);
  told.style.minHeight = `${Math.min(fresh && fresh + 6, share * innerHeight)}px`;
  told.scrollTo(0, told.scrollHeight);
}

// A thumb that lands twice would answer the next question unread.
function ignoreBounces(root) {
  let last = { timeStamp: -Infinity };
  function heard(event) {
    if (!event.detail) return;
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < BOUNCE.pixels;
    const meant = event.target.closest("[data-repeats]") && last.repeats;
    if (near && !meant && event.timeStamp - last.timeStamp < BOUNCE.time) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      const { timeStamp, clientX, clientY } = event;
      last = { timeStamp, clientX, clientY, repeats: Boolean(event.target.closest("[data-repeats]")) };
    }
  }
  root.addEventListener("click", heard, { capture: true });
}
