// What a form does to the draft, and what it remembers that the draft does not say.
import { notify } from "../../dom.js";
import { asList, isTable, setAt, valueAt } from "../paths.js";
import { bringIntoPlay, isTaken, kindAt, renameEverywhere } from "./names.js";

/** @type {WeakMap<Draft, { revealed: Set<string>, explained: Set<string> }>} */
const memories = new WeakMap();

/** @param {Path} path The ID of the control that edits it. */
export const idOf = (path) => `at${JSON.stringify(path)}`.replace(/\s/g, "_");

/**
 * Returns the IDs of the fields that are `revealed` although they have no value, and of those whose help is open.
 * @param {Draft} draft
 */
export function memoryOf(draft) {
  const memory = memories.get(draft) ?? { revealed: new Set(), explained: new Set() };
  memories.set(draft, memory);
  return memory;
}

/**
 * Changes the draft. If that takes away the selected key, the entry that had it is selected.
 * @param {Draft} draft
 * @param {(data: Table) => unknown} edit
 */
export function changeKeys(draft, edit) {
  const selection = draft.selection ?? [];
  draft.change(edit);
  if (draft.selection) return;
  const entries = selection.map((_, length) => selection.slice(0, length));
  const isEntry = (/** @type {Path} */ path) =>
    typeof path[path.length - 1] === "number" && isTable(draft.get(path));
  draft.select(entries.reverse().find(isEntry) ?? null);
}

/**
 * Adds to a list in `data`, and returns the new item's path.
 * @param {Table} data
 * @param {Path} list
 * @param {Value} item
 */
export function append(data, list, item) {
  const items = asList(valueAt(data, list));
  setAt(data, list, [...items, item]);
  return [...list, items.length];
}

/**
 * Makes one step of Undo, and selects the thing whose path `edit` returns.
 * @param {Draft} draft
 * @param {(data: Table) => Path} edit
 */
export function changeAndSelect(draft, edit) {
  let path = draft.selection;
  draft.change((data) => {
    path = edit(data);
  });
  draft.select(path);
}

/**
 * Returns a function that sets a value. A thing that is renamed is renamed wherever it is spoken of,
 * unless another thing shares its old name. A name that is taken is refused.
 * What is `needed` is never taken out: a list or a table is left empty, and any other value stays.
 * @param {Draft} draft
 * @param {Path} path
 * @param {FormOptions} [options]
 * @returns {import("./controls.js").Slot["put"]}
 */
export const putter =
  (draft, path, { needed, label, removable, also } = {}) =>
  (value, plugin) =>
    changeKeys(draft, (data) => {
      const [from, thing] = [valueAt(data, path), path.slice(0, -1)];
      const isAName = path[thing.length] === "name" && typeof thing[thing.length - 1] === "number";
      if (isAName && typeof value === "string") {
        if (isTaken(draft, thing, value)) return notify(`The name ${value} is taken`);
        if (typeof from === "string" && !isTaken(draft, thing, from))
          renameEverywhere(draft, data, { kind: kindAt(thing), from, to: value });
      }
      const kept = needed && draft.get(needed);
      if (
        value === undefined &&
        needed?.length === path.length &&
        from !== undefined &&
        !(from instanceof Object)
      )
        return notify(`${label ?? "This"} cannot be left empty`);
      if (value === undefined && removable) memoryOf(draft).revealed.add(idOf(path));
      setAt(data, path, value);
      if (needed && kept instanceof Object && valueAt(data, needed) === undefined)
        setAt(data, needed, Array.isArray(kept) ? [] : {});
      bringIntoPlay(draft, data, plugin);
      also?.(data);
    });
