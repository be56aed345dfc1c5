// Saving the mix as a variant file, and downloading one.
import { post } from "./api.js";
import { html } from "./dom.js";
import { changesIn, complaint, refill } from "./lobby-words.js";

export function savePanel(lobby) {
  const [said, link] = [html("div", { role: "status", class: "lobby-saved" }), html("div")];
  const name = html("input", {
    id: "lobby-name",
    maxlength: 40,
    placeholder: "Friday night",
    autocomplete: "off",
    oninput: () => refill(said),
    onkeydown: (event) => event.key === "Enter" && button.click(),
  });
  const button = html("button", { onclick: () => save(false) }, "Save");

  async function save(replace) {
    try {
      const { choice, variants } = await post("lobby/save", { choice: lobby.choice, name: name.value, replace });
      lobby.shelves.variants = variants;
      await lobby.change(choice);
      const rest = changesIn(choice) ? " It leaves out your changes to what the scenario itself says." : "";
      refill(said, html("p", {}, `Saved as ${choice.variant}.${rest}`));
      name.focus();
    } catch (error) {
      refill(said, complaint(error.message), error.status === 409 && html("button", { onclick: () => save(true) }, "Replace it"));
    }
  }

  function update() {
    const { id, own } = lobby.shelves.variants.find((each) => each.id === lobby.choice.variant) ?? {};
    const href = `api/lobby/download?${new URLSearchParams({ variant: id })}`;
    refill(link, Boolean(own) && html("a", { href, download: id }, `Download ${id}`));
    refill(said);
  }

  const row = html("div", { class: "lobby-row" }, html("label", { for: name.id }, "Save mix as"), name, button);
  return { element: html("footer", {}, row, said, link), update };
}
