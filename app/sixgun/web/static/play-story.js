// The narration so far, with what is new to the side at the screen marked.
import { html } from "./dom.js";
import { renderLines } from "./narration.js";
import { button } from "./parts.js";

// The server sends only the latest lines, and an undo takes some back, so the old may overlap the new anywhere.
function overlap(before, lines) {
  const run = (_, start) => {
    const differs = lines.findIndex((line, index) => line.text !== before[start + index]?.text);
    return differs < 0 ? lines.length : differs;
  };
  return Math.max(0, ...before.map(run));
}

export function createStory(link) {
  const seen = new Map();
  let latest;
  const scroll = html("div", {
    class: "scroll",
    tabindex: 0,
    role: "region",
    "aria-label": "The story so far",
  });
  const spoken = html("div", { class: "unseen", "aria-live": "polite" });
  const toEnd = () => (scroll.scrollTop = scroll.scrollHeight);
  const onchange = () => {
    scroll.classList.toggle("with-working");
    toEnd();
  };
  const working = html("input", { type: "checkbox", onchange });
  const whole = button("From the start", async () => {
    const found = await link.look("narration", {});
    if (found) scroll.replaceChildren(renderLines(found.lines));
    scroll.scrollTop = 0;
  });
  const head = html(
    "header",
    null,
    html("h3", null, "The story"),
    html("label", null, working, " Every die"),
    whole,
  );
  new ResizeObserver(toEnd).observe(scroll);

  function update({ side, lines }) {
    const old = overlap(seen.get(side) ?? latest ?? lines, lines);
    seen.set(side, (latest = lines));
    scroll.replaceChildren(renderLines(lines.map((line, index) => ({ ...line, fresh: index >= old }))));
    spoken.textContent = lines
      .slice(old)
      .filter(({ tone }) => tone !== "detail")
      .map(({ text }) => text)
      .join(" ");
    toEnd();
  }

  return { element: html("section", { class: "story panel" }, head, scroll, spoken), update };
}
