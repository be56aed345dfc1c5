// The buttons, slider and keys that move through a replay's steps.
import { html } from "./dom.js";

const PACE = 1100; // milliseconds a step

export function createTransport(onStep, signal) {
  let [steps, at, timer] = [[], 0, null];
  const last = () => Math.max(0, steps.length - 1);
  const opens = (step) => step.lines.some((line) => line.tone === "opening");
  const nextRound = () => steps.findIndex((step, n) => n > at && opens(step));
  const MOVES = [
    ["Home", "First step", "|◀", () => 0],
    ["PageUp", "Previous round", "◀◀", () => steps.findLastIndex((step, n) => n < at && opens(step))],
    ["ArrowLeft", "Previous step", "◀", () => at - 1],
    ["ArrowRight", "Next step", "▶", () => at + 1],
    ["PageDown", "Next round", "▶▶", () => (nextRound() < 0 ? last() : nextRound())],
    ["End", "Last step", "▶|", last],
  ];
  const slider = html("input", { type: "range", min: 0, "aria-label": "Step", oninput: () => jump(slider.valueAsNumber) });
  const place = html("output");
  const play = html("button", { class: "primary", title: "Space", onclick: toggle }, "Play");

  function go(to) {
    slider.value = at = Math.max(0, Math.min(last(), to));
    place.textContent = `${steps[at]?.round ? `Round ${steps[at].round} · ` : ""}Step ${at} of ${last()}`;
    onStep(at);
    if (at === last()) pause();
  }

  function pause() {
    clearInterval(timer);
    [timer, play.textContent] = [null, "Play"];
  }

  function jump(to) {
    pause();
    go(to);
  }

  function toggle() {
    if (timer) return pause();
    [timer, play.textContent] = [setInterval(() => go(at + 1), PACE), "Pause"];
    go(at === last() ? 0 : at + 1);
  }

  // Other steps of the same game take over at the same round.
  function load(others) {
    const [round, ended] = [steps[at]?.round, at > 0 && at === last()];
    steps = others;
    slider.max = last();
    jump(ended ? last() : steps.findIndex((step) => step.round >= round));
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = MOVES.find(([key]) => key === event.key);
    if (move) jump(move[3]());
    else if (event.key === " " && (event.target === document.body || event.target === slider)) toggle();
    else return;
    event.preventDefault();
  }, { signal });
  signal.addEventListener("abort", pause);

  const buttons = MOVES.map(([key, name, sign, to]) =>
    html("button", { "aria-label": name, title: `${name} (${key})`, onclick: () => jump(to()) }, sign.replace(/[◀▶]/g, "$&\ufe0e")));
  return { element: html("div", { class: "panel replay-transport" }, buttons.slice(0, 3), play, buttons.slice(3), slider, place), load, focus: () => slider.focus({ preventScroll: true }) };
}
