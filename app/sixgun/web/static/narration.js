// The story of a game, laid out by each line's tone. The working is there too, shown under `.with-working`.
import { html } from "./dom.js";

const FOLLOWS = {
  heading: ["opening"],
  sequel: ["story", "sequel"],
  verdict: ["story", "sequel", "dice", "detail"],
};
const ROLL = /^(.*?)(?: \((.*)\))?: (\d+(?: \d+)*)\.$/;
const CARD = /\b(of (clubs|diamonds|hearts|spades)|Joker|card)\b/;
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export function die(face) {
  const pips = [...(PIPS[face] ?? "")].map((cell) =>
    html("i", { style: `grid-area: ${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }),
  );
  return html(
    "span",
    { class: "die", role: "img", "aria-label": face },
    pips.length ? pips : html("b", null, face),
  );
}

function words({ type, tone, text }) {
  const [, what, working, result] = (type === "roll" || tone === "dice" ? ROLL.exec(text) : null) ?? [];
  if (!result) return text;
  const modifiers = (working?.replace(/(\d), /g, "$1\n").split("\n") ?? []).map((each) => [
    html("span", { class: "chip" }, each),
    " ",
  ]);
  const faces = CARD.test(what)
    ? html("b", null, `${result}.`)
    : html("span", { class: "dice" }, result.split(" ").map(die));
  return [what, " ", modifiers, faces];
}

// A line that has `fresh` set is marked as new.
export function renderLines(lines) {
  const element = html("div", { class: "narration" });
  let [paragraph, open] = [null, null];
  for (const line of lines) {
    const { tone } = line;
    const sentence = html("span", { title: line.rule }, words(line));
    if (tone === "detail") {
      element.append(html("p", { class: tone }, sentence));
      continue;
    }
    if (FOLLOWS[tone]?.includes(open)) {
      paragraph.append(" ", sentence);
      if (tone === "heading") open = tone;
    } else {
      paragraph = element.appendChild(html("p", { class: `tone-${tone}` }, sentence));
      open = tone === "verdict" ? "story" : tone;
    }
    if (line.fresh) paragraph.classList.add("fresh");
  }
  return element;
}
