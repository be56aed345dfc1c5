/**
 * @param {Draft} draft
 * @param {import("../table/editor.js").TableEditor | null} table A variant has none.
 * @returns {Panel}
 */
export const tryingPanel = (draft, table) => ({ view: () => `${draft.kind} ${Boolean(table)}` });
