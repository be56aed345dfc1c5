// Balance it: the changes that would even the sides, each to accept or refuse.
import { action } from "../parts.js";
import { h } from "../view.js";
import { counted } from "../words.js";
import { shareBars } from "./bars.js";
import { aside, caution, jobControls, jobResult, row, section, startInSight, verdict } from "./controls.js";

/** @type {import("./controls.js").Option[]} */
const GAMES = [
  ["200", "Rough: 200 games"],
  ["2000", "Usual: up to 2,000 games"],
  ["8000", "Thorough: up to 8,000 games"],
];

/** @param {Trying} trying */
export function balancing(trying) {
  const { draft } = trying;
  /** @type {Set<string>} The refused changes that the next search may propose all the same. */
  const allowed = new Set();
  let answering = Promise.resolve();

  /**
   * Accepts or refuses some changes, as one step of Undo, once earlier answers are in the draft.
   * @param {BalanceJob} job
   * @param {number[]} indexes
   * @param {boolean} isAccepted
   */
  function answer(job, indexes, isAccepted) {
    const send = async () => {
      const { data } = draft;
      const { sides } = await draft.ask("accept", {
        job: job.id,
        [isAccepted ? "accept" : "refuse"]: indexes,
      });
      if (draft.data !== data) throw new Error("The draft changed meanwhile, so nothing was done.");
      for (const index of indexes) allowed.delete(job.answer?.changes[index] ?? "");
      draft.set(["sides"], sides);
      trying.askAgain();
    };
    answering = answering.then(send, send);
    return answering;
  }

  /**
   * @param {BalanceJob} job
   * @param {string[]} changes
   */
  function proposals(job, changes) {
    const disabled = Boolean(job.outdated);
    const proposal = (/** @type {string} */ words, /** @type {number} */ index) => {
      const isAccepted = job.accepted.includes(index);
      const isRefused = !isAccepted && job.refused.includes(words);
      const button = (/** @type {string} */ verb, /** @type {boolean} */ isPressed) =>
        action(verb, () => answer(job, [index], verb === "Accept"), {
          disabled,
          "aria-label": `${verb}: ${words}`,
          "aria-pressed": String(isPressed),
        });
      return h(
        "li",
        { key: words, class: isRefused && "trying-refused" },
        h("span", null, words),
        !job.running && [button("Accept", isAccepted), button("Refuse", isRefused)],
      );
    };
    const acceptAll = () => answer(job, [...changes.keys()], true);
    return [
      h("ul", { class: "trying-changes", "aria-label": "Proposed changes" }, changes.map(proposal)),
      !job.running &&
        row(
          action("Accept all", acceptAll, { disabled: disabled || job.accepted.length === changes.length }),
        ),
      !job.running && !disabled && outcome(trying, job, changes.length),
    ];
  }

  /** @param {string[]} refused */
  function keptOut(refused) {
    const tick = (/** @type {string} */ words) => {
      const onchange = () => {
        if (!allowed.delete(words)) allowed.add(words);
        draft.redraw();
      };
      const box = h("input", { type: "checkbox", checked: !allowed.has(words), onchange });
      return h("label", { key: words }, box, words);
    };
    const title = "Kept out of the next search";
    return h(
      "div",
      { key: "kept out", role: "group", "aria-label": title },
      h("h3", null, title),
      h("div", { class: "trying-ticks" }, refused.map(tick)),
      aside("Balance again for another proposal. Untick a change to let it back in."),
    );
  }

  return () => {
    const job = trying.jobs.balance;
    const refused = job?.refused ?? [];
    const allow = refused.filter((words) => allowed.has(words));
    const show = (/** @type {BalanceAnswer} */ found) =>
      job && [
        verdict(job.running ? soFar(found) : found.verdict, found.even && found.need ? null : found.even),
        found.changes.length > 0 && h("div", { key: "proposals" }, proposals(job, found.changes)),
        shares(trying, found),
        found.styles && caution(found.styles),
        found.need &&
          caution(
            found.need,
            found.games_needed && ` About ${counted(found.games_needed, "game")} should do.`,
          ),
      ];
    return section(
      "Balance it",
      "by small changes of class, gun or numbers",
      jobControls(trying, "balance", { verb: "Balance", games: GAMES, more: { allow } }),
      jobResult(trying, "balance", job, show),
      refused.length > 0 && keptOut(refused),
    );
  };
}

/** @param {BalanceAnswer} found */
function soFar({ changes, checked }) {
  if (checked)
    return changes.length ? "Checking this in fresh games:" : "Checking it as it was, in fresh games.";
  return changes.length ? "The best so far:" : "Searching…";
}

/**
 * @param {Trying} trying
 * @param {BalanceAnswer} found
 */
function shares(trying, { before, after, changes, checked, within }) {
  const bars = (/** @type {string} */ label, /** @type {ShareBar[]} */ shares) =>
    shares.length > 0 && [
      h("h3", null, label),
      shareBars(trying.choices ?? { sides: [] }, label, shares, within),
    ];
  const how = checked ? `in ${counted(checked, "fresh game")}` : "a forecast";
  if (!changes.length) return checked ? bars(`Unchanged, ${how}`, after) : bars("Unchanged", before);
  return [bars("Unchanged", before), bars(`With every change, ${how}`, after)];
}

/**
 * What accepting has done, or will do.
 * @param {Trying} trying
 * @param {BalanceJob} job
 * @param {number} proposed
 */
function outcome(trying, { accepted, rosters }, proposed) {
  const simulate = () => startInSight(trying, "simulate");
  return [
    accepted.length === proposed && h("p", { class: "trying-done" }, "Every change is in the draft."),
    accepted.length > 0 &&
      accepted.length < proposed &&
      caution(
        `The draft has ${accepted.length} of the ${proposed} changes, so the result below no longer holds. `,
        h(
          "button",
          { type: "button", disabled: trying.areBotsBusy, onclick: simulate },
          "Simulate it as it stands",
        ),
      ),
    rosters.length > 0 &&
      aside(
        `To change a figure of ${rosters.join(" or ")}, the scenario takes its own copy of the figures there. `,
        "The spreadsheet stays as it is.",
      ),
  ];
}
