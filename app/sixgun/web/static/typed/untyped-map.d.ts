// What the map's and the play screen's modules use from the folder above, whose files are not checked.

declare module "*/cards.js" {
  export function cardsIn(words: string): HTMLSpanElement[];
  export function holding(line: string): HTMLLIElement;
}
