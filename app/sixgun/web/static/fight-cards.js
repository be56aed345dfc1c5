// Asking which printed card came up. Playing cards are laid out by suit, and any others are listed.
import { html } from "./dom.js";
import { button } from "./parts.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const PLAYING_CARD = /^(10|[2-9AJQK])([SHDC])\b/;
const OWN = /'s card$/;

const faceOf = (card) => PLAYING_CARD.exec(card)?.[0];

export function askForCard(fight, { prompt, cards, place: [number, count] }) {
  const named = (card, words = card.replace(OWN, "")) =>
    button(words, () => fight.answer({ card }), { "data-card": card });
  const area = html("div");

  // With two decks, a face may be there twice, and then its back is asked for.
  function key(rank, suit) {
    const twins = cards.filter((card) => faceOf(card) === rank + suit);
    const backs = () =>
      area.replaceChildren(html("div", { class: "keys two" },
        twins.map((card) => named(card, `${rank}${SUITS[suit]},${card.slice(faceOf(card).length)} back`)),
        button("Another card", all)));
    return button(rank + SUITS[suit], twins.length > 1 ? backs : () => fight.answer({ card: twins[0] }), {
      class: "HD".includes(suit) && "red",
      disabled: !twins.length,
      "data-face": rank + suit,
    });
  }

  function all() {
    const suit = (letter) => html("div", { class: "keys seven" }, RANKS.map((rank) => key(rank, letter)));
    area.replaceChildren(
      ...(cards.some(faceOf) ? Object.keys(SUITS).map(suit) : []),
      html("div", { class: "keys two" },
        cards.filter((card) => !faceOf(card)).sort((a, b) => OWN.test(b) - OWN.test(a)).map((card) => named(card)),
        button("Draw for me", () => fight.answer({}), { class: "aside" })));
  }

  all();
  return { prompt: count > 1 ? `Card ${number} of ${count}, for ${prompt}?` : `Which card, for ${prompt}?`, body: area };
}
