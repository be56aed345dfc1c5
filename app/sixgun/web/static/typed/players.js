// The game master's list of sides: who plays each, and its link and QR code.
import { post } from "../api.js";
import { html } from "../dom.js";
import { sideBadge } from "../map-sides.js";
import { button, spaced } from "../parts.js";
import { confirmThen, openDialog } from "./dialog.js";
import { keepLooking, ON_A_NETWORK } from "./network.js";

/**
 * @typedef {{name: string, bot: string, link: string | null, code: string | null, joined: boolean}} Seat
 * @typedef {{sides: Seat[], bots: string[]}} Seating
 */

const HOW = ON_A_NETWORK
  ? "Let each player scan his own code, and no other. You can still answer for anyone."
  : "For a link to each player's phone, start the server with: sixgun serve --lan";

/**
 * @param {string} game The game's ID.
 * @param {() => unknown} onChange Told when a side has changed hands.
 */
export function showPlayers(game, onChange) {
  const { body, dialog } = openDialog("Players");
  const [list, problem] = [html("div"), html("p", { role: "alert" })];
  /** The side whose code is on show. Only one is, so that nobody scans another's. */
  let opened = "";
  let [shown, changes] = ["", 0];

  /** @param {string} route @param {object} more */
  async function ask(route = "", more = {}) {
    const turn = route ? ++changes : changes;
    try {
      /** @type {Seating} */
      const seating = await post(`players/${encodeURIComponent(game)}${route}`, {
        origin: location.origin,
        ...more,
      });
      if (turn === changes && JSON.stringify(seating) !== shown) draw(seating);
      if (route) {
        problem.textContent = "";
        onChange();
      }
    } catch (error) {
      problem.textContent = /** @type {Refusal} */ (error).message;
    }
  }

  /** @param {Seating} seating */
  function draw(seating) {
    shown = JSON.stringify(seating);
    list.replaceChildren(...seating.sides.map((seat) => row(seat, seating)));
  }

  /** @param {Seat} seat @param {Seating} seating */
  function row(seat, seating) {
    const { name, bot, link, joined } = seat;
    const option = (/** @type {string} */ each) =>
      html("option", { value: each, selected: each === bot }, each ? `Bot: ${spaced(each)}` : "A person");
    const onchange = () => ask("/bot", { side: name, bot: player.value });
    /** @type {HTMLSelectElement} */
    const player = html(
      "select",
      { "aria-label": `Who plays ${name}`, onchange },
      [...new Set(["", ...seating.bots, bot])].map(option),
    );
    const toggle = () => {
      opened = opened === name ? "" : name;
      draw(seating);
      list.querySelector("figure")?.scrollIntoView({ block: "nearest" });
    };
    return html(
      "section",
      { class: "seat", "data-side": name },
      html(
        "h3",
        null,
        sideBadge(seating, name),
        name,
        link && html("small", null, joined ? "Joined" : "Not joined"),
      ),
      html(
        "div",
        { class: "choices" },
        player,
        link && button(opened === name ? "Hide link" : "Show link", toggle),
      ),
      link && opened === name && code(seat),
    );
  }

  /** @param {Seat} seat */
  function code({ name, link, code: src }) {
    const asked = {
      title: `Revoke the link of ${name}?`,
      words: "It stops at once, and the side gets a new one.",
    };
    return html(
      "figure",
      null,
      html("img", { src, alt: `QR code of the link for ${name}` }),
      html("a", { href: link, target: "_blank" }, link),
      button("Revoke this link", () =>
        confirmThen({ ...asked, yes: "Revoke it" }, () => ask("/revoke", { side: name })),
      ),
    );
  }

  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  if (ON_A_NETWORK) keepLooking(ask, closed.signal);
  body.append(html("p", { class: "faded" }, HOW), problem, list);
  ask();
}
