// The replay viewer: a record, step by step.
import { get } from "./api.js";
import { html, notify } from "./dom.js";
import { createMap, sideBadge } from "./map.js";
import { renderLines } from "./narration.js";
import { createTransport } from "./replay-transport.js";
import { keepSideInAddress, sideInAddress } from "./typed/replay-address.js";

const STEPS_TOLD = 60;

// A step lists only the figures that it changes.
function withFigures(steps) {
  const figures = new Map();
  return steps.map((step) => {
    for (const name of step.hidden ?? []) figures.delete(name);
    for (const figure of step.changed ?? []) figures.set(figure.name, figure);
    return { ...step, figures: [...figures.values()] };
  });
}

function stateOf({ wounds, conditions, down }) {
  const hurt = ["serious", "light"].map((severity) => [wounds.filter((w) => w.severity === severity).length, severity]);
  const words = down ? [] : hurt.filter(([count]) => count).map((each) => each.join(" "));
  return [...conditions.map((name) => name.replaceAll("-", " ")), ...words].join(", ");
}

const roster = (setting, figures) =>
  setting.sides.map(({ name }) => [name, figures.filter((figure) => figure.side === name)])
    .filter(([, own]) => own.length)
    .map(([name, own]) =>
      html("section", null,
        html("h3", null, sideBadge(setting, name), " ", name),
        own.map((figure) =>
          html("p", { class: figure.down && "down" },
            html("span", null, figure.name), " ", html("small", null, stateOf(figure))))));

function verdict({ winners, why, seed }) {
  const result = winners.length ? `Victory for ${new Intl.ListFormat("en").format(winners)}` : "A draw";
  return [html("b", null, result), `: ${why}. `, html("span", { class: "faded" }, `Seed\u00a0${seed}.`)];
}

export async function show(page, bar, id, signal) {
  const path = `replays/${encodeURIComponent(id)}`;
  const { setting, outcome, by_side: bySide, ...first } = await get(path, { side: sideInAddress() });
  if (signal.aborted) return;
  let [steps, side, selected] = [withFigures(first.steps), first.side, null];
  const map = setting.board && createMap(setting, {
    onFigure(name) {
      selected = name === selected ? null : name;
      map.highlight({ selected, arcs: selected });
    },
  });
  const story = html("div", { class: "panel replay-story", tabindex: 0, role: "region", "aria-label": "Narration" });
  const figures = html("div", { class: "panel replay-roster", tabindex: 0, role: "region", "aria-label": "Figures", hidden: !outcome });
  const heading = html("div", { class: "panel replay-heading" });
  const transport = createTransport(draw, signal);

  function draw(at) {
    const step = steps[at] ?? { figures: [] };
    const told = steps.slice(Math.max(0, at - STEPS_TOLD), at + 1);
    const lines = told.flatMap((each) => each.lines.map((line) => ({ ...line, fresh: each === step })));
    map?.update(step);
    // How a game ends can give away a secret objective, so a side is told only at the last step.
    if (outcome) heading.replaceChildren(...(side && at < steps.length - 1 ? [html("b", null, `As ${side} saw it.`)] : verdict(outcome)));
    figures.replaceChildren(...roster(setting, step.figures));
    story.replaceChildren(lines.length ? renderLines(lines) : html("p", { class: "faded" }, "The table is set. Press Play, or step with ← and →."));
    story.scrollTop = story.scrollHeight;
  }

  async function lookAs({ target }) {
    const chosen = target.value;
    transport.focus();
    try {
      const found = await get(path, { side: chosen });
      if (target.value !== chosen || signal.aborted) return;
      [side, selected] = [chosen, null];
      keepSideInAddress(id, side);
      map?.highlight({});
      transport.load((steps = withFigures(found.steps)));
    } catch (error) {
      target.value = side;
      notify(error.message);
    }
  }

  bar.append(html("h1", { class: "replay-title" }, `Replay: ${setting.name || id}`));
  if (bySide) {
    const options = setting.sides.map(({ name }) => html("option", { value: name, selected: name === side }, name));
    bar.append(html("label", null, "Seen by ",
      html("select", { onchange: lookAs }, html("option", { value: "" }, "the game master"), options)));
  }
  const onchange = ({ target }) => story.classList.toggle("with-working", target.checked);
  bar.append(html("label", null, html("input", { type: "checkbox", onchange }), " All the working"));
  if (outcome) bar.append(html("a", { class: "button", href: `api/${path}/report`, download: true }, "Battle report"));

  if (!outcome) heading.append(
    html("b", null, "This game is not over"), ", so only the narration that all its people saw is shown. ",
    map ? html("a", { href: `#/play/${encodeURIComponent(id)}` }, "Play on") : "",
  );
  page.append(html("div", { class: `replay${map ? "" : " mapless"}` },
    map && html("div", { class: "replay-map" }, map.element),
    html("div", { class: "replay-side" }, heading, figures, story),
    transport.element));
  transport.load(steps);
}
