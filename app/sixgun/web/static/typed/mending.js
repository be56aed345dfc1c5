// Changing an earlier answer: picking it in the story, and saying what fitted afterwards.
import { get } from "../api.js";
import { html } from "../dom.js";
import { renderLines } from "../narration.js";
import { button } from "../parts.js";
import { confirmThen, openDialog } from "./dialog.js";

/**
 * @typedef {{question: string, answer: string}} Words
 * @typedef {Words & {back: number, ruling: boolean, withheld?: boolean}} Earlier
 * @typedef {{was: string | null, waiting: number, dropped: Words[], afresh: number}} Progress
 */

/** @param {Words} words */
const inWords = ({ question, answer }) => [html("span", null, question, " "), html("b", null, answer)];

/**
 * Shows the story with its answers, and sends the ruling that mends the one that is picked.
 * It goes with the token of the story as shown, since the answers are counted from its end.
 * @param {{path: string, change: (route: string, body: object) => unknown}} link
 * @param {boolean} secrets Whether to show the choices of sides that are not at the screen.
 */
export async function pickAnswer({ path, change }, secrets = false) {
  const { body, dialog } = openDialog("Change an earlier answer", "Cancel");
  /** @type {{story: (Line | Earlier)[], token: string} | Refusal} */
  const found = await get(`${path}/answers`, secrets ? { secrets: "yes" } : undefined).catch(
    (error) => error,
  );
  if (found instanceof Error) return body.append(html("p", { role: "alert" }, found.message));

  /** @param {Earlier} earlier */
  function choice(earlier) {
    const mend = () => {
      dialog.close();
      change("overrule", {
        ruling: { do: "mend", number: earlier.back },
        token: /** @type {{token: string}} */ (found).token,
      });
    };
    const asked = { title: "Take this ruling out?", words: earlier.answer, yes: "Take it out" };
    const onclick = earlier.ruling ? () => confirmThen(asked, mend) : mend;
    return html("button", { type: "button", class: "earlier-answer", onclick }, inWords(earlier));
  }

  /** @type {Line[]} */
  let lines = [];
  for (const each of found.story) {
    if ("back" in each) {
      body.append(renderLines(lines), choice(each));
      lines = [];
    } else lines.push(each);
  }
  const how = found.story.some((each) => "back" in each)
    ? "Pick one to be asked it again. What came after is kept where it still fits, and Undo takes it all back."
    : "Nobody has answered anything yet.";
  body.append(renderLines(lines), html("p", { class: "faded" }, how));
  if (found.story.some((each) => "withheld" in each)) {
    const reveal = () => {
      dialog.close();
      pickAnswer({ path, change }, true);
    };
    body.append(
      html("div", { class: "choices" }, button("Show every choice, once the players look away", reveal)),
    );
  }
  body.scrollTop = body.scrollHeight;
}

/** @param {number} count @param {string} one @param {string} many */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

/** @param {Progress | null | undefined} progress */
export function mendingNote(progress) {
  if (!progress) return null;
  const { was, waiting, dropped, afresh } = progress;
  const others = counted(afresh, "roll, card or bot's choice was", "rolls, cards or bots' choices were");
  const sentences = [
    was && `The answer was: ${was}.`,
    waiting && `${counted(waiting, "later answer is", "later answers are")} kept for now.`,
    !(was || waiting || dropped.length || afresh) && "Mended. Everything since still fits.",
    afresh && `${others} made afresh or not needed.`,
    dropped.length && "No longer fitting, and left out:",
  ];
  return html(
    "div",
    { class: "mending", role: "status" },
    html("p", null, sentences.filter(Boolean).join(" ")),
    dropped.length > 0 &&
      html(
        "ul",
        null,
        dropped.map((each) => html("li", null, inWords(each))),
      ),
  );
}
