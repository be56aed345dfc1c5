// What the forms add to a schema as they read it.

interface Schema {
  minItems?: number;
  maxItems?: number;
  /** Of a list of numbers: one alone is written with no list, since it may mean something else in one. */
  isLoneAsWell?: boolean;
}

interface FormOptions {
  /** By default, the file's schema at the path. */
  schema?: Schema;
  /** What holds where the draft is silent, in place of the schema's defaults. */
  inherited?: Value;
  /** What is written in place of nothing. */
  blank?: Value;
  label?: string;
  /** Whether a field has a button that takes its key out. */
  removable?: boolean;
  /** The keys that a form shows first, even if the draft lacks them. */
  always?: string[] | "all";
  /** The keys that a form leaves to something else. */
  omit?: string[];
  /** The place, at or above this one, that must keep a value. */
  needed?: Path;
  /** Makes the other changes that go with a change of the value. */
  also?: (data: Table) => void;
  /** Whether a form leaves out the mistakes that are at none of its fields. */
  fieldsOnly?: boolean;
}
