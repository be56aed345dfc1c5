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
  const button = html("button", { onclick: () => save() }, "Save");
  let saved; // the choice as it stood when `said` was written

  async function save(replacing) {
    try {
      const { choice, variants } = await post("lobby/save", { choice: lobby.choice, name: name.value, ...replacing });
      lobby.shelves.variants = variants;
      await lobby.change(choice);
      await lobby.club.look();
      const rest = changesIn(choice) ? " It leaves out your changes to what the scenario itself says." : "";
      refill(said, html("p", {}, `Saved as ${choice.variant}.${rest}`));
      name.focus();
    } catch (error) {
      if (error.status === 409) await lobby.club.look();
      const versions = Object.fromEntries(lobby.club.files.filter(({ own }) => own).map(({ id, version }) => [id, version]));
      const replace = () => save({ replace: true, versions });
      refill(said, complaint(error.message), error.status === 409 && html("button", { onclick: replace }, "Replace it"));
    }
    saved = JSON.stringify(lobby.choice);
  }

  function update() {
    const { id, own } = lobby.shelves.variants.find((each) => each.id === lobby.choice.variant) ?? {};
    const href = `api/lobby/download?${new URLSearchParams({ variant: id })}`;
    refill(link, Boolean(own) && html("a", { href, download: id }, `Download ${id}`));
    if (saved !== JSON.stringify(lobby.choice)) refill(said);
  }

  const row = html("div", { class: "lobby-row" }, html("label", { for: name.id }, "Save mix as"), name, button);
  return { element: html("footer", {}, row, said, link), update };
}
