// What the sections of the tab share: the user's settings, and the server's word on the draft and its jobs.
import { get, post } from "../../api.js";
import { remember, remembered } from "../../habits.js";

const MILLISECONDS_BETWEEN_POLLS = 300;
const USUAL_SETTINGS = {
  simulate: "500",
  compare: "500",
  balance: "2000",
  within: "10",
  paper: "a4",
  scenario: "",
};

export class Trying {
  /** @type {DraftReport | null} The report that the server was last asked about. */
  #askedAbout = null;
  #asked = { choices: 0, jobs: 0 };
  #timer = 0;
  #isShown = false;

  /** What the user has chosen, which this browser remembers from draft to draft. */
  settings = remembered("trying", { ...USUAL_SETTINGS });
  /** @type {TryingChoices | null} */
  choices = null;
  /** @type {TryingChoices["scenarios"]} Those on which a variant can be tried. */
  scenarios = [];
  /** @type {DraftJobs} */
  jobs = {};
  /** @type {string | null} What the bots are busy with, if it is not this draft. */
  elsewhere = null;
  /** @type {Partial<Record<JobKind, string>>} Why a job did not start, or was lost. */
  refusals = {};
  /** @type {JobKind | null} */
  starting = null;
  /** Why the server's word could not be had. */
  trouble = "";

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    // A file may have been changed in another window.
    addEventListener("focus", () => this.#isShown && this.askAgain(), { signal: draft.signal });
  }

  /** The ID of the scenario on which a variant is tried, or "". */
  get scenario() {
    const rows = this.scenarios;
    return (rows.find(({ id }) => id === this.settings.scenario) ?? rows[0])?.id ?? "";
  }

  get isReady() {
    return Boolean(this.choices && !this.choices.problem && !this.draft.report.mistakes.length);
  }

  get areBotsBusy() {
    return Boolean(this.starting || this.elsewhere || Object.values(this.jobs).some((job) => job.running));
  }

  /** @param {Job} job */
  whyOutdated(job) {
    return job.scenario === this.scenario ? job.outdated : "another scenario";
  }

  /**
   * @param {keyof typeof USUAL_SETTINGS} name
   * @param {string} value
   */
  choose(name, value) {
    this.settings[name] = value;
    remember("trying", this.settings);
    if (name === "scenario") this.askAgain();
    else this.draft.redraw();
  }

  askAgain() {
    this.#askedAbout = null;
    this.draft.redraw();
  }

  /** Keeps up with the draft and its jobs, until `rest`. */
  follow() {
    this.#isShown = true;
    if (this.draft.busy || this.#askedAbout === this.draft.report) return;
    this.#askedAbout = this.draft.report;
    this.refusals = {};
    this.#askForChoices();
    this.#poll();
  }

  rest() {
    this.#isShown = false;
    this.#askedAbout = null;
  }

  /**
   * @param {JobKind} kind
   * @param {object} [more]
   */
  async start(kind, more) {
    const [games, within] = [Number(this.settings[kind]), Number(this.settings.within)];
    [this.starting, this.refusals] = [kind, {}];
    this.draft.redraw();
    try {
      await this.draft.ask("jobs", { kind, games, within, scenario: this.scenario, ...more });
    } catch (error) {
      this.refusals[kind] = /** @type {Refusal} */ (error).message;
    }
    await this.#poll();
    this.starting = null;
    this.draft.redraw();
  }

  async stop() {
    await post("workshop/stop", {});
    await this.#poll();
  }

  async #askForChoices() {
    const [turn, scenario] = [++this.#asked.choices, this.scenario];
    const choices = await get(`${this.draft.route}/trying`, { scenario }).catch(() => null);
    if (turn !== this.#asked.choices || !choices) return;
    this.scenarios = choices.scenarios;
    if (this.scenario !== scenario) return void this.#askForChoices();
    this.choices = choices;
    this.draft.redraw();
  }

  async #poll() {
    const [turn, hadTrouble] = [++this.#asked.jobs, Boolean(this.trouble)];
    clearTimeout(this.#timer);
    const reply = await get(`${this.draft.route}/jobs`).catch((error) => ({ error }));
    if (turn !== this.#asked.jobs || this.draft.signal.aborted) return;
    this.trouble = reply.error?.message ?? "";
    if (!reply.error) this.#take(reply);
    if (hadTrouble && !this.trouble) this.#askForChoices();
    const goesOn = reply.error ? reply.error.status === 0 : this.areBotsBusy;
    if (goesOn && this.#isShown) this.#timer = setTimeout(() => this.#poll(), MILLISECONDS_BETWEEN_POLLS);
    this.draft.redraw();
  }

  /** @param {{ jobs: DraftJobs, elsewhere: string | null }} reply */
  #take({ jobs, elsewhere }) {
    for (const kind of /** @type {JobKind[]} */ (Object.keys(this.jobs))) {
      if (this.jobs[kind]?.running && !jobs[kind])
        this.refusals[kind] = "The server was started again, so those games were lost.";
    }
    [this.jobs, this.elsewhere] = [jobs, elsewhere];
  }
}
