// Shading the table by what the selected figure sees, or by the cover that it has. The server works it out.
import { notify } from "../../dom.js";
import { fill } from "../../map-shapes.js";
import { h } from "../view.js";

/** @type {Record<"sight" | "cover", Record<string, string>>} */
const MEANINGS = {
  sight: {
    unseen: "Cannot see",
    none: "Sees, in the open",
    soft: "In soft cover",
    wooden: "Wooden",
    solid: "Solid",
  },
  cover: {
    unseen: "Unseen from here",
    none: "No cover from here",
    soft: "Soft cover",
    wooden: "Wooden",
    solid: "Solid",
  },
};

/**
 * @param {Editing} editing
 * @param {import("./surface.js").Surface} surface
 */
export function createShading(editing, { shading: layer }) {
  const { draft } = editing;
  let [asked, isBusy] = ["", false];

  function question() {
    const { selected, shading } = editing;
    if (!shading || selected?.sort !== "figure") return null;
    const body = {
      at: selected.shape?.at,
      roof: selected.entry.roof === true,
      incoming: shading === "cover",
    };
    return { body, key: JSON.stringify([body, draft.report.revision]) };
  }

  async function update() {
    const wanted = question();
    if (!wanted) {
      asked = "";
      return layer.show(null, () => null);
    }
    if (isBusy || draft.busy || wanted.key === asked) return;
    [asked, isBusy] = [wanted.key, true];
    /** @type {{ areas: Record<string, Rect[]> }} */
    const { areas } = await draft.ask("sight", wanted.body).catch((error) => {
      notify(error.message);
      return { areas: {} };
    });
    isBusy = false;
    const area = (/** @type {[string, Rect[]]} */ [name, rects]) =>
      fill(rects.map(([x, y, wide, deep]) => `M${x} ${-y}h${wide}v${-deep}h${-wide}z`).join(""), null, {
        class: `table-shade ${wanted.body.incoming ? "cover" : "sight"} ${name}`,
      });
    layer.show(wanted.key, () => Object.entries(areas).map(area));
    draft.redraw();
  }

  function legend() {
    const { shading } = editing;
    if (!shading) return null;
    const keys = Object.entries(MEANINGS[shading]).map(([name, words]) =>
      h("span", null, h("i", { class: `table-shade ${shading} ${name}` }), words),
    );
    return h("div", { class: "table-legend" }, question() ? keys : `Select a figure to see its ${shading}.`);
  }

  return { update, legend, isBusy: () => isBusy };
}
