// Asking for real dice: how many and why, and a pad for their faces.
import { html } from "./dom.js";
import { remember, remembered } from "./habits.js";
import { die } from "./narration.js";
import { button } from "./parts.js";

const MOST_KEYS = 20;
const WHOSE = /^(.*?) \((.*)\)$/;

// Half-typed dice outlast a reload and a modifier, but nothing else: Undo comes back to the same token.
export function forgetOldDice({ id, state: { token, question, player } }) {
  const kept = remembered("dice", {});
  const wanted = kept.token === token || (kept.modified && kept.modified === question?.prompt);
  if (kept.id === id && !wanted && !player) remember("dice", {});
}

export function askForDice(fight, { prompt, working, dice, sides, hint }) {
  const { token, words, figures } = fight.state;
  const kept = remembered("dice", {});
  const same = kept.id === fight.id && (kept.token === token || kept.modified === prompt);
  const faces = same ? kept.faces.slice(0, dice - 1) : [];
  const [, what = prompt, figure] = WHOSE.exec(prompt) ?? [];
  const tray = html("div", { class: "tray", "aria-live": "polite" });
  const rest = button("", () => fight.answer({ dice: faces }));

  function draw() {
    remember("dice", { id: fight.id, token, faces });
    const show = (face) => (sides === 6 ? die(face) : html("span", { class: "die" }, html("b", null, face)));
    tray.replaceChildren(...faces.map(show), ...Array.from({ length: dice - faces.length }, () => html("span", { class: "die blank" })));
    rest.textContent = faces.length ? "Roll the rest" : "Roll for me";
  }

  function add(face) {
    if (fight.busy) return;
    if (faces.length === dice - 1) return fight.answer({ dice: [...faces, face] });
    faces.push(face);
    draw();
  }

  function typed(event) {
    event.preventDefault();
    add(Number(event.target.elements.face.value));
    event.target.reset();
  }

  const key = (_, n) => button(sides === 6 ? die(n + 1) : n + 1, () => add(n + 1), { "data-face": n + 1, "data-repeats": true });
  const pad = sides > MOST_KEYS
    ? html("form", { class: "row", onsubmit: typed },
      html("input", { name: "face", type: "number", min: 1, max: sides, required: true, "aria-label": "What it shows" }),
      html("button", null, "OK"))
    : html("div", { class: sides > 6 ? "keys five" : "keys three faces" }, Array.from({ length: sides }, key));
  const modifiable = words.rolls.includes(what) && figures.some(({ name }) => name === figure);
  const modify = (number) => {
    remember("dice", { id: fight.id, token, faces, modified: prompt });
    fight.rule({ do: "modifier", figure, name: what, number });
  };
  const favour = (number) =>
    button(number > 0 ? "+1" : "−1", () => modify(number), {
      "aria-label": `Modifier of ${number > 0 ? "plus" : "minus"} 1`,
      class: "narrow",
    });
  const count = sides === 6 ? `${dice} ${dice === 1 ? "die" : "dice"}` : `${dice}d${sides}`;
  draw();
  return {
    prompt: `${count}: ${what}${figure ? `, for ${figure}` : ""}`,
    body: [
      hint !== "" && html("p", { class: "hint" }, hint),
      working.length > 0 && html("p", { class: "working" }, working.map((each) => html("span", { class: "chip" }, each))),
      tray,
      pad,
      html("div", { class: "row" },
        button("⌫", () => (faces.pop(), draw()), { "aria-label": "Take back a die", class: "narrow", "data-repeats": true }),
        modifiable && [favour(-1), favour(1)],
        rest),
    ],
  };
}
