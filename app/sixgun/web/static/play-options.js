// Sorting the options of any decision by figure and target. It knows no action by name.

const FEW = 6;

const distinct = (options, field) => [...new Set(options.map((option) => option[field]).filter(Boolean))];

// An option that has no target, but ends with another figure's name, belongs with that figure.
function namedBy({ label, figure }, figures) {
  const names = figures
    .map(({ name }) => name)
    .filter((name) => name !== figure && label.endsWith(` ${name}`));
  return figure ? names.sort((one, other) => other.length - one.length)[0] : null;
}

// When there are many, only those of one figure and one target are `shown`: the ones asked for, if possible.
export function sortOptions({ decision, figures: everyone }, asked) {
  const all = (decision?.options ?? []).map((each, index) => ({
    ...each,
    index,
    target: each.target ?? namedBy(each, everyone),
  }));
  const figures = distinct(all, "figure");
  const byFigure = figures.length > 1 && all.length > Math.max(FEW, figures.length + 1);
  const figure = figures.includes(asked.figure)
    ? asked.figure
    : byFigure || figures.length === 1
      ? figures[0]
      : null;
  const own = all.filter((each) => !byFigure || !each.figure || each.figure === figure);

  const range = (name) => own.find((each) => each.target === name && each.attack)?.attack.range ?? 1e6;
  const targets = distinct(own, "target").sort((one, other) => range(one) - range(other));
  const byTarget = targets.length > 1 && own.length > FEW;
  const target = targets.includes(asked.target)
    ? asked.target
    : byTarget || targets.length === 1
      ? targets[0]
      : null;
  const shown = own.filter((each) => !byTarget || !each.target || each.target === target);
  return { all, own, shown, figures, figure, byFigure, targets, target, byTarget };
}
