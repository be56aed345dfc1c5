// Simulate it: who wins, and how long it takes.
import { h } from "../view.js";
import { counted } from "../words.js";
import { shareBars } from "./bars.js";
import {
  aside,
  caution,
  fold,
  jobControls,
  jobResult,
  options,
  picker,
  section,
  verdict,
} from "./controls.js";
import { pageLink } from "./printing.js";

/** @type {import("./controls.js").Option[]} */
const GAMES = [
  ["20", "A glance: 20 games"],
  ["100", "A quick look: 100 games"],
  ["500", "A good look: 500 games"],
  ["2000", "A long look: 2,000 games"],
];
/** @type {import("./controls.js").Option[]} */
const BOUNDS = [
  ["5", "Within 5 points of even, as 55 to 45"],
  ["10", "Within 10 points of even, as 60 to 40"],
  ["20", "Within 20 points of even, as 70 to 30"],
];

/**
 * @param {Trying} trying
 * @param {boolean} showsFalls Whether the map shows where figures fell.
 */
export function simulating(trying, showsFalls) {
  const job = trying.jobs.simulate;
  const show = (/** @type {SimulationAnswer} */ answer) => [
    verdict(answer.verdict, answer.fair),
    shareBars(trying.choices ?? { sides: [] }, "Shares of the wins", answer.shares, answer.within),
    h("p", null, draws(answer), " ", length(answer)),
    answer.idle.length > 0 &&
      caution(`${job?.running ? "Yet to take" : "Never took"} effect: ${answer.idle.join("; ")}.`),
    aside(
      showsFalls && "Discs on the map show where figures fall. ",
      !job?.running && pageLink(trying, "Full report", "report", {}),
    ),
  ];
  return section(
    "Simulate it",
    "to see whether it is fair",
    jobControls(trying, "simulate", { verb: "Simulate", games: GAMES }),
    jobResult(trying, "simulate", job, show),
    fold(
      "What counts as fair",
      picker("What counts as fair", trying.settings.within, options(BOUNDS), (value) =>
        trying.choose("within", value),
      ),
      aside(
        "Each team's share of the games that somebody wins must lie in the green band. ",
        "The black line is where its true share lies, 95 times in 100. Balancing aims for the same band. A new choice holds from the next run.",
      ),
    ),
  );
}

/** @param {SimulationAnswer} answer */
function draws({ draws, unfinished, played }) {
  if (!draws) return `No draws in ${counted(played, "game")}.`;
  const late = unfinished ? `, ${unfinished.toLocaleString("en")} of them at the round limit` : "";
  return `${draws.toLocaleString("en")} of ${counted(played, "game")} drawn${late}.`;
}

/** @param {SimulationAnswer} answer */
const length = ({ rounds, minutes, seconds_a_turn }) =>
  `A usual game lasts ${counted(rounds, "round")}: about ${counted(Math.max(1, Math.round(minutes)), "minute")}, at ${seconds_a_turn} seconds a turn.`;
