// What the server knows of figures outside the draft: the club's files, and the rosters that its sides name.
import { get } from "../../api.js";
import { asList, same } from "../paths.js";

export class Sources {
  /** @type {{ id: string, is_roster: boolean }[]} */ #files = [];
  /** @type {(Table[] | null)[]} */ #rostered = [];
  /** @type {Value} */ #asked;
  /** @type {Value} */ #answered;
  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  files() {
    return this.#files;
  }

  /** Returns the figures that each side takes from a roster, where they are known. */
  rostered() {
    return same(this.#answered, this.#rosters()) ? this.#rostered : [];
  }

  /** Asks the server, unless it has been asked since the sides' rosters last changed. */
  async refresh() {
    const rosters = this.#rosters();
    if (same(rosters, this.#asked) || !this.#draft.isKept) return;
    this.#asked = rosters;
    const reply = await get(`${this.#draft.route}/figures`).catch(() => null);
    if (this.#asked !== rosters) return;
    if (!reply) return this.forget();
    [this.#files, this.#rostered, this.#answered] = [reply.files, reply.rostered, rosters];
    this.#draft.redraw();
  }

  forget() {
    this.#asked = undefined;
  }

  #rosters() {
    const rosters = asList(this.#draft.data.sides).map((side) => side.roster && [side.name, side.roster]);
    return rosters.some(Boolean) ? rosters : [];
  }
}
