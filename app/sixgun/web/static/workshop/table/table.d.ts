// The table editor's types, and what it uses of the map's modules that are not checked.

type Rect = [x: number, y: number, width: number, depth: number];
type ShapeKey = "rect" | "circle" | "polygon" | "line" | "at";
type OpeningKey = "doors" | "windows" | "stairs";

/** The keys of a file's entry that say where it is. It has one `ShapeKey`. Its `facing` is in degrees. */
type Shape = {
  rect?: Rect;
  circle?: [x: number, y: number, radius: number];
  polygon?: Point[];
  line?: Point[];
  at?: Point;
  facing?: number;
} & { [Key in OpeningKey]?: Value[] };

/** Something in the draft that is, or could be, on the table. */
interface Thing {
  sort: "piece" | "figure" | "entry" | "deploy";
  path: Path;
  /** No other of its sort has the same. */
  name: string;
  /** What the page calls it. */
  label: string;
  /** What the draft says of it. */
  entry: Table;
  /** Null if the draft gives it no place that can be drawn. */
  shape: Shape | null;
  side?: string;
  /** Why it cannot be moved. */
  fixed?: string;
  /** Whether a roster or the variant has it, and not the draft. Nothing is then at its `path`. */
  isFromElsewhere?: boolean;
  deployed?: Deployed;
  prop?: MapPiece;
}
type Placed = Thing & { shape: Shape };

/** A figure, as the server has deployed it. */
type Deployed = {
  name: string;
  side: string;
  at: Point;
  facing: number;
  height: number;
  radius: number;
  human: boolean;
  large: boolean;
  armed: boolean;
  carried_by: string | null;
};
type TerrainKind = {
  kinds: string[];
  sight: string;
  movement: string;
  cover: string;
  usual: { shape: ShapeKey; size: Point };
};

/** What the server says of the draft's table. */
interface Layout {
  units: string;
  scale: number;
  kinds: Record<string, TerrainKind>;
  buildings: Table[];
  figures: Deployed[];
  props: MapPiece[];
  /** The entries that the variant has in each section, less those that the draft replaces. */
  inherited: Record<string, Table[]>;
}

/** What clicks and drags on the table do, in place of selecting and moving. */
interface TableTool {
  /** The name of the button that chooses it. */
  name: string;
  hint: () => string;
  /** The shapes that it can draw, and the one that it is drawing. */
  shapes?: ShapeKey[];
  shape?: ShapeKey;
  click: (point: Point) => void;
  drag: (from: Point, to: Point) => void;
  /** Draws what a click at `to` would do, or a drag to there. */
  sketch: (to: Point, from?: Point) => Child;
  /** Keeps what is drawn so far. */
  finish?: () => void;
}

type Editing = import("./editing.js").Editing;

interface GameMap {
  element: HTMLElement;
  floor: SVGGElement;
  camera: { under(event: MouseEvent): Point; reveal(point: Point): void };
  addSheet(): SVGSVGElement;
  update(state: Table): void;
  highlight(wanted: Table): void;
  pick(point: Point, slack: number): string | null;
}

declare module "*/map.js" {
  export function createMap(setting: Table, listeners?: Table): GameMap;
  export function lengthText(setting: { scale: number; units: string }, inches: number): string;
}

declare module "*/map-markers.js" {
  export function markers(all: Table[], fuses: string[], aims: Table[]): SVGGElement[];
}

declare module "*/map-shapes.js" {
  export function between(one: Point, other: Point, share: number): Point;
  export function shifted(point: Point, by: Point): Point;
  export function edgesOf(points: Point[], closed?: boolean): [Point, Point][];
  export function encloses(points: Point[], point: Point): boolean;
  export function boxOf(points: Point[]): { x: number; y: number; wide: number; deep: number; middle: Point };
  export function pinned(at: Point, ...children: Child[]): SVGGElement;
}
