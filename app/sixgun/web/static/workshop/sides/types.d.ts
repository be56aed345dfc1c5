// The types of the Sides and Aims tabs.

/** What the server reads from a roster or a campaign. `keys` are the figure keys that the file speaks of. */
type ReadGangs = {
  sides: { name: string; figures: Table[] }[];
  keys: string[];
  names_its_sides: boolean;
  notes: string[];
};

/** What the page knows of one section, beyond its schema. */
type SectionManner = {
  /** Returns a new entry, with no place. Its name may be taken. */
  begin?: (data: Table) => Table;
  /** The width and depth of the clear ground that an entry needs round its `at`. */
  size?: Point;
  /** Takes the place of the button that adds an entry. */
  adder?: (draft: Draft) => View;
  summary?: (draft: Draft, entry: Table) => string;
  form?: (draft: Draft, path: Path) => View;
};
