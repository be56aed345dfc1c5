// One side of a campaign: its figures, and what its loot can buy.
import { get } from "../../api.js";
import { askThen, card, picker, sentence, textBox } from "../home/parts.js";
import { action } from "../parts.js";
import { h } from "../view.js";
import { capital, counted, titled } from "../words.js";
import { rosterPicker } from "./beginning.js";

/**
 * @param {CampaignPage} page
 * @param {CampaignSide} side
 */
export function gang(page, side) {
  const { fights, counters, sides } = page.state;
  const kept = (/** @type {string} */ holder) =>
    Object.entries(counters).flatMap(([name, values]) =>
      Object.hasOwn(values, holder) ? `${name} ${values[holder]}` : [],
    );
  const counts = [
    ...new Set(sides.flatMap(({ figures }) => figures.flatMap((figure) => Object.keys(figure.counts)))),
  ];
  const number = (/** @type {View} */ value, tag = "td") => h(tag, { class: "number" }, value);
  const row = (/** @type {CampaignFigure} */ figure) =>
    h(
      "tr",
      { key: figure.name, class: figure.dead ? "dead" : figure.misses > 0 && "absent" },
      h(
        "th",
        { scope: "row" },
        figure.name,
        h("small", null, [...figure.words, ...kept(figure.name)].join(", ")),
      ),
      h("td", null, figure.class),
      h(
        "td",
        null,
        figure.dead ? "Dead" : figure.misses ? `Laid up for ${counted(figure.misses, "fight")}` : "Fit",
      ),
      [figure.fights, figure.kills, ...counts.map((name) => figure.counts[name] ?? "")].map((value) =>
        number(value),
      ),
    );
  const headings = [
    ["Name", "Class", "State"].map((words) => h("th", null, words)),
    ["Fights", "Kills", ...counts].map((words) => number(words, "th")),
  ];
  const standing = [
    fights.length ? `Won ${side.wins} of ${fights.length}` : "No fights yet",
    ...kept(side.name),
  ];
  const living = [...side.figures].sort((one, other) => Number(one.dead) - Number(other.dead));
  return card(
    side.name,
    h("p", { class: "campaign-standing" }, standing.join(" · ")),
    action("Add figures…", () => recruit(page, side), {
      class: "campaign-add",
      "aria-label": `Add figures to ${side.name}`,
    }),
    h(
      "div",
      { class: "campaign-roster" },
      h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, living.map(row))),
    ),
    shop(page, side),
  );
}

/**
 * @param {CampaignPage} page
 * @param {CampaignSide} side
 */
function shop(page, side) {
  const [offered, refused] = [side.prices.filter((p) => !p.refusal), side.prices.filter((p) => p.refusal)];
  const offer = (/** @type {CampaignPrice} */ price) =>
    action([titled(price.item), " ", h("small", null, costOf(price))], () => buy(page, side, price), {
      key: price.item,
      "aria-label": `Buy ${price.item} for ${side.name}`,
    });
  const reason = (/** @type {CampaignPrice} */ { item, refusal }) =>
    h("p", null, h("b", null, `${titled(item)}. `), sentence(refusal ?? ""));
  const unpriced = side.loot && !side.prices.length && !page.state.problem;
  return [
    h(
      "div",
      { class: "campaign-shop" },
      h("b", null, side.loot ? `Loot: ${side.loot}` : "No loot"),
      offered.map(offer),
      unpriced && h("small", null, "These rules put a price on nothing."),
    ),
    refused.length > 0 &&
      h(
        "details",
        { class: "faded" },
        h("summary", null, `${counted(refused.length, "thing")} that it cannot buy now`),
        refused.map(reason),
      ),
  ];
}

/** @param {CampaignPrice} price */
const costOf = ({ text }) => text.match(/It costs ([^.]*)\./)?.[1];

/**
 * @param {CampaignPage} page
 * @param {CampaignSide} side
 * @param {CampaignPrice} price
 */
async function buy(page, side, { item, text }) {
  const { version } = page.state;
  /** @type {{ figures: string[], recruit: boolean }} */
  const { figures, recruit } = await get(`${page.route}/buyers`, { item, side: side.name });
  if (document.querySelector("dialog")) return; // it was opened by the first of two clicks
  const asked = { item, side: side.name, name: figures[0] ?? "" };
  const [rows, choose] = [
    figures.map((name) => ({ id: name, name })),
    (/** @type {string} */ name) => Object.assign(asked, { name }),
  ];
  askThen({
    title: `${titled(item)} for ${side.name}`,
    yes: "Buy it",
    view: () => [
      h("p", null, capital(text.replace(/^For sale between a campaign's fights[:,] /, ""))),
      figures.length > 0 && picker("For", rows, asked.name, choose),
      recruit && textBox("Name", asked.name, choose, "Any"),
    ],
    act: () => page.change("buy", asked, version),
  });
}

/**
 * @param {CampaignPage} page
 * @param {CampaignSide} side
 */
function recruit(page, side) {
  const [rosters, { version }] = [rosterPicker(page.club), page.state];
  askThen({
    title: `Add figures to ${side.name}`,
    yes: "Add them",
    view: (redraw) => [
      h("p", null, `Everyone in the roster joins ${side.name}, at no cost.`),
      rosters.view(redraw),
    ],
    act: () => page.change("recruit", { roster: rosters.chosen(), side: side.name }, version),
  });
}
