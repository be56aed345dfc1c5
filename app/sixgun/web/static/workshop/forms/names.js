// The names that a draft's menus offer, and keeping them in step when something is renamed.
import { asList, isTable, same, setAt } from "../paths.js";
import { normalise, titled } from "../words.js";
import { itemOf, schemaOfKey, shapeOf, shapesOf, sortOf } from "./schema.js";

/** @typedef {{ name: string | number, title: string, help?: string, plugin?: string }} Offer */

/** @type {Record<string, string>} The kinds of name that stand for several others. */
const MEANS = { place: "zone or figure or token or lock", rule: "rule or house rule" };

/** @param {string} kind Such as `figure or side`. */
const kindsIn = (kind) => kind.split(" or ").flatMap((each) => (MEANS[each] ?? each).split(" or "));

/**
 * Returns the kind of name that the thing at a path has, such as `zone` for `zones[2]`.
 * @param {Path} path
 */
export const kindAt = (path) =>
  titled(path[path.length - 2] ?? "")
    .toLowerCase()
    .replace(/s$/, "");

/**
 * Returns the things of one kind that are written in the draft, or nothing if files have no list of them.
 * @param {Draft} draft
 * @param {string} kind
 * @returns {{ path: Path, name: Value }[] | undefined}
 */
function writtenOf(draft, kind) {
  const listed = (/** @type {Path} */ list) =>
    asList(draft.get(list)).map((each, index) => ({ path: [...list, index], name: each.name }));
  if (kind === "figure" && draft.kind === "scenario")
    return listed(["sides"]).flatMap(({ path }) => listed([...path, "figures"]));
  const section = `${kind.replaceAll(" ", "_")}s`;
  return draft.schema.properties?.[section]?.items && listed([section]);
}

/**
 * Returns the names of one kind that the draft and its rules have, or nothing if they cannot be listed.
 * @param {Draft} draft
 * @param {string} kind
 * @returns {string[] | undefined}
 */
export function namesOf(draft, kind) {
  const [own, told] = [writtenOf(draft, kind), draft.report.names?.[kind]];
  if (!own && !told) return undefined;
  const names = [...(own ?? []).map((each) => each.name), ...(told ?? [])].filter(
    (name) => typeof name === "string",
  );
  return [...new Map(names.reverse().map((name) => [normalise(name), name])).values()].reverse();
}

/** @param {Draft} draft Returns the names that something new on the table is not given. */
export const namesInUse = (draft) =>
  [...kindsIn("place"), "side", "wagon"].flatMap((kind) => namesOf(draft, kind) ?? []);

/**
 * Whether the draft gives a name to something that could be mistaken for the thing at a path.
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} name
 */
export function isTaken(draft, path, name) {
  const [kind, places] = [kindAt(path), kindsIn("place")];
  return (places.includes(kind) ? places : [kind])
    .flatMap((each) => writtenOf(draft, each) ?? [])
    .some((other) => !same(other.path, path) && normalise(other.name ?? "") === normalise(name));
}

/**
 * Whether something that belongs to a plugin is worth offering: any add-on's, or that of a provider in play.
 * @param {Draft} draft
 * @param {string | undefined} plugin
 */
export const isOnOffer = (draft, plugin) => !plugin || !draft.slots[plugin] || isInPlay(draft, plugin);

/**
 * @param {Draft} draft
 * @param {string | undefined} plugin
 */
export const isInPlay = (draft, plugin) => !plugin || (draft.report.plugins?.includes(plugin) ?? true);

/**
 * Puts an add-on in play, if it is not, so that what was just chosen is not set aside.
 * @param {Draft} draft
 * @param {Table} data
 * @param {string | undefined} plugin
 */
export function bringIntoPlay(draft, data, plugin) {
  if (isInPlay(draft, plugin)) return;
  const others = (/** @type {string} */ key) => asList(data[key]).filter((name) => name !== plugin);
  setAt(data, ["without"], others("without").length ? others("without") : undefined);
  data.with = [...others("with"), plugin];
}

/**
 * Returns what a menu offers for a schema of the sort `choice`, and whether other words may be typed.
 * @param {Draft} draft
 * @param {Schema} schema
 * @returns {{ offers: Offer[], isOpen: boolean }}
 */
export function offersFor(draft, schema) {
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  const add = (/** @type {Offer} */ offer) =>
    offers.has(normalise(offer.name)) || offers.set(normalise(offer.name), offer);
  let isOpen = false;
  for (const name of schema["x-choices"] ? [] : (schema.enum ?? [])) {
    if (!Object.hasOwn(schema["x-synonyms"] ?? {}, name)) add({ name, title: titled(name) });
  }
  for (const kind of schema["x-names"] ? kindsIn(schema["x-names"]) : []) {
    const installed = draft.schema.definitions?.[`names.${normalise(kind)}`]?.["x-choices"];
    const names = namesOf(draft, kind);
    for (const name of names ?? []) {
      const about = installed?.[name];
      add({ name, title: about?.title ?? (installed ? titled(name) : name), help: about?.description });
    }
    for (const [name, { title = name, description, "x-plugin": plugin }] of Object.entries(installed ?? {})) {
      if (isOnOffer(draft, plugin)) add({ name, title, help: description, plugin });
    }
    isOpen ||= !installed && (!names || draft.kind === "variant");
  }
  return { offers: [...offers.values()], isOpen };
}

/**
 * Changes a name wherever the schema says that a name of its kind stands.
 * @param {Draft} draft
 * @param {Table} data
 * @param {{ kind: string, from: string, to: string }} renaming
 */
export function renameEverywhere(draft, data, { kind, from, to }) {
  const isIt = (/** @type {string | undefined} */ kinds, /** @type {Value} */ name) =>
    typeof name === "string" && kindsIn(kinds ?? "").includes(kind) && normalise(name) === normalise(from);

  /** @type {(value: Value, schema: Schema) => Value} */
  function renamed(value, schema) {
    const shape = shapeOf(draft, shapesOf(draft, schema), value) ?? {};
    if (sortOf(shape) === "list") {
      const each = (/** @type {Value} */ item) => renamed(item, itemOf(shape));
      return Array.isArray(value) ? value.map(each) : each(value);
    }
    if (!isTable(value)) return isIt(shape["x-names"], value) ? to : value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        isIt(shape["x-keys"], key) ? to : key,
        renamed(item, schemaOfKey(shape, key) ?? {}),
      ]),
    );
  }
  Object.assign(data, renamed(data, draft.schema));
}
