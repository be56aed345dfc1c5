// A dialog of the recipes, any of which can be added to the draft.
import { openDialog } from "../../typed/dialog.js";
import { action, complaint } from "../parts.js";
import { h, render } from "../view.js";
import { titled } from "../words.js";

/** @param {RulesTab} tab */
export function chooseRecipe({ draft, sheet }) {
  const { body, dialog } = openDialog("Recipes");

  /** @param {string} recipe */
  async function add(recipe) {
    try {
      draft.replace((await draft.ask("rules/recipe", { recipe })).data);
      dialog.close();
    } catch (error) {
      draw(recipe, /** @type {Error} */ (error).message);
    }
  }

  function draw(refused = "", why = "") {
    const row = (/** @type {RecipeRow} */ { id, name, summary, brings, is_on_the_table, is_added }) =>
      h(
        "div",
        { class: "rules-recipe" },
        h(
          "p",
          null,
          h("b", null, name),
          h("br"),
          summary,
          brings.length > 0 && h("em", null, ` It brings in ${brings.map(titled).join(" and ")}.`),
          is_on_the_table && h("em", null, " It puts things on the table, for you to move into place."),
        ),
        action(is_added ? "Added" : "Add", () => add(id), {
          "aria-label": `Add ${name}`,
          disabled: is_added,
        }),
        id === refused && complaint(why),
      );
    render(body, sheet.recipes.map(row));
  }
  draw();
}
