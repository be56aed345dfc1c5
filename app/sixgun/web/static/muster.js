// The companion's first screen: who fights, under which rules, and the fights that can be taken up again.
import { get, post } from "./api.js";
import { html, notify } from "./dom.js";
import { habits, habitsPanel, remember, remembered } from "./habits.js";
import { sideBadge } from "./map-sides.js";

const MOST_SIDES = 8;
const EXAMPLES = ["Marshal Crane, shootist rifle\nDeputy Webb", "Red Hanlon, pistol knife, crack shot\nThe Kid, citizen"];
const TYPED = [{ name: "Law", figures: "" }, { name: "Outlaws", figures: "" }];

const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export async function show(page, bar, id, signal) {
  const shelves = await get("companion/shelves");
  if (signal.aborted) return;
  const muster = { ...remembered("muster", { scenario: "", figures: "", variant: "", typed: TYPED }), resting: [], bots: [] };
  for (const [key, shelf] of [["scenario", "scenarios"], ["figures", "figures"], ["variant", "variants"]]) {
    if (!shelves[shelf].some((each) => each.id === muster[key])) muster[key] = "";
  }
  const [cast, verdict, typed] = [html("div"), html("p", { role: "status" }), html("div")];
  const begin = html("button", { class: "primary", onclick: start }, "Start the fight");
  let [asked, typing] = [0, null];

  async function check() {
    const turn = ++asked;
    remember("muster", muster);
    root.setAttribute("aria-busy", "true");
    const found = await post("companion/muster", { muster }).catch((error) => ({ problem: error.message }));
    if (turn !== asked || signal.aborted) return;
    if (!found.problem) muster.bots = muster.bots.filter((bot) => found.sides.some(({ name }) => name === bot));
    cast.replaceChildren(...whoFights(found, muster, check));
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
      remember("muster", { ...muster, typed: TYPED });
      location.hash = `#/fight/${encodeURIComponent(started.id)}`;
    } catch (error) {
      notify(error.message);
      begin.disabled = false;
    }
  }

  function picker(label, key, none, rows) {
    const onchange = ({ target }) => {
      Object.assign(muster, { [key]: target.value }, key === "figures" && { resting: [] });
      check();
    };
    const option = ({ id, name }) => html("option", { value: id, selected: id === muster[key] }, name);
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
  const files = shelves.figures.map(({ id, roster }) => ({ id, name: roster ? id : `${id} (campaign)` }));
  const root = html("div", { class: "companion muster" },
    html("div", { class: "sheet" },
      html("h1", null, "At a real table"),
      fights(shelves.games),
      picker("Roster or campaign", "figures", "None", files),
      !files.length && html("p", { class: "faded" }, `Put a spreadsheet or a campaign in the folder ${shelves.folder}, and it is offered here.`),
      picker("Scenario", "scenario", "None: last side standing", shelves.scenarios),
      picker("Rules", "variant", "The usual ones", shelves.variants),
      html("details", { open: !files.length || muster.typed.some((side) => side.figures) },
        html("summary", null, "Type in names"),
        html("p", { class: "faded" }, "One a line. A name alone is a Gunman with a pistol."),
        typed,
        html("button", { onclick: another }, "Another side")),
      cast,
      habitsPanel()),
    html("footer", null, verdict, begin));
  page.append(root);
  await check();
}

function fights(games) {
  const link = ({ id, name, standing }) =>
    html("a", { class: "button", href: `#/fight/${encodeURIComponent(id)}` }, name, html("small", null, standing));
  const [latest, ...older] = games;
  return latest && [
    html("div", { class: "stack" }, link(latest)),
    older.length > 0 && html("details", null, html("summary", null, "Earlier fights"), html("div", { class: "stack" }, older.map(link))),
  ];
}

// One who is on the roster's roll can be left at home.
function whoFights({ sides = [], roll = [], notes = [] }, muster, changed) {
  function row({ name, words = [] }) {
    const about = html("span", null, html("b", null, name), html("small", null, words.join(", ")));
    if (!roll.includes(name)) return html("p", { class: "tick" }, about);
    const onchange = ({ target }) => {
      muster.resting = [...muster.resting.filter((each) => each !== name), ...(target.checked ? [] : [name])];
      changed();
    };
    return html("label", { class: "tick" }, html("input", { type: "checkbox", checked: !muster.resting.includes(name), onchange }), about);
  }
  function bot(side) {
    const onchange = ({ target }) => {
      muster.bots = [...muster.bots.filter((each) => each !== side), ...(target.checked ? [side] : [])];
    };
    const box = html("input", { type: "checkbox", checked: muster.bots.includes(side), onchange });
    return html("label", { class: "tick" }, box, html("span", null, `A bot plays ${side}`));
  }
  const placed = sides.flatMap(({ figures }) => figures.map(({ name }) => name));
  const rest = roll.filter((name) => !placed.includes(name));
  return [
    ...sides.map(({ name, figures }) => html("section", null, html("h2", null, sideBadge({ sides }, name), name), figures.map(row), bot(name))),
    ...(rest.length ? [html("section", null, html("h2", null, "Not in this fight"), rest.map((name) => row({ name })))] : []),
    ...notes.map((note) => html("p", { class: "faded" }, `${sentence(note)}.`)),
  ];
}
