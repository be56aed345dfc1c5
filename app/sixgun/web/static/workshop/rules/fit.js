// Which roles, facts and effects fit the moment at which a rule applies.
import { itemOf, resolved, schemaAt } from "../forms/schema.js";
import { asList, same } from "../paths.js";
import { distinct, keysOf } from "./values.js";

export const HOUSE_RULES = "house_rules";

/**
 * Returns the sections of the plugin that reads house rules.
 * @param {Draft} draft
 */
export function ruleSections({ schema: { properties = {} } }) {
  const owner = properties[HOUSE_RULES]?.["x-plugin"];
  return Object.keys(properties).filter(
    (key) => owner && properties[key]["x-plugin"] === owner && properties[key].items,
  );
}

/**
 * @param {Draft} draft
 * @param {string} section
 */
export const entrySchema = (draft, section) => resolved(draft, itemOf(schemaAt(draft, [section])));

/**
 * Returns the values of a house rule's key, such as `forbid`, that have a moment.
 * @param {Draft} draft
 * @param {string} key
 * @returns {string[]}
 */
export const valuesWithAMoment = (draft, key) =>
  (entrySchema(draft, HOUSE_RULES)["x-moments"] ?? []).flatMap((moment) => asList(moment.for[key]));

/**
 * Returns what fits every moment of an entry. If its moment is not known, whatever fits any.
 * @param {Draft} draft
 * @param {string} section
 * @param {Table} entry
 * @returns {Fit}
 */
export function fitOf(draft, section, entry) {
  const every = entrySchema(draft, HOUSE_RULES)["x-moments"] ?? [];
  const moments = entrySchema(draft, section)["x-moments"] ?? [];
  let cases = [entry];
  for (const key of distinct(moments.flatMap((moment) => keysOf(moment.for)))) {
    const given = asList(entry[key]).length ? asList(entry[key]) : [null];
    cases = cases.flatMap((each) => given.map((value) => ({ ...each, [key]: value })));
  }
  const found = cases.flatMap(
    (each) =>
      moments.find((moment) => keysOf(moment.for).every((key) => moment.for[key].includes(each[key]))) ?? [],
  );
  const fitting = (/** @type {string} */ what) =>
    distinct((found.length ? found : every).flatMap((moment) => asList(moment[what]))).filter((name) =>
      found.every((moment) => moment[what]?.includes(name)),
    );
  const inAFight = every[0]?.effects;
  const ofThatTime = every.filter((moment) =>
    same(moment.effects ?? inAFight, found[0]?.effects ?? inAFight),
  );
  return {
    roles: fitting("roles"),
    facts: fitting("facts"),
    figureFacts: distinct(
      [...found, ...(found.length ? ofThatTime : every)].flatMap((moment) => moment.facts),
    ),
    effects: fitting("effects"),
    isBetweenFights: !ofThatTime.includes(every[0]),
  };
}

/**
 * Whether a draft of this kind may have an entry. A scenario has none for the time between a campaign's fights.
 * @param {Draft} draft
 * @param {string} section
 * @param {Table} entry
 */
export const mayHave = (draft, section, entry) =>
  draft.kind === "variant" || !fitOf(draft, section, entry).isBetweenFights;
