// What the server says of a draft's rules, and what the Rules tab's modules share.

type Offer = import("../forms/names.js").Offer;

/** An entry of a section, such as a house rule, with its `words` in the rulebook. */
type RuleEntry = { section: string; name: string; words: string };
type RuleInWords = {
  id: string;
  mark: string;
  standing: string;
  sentences: { text: string; mark: string | null }[];
};
type RecipeRow = {
  id: string;
  name: string;
  summary: string;
  brings: string[];
  is_on_the_table: boolean;
  is_added: boolean;
};

/** A plugin that is in play. Its options are by their dotted paths, with `-` between words. */
interface PluginInPlay {
  asleep: boolean;
  needed_by: string[];
  has_entries: boolean;
  options: Record<string, { usual: Value; mark: string }>;
  overruled: Record<string, string>;
}

interface RulesSheet {
  variants: { id: string; name: string; summary: string; own: boolean }[];
  /** The ID of each parent that the draft names, if it is among the `variants`. */
  parents: (string | null)[];
  parent_name: string;
  slots: { name: string; optional: boolean }[];
  /** The plugins that the parents choose. */
  chosen: string[];
  /** The parents' units and scale. */
  measure: [string | null, number | null];
  plugins: Record<string, PluginInPlay>;
  rules: Record<string, RuleInWords[]>;
  legend: Record<string, string>;
  rows: Record<string, Record<string, { is_new: boolean; usual: Table }>>;
  inherited: (RuleEntry & { data: Table })[];
  sentences: RuleEntry[];
  changes: { change: string; what: string; was: string; now: string }[] | null;
  recipes: RecipeRow[];
}

/** What each page of the tab is given. Its `sheet` is behind the draft for a moment after each change. */
interface RulesTab {
  draft: Draft;
  sheet: RulesSheet;
  /** The plugin whose options and rules are unfolded. */
  plugin: string;
  showPlugin(name: string): void;
  /** Makes the odds be those of a class or a weapon. */
  showOddsOf(section: string, name: string): void;
}

/** `reveal` unfolds whatever a path is within. */
type RulesPage = { name: string; keys: string[]; view(): View; reveal?(path: Path): void };

/** The roles, facts and effects that fit a rule's moment, and the facts that may be asked of a role. */
type Fit = {
  roles: string[];
  facts: string[];
  figureFacts: string[];
  effects: string[];
  isBetweenFights: boolean;
};
