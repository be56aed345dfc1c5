import { form } from "../forms/form.js";

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export const aimsPanel = (draft) => ({ view: () => form(draft, [], { omit: ["terrain"] }) });
