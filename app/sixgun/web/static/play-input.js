// The keys of the play screen, and its guards against doing a thing twice.
import { showPane } from "./typed/play-panes.js";
import { byTouch } from "./typed/touch.js";

function shortcut(table, event) {
  if (event.key === "Escape") {
    table.back();
    return true;
  }
  if (event.target.closest("select, input:not([type=checkbox])")) return false;
  if (event.repeat && !event.key.startsWith("Arrow")) return event.key === "Enter" || event.key === " ";
  const wanted = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  wanted?.click();
  return wanted || table.tell("onKey", event);
}

export function listen(table, signal) {
  const onKey = (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey) && shortcut(table, event)) event.preventDefault();
  };
  // The second half of a double click would land on the next question. A second tap on a point is meant,
  // unless the first has answered the question.
  let clickedAt;
  const onClick = (event) => {
    const [onMap, { token }] = [event.target.closest(".ground svg"), table.state];
    if (onMap || event.target.closest("#bar button")) showPane(table.element);
    if (event.detail < 2) clickedAt = token;
    const confirms = byTouch() && clickedAt === token && (onMap || event.target.closest(".place"));
    if (event.detail < 2 || confirms || !(onMap || event.target.closest(".question button, #bar button"))) return;
    event.stopPropagation();
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("click", onClick, { signal, capture: true });
}
