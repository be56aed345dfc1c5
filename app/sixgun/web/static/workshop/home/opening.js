// The ways into the editor, from the workshop's home and from the lobby.
import { get, post } from "../../api.js";
import { html } from "../../dom.js";
import { openDialog } from "../../typed/dialog.js";
import { capital } from "../words.js";

/**
 * With neither `open` nor `copy`, which are IDs of files, the draft is blank.
 * @typedef {{ kind: "scenario" | "variant", open?: string, copy?: string }} Beginning
 */

let isOpening = false;

/**
 * Begins a draft and goes to its editor, or says why it cannot.
 * @param {Beginning} beginning
 * @param {string} [variant] The ID of a variant to give a scenario in place of its own.
 */
export async function edit(beginning, variant) {
  if (isOpening) return;
  isOpening = true;
  try {
    const { id } = await post("workshop/drafts", beginning);
    if (variant) {
      const { data, report } = await get(`workshop/drafts/${id}`);
      await post(`workshop/drafts/${id}`, { data: { ...data, variant }, revision: report.revision });
    }
    location.hash = `#/draft/${id}`;
  } catch (error) {
    const { message, status } = /** @type {Refusal} */ (error);
    openDialog("It cannot be opened in forms").body.append(
      html("p", { class: "mistake" }, /^\S+\.\w/.test(message) ? message : capital(message)),
      status === 400
        ? html("p", null, "Mend it in a text editor and save it. It can then be opened here.")
        : "",
    );
  } finally {
    isOpening = false;
  }
}

/** @param {string} id The ID of a campaign's file. */
export const campaignAddress = (id) => `#/campaign/${encodeURIComponent(id)}`;
