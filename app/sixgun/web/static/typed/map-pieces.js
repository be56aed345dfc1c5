// The pieces of terrain on the map. A piece is drawn again only when it has changed.
import { svg } from "../dom.js";
import { drawPiece, inLayers } from "../map-terrain.js";

export function createPieces() {
  const element = svg("g");
  /** @type {Map<string, SVGGElement[]>} The drawings that are there, by what they show. */
  let drawn = new Map();

  /**
   * @param {MapPiece[]} pieces
   * @param {[piece: number, wall: number][]} breaches
   */
  function update(pieces, breaches) {
    const spare = drawn;
    drawn = new Map();
    const groups = inLayers(pieces).map(({ piece, number }) => {
      const fallen = breaches.filter(([each]) => each === number).map(([, wall]) => wall);
      const look = JSON.stringify([piece, fallen]);
      const group = spare.get(look)?.shift() ?? drawPiece(piece, number, fallen);
      if (group.dataset.piece !== String(number)) group.dataset.piece = String(number);
      drawn.set(look, [...(drawn.get(look) ?? []), group]);
      return group;
    });
    for (const group of [...spare.values()].flat()) group.remove();
    let next = element.firstChild;
    for (const group of groups) {
      if (group === next) next = group.nextSibling;
      else element.insertBefore(group, next);
    }
  }

  return { element, update };
}
