// What the muster opens with: the last choices made on this phone, brought up to date.

/**
 * @typedef {{ id: string, roster?: boolean, last_fight?: string | null }} Shelved
 * @typedef {{ scenarios: Shelved[], figures: Shelved[], variants: Shelved[], games: { id: string }[] }} Shelves
 * @typedef {{ scenario: string, figures: string, variant: string }} Files
 */

/** @type {(shelves: Shelves, id: string) => boolean} */
export const isCampaign = (shelves, id) => shelves.figures.some((each) => each.id === id && !each.roster);

/**
 * The campaign in which the latest fight has been entered, if any.
 * @param {Shelves} shelves
 */
const campaignUnderWay = ({ figures, games: [latest] }) =>
  latest && figures.find((each) => each.last_fight === latest.id);

/**
 * Names that campaign and its last fight. It is remembered with the choices, to tell which is the newer.
 * @param {Shelves} shelves
 */
export const progress = (shelves) => JSON.stringify(campaignUnderWay(shelves) ?? null);

/**
 * Returns the files to preselect. A campaign that a fight has just been entered in takes the place of the
 * figures last chosen, and a campaign is fought under its own rules.
 * @param {Shelves} shelves
 * @param {Files & { progress?: string }} last
 * @returns {Files}
 */
export function filesToOpenWith(shelves, last) {
  const entered = last.progress === progress(shelves) ? undefined : campaignUnderWay(shelves);
  const listed = stillListed(shelves, last);
  const figures = entered?.id ?? listed.figures;
  return { ...listed, figures, variant: isCampaign(shelves, figures) ? "" : listed.variant };
}

/**
 * Returns the chosen files, less any that are gone.
 * @param {Shelves} shelves
 * @param {Files} chosen
 * @returns {Files}
 */
export function stillListed(shelves, chosen) {
  /** @type {(shelf: Shelved[], id: string) => string} */
  const ifThere = (shelf, id) => (shelf.some((each) => each.id === id) ? id : "");
  return {
    scenario: ifThere(shelves.scenarios, chosen.scenario),
    figures: ifThere(shelves.figures, chosen.figures),
    variant: ifThere(shelves.variants, chosen.variant),
  };
}
