// The Aims tab: the story, what the game is played for, and every key of a scenario that no other tab edits.
import { field, form } from "../forms/form.js";
import { isOnOffer } from "../forms/names.js";
import { ownKey } from "../forms/schema.js";
import { ruleSections } from "../rules/fit.js";
import { h } from "../view.js";
import { OBJECTIVES } from "./objectives.js";
import { selectionFollower } from "./rows.js";
import { sectionView } from "./sections.js";
import { THINGS } from "./things.js";

const ELSEWHERE = [
  ...["name", "table", "terrain", "sides"],
  ...["variant", "with", "without", "options", "classes", "weapons", "terrain_kinds", "units", "scale"],
];
const STORY = ["summary", "briefing", "standard/briefing"];
const ENDING = ["victory", "max_rounds"];
const WRITTEN_BY_SIXGUN = ["format", "standard/so-far"];

/** @type {Map<string, SectionManner>} In the order in which they are shown. */
const MANNERS = new Map([["objectives", OBJECTIVES], ...Object.entries(THINGS)]);

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export function aimsPanel(draft) {
  const { properties = {} } = draft.schema;
  const keys = Object.keys(properties);
  const isSection = (/** @type {string} */ key) =>
    properties[key].items && properties[key].additionalProperties;
  const elsewhere = [...ELSEWHERE, ...ruleSections(draft)];
  const sections = [...new Set([...MANNERS.keys(), ...keys])].filter(
    (key) => keys.includes(key) && isSection(key) && !elsewhere.includes(key),
  );
  const followSelection = selectionFollower(draft);

  function view() {
    followSelection();
    const written = Object.keys(draft.data);
    const unknown = written.filter((key) => !ownKey(draft.schema, key));
    const briefing = written.includes(STORY[2]) ? STORY[2] : STORY[1];
    const own = [STORY[0], briefing, ...ENDING];
    const unasked = WRITTEN_BY_SIXGUN.filter(
      (key) => !written.includes(key) || (key === "format" && !draft.mistakesIn([key]).length),
    );
    const omit = [
      ...elsewhere,
      ...sections,
      ...own,
      ...unknown,
      ...unasked,
      ...STORY.filter((key) => !written.includes(key)),
    ];
    const lists = sections
      .filter((key) => written.includes(key) || isOnOffer(draft, properties[key]["x-plugin"]))
      .map((key) => sectionView(draft, key, MANNERS.get(key)));
    return [
      unknown.map((key) => field(draft, [key], { schema: {}, removable: true })),
      own.map((key) => field(draft, [key])),
      lists,
      h(
        "section",
        { key: "other", class: "sides-section", "aria-label": "Other settings" },
        h("header", null, h("h2", null, "Other settings")),
        form(draft, [], { omit, fieldsOnly: true }),
      ),
    ];
  }
  return { view, claims: ([key]) => !elsewhere.includes(String(key)) };
}
