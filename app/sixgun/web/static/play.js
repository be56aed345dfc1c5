// The play screen. `state` is what the server last sent, and `ui` is what the player has picked since.
// Between them they choose a mode, which draws the question and is told of clicks on the map and of keys.
import { get } from "./api.js";
import { html } from "./dom.js";
import { createMap } from "./map.js";
import { choosing } from "./play-choosing.js";
import { listen } from "./play-input.js";
import { createLink } from "./play-link.js";
import { mastering } from "./play-master.js";
import { pauses } from "./play-pauses.js";
import { pointing } from "./play-pointing.js";
import { roster } from "./play-roster.js";
import { masthead } from "./play-status.js";
import { createStory } from "./play-story.js";
import { strip } from "./typed/play-strip.js";
import { mendingNote } from "./typed/mending.js";
import { keepLooking, ON_A_NETWORK } from "./typed/network.js";
import { turnBanner } from "./typed/turn.js";

class Table {
  ui = {};

  constructor(id, bar, { setting }, signal) {
    Object.assign(this, { id, bar, setting, signal });
    this.link = createLink(id, {
      onState: (next) => this.take(next),
      onBusy: (busy) => this.element.setAttribute("aria-busy", busy),
      onLost: (lost) => this.show({ lost }, ".prompt"),
    });
    this.story = createStory(this.link);
    this.question = html("section", { class: "question panel", "aria-label": "The question" });
    [this.strip, this.ground, this.roster] = ["strip", "ground", "roster"].map((part) =>
      html("div", { class: part }),
    );
    const column = html("div", { class: "column" }, this.question, this.story.element);
    this.element = html(
      "div",
      { class: "play", "aria-busy": "false" },
      column,
      this.strip,
      this.ground,
      this.roster,
    );
  }

  get mode() {
    const { state, ui } = this;
    if (ui.lost) return pauses.lost;
    if (state.outcome) return pauses.ending;
    if (ui.pointer) return pointing;
    if (ui.master) return mastering;
    if (state.fault) return pauses.fault;
    if (state.waiting) return pauses.waiting;
    return state.curtain ? pauses.curtain : choosing;
  }

  tell(happening, detail) {
    return this.mode[happening]?.(this, detail);
  }

  figure(name) {
    return this.state.figures.find((each) => each.name === name);
  }

  // Nothing that was drawn for one side is kept for another, not even the map.
  take(state) {
    if (this.signal.aborted) return;
    const sameEyes = this.state?.side === state.side;
    if (!sameEyes) {
      const told = ["onFigure", "onPoint", "onHover"].map((name) => [
        name,
        (detail) => this.tell(name, detail),
      ]);
      this.map = createMap(this.setting, Object.fromEntries(told));
      this.ground.replaceChildren(this.map.element);
    }
    document.getElementById("notice").replaceChildren();
    this.ui = sameEyes && !state.outcome ? { master: this.ui.master, figure: this.ui.figure } : {};
    this.state = state;
    this.element.dataset.token = state.token;
    this.map.update(state);
    this.strip.replaceChildren(...strip(this));
    this.show({}, this.ui.master ? ".master select" : ".prompt");
    this.story.update(state);
  }

  // The focus goes to `next`, or else stays where it was.
  show(changes, next) {
    if (this.signal.aborted) return;
    Object.assign(this.ui, changes);
    const focused = document.activeElement;
    this.bar.replaceChildren(...masthead(this));
    const notes = this.ui.lost ? [] : [turnBanner(this.state), mendingNote(this.state.mending)];
    this.question.replaceChildren(...notes.filter(Boolean), this.mode.panel(this));
    this.roster.replaceChildren(...roster(this));
    if (next || !focused.isConnected) this.focus(next ?? `[data-keep="${CSS.escape(focused.dataset.keep)}"]`);
    this.light();
  }

  focus(selector) {
    (document.querySelector(selector) ?? this.question.querySelector(".prompt")).focus();
  }

  select(name) {
    this.show({ selected: name === this.ui.selected ? null : name });
  }

  back() {
    const open = ["pointer", "master"].find((each) => this.ui[each]);
    this.show(open ? { [open]: null } : { selected: null }, open && ".prompt");
  }

  // Sight lines run from the selected figure to those of other sides, or else from an attacker to its targets.
  async light() {
    const { aim = [], ...marks } = this.tell("highlights") ?? {};
    const { selected } = this.ui;
    const [from, only] = selected ? [selected] : aim;
    const lit = (this.lit = { arcs: selected, selected, ...marks });
    this.map.highlight(lit);
    const found =
      this.figure(from)?.present && (await this.link.look("sight", { figure: from }, () => lit === this.lit));
    if (!found || lit !== this.lit) return;
    const wanted = ({ name }) =>
      only ? only.includes(name) : this.figure(name).side !== this.figure(from).side;
    this.map.highlight({ ...lit, sights: { from, to: found.sights.filter(wanted) } });
  }
}

export async function show(page, bar, id, signal) {
  const game = await get(`games/${encodeURIComponent(id)}`).catch((error) => ({ error }));
  if (signal.aborted) return;
  if (game.error) {
    const back = html("a", { class: "button", href: "#/" }, "Back to the games");
    page.append(
      html(
        "div",
        { class: "panel pause" },
        html("h2", null, "This game cannot be opened"),
        html("p", null, game.error.message),
        back,
      ),
    );
    return;
  }
  const table = new Table(id, bar, game, signal);
  page.append(table.element);
  table.link.take(game.state);
  listen(table, signal);
  if (ON_A_NETWORK) keepLooking(table.link.catchUp, signal);
}
