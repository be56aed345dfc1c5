// What the modules in this folder use from the folder above, whose files are not checked.

type Child = Node | string | number | false | null | undefined | Child[];
type Attributes = Record<string, unknown> | null;
type Point = [number, number];
/** Anything that lists a game's sides in order, which gives each its colour. */
type Sided = { sides: { name: string }[] };
/** A line of the story. */
type Line = { type: string; text: string; tone: string };
/** What `get` and `post` throw. `status` is 0 if nothing answered. */
type Refusal = Error & { status: number };
type ShowScreen = (page: HTMLElement, bar: HTMLElement, id: string, signal: AbortSignal) => Promise<void>;

declare module "*/dom.js" {
  export function html<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes?: Attributes,
    ...children: Child[]
  ): HTMLElementTagNameMap[Tag];
  export function svg<Tag extends keyof SVGElementTagNameMap>(
    tag: Tag,
    attributes?: Attributes,
    ...children: Child[]
  ): SVGElementTagNameMap[Tag];
  export function notify(words: string): void;
}

declare module "*/api.js" {
  export function get<Reply = Value>(path: string, query?: Record<string, string>): Promise<Reply>;
  export function post<Reply = Value>(path: string, body: object): Promise<Reply>;
}

declare module "*/parts.js" {
  export function button(words: Child, onclick: () => unknown, more?: Attributes): HTMLButtonElement;
  export function prompt(...words: Child[]): HTMLHeadingElement;
  export function spaced(name: string): string;
}

declare module "*/map-sides.js" {
  export function sideBadge(setting: Sided, name: string): SVGSVGElement;
  export function sideColour(setting: Sided, name: string): string;
}

declare module "*/narration.js" {
  export function renderLines(lines: Line[]): HTMLElement;
}

declare module "*/play-odds.js" {
  export const PAUSE: number;
  export function percent(chance: number): string;
}

declare module "*/play.js" {
  export const show: ShowScreen;
}

declare module "*/fight.js" {
  export const show: ShowScreen;
}
