// The question of the moment, under the thumb: a choice, a distance, dice or a card; or how the fight ended.
import { cardsIn } from "./cards.js";
import { html } from "./dom.js";
import { askForCard } from "./fight-cards.js";
import { askForDice } from "./fight-dice.js";
import { sideBadge } from "./map-sides.js";
import { button } from "./parts.js";
import { troubles } from "./standing.js";
import { shotOdds } from "./typed/shot-odds.js";
import { campaignAddress } from "./workshop/home/opening.js";

function askToChoose(fight, { prompt, side, options, reaction }) {
  const { state } = fight;
  function key({ name, label, figure, attack, index }) {
    const who = label === figure && state.figures.find((each) => each.name === figure);
    const cards = label.startsWith("Play ") ? cardsIn(label) : [];
    const hurt = who && troubles(who).map((chip) => chip.textContent).join(", ");
    const words = [who && sideBadge(state, who.side), cards, html("span", null, label, hurt && html("small", null, hurt), attack && shotOdds(fight.link.odds, index))];
    return html("button", { class: attack && "primary", "data-option": name, onclick: () => fight.answer({ option: index }) }, words);
  }
  const all = options.map((option, index) => ({ ...option, index }));
  const notes = all.filter(({ name }) => name === "table-note");
  const attacks = all.filter(({ attack }) => attack);
  const others = all.filter((option) => !notes.includes(option) && !attacks.includes(option));
  const group = (look, some) => some.length > 0 && html("div", { class: `keys ${look}` }, some.map(key));
  const hush = html("div", { class: "row" }, button("Not until I ask", () => fight.link.change("quiet", { quiet: true }), { class: "aside" }));
  return {
    prompt: side && !prompt.includes(side) && side !== state.turn?.side ? `${side}: ${prompt}` : prompt,
    body: [group("two", attacks), group("two", others), group("three notes", notes), reaction && state.player && hush],
  };
}

function askForDistance(fight, { prompt, tape, units }) {
  const key = (words, distance) => button(words, () => fight.answer({ distance }), { "data-distance": distance });
  function onsubmit(event) {
    event.preventDefault();
    fight.answer({ distance: event.target.elements.distance.value });
  }
  return {
    prompt,
    body: [
      html("div", { class: "keys six" }, key("Touch", "0"), tape.map((length) => key(parseFloat(length), length))),
      html("form", { class: "row", onsubmit },
        html("input", { name: "distance", inputmode: "decimal", autocomplete: "off", required: true, placeholder: `Round up, or type ${units}`, "aria-label": "Distance" }),
        html("button", { class: "narrow" }, "OK")),
    ],
  };
}

function ending(fight) {
  const { outcome, campaigns } = fight.state;
  function row({ id, name, news, new: fresh }) {
    const send = (route) => () => fight.link.change(route, { campaign: id });
    if (!news) return button(fresh ? `Begin a campaign from ${name}` : `Enter it in ${name}`, send("enter"), { class: "primary" });
    return [
      html("p", null, html("b", null, `Entered in ${name}.`)),
      html("ul", { class: "news" }, news.map((line) => html("li", null, line))),
      html("a", { class: "button", href: campaignAddress(id) }, `Back to ${name}`),
      button("Take it out again", send("withdraw")),
    ];
  }
  return {
    prompt: `${outcome.why.charAt(0).toUpperCase()}${outcome.why.slice(1)}.`,
    body: html("div", { class: "stack ending" }, campaigns.map(row), html("a", { class: "button", href: "#/companion" }, "Another fight")),
  };
}

function reactions(fight) {
  const row = ({ index, side, prompt }) =>
    html("button", { "data-reaction": index, onclick: () => fight.link.change("react", { index }) },
      sideBadge(fight.state, side),
      html("span", null, `${side}: ${prompt.replace(/ ?React\?$/, "") || "now"}`));
  return {
    prompt: "Who reacts, and when?",
    body: html("div", { class: "stack" }, fight.state.reactions.map(row), button("Nobody", () => fight.show({}), { class: "aside" })),
  };
}

const ASK = { choice: askToChoose, distance: askForDistance, dice: askForDice, card: askForCard };

function current(fight) {
  const { question, fault } = fight.state;
  if (fight.ui.reacting) return reactions(fight);
  if (fault) return { prompt: "A rule has gone wrong.", body: html("p", null, `${fault}. Undo takes back the last answer.`) };
  if (fight.state.waiting) return { prompt: `Waiting for ${fight.state.waiting}` };
  if (fight.state.player && !question) return { prompt: "The fight is over." };
  return question ? ASK[question.kind](fight, question) : ending(fight);
}

export function asking(fight) {
  const { prompt, body } = current(fight);
  const [only, ...more] = fight.state.outcome || fight.ui.reacting ? [] : fight.state.reactions;
  const react = () => (more.length ? fight.show({ reacting: true }) : fight.link.change("react", { index: only.index }));
  return html("section", { class: "asking", "data-kind": fight.state.question?.kind ?? (fight.state.waiting ? "waiting" : "ending") },
    fight.state.on_the_phone_of && html("small", null, `${fight.state.on_the_phone_of} is being asked this too.`),
    html("div", { class: "asked" }, html("h2", { class: "prompt" }, prompt), only && button("React…", react, { class: "react" })),
    html("div", { class: "answers" }, body));
}
