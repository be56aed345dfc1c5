// A campaign's next fight: the scenario, who will be in it, and the ways to play it.
import { get, post } from "../../api.js";
import { habits } from "../../habits.js";
import { markedName } from "../../typed/club-files.js";
import { card, picker, refusal, sentence } from "../home/parts.js";
import { action } from "../parts.js";
import { h } from "../view.js";

/** @typedef {{ name: string, neutral: boolean, figures: { name: string, class: string, gang: string | null }[] }} CastSide */
/** @typedef {{ sides: CastSide[], notes: string[], mapped: boolean, problem: string | null }} Cast */

const FIRST = "main-street";
const PAPERS = [
  { id: "a4", name: "A4" },
  { id: "letter", name: "Letter" },
];

/** @param {CampaignPage} page */
export function nextFight(page) {
  /** @type {{ scenario: string, sides: Record<string, string>, resting: string[] }} */
  const fight = { scenario: FIRST, sides: {}, resting: [] };
  /** @type {Map<string, string>} For each side that has been given out, a bot's name, or "" for a person. */
  const bots = new Map();
  /** @type {Cast} */
  let cast = { sides: [], notes: [], mapped: false, problem: null };
  let [asked, answered, isStarting, paper] = [0, 0, false, "a4"];
  const fit = () =>
    page.state.sides.flatMap(({ figures }) => figures.filter(({ dead, misses }) => !dead && !misses));

  /** @param {CastSide} side One with nobody from the campaign goes to a bot at first. */
  const botOf = ({ name, figures }) =>
    bots.get(name) ?? (figures.some(({ gang }) => gang) ? "" : page.shelves.bots[0]);

  async function refresh() {
    const turn = ++asked;
    if (!page.shelves.scenarios.some(({ id }) => id === fight.scenario)) fight.scenario = "";
    fight.resting = fight.resting.filter((name) => fit().some((figure) => figure.name === name));
    page.redraw();
    const found = await get(`${page.route}/next`, { fight: JSON.stringify(fight) }).catch(({ message }) => ({
      ...cast,
      problem: message,
    }));
    if (turn !== asked) return;
    [cast, answered] = [found, turn];
    page.redraw();
  }

  /** @param {Partial<typeof fight>} changes */
  const choose = (changes) => {
    Object.assign(fight, changes);
    refresh();
  };

  /** @param {boolean} isMapped */
  async function start(isMapped) {
    if (isStarting) return;
    isStarting = true;
    try {
      const given = Object.fromEntries(
        cast.sides.map((side) => [side.name, botOf(side)]).filter(([, bot]) => bot),
      );
      const { id } = await post(`${page.route}/next`, { fight, bots: given, ...(!isMapped && { habits }) });
      location.hash = `#/${isMapped ? "play" : "fight"}/${encodeURIComponent(id)}`;
    } catch (error) {
      isStarting = false;
      throw error;
    }
  }

  /** @param {CastSide} side */
  function sideView(side) {
    const { name, figures } = side;
    const players = [
      { id: "", name: "A person" },
      ...page.shelves.bots.map((bot) => ({ id: bot, name: `Bot: ${bot}` })),
    ];
    const names = (/** @type {boolean} */ isOurs) =>
      figures
        .filter(({ gang }) => Boolean(gang) === isOurs)
        .map((figure) => figure.name)
        .join(", ");
    return h(
      "div",
      { key: name, class: "campaign-side" },
      picker(name, players, botOf(side), (bot) => bots.set(name, bot)),
      h(
        "p",
        null,
        names(true),
        names(false) && h("small", null, `${names(true) && " "}From the scenario: ${names(false)}`),
      ),
    );
  }

  function changes() {
    const sides = [
      { id: "", name: "Whichever fits" },
      ...cast.sides.filter(({ neutral }) => !neutral).map(({ name }) => ({ id: name, name })),
    ];
    const playsAs = (/** @type {string} */ gang, /** @type {string} */ side) => {
      const others = Object.entries(fight.sides).filter(([ours, theirs]) => ours !== gang && theirs !== side);
      choose({ sides: Object.fromEntries(side ? [...others, [gang, side]] : others) });
    };
    const tick = (/** @type {CampaignFigure} */ { name }) => {
      const rests = fight.resting.includes(name);
      const onchange = () =>
        choose({ resting: rests ? fight.resting.filter((each) => each !== name) : [...fight.resting, name] });
      return h("label", { key: name }, h("input", { type: "checkbox", checked: !rests, onchange }), name);
    };
    return h(
      "details",
      { key: "changes" },
      h("summary", null, "Leave someone at home, or change sides"),
      h("div", { class: "campaign-ticks" }, fit().map(tick)),
      fight.scenario &&
        page.state.sides.map(({ name }) =>
          picker(`${name} plays as`, sides, fight.sides[name] ?? "", (side) => playsAs(name, side)),
        ),
    );
  }

  function view() {
    const { variant } = page.state;
    const scenarios = page.shelves.scenarios.map((row) => ({
      ...row,
      name: markedName(row.name, page.club.find("scenario", row.id)),
    }));
    const summary = scenarios.find(({ id }) => id === fight.scenario)?.summary;
    const isReady = !cast.problem && cast.sides.length > 0;
    const kit = `api/${page.route}/kit?${new URLSearchParams({ fight: JSON.stringify(fight), paper })}`;
    const choosePaper = (/** @type {string} */ id) => {
      paper = id;
      page.redraw();
    };
    return card(
      "The next fight",
      picker(
        "Scenario",
        [{ id: "", name: "None: last side standing" }, ...scenarios],
        fight.scenario,
        (scenario) => choose({ scenario, sides: {} }),
      ),
      h("p", { class: "faded" }, summary, variant && ` The rules are ${variant}.`),
      cast.sides.map(sideView),
      changes(),
      cast.notes.length > 0 && h("p", { class: "club-note" }, cast.notes.map(sentence).join(" ")),
      cast.problem && refusal(cast.problem),
      h(
        "div",
        { key: "play", class: "campaign-go" },
        action("Play on the map", () => start(true), {
          class: "primary",
          disabled: !(isReady && cast.mapped),
        }),
        action("Play at a real table", () => start(false), { disabled: !isReady }),
      ),
      isReady &&
        h(
          "div",
          { key: "print", class: "campaign-go" },
          h("a", { class: "button", href: kit, target: "_blank" }, "Print the kit"),
          picker("Paper", PAPERS, paper, choosePaper),
        ),
    );
  }

  return { view, refresh, isBusy: () => asked !== answered };
}
