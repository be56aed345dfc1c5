// The editor of one draft: the table beside a panel of tabs, with its mistakes beneath.
import { html } from "../dom.js";
import { openDraft } from "./draft.js";
import { findings } from "./findings.js";
import { control, idOf } from "./forms/form.js";
import { action, complaint, telling } from "./parts.js";
import { rulesPanel } from "./rules/panel.js";
import { save, saveAs } from "./saving.js";
import { aimsPanel } from "./sides/aims-panel.js";
import { sidesPanel } from "./sides/panel.js";
import { tableEditor } from "./table/editor.js";
import { tryingPanel } from "./trying/panel.js";
import { h, render } from "./view.js";

/** @typedef {{ name: string, panel: Panel, isWide?: boolean }} Tab */

/** @type {ShowScreen} */
export async function show(page, bar, id, signal) {
  const draft = await openDraft(id, signal).catch((error) => {
    render(
      page,
      h(
        "div",
        { class: "panel" },
        complaint(error.message),
        h("a", { href: "#/workshop" }, "Back to the workshop"),
      ),
    );
  });
  if (!draft || signal.aborted) return;
  const table = draft.kind === "scenario" ? tableEditor(draft) : null;
  /** @type {Tab[]} */
  const tabs = [
    ...(table
      ? [
          { name: "Table", panel: table.panel },
          { name: "Sides", panel: sidesPanel(draft) },
          { name: "Aims", panel: aimsPanel(draft) },
        ]
      : []),
    { name: "Rules", panel: rulesPanel(draft), isWide: true },
    { name: "Try it", panel: tryingPanel(draft, table), isWide: !table },
  ];
  let tab = tabs.find(({ name }) => name === history.state?.tab) ?? tabs[0];
  const root = page.appendChild(html("div", { class: "workshop" }));

  /** @param {Tab} wanted */
  const open = (wanted) => {
    tab = wanted;
    history.replaceState({ tab: tab.name }, "");
    draft.redraw();
  };

  /** @param {Path} path */
  const goTo = (path) => {
    open(
      [tab, ...tabs].find(({ panel }) => panel.claims?.(path)) ??
        tabs.find(({ name }) => name === "Aims") ??
        tabs[0],
    );
    draft.select(path);
    requestAnimationFrame(() => bringIntoSight(root, path));
  };

  const draw = () => {
    root.setAttribute("aria-busy", String(draft.busy));
    root.classList.toggle("wide", Boolean(tab.isWide));
    render(bar, topBar(draft));
    render(
      root,
      h(
        "nav",
        { role: "tablist" },
        tabs.map((each) =>
          action(each.name, () => open(each), { role: "tab", "aria-selected": String(each === tab) }),
        ),
      ),
      table?.element,
      h(
        "section",
        { key: tab.name, class: "tab", role: "tabpanel", "aria-label": tab.name },
        tab.panel.view(),
      ),
      findings(draft, goTo),
    );
  };
  draft.watch(draw);
  draw();
  addEventListener("focus", () => draft.lookAgain(), { signal });
  addEventListener("keydown", (event) => shortcut(draft, event), { signal });
}

/** @param {Draft} draft */
function topBar(draft) {
  return h(
    "div",
    { class: "workshop-bar" },
    h("a", { href: "#/workshop" }, "Workshop"),
    control(draft, ["name"]),
    action("Undo", () => draft.undo(), { disabled: !draft.canUndo, title: "Ctrl+Z" }),
    action("Redo", () => draft.redo(), { disabled: !draft.canRedo, title: "Ctrl+Shift+Z" }),
    action("Save as…", () => saveAs(draft)),
    action("Save", () => save(draft), { class: "primary", title: "Ctrl+S" }),
  );
}

/**
 * Opens, scrolls to and focuses the nearest thing in the page that edits a path.
 * @param {HTMLElement} root
 * @param {Path} path
 */
function bringIntoSight(root, path) {
  const places = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-place]")]);
  const ids = path.map((_, index) => idOf(path.slice(0, path.length - index)));
  const place = ids.map((id) => places.find((each) => each.dataset.place === id)).find(Boolean);
  for (let fold = place?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  place?.scrollIntoView({ block: "center" });
  /** @type {HTMLElement | null | undefined} */ (place?.querySelector("input, select, textarea"))?.focus();
}

/**
 * @param {Draft} draft
 * @param {KeyboardEvent} event
 */
function shortcut(draft, event) {
  const [key, focused] = [event.key?.toLowerCase(), /** @type {HTMLElement} */ (event.target)];
  const isTyping = focused.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (!(event.ctrlKey || event.metaKey) || !(key === "s" || (!isTyping && (key === "z" || key === "y"))))
    return;
  event.preventDefault();
  if (key === "s") {
    if (isTyping) focused.blur();
    telling(() => save(draft));
  } else if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
}
