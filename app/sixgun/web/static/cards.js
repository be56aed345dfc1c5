// Playing cards, found in the words that name them: "the ten of clubs", "a Joker" or "K♠".
import { html } from "./dom.js";

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const FACES = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const SUITS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };
const SPOKEN = `(${RANKS.join("|")}) of (${Object.keys(SUITS).join("|")})`;
const CARD = new RegExp(`\\b(?:${SPOKEN}|Joker\\b|(10|[2-9AJQK])([♠♥♦♣]))`, "g");

function card([words, rank, suit, face = FACES[RANKS.indexOf(rank)], sign = SUITS[suit]]) {
  const look = {
    class: /[♥♦]/.test(sign) ? "card red" : "card",
    role: "img",
    "aria-label": words,
    title: words,
  };
  return html(
    "span",
    look,
    html("b", null, face ?? "★"),
    html("span", null, sign ?? html("small", null, "Joker")),
  );
}

export const cardsIn = (words) => [...words.matchAll(CARD)].map(card);

// A line such as "Held by Law: the ten of clubs and a Joker." is drawn as a hand, and any other is left as words.
export function holding(line) {
  const [, whose, what = ""] = /^(.*): (.*)\.$/.exec(line) ?? [];
  const backs = Number(/^(\d) cards?$/.exec(what)?.[1] ?? 0);
  const onlyCards = !what.replace(CARD, "").replace(/\b(the|a|and|\w+-backed)\b|[, ]/g, "");
  const cards = onlyCards
    ? cardsIn(what)
    : Array.from({ length: backs }, () => html("span", { class: "card back" }));
  if (!cards.length) return html("li", null, line);
  return html(
    "li",
    { class: "hand", title: line },
    html("span", null, backs ? `${whose}: ${backs}` : whose),
    cards,
  );
}
