// The steps of a `then`: whom each falls on, and what it does.
import { menu, textBox } from "../forms/controls.js";
import { control, idOf } from "../forms/form.js";
import { bringIntoPlay, isOnOffer, offersFor } from "../forms/names.js";
import { resolved, schemaAt, shapesOf, sortOf } from "../forms/schema.js";
import { action, removeButton } from "../parts.js";
import { asList, isTable, setAt } from "../paths.js";
import { h } from "../view.js";
import { titled } from "../words.js";
import { firstChoice, hasNamesToOffer, isNames, listedName, nameMenus } from "./choices.js";
import { factAdder, factLines } from "./facts.js";
import { HOUSE_RULES } from "./fit.js";
import { asWritten, bandsBox, keysOf, plainly, slotAt } from "./values.js";

const BY_FACTS = "those who fit";
const OF_FIGURES = ["only", "except"];
/** The kinds of name in whose place an effect also takes a role. */
const OR_A_ROLE = ["place", "figure", "side", "side or player"];
/** @type {Record<string, { title: string, first: Table }>} What may be said of a step besides its effects. */
const TERMS = {
  die: { title: "only on a roll of a die", first: { die: "d6", on: "4-6" } },
  only: { title: "only those who…", first: { only: {} } },
  except: { title: "except those who…", first: { except: {} } },
  within: { title: "instead, the others near them", first: { within: 3 } },
  pick: { title: "just one of them", first: { pick: "random" } },
};

/**
 * @param {Draft} draft
 * @param {Path} path That of a `then`.
 * @param {Fit} fit
 * @param {string} [of] What the names of its controls start with.
 * @returns {View}
 */
export function stepsView(draft, path, fit, of = "") {
  const steps = draft.get(path);
  const paths = Array.isArray(steps) && steps.length ? steps.map((_, index) => [...path, index]) : [path];
  const one = (/** @type {Path} */ at, /** @type {number} */ index) => {
    const value = draft.get(at);
    if (value !== undefined && !isTable(value)) return asWritten(draft, at);
    const named = (/** @type {string} */ words) => `${of}${words}${index ? ` in step ${index + 1}` : ""}`;
    const remove = paths.length > 1 && removeButton(`step ${index + 1}`, () => draft.set(at, undefined));
    return h(
      "div",
      { class: "rules-step", "data-place": idOf(at) },
      stepView(draft, at, { fit, named, remove }),
    );
  };
  const add = () => draft.set(path, [...asList(steps), {}]);
  return [
    paths.map(one),
    keysOf(asList(steps).at(-1)).length > 0 &&
      action("and after that…", add, { class: "rules-adder", "aria-label": `${of}Add a step` }),
  ];
}

/** @typedef {{ fit: Fit, named: (words: string) => string, remove?: View }} Step */

/** @type {(draft: Draft, key: string) => Schema} */
const partOf = (draft, key) => schemaAt(draft, [HOUSE_RULES, 0, "then", key]);

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Step} about
 */
function stepView(draft, path, about) {
  const { fit, named, remove } = about;
  const step = draft.get(path) ?? {};
  const effects = keysOf(step).filter((key) => !["who", "on", ...Object.keys(TERMS)].includes(key));
  const at = (/** @type {string} */ key) => [...path, key];
  const drop = (/** @type {string} */ label, /** @type {string[]} */ ...keys) =>
    removeButton(named(label), () =>
      draft.change((data) => {
        for (const key of keys) setAt(data, at(key), undefined);
      }),
    );
  /** @type {(key: string, ...content: View[]) => View} */
  const line = (key, ...content) =>
    h(
      "div",
      {
        key,
        class: draft.mistakesIn(at(key)).length ? "rules-line wrong" : "rules-line",
        "data-place": idOf(at(key)),
      },
      content,
    );
  /** @type {(key: string, words: string, after?: string) => View} */
  const term = (key, words, after) =>
    key in step &&
    line(
      key,
      h("b"),
      words,
      control(draft, at(key), { schema: partOf(draft, key), label: named(titled(key)) }),
      after,
      drop(key, key),
    );
  /** @type {(key: string) => View} */
  const ofFigures = (key) => {
    const facts = {
      schema: partOf(draft, key),
      fit,
      word: "whose",
      label: named(`Add a fact to ${key}`),
      ofOneFigure: true,
    };
    const lines = h("div", { class: "rules-inner" }, factLines(draft, at(key), facts));
    return key === "who"
      ? [factAdder(draft, at(key), facts), lines]
      : key in step &&
          line(key, h("b"), `${key} those`, factAdder(draft, at(key), facts), drop(key, key), lines);
  };
  const slot = (/** @type {string} */ key, /** @type {string} */ label) =>
    slotAt(draft, at(key), { label: named(label), needed: at(key) });
  const terms = Object.entries(TERMS).flatMap(([name, { title }]) =>
    name in step || (name === "within" && fit.isBetweenFights) ? [] : { name, title },
  );
  const addTerm = (/** @type {Offer | undefined} */ offer) =>
    offer && draft.set(path, { ...step, ...TERMS[offer.name].first });
  if (!keysOf(step).length)
    return line("adders", h("b", null, "then"), effectAdder(draft, path, about, "do what?"), remove);
  return [
    line(
      "who",
      h("b", null, "then"),
      "for",
      whoMenus(draft, at("who"), about),
      isTable(step.who) && ofFigures("who"),
      remove,
    ),
    term("within", "instead, the others within", "inches"),
    OF_FIGURES.map(ofFigures),
    term("pick", "just one, picked by"),
    ("die" in step || "on" in step) &&
      line(
        "die",
        h("b"),
        "if",
        textBox(slot("die", "Dice")),
        "shows",
        bandsBox(slot("on", "On a roll of")),
        drop("the roll", "die", "on"),
      ),
    effects.map((key) => {
      const schema = partOf(draft, key);
      const title = schema.title ?? titled(key);
      const [value, help] = [
        effectValue(draft, at(key), { schema, fit, label: named(title) }),
        plainly(schema.description),
      ];
      return line(
        key,
        h("b"),
        h("strong", null, title),
        value,
        drop(title, key),
        h("small", null, help.split(/[:.]( |$)/)[0]),
      );
    }),
    line(
      "adders",
      h("b"),
      effectAdder(draft, path, about, effects.length ? "and also…" : "do what?"),
      menu(draft, terms, addTerm, {
        class: "rules-adder",
        "aria-label": named("Limit the step"),
        none: "but only…",
      }),
    ),
  ];
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Step} about
 */
function whoMenus(draft, path, { fit, named }) {
  const [who, label] = [draft.get(path), named("Who")];
  const names = offersFor(draft, { "x-names": "side or figure" }).offers;
  const isOf = (/** @type {Offer[]} */ offers) => offers.some(({ name }) => name === asList(who)[0]);
  const roles = fit.roles.map((name) => ({ name, title: `the ${name}` }));
  const offers = [
    ...roles,
    { name: "all", title: "everyone" },
    ...names,
    { name: BY_FACTS, title: "each figure…" },
  ];
  const put = (/** @type {Value[]} */ [first, ...rest]) =>
    draft.set(path, first === BY_FACTS ? {} : rest.length ? [first, ...rest] : first);
  if (who === undefined || isTable(who)) {
    const hasAFigure = fit.roles.includes("figure");
    const value = who ? BY_FACTS : hasAFigure ? "figure" : "";
    return menu(draft, offers, (offer) => put([offer?.name]), {
      "aria-label": label,
      value,
      none: !hasAFigure && "the game",
    });
  }
  if (!isNames(who)) return control(draft, path, { schema: partOf(draft, "who"), label });
  const isNamed = asList(who).length > 1 || isOf(names);
  return nameMenus(draft, path, { label, offers, put, joiner: isNamed ? "and" : undefined });
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Step} about
 * @param {string} none
 */
function effectAdder(draft, path, { fit, named }, none) {
  const step = draft.get(path) ?? {};
  const ownAddOn = draft.schema.properties?.[HOUSE_RULES]["x-plugin"];
  const offers = [...fit.effects, "table"]
    .map((name) => ({ name, schema: partOf(draft, name) }))
    .filter(
      ({ name, schema }) =>
        !(name in step) && isOnOffer(draft, schema["x-plugin"]) && hasNamesToOffer(draft, schema),
    )
    .map(({ name, schema: { title = titled(name), description, "x-plugin": plugin } }) => ({
      name,
      title,
      help: plainly(description),
      plugin: plugin === ownAddOn ? undefined : plugin,
    }))
    .sort((one, other) => one.title.localeCompare(other.title));
  const add = (/** @type {Offer | undefined} */ offer) => {
    if (!offer) return;
    const schema = partOf(draft, String(offer.name));
    const lacksAFigure =
      schema["x-needs-figure"] && !("who" in step || "pick" in step) && !fit.roles.includes("figure");
    const who = lacksAFigure && { who: fit.roles.includes("target") ? "target" : "all" };
    draft.change((data) => {
      setAt(data, path, { ...who, ...step, [offer.name]: firstChoice(draft, schema) });
      bringIntoPlay(draft, data, offer.plugin);
    });
  };
  return menu(draft, offers, add, { class: "rules-adder", "aria-label": named("Add an effect"), none });
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {{ schema: Schema, fit: Fit, label: string }} about
 */
function effectValue(draft, path, { schema, fit, label }) {
  const [value, item, shapes] = [draft.get(path), listedName(draft, schema), shapesOf(draft, schema)];
  if (value === true && shapes.length === 1 && sortOf(shapes[0]) === "flag") return null;
  if (item && isNames(value)) return nameMenus(draft, path, { schema: item, label, joiner: "and" });
  const anyOf = shapes.map((shape) =>
    OR_A_ROLE.includes(shape["x-names"] ?? "")
      ? { ...shape, enum: [...fit.roles, ...(shape.enum ?? [])] }
      : shape,
  );
  return control(draft, path, { schema: anyOf.length > 1 ? { anyOf } : resolved(draft, anyOf[0]), label });
}
