import { form } from "../forms/form.js";

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export const rulesPanel = (draft) => ({ view: () => form(draft, [], { omit: ["terrain"] }) });
