// The companion's first screen: who fights, under which rules, and the fights that can be taken up again.
import { get, post } from "./api.js";
import { html, notify } from "./dom.js";
import { habits, habitsPanel, remember, remembered } from "./habits.js";
import { brokenFiles, markedName, watchFiles } from "./typed/club-files.js";
import { dropStaleChoices, whoFights } from "./typed/muster-figures.js";
import { filesToOpenWith, isCampaign, progress, stillListed } from "./typed/muster-memory.js";
import { gameTitle, removeButton, whoPlayed } from "./typed/saved-games.js";

const MOST_SIDES = 8;
const USUAL = "The usual ones";
const WHEN = { dateStyle: "medium", timeStyle: "short" };
const EXAMPLES = ["Marshal Crane, shootist rifle\nDeputy Webb", "Red Hanlon, pistol knife, crack shot\nThe Kid, citizen"];
const TYPED = [{ name: "Law", figures: "" }, { name: "Outlaws", figures: "" }];

const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export async function show(page, bar, id, signal) {
  let refresh;
  const club = await watchFiles(signal, () => refresh?.());
  const shelves = await get("companion/shelves");
  if (signal.aborted) return;
  const last = remembered("muster", { scenario: "", figures: "", variant: "", typed: TYPED });
  const muster = { ...filesToOpenWith(shelves, last), typed: last.typed, resting: [], bots: [], hidden: {} };
  const [cast, verdict, typed] = [html("div"), html("p", { role: "status" }), html("div")];
  const begin = html("button", { class: "primary", onclick: start }, "Start the fight");
  const [saved, pickers] = [html("div"), html("div")];
  let [asked, typing, rules] = [0, null, null];

  async function check() {
    const turn = ++asked;
    remember("muster", { ...muster, progress: progress(shelves) });
    root.setAttribute("aria-busy", "true");
    const found = await post("companion/muster", { muster }).catch((error) => ({ problem: error.message }));
    if (turn !== asked || signal.aborted) return;
    if (dropStaleChoices(found, muster)) return check();
    const notes = (found.notes ?? []).map((note) => html("p", { class: "faded" }, `${sentence(note)}.`));
    cast.replaceChildren(...whoFights(found, muster, check), ...notes);
    rules.querySelector("option").textContent = isCampaign(shelves, muster.figures) ? "The campaign's own" : USUAL;
    const counts = found.sides?.map(({ figures }) => figures.length).join(" against ");
    const warnings = (found.warnings ?? []).map((warning) => ` ${sentence(warning)}.`).join("");
    verdict.textContent = sentence(found.problem ?? `${counts}, under ${found.variant}.`) + warnings;
    verdict.className = found.problem || warnings ? "problem" : "";
    begin.disabled = Boolean(found.problem);
    root.setAttribute("aria-busy", "false");
  }

  async function start() {
    begin.disabled = true;
    try {
      const started = await post("companion/start", { muster, habits });
      remember("muster", { ...muster, typed: TYPED, progress: progress(shelves) });
      location.hash = `#/fight/${encodeURIComponent(started.id)}`;
    } catch (error) {
      notify(error.message);
      begin.disabled = false;
    }
  }

  function picker(label, key, none, rows) {
    const onchange = ({ target }) => {
      Object.assign(muster, { [key]: target.value }, key === "figures" && { resting: [] });
      if (key === "figures" && isCampaign(shelves, muster.figures)) rules.querySelector("select").value = muster.variant = "";
      check();
    };
    const option = ({ id, name }) => html("option", { value: id, selected: id === muster[key] }, markedName(name, club.find(key, id)));
    const options = [{ id: "", name: none }, ...rows].map(option);
    return html("label", { class: "field" }, label, html("select", { onchange, "aria-label": label }, options));
  }

  function typedSide(side, index) {
    const oninput = (key) => ({ target }) => {
      side[key] = target.value;
      root.setAttribute("aria-busy", "true");
      clearTimeout(typing);
      typing = setTimeout(check, 300);
    };
    const label = `side ${index + 1}`;
    return html("div", { class: "field" },
      html("input", { value: side.name, placeholder: "Side", "aria-label": `Name of ${label}`, maxlength: 80, oninput: oninput("name") }),
      html("textarea", { rows: 3, placeholder: EXAMPLES[index], "aria-label": `Figures of ${label}`, spellcheck: "false", oninput: oninput("figures") }, side.figures));
  }

  function another({ target }) {
    muster.typed = [...muster.typed, { name: "", figures: "" }];
    typed.append(typedSide(muster.typed.at(-1), muster.typed.length - 1));
    target.hidden = muster.typed.length >= MOST_SIDES;
  }

  muster.typed = muster.typed.map((side) => ({ ...side }));
  typed.append(...muster.typed.map(typedSide));

  function drawShelves() {
    const files = shelves.figures.map(({ id, roster }) => ({ id, name: roster ? id : `${id} (campaign)` }));
    rules = picker("Rules", "variant", USUAL, shelves.variants);
    saved.replaceChildren(...(fights(shelves.games, refresh) ?? []).filter(Boolean));
    pickers.replaceChildren(...[
      picker("Roster or campaign", "figures", "None", files),
      !files.length && html("p", { class: "faded" }, `Put a spreadsheet or a campaign in the folder ${shelves.folder}, and it is offered here.`),
      picker("Scenario", "scenario", "None: last side standing", shelves.scenarios),
      rules,
      ...brokenFiles(club.files),
    ].filter(Boolean));
  }

  refresh = async () => {
    Object.assign(shelves, await get("companion/shelves"));
    Object.assign(muster, stillListed(shelves, muster));
    drawShelves();
    await check();
  };
  drawShelves();
  const root = html("div", { class: "companion muster" },
    html("div", { class: "sheet" },
      html("h1", null, "At a real table"),
      saved,
      pickers,
      html("details", { open: !shelves.figures.length || muster.typed.some((side) => side.figures) },
        html("summary", null, "Type in names"),
        html("p", { class: "faded" }, "One a line. A name alone is a Gunman with a pistol; add “unarmed” for none."),
        typed,
        html("button", { onclick: another }, "Another side")),
      cast,
      habitsPanel(),
      html("div", { class: "stack" }, html("a", { class: "button", href: "#/" }, "Games on a map"))),
    html("footer", null, verdict, begin));
  page.append(root);
  await check();
}

function fights(games, refresh) {
  const link = (game) =>
    html("div", { class: "saved-fight" },
      html("a", { class: "button", href: `#/fight/${encodeURIComponent(game.id)}` },
        html("span", { style: "text-align: left" }, gameTitle(game),
          html("small", null, `${whoPlayed(game)} · ${game.variant}`),
          html("small", null, game.standing),
          html("small", null, new Date(game.changed * 1000).toLocaleString([], WHEN)))),
      removeButton(game, refresh));
  const [latest, ...older] = games;
  return latest && [
    html("div", { class: "stack" }, link(latest)),
    older.length > 0 && html("details", null, html("summary", null, "Earlier fights"), html("div", { class: "stack" }, older.map(link))),
  ];
}
