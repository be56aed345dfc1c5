// A mistake beside its control, with a way to mend it in one click if it is an unknown name.
import { action } from "../parts.js";
import { asList, isTable, setAt, valueAt } from "../paths.js";
import { h } from "../view.js";
import { capital, normalise, titled } from "../words.js";
import { menu } from "./controls.js";
import { changeKeys } from "./editing.js";
import { isInPlay, offersFor } from "./names.js";
import { ownKey, schemaAt, shapesOf, sortOf } from "./schema.js";

const UNKNOWN = /^unknown (.+?) (['"])(.+?)\2(?:; did you mean (['"])(.+?)\4\?)?(?:;|$)/;

/** @param {Mistake} mistake Returns the sort of name that it calls unknown, the name, and what was meant. */
function unknownIn({ words }) {
  const [, kind, , name, , meant] = UNKNOWN.exec(words) ?? [];
  return { kind, name, meant };
}

/**
 * @param {Draft} draft
 * @param {Mistake} mistake
 */
export const mistakeView = (draft, mistake) =>
  h(
    "div",
    { key: "mistake", class: "mistake", role: "alert" },
    capital(mistake.words.replace(/^(unknown key .*); choose from .*/, "$1")),
    h("span", { class: "mends" }, mendButton(draft, mistake), definer(draft, mistake)),
  );

/**
 * A button that takes up a mistake's "did you mean", wherever the same mistake is made.
 * @param {Draft} draft
 * @param {Mistake} mistake
 */
export function mendButton(draft, mistake) {
  if (!respelling(draft, mistake)) return null;
  const mend = () => {
    const alike = draft.report.mistakes.filter(({ words }) => words === mistake.words);
    const edits = alike.reverse().map((each) => respelling(draft, each));
    changeKeys(draft, (data) => edits.map((edit) => edit?.(data)));
  };
  return action(`Change it to “${unknownIn(mistake).meant.replaceAll("_", " ")}”`, mend, { class: "mend" });
}

/**
 * Returns the edit that puts what was meant in place of a misspelt word or key, if the draft still has that.
 * @param {Draft} draft
 * @param {Mistake} mistake
 * @returns {((data: Table) => void) | undefined}
 */
function respelling(draft, mistake) {
  const [{ name, meant }, { path }] = [unknownIn(mistake), mistake];
  const value = path && draft.get(path);
  if (!meant || !path || value === undefined) return undefined;
  const isIt = (/** @type {Value} */ word) => typeof word === "string" && normalise(word) === normalise(name);
  const within = value instanceof Object ? Object.keys(value) : [];
  const places = [path, ...within.map((key) => [...path, Array.isArray(value) ? Number(key) : key])];
  for (const place of places) {
    if (isIt(place[place.length - 1])) return keyRespelling(draft, place, meant);
    if (isIt(draft.get(place))) return (data) => setAt(data, place, meant);
  }
  return undefined;
}

/**
 * If the table has the key that was meant as well, two lists are joined, and anything else is left to the user.
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} meant
 * @returns {((data: Table) => void) | undefined}
 */
function keyRespelling(draft, path, meant) {
  const [holder, wrong] = [path.slice(0, -1), path[path.length - 1]];
  const table = shapesOf(draft, schemaAt(draft, holder)).find((each) => sortOf(each) === "table");
  const key = ownKey(table ?? {}, meant) ?? meant;
  const [written, there] = [draft.get(path), draft.get([...holder, key])];
  const [shape, ...others] = shapesOf(draft, schemaAt(draft, [...holder, key]));
  const isList = sortOf(shape) === "list" && !others.length && !shape.isLoneAsWell;
  if (there !== undefined && !isList) return undefined;
  const isByName = isTable(written) && shape.additionalProperties && Object.values(written).every(isTable);
  const items = isByName ? Object.entries(written).map(([name, entry]) => ({ name, ...entry })) : written;
  return (data) => {
    const held = valueAt(data, holder);
    if (!isTable(held)) return;
    setAt(held, [key], isList ? [...asList(there), ...asList(items)] : written);
    delete held[wrong];
  };
}

/**
 * A menu that makes an unknown class or weapon a new one, like one that is known.
 * @param {Draft} draft
 * @param {Mistake} mistake
 */
function definer(draft, mistake) {
  const { kind, name } = unknownIn(mistake);
  const [section] =
    Object.entries(draft.schema.properties ?? {}).find(([, each]) => each["x-keys"] === kind) ?? [];
  if (!kind || !section || mistake.path?.[0] === section) return null;
  const known = offersFor(draft, { "x-names": kind }).offers.filter(({ plugin }) => isInPlay(draft, plugin));
  const words = `Make ${titled(name)} a new ${kind}, like…`;
  return menu(draft, known, (like) => like && draft.set([section, normalise(name), "like"], like.name), {
    none: words,
    "aria-label": words,
  });
}
