// Beginning a campaign, and choosing or uploading a roster for one.
import { post } from "../../api.js";
import { notify } from "../../dom.js";
import { markedName } from "../../typed/club-files.js";
import { campaignAddress } from "../home/opening.js";
import { askThen, picker, refusal, sentence, textBox } from "../home/parts.js";
import { uploadButton } from "../parts.js";
import { h } from "../view.js";

/** @typedef {import("../../typed/club-files.js").Club} Club */

const LIMITS = { accept: ".csv,.tsv,.txt,.xlsx", mostMegabytes: 5 };

/**
 * @param {Club} club
 * @param {import("../home/parts.js").Shelves} shelves
 * @param {string} [roster] The ID of the roster to offer first.
 */
export function beginCampaign(club, shelves, roster) {
  const asked = { name: "", variant: "" };
  const rosters = rosterPicker(club, roster);
  const variants = [{ id: "", name: "Each scenario's own" }, ...shelves.variants];
  askThen({
    title: "Begin a campaign",
    yes: "Begin it",
    view: (redraw) => [
      textBox("Name", asked.name, (name) => Object.assign(asked, { name }), "Dry Gulch"),
      rosters.view(redraw),
      picker("Rules", variants, asked.variant, (variant) => Object.assign(asked, { variant })),
      h("p", { class: "faded" }, "These rules hold for every fight. Their prices say what loot can buy."),
    ],
    async act() {
      const { id, notes } = await post("workshop/campaigns", { ...asked, roster: rosters.chosen() });
      location.hash = campaignAddress(id);
      if (notes.length) notify(notes.map(sentence).join(" "));
    },
  });
}

/**
 * A menu of the club's rosters, with a button that adds one to them.
 * @param {Club} club
 * @param {string} [first]
 */
export function rosterPicker(club, first) {
  const rosters = () => club.files.filter(({ kind }) => kind === "roster");
  let [roster, refused] = [first ?? rosters()[0]?.id ?? "", ""];

  /** @param {() => void} redraw */
  function view(redraw) {
    const add = async (/** @type {object} */ upload) => {
      try {
        [roster, refused] = [(await post("workshop/files", upload)).id, ""];
        await club.look();
      } catch (error) {
        refused = /** @type {Error} */ (error).message;
      }
      redraw();
    };
    const rows = rosters().map((file) => ({ id: file.id, name: markedName(file.id, file) }));
    return h(
      "div",
      null,
      rows.length
        ? picker("Roster", rows, roster, (id) => {
            roster = id;
          })
        : h("p", null, "The figures come from a spreadsheet with the columns Name, Side, Class and Weapons."),
      uploadButton(rows.length ? "Upload another roster…" : "Upload a roster…", LIMITS, add),
      refused && refusal(refused),
    );
  }

  function chosen() {
    if (!roster) throw new Error("upload a roster first");
    return roster;
  }
  return { view, chosen };
}
