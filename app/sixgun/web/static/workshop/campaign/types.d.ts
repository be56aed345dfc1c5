// A campaign, as the server describes it.

interface CampaignFigure {
  name: string;
  class: string;
  fights: number;
  kills: number;
  misses: number;
  dead: boolean;
  /** Its weapons, skills and other keys. */
  words: string[];
  /** The whole numbers that plugins keep for it. */
  counts: Record<string, number>;
}

type CampaignPrice = { item: string; text: string; refusal: string | null };
type CampaignSide = {
  name: string;
  wins: number;
  loot: string;
  figures: CampaignFigure[];
  prices: CampaignPrice[];
};
type CampaignFight = { name: string; date: string; winners: string[]; news: string[]; game: string | null };

/** A game that no campaign has entered. One that is `cast` was begun as a campaign's fight. */
interface CampaignGame {
  id: string;
  name: string;
  over: boolean;
  mapless: boolean;
  cast: boolean;
  standing: string;
  changed: number;
}

interface CampaignState {
  version: string;
  name: string;
  /** Empty if each scenario is played under its own, and null if there is a `problem`. */
  variant: string | null;
  problem: string | null;
  notes: string[];
  sides: CampaignSide[];
  counters: Record<string, Record<string, number>>;
  fights: CampaignFight[];
  purchases: { item: string; side: string; after: number; news: string[] }[];
  take_back: "purchase" | "fight" | null;
  games: CampaignGame[];
  results: { id: string; name: string }[];
}

/** What the parts of a campaign's page share. */
interface CampaignPage {
  route: string;
  state: CampaignState;
  shelves: import("../home/parts.js").Shelves;
  club: import("../../typed/club-files.js").Club;
  /** Sends a change to the campaign as it was at `version`. It throws if the change is refused. */
  change(action: string, body: object, version: string): Promise<void>;
  redraw(): void;
}
