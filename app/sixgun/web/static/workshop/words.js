// Names and sentences.

/**
 * Returns the spelling by which the files' readers compare names.
 * @param {Value} name
 */
export const normalise = (name) =>
  String(name)
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s_-]+/g, "-");

/** @param {string} words A file's name at the start keeps its spelling. */
export const capital = (words) =>
  /^\S+\.[a-z]{3,5}\b/.test(words) ? words : words.charAt(0).toUpperCase() + words.slice(1);

/** @param {string | number} name Such as `young-blood`, which gives `Young blood`. */
export const titled = (name) => capital(String(name).replace(/[-_]/g, " "));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Returns `wanted`, or else the first of `wanted 2`, `wanted 3` and so on that is not `taken`.
 * @param {string} wanted
 * @param {Value[]} taken
 */
export function unusedName(wanted, taken) {
  const [used, stem] = [new Set(taken.map(normalise)), wanted.replace(/ \d+$/, "")];
  let name = wanted;
  for (let number = 2; used.has(normalise(name)); number++) name = `${stem} ${number}`;
  return name;
}
