// New sides and figures, and a figure in a few words.
import { append } from "../forms/editing.js";
import { namesInUse } from "../forms/names.js";
import { schemaAt } from "../forms/schema.js";
import { inWords } from "../forms/values.js";
import { asList, isTable } from "../paths.js";
import { editingOf } from "../table/editing.js";
import { freeEdge } from "../table/places.js";
import { normalise, titled, unusedName } from "../words.js";

const NAMES =
  `Tex Slim Doc Dusty Hank Cole Jed Red Buck Zeke Eli Clay Wade Gus Ike Luke Boone Cass Dutch Lefty
  Amos Curly Jonah Rufus`.split(/\s+/);

/** The keys that say where a figure starts. */
export const PLACE_KEYS = ["at", "facing", "roof"];

/** @param {Value} thing */
export const nameOf = (thing) => (isTable(thing) ? inWords(thing.name) : inWords(thing));

/**
 * Returns an armed figure with a name of its own.
 * @param {Draft} draft
 */
export function newFigure(draft) {
  const taken = namesInUse(draft);
  const name =
    NAMES.find((each) => !taken.map(normalise).includes(normalise(each))) ?? unusedName("Hand", taken);
  return { name, weapons: ["pistol"] };
}

/**
 * Adds a side with a deployment area of its own, and returns its path.
 * @param {Draft} draft
 * @param {Table} data
 * @param {string} name
 */
export const addSide = (draft, data, name) =>
  append(data, ["sides"], {
    name: unusedName(name, asList(data.sides).map(nameOf)),
    deploy: freeEdge(editingOf(draft), data),
  });

/**
 * Returns a figure's class, weapons and traits, and those of its plugins' keys that it has.
 * @param {Draft} draft
 * @param {Value} figure
 */
export function figureInWords(draft, figure) {
  if (!isTable(figure)) return "";
  const { properties = {} } = schemaAt(draft, ["sides", 0, "figures", 0]);
  const listed = (/** @type {Value} */ names) =>
    asList(names)
      .map((name) => titled(inWords(name)))
      .join(", ");
  const added = Object.entries(figure).filter(
    ([key, value]) => properties[key]?.["x-plugin"] && value !== false,
  );
  return [
    listed(figure.class ?? properties.class?.default),
    listed(figure.weapons) || "unarmed",
    listed(figure.traits ?? figure.skills),
    inWords(Object.fromEntries(added)),
  ]
    .filter(Boolean)
    .join(" · ");
}
