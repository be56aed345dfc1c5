// A campaign's fights: those that have been entered, with what was bought after each, and those that wait.
import { gameTitle } from "../../typed/saved-games.js";
import { askThen, card, WHEN } from "../home/parts.js";
import { action } from "../parts.js";
import { h } from "../view.js";
import { counted, titled } from "../words.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });

/** @param {string} date As the file has it, which may be anything. */
const dayOf = (date) =>
  /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) ? DAY.format(Date.parse(date)) : date;

/** @param {CampaignPage} page */
export function fightsSoFar(page) {
  const { fights, purchases, counters, take_back } = page.state;
  const bought = (/** @type {number} */ number) =>
    purchases
      .filter(({ after }) => after === number)
      .map(({ item, news }) => h("li", { class: "campaign-purchase" }, news.join(" ") || titled(item)));
  const entries = [
    ...bought(0),
    ...fights.flatMap((fight, index) => [
      fightRow(fight, index + 1, index + 1 === fights.length),
      ...bought(index + 1),
    ]),
  ];
  return card(
    "So far",
    Object.entries(counters).map(
      ([name, values]) => "game" in values && h("p", null, `${name}: ${values.game}`),
    ),
    take_back && action(`Take back the last ${take_back}…`, () => takeBack(page)),
    entries.length
      ? h("ul", { class: "campaign-entries" }, entries.reverse())
      : h("p", { class: "faded" }, "No fights yet."),
  );
}

/**
 * @param {CampaignFight} fight
 * @param {number} number
 * @param {boolean} isLast
 */
function fightRow({ name, date, winners, news, game }, number, isLast) {
  const id = encodeURIComponent(game ?? "");
  const result = winners.length ? `Won by ${winners.join(" and ")}` : "No winner";
  return h(
    "li",
    { key: number },
    h("b", null, `${number}. ${name}`),
    h("div", null, [result, dayOf(date)].filter(Boolean).join(" · ")),
    game && [
      h("a", { href: `#/replay/${id}`, "aria-label": `Replay of fight ${number}` }, "Replay"),
      h(
        "a",
        {
          href: `api/replays/${id}/report`,
          target: "_blank",
          "aria-label": `Battle report of fight ${number}`,
        },
        "Battle report",
      ),
    ],
    news.length > 0 &&
      h(
        "details",
        { open: isLast },
        h("summary", null, "What came of it"),
        news.map((line) => h("p", null, line)),
      ),
  );
}

/** @param {CampaignPage} page */
function takeBack(page) {
  const { version, take_back, fights, purchases } = page.state;
  const [fight, purchase] = [fights[fights.length - 1], purchases[purchases.length - 1]];
  const words =
    take_back === "fight"
      ? `Everyone goes back to how they were before ${fight.name}. It can be entered again, but no earlier fight can be taken back.`
      : `${purchase.side} gets its loot back, and this is undone: ${purchase.news.join(" ") || purchase.item}`;
  askThen({
    title: `Take back the last ${take_back}?`,
    yes: "Take it back",
    view: () => h("p", null, words),
    act: () => page.change("take-back", {}, version),
  });
}

/** @param {CampaignPage} page */
export function fightsToEnter(page) {
  const { games, results, version, name: campaign } = page.state;

  /**
   * @param {string} name
   * @param {{ record?: string, results?: string }} what
   */
  const enter = (name, what) => {
    const ask = () =>
      askThen({
        title: `Enter ${name}?`,
        yes: "Enter it",
        view: () => h("p", null, `Its deaths, wounds, promotions and loot go into ${campaign}.`),
        act: () => page.change("enter", what, version),
      });
    return action("Enter it…", ask, {
      class: "primary",
      "aria-label": `Enter ${what.record ?? what.results}`,
    });
  };
  const gameRow = (/** @type {CampaignGame} */ game) => {
    const screen = game.mapless ? "fight" : game.over ? "replay" : "play";
    const name = game.cast ? game.name : gameTitle(game);
    return h(
      "li",
      { key: game.id },
      h(
        "div",
        null,
        h("b", null, name),
        h("small", null, `${game.standing} · ${WHEN.format(game.changed * 1000)}`),
      ),
      h(
        "a",
        { class: "button", href: `#/${screen}/${encodeURIComponent(game.id)}` },
        game.over ? "Look at it" : "Play on",
      ),
      game.over && enter(name, { record: game.id }),
    );
  };
  const written = results.map(({ id, name }) =>
    h(
      "li",
      { key: id },
      h("div", null, h("b", null, name), h("small", null, `Written down in ${id}`)),
      enter(name, { results: id }),
    ),
  );
  const [ours, others] = [true, false].map((cast) => games.filter((game) => game.cast === cast).map(gameRow));
  const list = (/** @type {View[]} */ rows) => h("ul", { class: "club-rows" }, rows);
  return (
    games.length + results.length > 0 &&
    card(
      "Not yet entered",
      list([ours, written]),
      others.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, `${counted(others.length, "game")} with figures of the same names`),
          list(others),
        ),
    )
  );
}
