// A dialog for one plugin: its options, beside its rules in words.
import { post } from "./api.js";
import { html, notify } from "./dom.js";
import { complaint, option, refill, titled } from "./lobby-words.js";

const nested = (value) => Array.isArray(value) && value.some((item) => typeof item === "object");
const written = (value) => (nested(value) ? JSON.stringify(value) : Array.isArray(value) ? value.join(", ") : `${value ?? ""}`);
const scalar = (text) => (/^[-+]?(\d{1,15}\.?\d*|\.\d+)$/.test(text) ? Number(text) : text);

// What makes no sense is sent as it was typed, for the server to explain.
function read(text, usual) {
  if (nested(usual)) {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  }
  if (!Array.isArray(usual)) return typeof usual === "string" ? text : scalar(text);
  const items = text.split(",").map((item) => item.trim()).filter(Boolean);
  return usual.length && usual.every((item) => typeof item === "string") ? items : items.map(scalar);
}

// A copy of the table with the value at the path. Without a value, it loses the key and any table left empty.
function put(table, [key, ...rest], value) {
  const copy = { ...table, [key]: rest.length ? put(table?.[key], rest, value) : value };
  if (copy[key] === undefined) delete copy[key];
  return Object.keys(copy).length ? copy : undefined;
}

const tag = (mark, legend) => html("abbr", { class: `mark mark-${mark}`, title: legend[mark] }, mark);

// In a rule of mixed origin, each run of sentences starts with its mark.
function ruleInWords({ id, mark, standing, sentences }, legend) {
  const mixed = sentences.some((each) => each.mark && each.mark !== mark);
  const told = sentences.map((each, n) => [" ", mixed && each.mark !== sentences[n - 1]?.mark && [tag(each.mark, legend), "\u00a0"], each.text]);
  return html("p", {}, html("b", {}, id), " ", html("i", { class: "faded" }, `${standing}.`), told);
}

export async function editOptions(lobby, plugin) {
  const fetchForm = () => post("lobby/options", { choice: lobby.choice, plugin }).catch((error) => notify(error.message));
  const form = await fetchForm();
  if (!form || lobby.signal.aborted || document.querySelector(".lobby-options")) return;
  const words = html("div", { class: "lobby-words", tabindex: 0, role: "region", "aria-label": "Its rules" });
  const tell = ({ rules }) => refill(words, rules.map((rule) => ruleInWords(rule, form.legend)));
  const [rows, elsewhere] = [form.fields.map(field), html("div")];

  function field({ path, usual, choices, mark, label, unit, help }, number) {
    const [id, whole, said] = [`lobby-option-${number}`, [plugin, ...path], html("div", { id: `lobby-said-${number}` })];
    const now = whole.reduce((table, key) => table?.[key], lobby.choice.options) ?? usual;
    const ticked = typeof usual === "boolean";
    const control = choices
      ? html("select", { id }, choices.map((each) => option(each, `${each}`, now)))
      : html("input", ticked ? { id, type: "checkbox", checked: now } : { id, value: written(now), autocomplete: "off" });
    const hint = html("small", { hidden: written(now) === written(usual) }, `Was ${ticked ? (usual ? "on" : "off") : written(usual) || "not set"}`);
    control.setAttribute("aria-describedby", `${id}-unit ${id}-help ${said.id}`);
    control.addEventListener("change", async () => {
      const text = control.value.trim();
      const value = ticked ? control.checked : choices ? choices[control.selectedIndex] : read(text, usual);
      hint.hidden = value === "" || written(value) === written(usual);
      if (value === "") control.value = written(usual);
      await lobby.change({ options: put(lobby.choice.options, whole, hint.hidden ? undefined : value) ?? {} });
      explain();
      if (!lobby.found.problem) tell((await fetchForm()) ?? form);
    });
    const row = html("div", { class: Array.isArray(usual) ? "lobby-field wide" : "lobby-field" },
      tag(mark, form.legend), html("label", { for: id, title: path.join(".") }, label), hint, control,
      html("small", { id: `${id}-unit`, class: "lobby-unit" }, unit), html("small", { id: `${id}-help`, class: "lobby-help" }, help), said);
    return { row, control, said, place: ["options", ...whole].join(".") };
  }

  function explain() {
    const { problem } = lobby.found;
    const guilty = rows.find(({ place }) => problem?.place.replace(/\[.*/, "") === place);
    for (const each of rows) {
      each.control.setAttribute("aria-invalid", each === guilty);
      refill(each.said, each === guilty && complaint(problem.words));
    }
    refill(elsewhere, problem && !guilty && complaint(problem.words));
  }

  const onclose = () => {
    dialog.remove();
    document.getElementById(`lobby-edit-${plugin}`)?.focus();
  };
  const dialog = html("dialog", { class: "panel lobby-options", "aria-labelledby": "lobby-plugin", onclose },
    html("header", {}, html("h2", { id: "lobby-plugin" }, titled(plugin)), html("p", { class: "faded" }, form.summary),
      html("p", { class: "faded" }, Object.entries(form.legend).map(([mark, means]) => [tag(mark, form.legend), `\u00a0${means}\u2003`]))),
    rows.length > 0 && html("div", { class: "lobby-fields" }, rows.map(({ row }) => row)),
    words,
    html("footer", {}, elsewhere, html("button", { class: "primary", onclick: () => dialog.close() }, "Done")));
  tell(form);
  explain();
  document.getElementById("page").append(dialog);
  dialog.showModal();
}
