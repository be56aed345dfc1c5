// The simulate button. The server does the playing, so a study outlasts a reload.
import { get, post } from "./api.js";
import { html } from "./dom.js";
import { complaint, refill } from "./lobby-words.js";

const LOOK_EVERY = 400;

export function studyPanel(lobby, bots) {
  const games = html("input", { id: "lobby-games", type: "number", min: 1, max: lobby.shelves.most_games, value: 100 });
  const button = html("button", { onclick: press }, "Simulate");
  const bar = html("progress", { hidden: true, "aria-label": "Games played" });
  const told = html("div", {}, html("p", { class: "faded" }, "Bots play it many times, to see who wins."));
  const ending = html("div", { role: "status" });
  let [running, timer, asked] = [false, 0, 0];

  async function press() {
    if (running) return follow(post("lobby/stop", {}));
    await lobby.settled;
    follow(post("lobby/simulate", { choice: lobby.choice, bots: bots(), games: Math.trunc(Number(games.value)) }));
  }

  async function follow(request) {
    const turn = ++asked;
    clearTimeout(timer);
    try {
      const { study } = await request;
      if (turn !== asked || lobby.signal.aborted) return;
      if (study) draw(study);
      else if (running) abandon("The server was started again, so those games were lost. Simulate plays them afresh.");
    } catch (error) {
      if (turn !== asked || lobby.signal.aborted) return;
      if (error.status === 409) return follow(get("lobby/study"));
      if (error.status) abandon(error.message);
      else refill(ending, complaint(running ? "The server is not answering." : error.message));
    }
    if (running) timer = setTimeout(() => follow(get("lobby/study")), LOOK_EVERY);
  }

  function abandon(why) {
    [running, bar.hidden] = [false, true];
    refill(ending, complaint(why));
    update();
  }

  function draw(study) {
    const { played } = study;
    const wins = played ? [...study.wins, ["Drawn", study.draws]] : [];
    running = study.running;
    Object.assign(bar, { hidden: !running, max: study.games, value: played });
    const count = `${played === study.games ? "" : `${played} of `}${study.games} game${study.games === 1 ? "" : "s"}`;
    refill(told,
      html("p", { class: "faded" }, `${study.scenario}, under ${study.variant}: ${count}`),
      html("p", { class: "lobby-wins" }, wins.map(([side, won]) => html("span", {}, `${side} `, html("b", {}, `${Math.round((100 * won) / played)}%`)))));
    refill(ending,
      Boolean(study.error) && complaint(study.error),
      study.report && html("a", { href: "api/lobby/report", target: "_blank" }, "Open the report"));
    update();
  }

  function update() {
    button.textContent = running ? "Stop" : "Simulate";
    button.disabled = !running && (!lobby.found || Boolean(lobby.found.problem));
  }

  follow(get("lobby/study"));
  const element = html("section", { class: "panel lobby-study" },
    html("h2", {}, "Is it a fair fight?"),
    html("div", { class: "lobby-row" }, html("label", { for: games.id }, "Games"), games, button), bar, told, ending);
  return { element, update };
}
