// What stands in for a question: the curtain, a fault, a lost server, or the ending.
import { html } from "./dom.js";
import { sideBadge } from "./map.js";
import { button, prompt } from "./parts.js";
import { pickAnswer } from "./typed/mending.js";
import { ON_A_NETWORK } from "./typed/network.js";
import { showPlayers } from "./typed/players.js";
import { campaignAddress } from "./workshop/home/opening.js";

const pause = (look, ...children) => html("div", { class: `pause ${look}` }, children);
const sentence = (words) =>
  html("p", null, words.charAt(0).toUpperCase(), words.slice(1), /[.!?]$/.test(words) ? "" : ".");
const replay = ({ id }, look) =>
  html("a", { class: look, href: `#/replay/${encodeURIComponent(id)}` }, "Watch the replay");

function curtain({ id, setting, state: { curtain: side, joined }, link }) {
  const lift = () => link.change("curtain", { side });
  if (joined.includes(side)) {
    return pause(
      "curtain",
      prompt(sideBadge(setting, side), ` Waiting for ${side}`),
      sentence("The question is on that player's phone. Only what everyone knows is on show here"),
      button(`Answer for ${side}`, lift),
    );
  }
  return pause(
    "curtain",
    prompt(sideBadge(setting, side), ` Pass the screen to ${side}`),
    sentence("Only what everyone knows is on show. The others should look away now"),
    button(`Show ${side}${side.endsWith("s") ? "'" : "'s"} view`, lift),
    ON_A_NETWORK && button("Give each player a link", () => showPlayers(id, link.reload)),
  );
}

const waiting = ({ state }) => pause("waiting", prompt(`Waiting for ${state.waiting}`));

const fault = (table) =>
  pause(
    "fault",
    prompt("The rules have hit a snag"),
    sentence(table.state.fault),
    sentence("The game is saved up to here. Take back the last answer and try another"),
    button("Take it back", () => table.link.change("undo"), { class: "primary" }),
    html("a", { class: "button", href: "#/" }, "Leave the table"),
  );

const lost = ({ ui, link }) =>
  pause(
    "fault",
    prompt("The table is out of reach"),
    sentence(ui.lost),
    button("Try again", link.reload, { class: "primary" }),
  );

function ending(table) {
  const { winners, why, seed } = table.state.outcome;
  const { campaigns } = table.state;
  const badges = winners.map((side) => [sideBadge(table.setting, side), " "]);
  return pause(
    "ending",
    prompt(badges, winners.length ? `Victory for ${winners.join(" and ")}` : "Nobody wins"),
    why && sentence(why),
    !table.state.player && [
      campaigns.map(({ id, name }) => html("a", { class: "button primary", href: campaignAddress(id) }, `Back to ${name}`)),
      replay(table, campaigns.length ? "button" : "button primary"),
      html("a", { class: "button", href: "#/" }, "Another game"),
      button("Change an earlier answer", () => pickAnswer(table.link)),
      html("p", { class: "faded" }, `Seed ${seed}`),
    ],
  );
}

const mode = (panel) => ({ panel, onFigure: (table, name) => table.select(name) });

export const pauses = { curtain: mode(curtain), waiting: mode(waiting), fault: mode(fault), lost: mode(lost), ending: mode(ending) };
