// The types that the workshop's modules share.

/** The keys and list indexes that lead to a value in a file's data. */
type Path = (string | number)[];
// biome-ignore lint/suspicious/noExplicitAny: a file may hold anything, mistakes included
type Value = any;
type Table = Record<string, Value>;

type Choice = { title?: string; description?: string; "x-plugin"?: string };

/** A JSON Schema, with the keywords that docs/variants.md lists. */
interface Schema extends Choice {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  type?: string | string[];
  enum?: (string | number)[];
  default?: Value;
  minimum?: number;
  maximum?: number;
  pattern?: string;
  items?: Schema | Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  definitions?: Record<string, Schema>;
  "x-unit"?: string;
  "x-names"?: string;
  "x-also"?: string[];
  "x-keys"?: string;
  "x-choices"?: Record<string, Choice>;
  "x-same-as"?: string;
  "x-synonyms"?: Record<string, string>;
  "x-needs-figure"?: boolean;
  "x-moments"?: Table[];
}

/** `path` is null or empty if it is about no one place in the draft. `full` names the place. */
type Mistake = { path: Path | null; words: string; full: string };

/** What the server makes of a draft. `plugins` and `names` are null while its rules cannot be read. */
interface DraftReport {
  revision: number;
  file: string;
  saved: boolean;
  mistakes: Mistake[];
  notes: string[];
  plugins: string[] | null;
  names: Record<string, string[]> | null;
}

type Draft = import("./draft.js").Draft;

/** What `h` gives: an element that is yet to be made, or to be compared with the one that is there. */
type Described = { tag: string; attributes: Table; children: View[] };
type View = Described | Node | string | number | false | null | undefined | View[];

/** One tab of the editor. `view` is called after every change, and `claims` says which places it edits. */
type Panel = { view: () => View; claims?: (path: Path) => boolean };
