// What the server says of a draft that is being tried.

type JobKind = "simulate" | "compare" | "balance";

/** A team's share of the wins, with its 95% interval. */
type ShareBar = { name: string; sides: string[]; text: string; share: number; low: number; high: number };

/** What there is to choose from. With a `problem`, the draft cannot be tried. */
interface TryingChoices {
  scenarios: { id: string; name: string }[];
  bots: string[];
  papers: { name: string; label: string }[];
  parts: string[];
  sides: { name: string; neutral: boolean }[];
  mapped: boolean;
  switches: { name: string; label: string; group: string }[];
  problem: string | null;
}

type Progress = { played: number; expected: number };

interface SimulationAnswer extends Progress {
  verdict: string;
  fair: boolean | null;
  /** It is null if there is only one team, whose `shares` are then of all the games. */
  within: number | null;
  shares: ShareBar[];
  draws: number;
  unfinished: number;
  rounds: number;
  minutes: number;
  seconds_a_turn: number;
  idle: string[];
  /** By side, the south-west corner of each square inch where figures fell, and how many. */
  falls: [string, [number, number, number][]][];
}

interface ComparedMeasure {
  measure: string;
  before: string;
  after: string;
  change: string;
  interval: string;
  clear: boolean;
  share: boolean;
  span: [low: number, change: number, high: number] | null;
}

interface ComparisonAnswer extends Progress {
  arms: [string, string];
  verdict: string[];
  remarks: string[];
  differences: ComparedMeasure[];
}

interface BalanceAnswer extends Progress {
  verdict: string;
  even: boolean | null;
  within: number;
  changes: string[];
  before: ShareBar[];
  after: ShareBar[];
  /** How many fresh games `after` comes from. With none, it is the search's forecast. */
  checked: number;
  need: string | null;
  games_needed: number | null;
  styles: string | null;
}

interface Job<Answer extends Progress = Progress> {
  id: string;
  scenario: string;
  running: boolean;
  finished: boolean;
  answer: Answer | null;
  error: string | null;
  /** What has changed since, other than by accepting what this job proposed. */
  outdated: string | null;
}

/** `refused` has the words of the changes that are kept out of the next search, from this one and earlier ones. */
type BalanceJob = Job<BalanceAnswer> & { accepted: number[]; refused: string[]; rosters: string[] };
type DraftJobs = { simulate?: Job<SimulationAnswer>; compare?: Job<ComparisonAnswer>; balance?: BalanceJob };

type Trying = import("./trying.js").Trying;

declare module "*/habits.js" {
  export function remembered<Kept extends object>(name: string, otherwise: Kept): Kept;
  export function remember(name: string, value: object): void;
}
