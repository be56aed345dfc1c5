// Putting the figures of a roster or a campaign among a draft's sides.
import { namesInUse, renameEverywhere } from "../forms/names.js";
import { asList, copyOf, isTable, setAt } from "../paths.js";
import { counted, normalise, unusedName } from "../words.js";
import { addSide, nameOf, PLACE_KEYS } from "./people.js";

/** @type {(one: Value, other: Value) => boolean} */
const areNamesakes = (one, other) => isTable(one) && normalise(nameOf(one)) === normalise(nameOf(other));

/** @param {Value} side */
const isEmpty = (side) => isTable(side) && !asList(side.figures).length && side.roster === undefined;

/**
 * Returns the side of the draft that each gang joins: its namesake, or else the next that `isFree`, if any.
 * @param {Value[]} sides
 * @param {Table[]} gangs
 * @param {(side: Value) => boolean} isFree
 * @returns {(Table | undefined)[]}
 */
function hostsOf(sides, gangs, isFree) {
  const named = gangs.map((gang) => sides.find((side) => areNamesakes(side, gang)));
  const free = sides.filter((side) => !named.includes(side) && isFree(side));
  return named.map((side) => side ?? free.shift());
}

/**
 * Whether the gangs could be meant to take the place of figures that the draft has.
 * @param {Table} data
 * @param {Table[]} gangs
 */
export const meetsFigures = ({ sides }, gangs) =>
  !asList(sides).every(isEmpty) && !hostsOf(asList(sides), gangs, isEmpty).every(isEmpty);

/**
 * Changes `data`, and returns what was done, in sentences.
 * @param {Draft} draft
 * @param {Table} data
 * @param {ReadGangs} read
 * @param {{ replacing?: boolean, rostered: (Table[] | null)[] }} how With `replacing`, a side that a gang joins loses its other figures.
 */
export function merge(draft, data, read, { replacing = false, rostered }) {
  const incoming = { sides: copyOf(read.sides) };
  const isFree = (/** @type {Value} */ side) =>
    isEmpty(side) || (replacing && isTable(side) && !side.neutral);
  data.sides = asList(data.sides);
  const emptiestFirst = [
    ...data.sides.filter(isEmpty),
    ...data.sides.filter((/** @type {Value} */ side) => !isEmpty(side)),
  ];
  const hosts = hostsOf(emptiestFirst, incoming.sides, isFree);
  const indexes = incoming.sides.map((gang, at) =>
    hosts[at] ? data.sides.indexOf(hosts[at]) : Number(addSide(draft, data, gang.name)[1]),
  );
  const going = replacing
    ? indexes.flatMap((at) => [...asList(data.sides[at].figures), ...(rostered[at] ?? [])])
    : [];
  const renamed = renameClashes(draft, incoming, replacing ? [] : hosts, going.map(nameOf));
  const told = incoming.sides.flatMap((gang, at) => {
    const old = data.sides[indexes[at]].name;
    const isRenamed = !areNamesakes(data.sides[indexes[at]], gang);
    if (isRenamed) renameEverywhere(draft, data, { kind: "side", from: String(old), to: gang.name });
    const side = data.sides[indexes[at]];
    if (isRenamed) side.name = gang.name;
    const [before, updated] = [asList(side.figures), /** @type {string[]} */ ([])];
    const others = before.filter((each) => !gang.figures.some((figure) => areNamesakes(each, figure)));
    const vacated = replacing ? others.filter((each) => each.at) : [];
    const figures = replacing ? [] : [...before];
    for (const figure of gang.figures) {
      const namesake = before.find((each) => areNamesakes(each, figure));
      const kept = Object.entries(namesake ?? vacated.shift() ?? {}).filter(([key]) =>
        namesake ? !read.keys.includes(key === "skills" ? "traits" : key) : PLACE_KEYS.includes(key),
      );
      if (namesake) updated.push(figure.name);
      const place = figures.includes(namesake) ? figures.indexOf(namesake) : figures.length;
      figures[place] = { ...figure, ...Object.fromEntries(kept), name: figure.name };
    }
    side.figures = figures;
    if (replacing) setAt(side, ["roster"], undefined);
    return [
      `${side.name}${isRenamed ? `, in place of ${old}` : ""}: ${counted(gang.figures.length, "figure")}.`,
      updated.length ? `There already, and brought up to date: ${updated.join(", ")}.` : [],
      replacing && others.length ? `Taken out: ${others.map(nameOf).join(", ")}.` : [],
    ].flat();
  });
  return [...told, ...renamed];
}

/**
 * Gives another name to each incoming figure whose own is taken, unless by one that it updates or replaces.
 * @param {Draft} draft
 * @param {{ sides: ReadGangs["sides"] }} incoming
 * @param {(Table | undefined)[]} hosts The side whose figures each gang updates.
 * @param {string[]} going The figures that are replaced.
 */
function renameClashes(draft, incoming, hosts, going) {
  const namesIn = (/** @type {Table | undefined} */ side) => asList(side?.figures).map(nameOf);
  const sides = asList(draft.data.sides).map(nameOf);
  const taken = namesInUse(draft).filter((name) => !going.includes(name) && !sides.includes(name));
  const clashes = incoming.sides.flatMap((gang, at) => {
    const own = namesIn(hosts[at]).map(normalise);
    const others = new Set(taken.map(normalise).filter((name) => !own.includes(name)));
    return namesIn(gang).filter((name) => others.has(normalise(name)));
  });
  return clashes.map((from) => {
    const to = unusedName(from, [...taken, ...incoming.sides.flatMap(namesIn)]);
    renameEverywhere(draft, incoming, { kind: "figure", from, to });
    for (const figure of incoming.sides.flatMap((gang) => gang.figures))
      if (figure.name === from) figure.name = to;
    return `The name ${from} was taken, so the newcomer is ${to}.`;
  });
}
