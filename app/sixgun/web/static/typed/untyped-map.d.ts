// What the map's and the play screen's modules use from the folder above, whose files are not checked.

declare module "*/cards.js" {
  export function cardsIn(words: string): HTMLSpanElement[];
  export function holding(line: string): HTMLLIElement;
}

declare module "*/map-shapes.js" {
  export function flip(point: Point): Point;
  export function gap(one: Point, other: Point): number;
  export function toward(from: Point, bearing: number, far: number): Point;
  export function times<Made>(count: number, make: (index: number) => Made): Made[];
  export function trace(points: Point[], closed?: boolean): string;
  export function fill(path: string, colour: string | null, more?: Attributes): SVGPathElement;
  export function disc(at: Point, radius: number, colour: string | null, more?: Attributes): SVGCircleElement;
  export function placed(at: Point, turn: number, ...children: Child[]): SVGGElement;
}

/** A piece of terrain, as the server describes it to the map. */
type MapPiece = { name: string; points: Point[]; closed: boolean } & Record<string, unknown>;

declare module "*/map-terrain.js" {
  export function drawPiece(piece: MapPiece, number?: number, fallen?: number[]): SVGGElement;
  export function inLayers(pieces: MapPiece[]): { piece: MapPiece; number: number }[];
}
