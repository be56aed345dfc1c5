// The keys of the play screen, and its guards against doing a thing twice.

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
  // The second half of a double click would land on the next question.
  const onClick = (event) => {
    if (event.detail < 2 || !event.target.closest(".question button, #bar button, .ground svg")) return;
    event.stopPropagation();
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("click", onClick, { signal, capture: true });
}
