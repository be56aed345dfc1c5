// A page for the classes, the weapons or the kinds of terrain: a grid of the numbers that the rules read.
import { notify } from "../../dom.js";
import { menu } from "../forms/controls.js";
import { idOf } from "../forms/form.js";
import { isInPlay, renameEverywhere } from "../forms/names.js";
import { resolved, schemaAt } from "../forms/schema.js";
import { action, removeButton, typedIn } from "../parts.js";
import { isTable, valueAt } from "../paths.js";
import { h } from "../view.js";
import { normalise, titled, unusedName } from "../words.js";
import { cell, distinct, grid, heading, keysOf, mistakesWithin, plainly, unlessATable } from "./values.js";

const LINKS = ["like", "above"];
const SLOTS_FIRST = ["attack", "damage", "morale", "activation"];
const FIRST_MODELS = ["gunman", "pistol", "fence"];

/**
 * @param {RulesTab} tab
 * @param {{ section: string, name: string }} which
 * @returns {RulesPage}
 */
export function rowsPage(tab, { section, name: pageName }) {
  const { draft } = tab;
  const noun = schemaAt(draft, [section])["x-keys"] ?? "";
  const properties = schemaAt(draft, [section, "any"]).properties ?? {};
  const schemaOf = (/** @type {string} */ key) => resolved(draft, properties[key] ?? {});
  const told = () => tab.sheet.rows[section] ?? {};
  const isNew = (/** @type {string} */ name) => valueAt(told(), [name])?.is_new ?? true;
  let [typedName, model, focused] = ["", "", ""];

  /** The draft's own rows come first, the latest at the top. */
  function names() {
    const own = keysOf(draft.data[section]);
    return distinct([...own.filter(isNew).reverse(), ...Object.keys(told()).filter((name) => !isNew(name))]);
  }

  /** The numbers that the plugins in play read, and any others that the draft gives. */
  function columns() {
    const read = new Set(Object.values(told()).flatMap(({ usual }) => Object.keys(usual)));
    const written = keysOf(draft.data[section]).flatMap((name) => keysOf(draft.get([section, name])));
    const order = (/** @type {string} */ key) => {
      const plugin = schemaOf(key)["x-plugin"];
      return plugin ? [...SLOTS_FIRST, undefined].indexOf(draft.slots[plugin]) : SLOTS_FIRST.length + 1;
    };
    const known = Object.keys(properties).filter((key) => read.has(normalise(key)) && !LINKS.includes(key));
    const links = LINKS.filter((key) => key in properties);
    return distinct([...known.sort((a, b) => order(a) - order(b)), ...links, ...written]);
  }

  /**
   * A row that the server has yet to describe has the numbers of the one that it is like.
   * @type {(name: string, key: string) => Value}
   */
  function usualOf(name, key) {
    const [own, like] = [valueAt(told(), [name]), draft.get([section, name, "like"])];
    if (own || LINKS.includes(key)) return own?.usual[normalise(key)] ?? undefined;
    return draft.get([section, like, key]) ?? valueAt(told(), [like, "usual", normalise(key)]) ?? undefined;
  }

  /** @param {string} wanted */
  function isFree(wanted) {
    const isTaken = names().includes(normalise(wanted));
    if (isTaken) notify(`There is a ${noun} called ${titled(normalise(wanted))} already.`);
    return !isTaken;
  }

  /** @type {(from: string, typed: string) => void} */
  function rename(from, typed) {
    const to = normalise(typed);
    if (!to || to === from || !isFree(to)) return draft.redraw();
    draft.change((data) => renameEverywhere(draft, data, { kind: noun, from, to }));
    tab.showOddsOf(section, to);
  }

  /** @type {(name: string, keys: string[]) => View} */
  function row(name, keys) {
    const [path, title] = [[section, name], titled(name)];
    const nameBox = h("input", {
      "aria-label": `Name of ${title}`,
      value: title,
      size: 10,
      onchange: (/** @type {Event} */ event) => rename(name, typedIn(event)),
    });
    const oneCell = (/** @type {string} */ key) => {
      const [at, schema] = [[...path, key], schemaOf(key)];
      const label = `${title}: ${schema.title ?? titled(key)}`;
      const needed = key === "like" && isNew(name) ? at : undefined;
      return cell(draft, at, { schema, inherited: usualOf(name, key), label, needed });
    };
    return h(
      "tr",
      { key: name, "data-place": idOf(path), oninput: () => tab.showOddsOf(section, name) },
      h(
        "th",
        { scope: "row" },
        isNew(name)
          ? h(
              "span",
              null,
              nameBox,
              removeButton(title, () => draft.set(path, undefined)),
            )
          : title,
      ),
      keys.map(oneCell),
    );
  }

  function adder() {
    const like = [model, ...FIRST_MODELS, names()[0]].find((name) => names().includes(name));
    const add = () => {
      const name = normalise(typedName || unusedName(`new ${noun}`, names()));
      if (!isFree(name)) return;
      draft.set([section, name], { like });
      typedName = "";
      tab.showOddsOf(section, name);
    };
    const nameBox = h("input", {
      "aria-label": `Name of the new ${noun}`,
      placeholder: "Its name",
      value: typedName,
      oninput: (/** @type {Event} */ event) => {
        typedName = typedIn(event).trimStart();
        draft.redraw();
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => void (event.key === "Enter" && add()),
    });
    const offers = names().map((name) => ({ name, title: titled(name) }));
    const choose = (/** @type {Offer | undefined} */ offer) => {
      model = String(offer?.name);
      draft.redraw();
    };
    return h(
      "div",
      { class: "rules-line" },
      h("b", null, `New ${noun}`),
      nameBox,
      "like",
      menu(draft, offers, choose, { "aria-label": `The new ${noun} is like`, value: like }),
      action(`Add ${noun}`, add, { class: "primary", disabled: !like }),
    );
  }

  /** What the number that is being edited means. */
  function help() {
    const { title, description, "x-plugin": plugin } = schemaOf(focused);
    const isIdle =
      !isInPlay(draft, plugin) && !Object.values(told()).some(({ usual }) => normalise(focused) in usual);
    return h(
      "p",
      { class: "rules-help faded" },
      title
        ? [h("b", null, `${title}: `), plainly(description)]
        : "Faded numbers are inherited. Only those that you change are saved.",
      isIdle && ` Only ${titled(plugin ?? "")} reads it, which is not in play.`,
    );
  }

  function view() {
    const keys = columns();
    const isARow = (/** @type {string} */ name) => isTable(draft.get([section, name]) ?? {});
    const noteFocus = (/** @type {Event} */ event) => {
      const column = /** @type {HTMLElement} */ (event.target).closest("td")?.cellIndex;
      focused = keys[(column ?? 0) - 1] ?? "";
      draft.redraw();
    };
    return [
      adder(),
      unlessATable(draft, [section]) || mistakesWithin(draft, [section]),
      keysOf(draft.data[section]).map((name) => unlessATable(draft, [section, name])),
      help(),
      h(
        "div",
        { key: "grid", class: "rules-rows", onclick: noteFocus, onkeyup: noteFocus },
        grid(
          pageName,
          [h("th", { scope: "col" }, titled(noun)), keys.map((key) => heading(key, schemaOf(key)))],
          names()
            .filter(isARow)
            .map((name) => row(name, keys)),
        ),
      ),
    ];
  }

  return { name: pageName, keys: [section], view };
}
