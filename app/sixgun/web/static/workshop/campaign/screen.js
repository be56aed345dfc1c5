// A campaign's page: its gangs and their loot, the next fight, and the fights so far.
import { get, post } from "../../api.js";
import { html, notify } from "../../dom.js";
import { watchFiles } from "../../typed/club-files.js";
import { refusal, sentence } from "../home/parts.js";
import { h, render } from "../view.js";
import { fightsSoFar, fightsToEnter } from "./fights.js";
import { gang } from "./gangs.js";
import { nextFight } from "./next-fight.js";

/** @type {ShowScreen} */
export async function show(main, bar, id, signal) {
  const route = `workshop/campaigns/${encodeURIComponent(id)}`;
  const club = await watchFiles(signal, () => load());
  const root = html("div", { class: "club campaign" });
  const page = /** @type {CampaignPage} */ ({ route, club, change, redraw });
  const next = nextFight(page);
  let [trouble, turns] = ["", 0];

  async function load() {
    const turn = ++turns;
    try {
      const [state, shelves] = await Promise.all([get(route), get("lobby/shelves")]);
      if (turn !== turns) return;
      Object.assign(page, { state, shelves });
      trouble = "";
      next.refresh();
    } catch (error) {
      if (turn === turns) trouble = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @type {CampaignPage["change"]} */
  async function change(action, body, version) {
    try {
      const { news, ...state } = await post(`${route}/${action}`, { ...body, version });
      turns++;
      page.state = state;
      next.refresh();
      notify(news.map(sentence).join(" "));
    } catch (error) {
      if (/** @type {Refusal} */ (error).status !== 409) throw error;
      await load();
      notify(`${sentence(/** @type {Error} */ (error).message)} This is how it stands now.`);
    }
  }

  function redraw() {
    if (signal.aborted) return;
    const { state } = page;
    render(
      bar,
      h("h1", { class: "club-title" }, state?.name ?? id),
      h("a", { class: "button", href: "#/workshop" }, "Workshop"),
    );
    root.setAttribute("aria-busy", String(!trouble && next.isBusy()));
    if (trouble) return render(root, h("div", { class: "panel" }, refusal(trouble)));
    render(
      root,
      state.problem && refusal(state.problem),
      state.notes.map((note) => h("p", { class: "club-note" }, sentence(note))),
      fightsToEnter(page),
      h(
        "div",
        { key: "columns", class: "campaign-columns" },
        h(
          "div",
          null,
          state.sides.map((side) => gang(page, side)),
        ),
        next.view(),
        fightsSoFar(page),
      ),
    );
  }

  await load();
  if (!signal.aborted) main.append(root);
}
