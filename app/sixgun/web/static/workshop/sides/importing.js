// Figures from a spreadsheet or a campaign: choosing the file, asking where they go, and telling what was done.
import { menu } from "../forms/controls.js";
import { action, complaint, removeButton, uploadButton } from "../parts.js";
import { asList, isTable } from "../paths.js";
import { h } from "../view.js";
import { capital, counted, titled, unusedName } from "../words.js";
import { meetsFigures, merge } from "./merging.js";
import { addSide, nameOf } from "./people.js";

const LIMITS = { accept: ".csv,.tsv,.txt,.xlsx,.xlsm", mostMegabytes: 5 };

/**
 * @param {Draft} draft
 * @param {import("./sources.js").Sources} sources
 * @returns {() => View}
 */
export function importer(draft, sources) {
  /** @type {{ file: string, body: () => View, isOver?: () => boolean } | null} What is being asked or told. */
  let shown = null;
  const show = (/** @type {typeof shown} */ next) => {
    shown = next;
    draft.redraw();
  };

  /** @type {(file: string, read: ReadGangs, how?: { replacing?: boolean, newSide?: string }) => void} */
  function bringIn(file, read, { replacing, newSide } = {}) {
    const before = draft.data;
    /** @type {string[]} */
    let told = [];
    draft.select(null);
    draft.change((data) => {
      if (newSide) addSide(draft, data, newSide);
      told = merge(draft, data, read, { replacing, rostered: sources.rostered() });
    });
    const body = () => [
      told.map((words) => h("p", null, words)),
      read.notes.map((note) => h("p", { class: "faded" }, capital(note.replace(`${file}: `, "")))),
    ];
    const isUndone = draft.data === before ? undefined : () => draft.data === before;
    show({ file, body, isOver: isUndone });
  }

  /** @type {(file: string, read: ReadGangs) => View} */
  function whichSide(file, read) {
    const [{ name: stem, figures }] = read.sides;
    const sides = asList(draft.data.sides).filter(isTable).map(nameOf);
    const newSide = unusedName(titled(stem), sides);
    const as = (/** @type {string} */ name) => ({ ...read, sides: [{ name, figures }] });
    return [
      h(
        "p",
        null,
        `It has ${counted(figures.length, "figure")}, and no Side column. Which side are they on?`,
      ),
      h(
        "div",
        { class: "sides-buttons" },
        sides.map((name) => action(name, () => bringIn(file, as(name)))),
        action("A new side", () => bringIn(file, as(newSide), { newSide })),
      ),
    ];
  }

  /** @type {(file: string, read: ReadGangs) => View} */
  const addOrReplace = (file, read) => [
    h("p", null, `It has figures for ${read.sides.map(nameOf).join(", ")}. The scenario has some already.`),
    h(
      "div",
      { class: "sides-buttons" },
      action("Add to them", () => bringIn(file, read)),
      action("Replace them", () => bringIn(file, read, { replacing: true })),
    ),
  ];

  /** @type {(file: string, source: object) => Promise<void>} */
  async function fetchFrom(file, source) {
    show({ file, body: () => h("p", null, "Reading…") });
    /** @type {ReadGangs | { mistakes: string[] }} */
    const read = await draft.ask("figures", source).catch((error) => ({ mistakes: [error.message] }));
    if ("mistakes" in read) {
      const mistakes = read.mistakes.map((words) => complaint(words.replace(`${file}: `, "")));
      show({ file, body: () => [h("p", null, "No figures were added."), mistakes] });
    } else if (!read.names_its_sides) show({ file, body: () => whichSide(file, read) });
    else if (meetsFigures(draft.data, read.sides)) show({ file, body: () => addOrReplace(file, read) });
    else bringIn(file, read);
  }

  return () => {
    if (shown?.isOver?.()) shown = null;
    const offers = sources
      .files()
      .map(({ id, is_roster }) => ({ name: id, title: is_roster ? id : `The campaign ${id}` }));
    const choose = (/** @type {{ name: Value } | undefined} */ offer) =>
      offer && fetchFrom(offer.name, { file: offer.name });
    const words = "From the club's folder";
    return [
      h(
        "div",
        { class: "sides-buttons" },
        uploadButton("Upload a roster…", LIMITS, (upload) => fetchFrom(upload.name, { upload })),
        offers.length > 0 && menu(draft, offers, choose, { none: `${words}…`, "aria-label": words }),
      ),
      shown &&
        h(
          "div",
          {
            key: "news",
            class: "sides-news",
            role: "group",
            "aria-label": `Figures from ${shown.file}`,
            "aria-live": "polite",
          },
          h(
            "header",
            null,
            h("b", null, shown.file),
            removeButton("this message", () => show(null)),
          ),
          shown.body(),
        ),
    ];
  };
}
