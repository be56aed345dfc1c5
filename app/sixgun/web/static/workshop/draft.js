// The file that is being edited. Each change can be undone, and is sent to the server, which keeps and checks it.
import { get, post } from "../api.js";
import { copyOf, isWithin, same, setAt, valueAt } from "./paths.js";

/** @typedef {{ id: string, kind: "scenario" | "variant", data: Table, report: DraftReport }} Whole */
/** @typedef {{ file: string, version: string, own: boolean }} InTheWay */

const MOST_UNDOS = 200;
const MILLISECONDS_TO_RETRY = 2000;

/**
 * @param {string} id
 * @param {AbortSignal} signal Fires when the editor is left.
 */
export async function openDraft(id, signal) {
  const route = `workshop/drafts/${encodeURIComponent(id)}`;
  const [whole, about] = await Promise.all([get(route), get(`${route}/schema`)]);
  return new Draft(route, whole, about, signal);
}

/** A box gives its text to the draft only when it loses the focus. */
const finishTyping = () => document.activeElement instanceof HTMLElement && document.activeElement.blur();

export class Draft {
  /** @type {Table[]} */ #undos = [];
  /** @type {Table[]} */ #redos = [];
  /** @type {(() => void)[]} */ #watchers = [];
  /** @type {Promise<unknown>} Requests that change the draft go one at a time. */
  #queue = Promise.resolve();
  #queued = 0;
  /** @type {Table | null} What was sent without a reply. The server may have it, so it is sent again first. */
  #unanswered = null;
  #retry = 0;
  #kept;
  #isRedrawDue = false;

  /** @type {Path | null} What the map and the panels have picked out. */
  selection = null;
  /** @type {Refusal | null} Why the server does not have the latest changes. */
  trouble = null;

  /**
   * @param {string} route
   * @param {Whole} whole
   * @param {{ schema: Schema, slots: Record<string, string> }} about
   * @param {AbortSignal} signal
   */
  constructor(route, { kind, data, report }, { schema, slots }, signal) {
    /** What `get` and `post` call this draft. */
    this.route = route;
    this.kind = kind;
    this.schema = schema;
    /** The slot of each plugin that is a provider. */
    this.slots = slots;
    this.signal = signal;
    /** It is replaced by each change, and never changed in place. */
    this.data = this.#kept = data;
    /** The latest report, which is behind `data` while `busy`. */
    this.report = report;
    addEventListener("beforeunload", this.#beforeUnload);
    signal.addEventListener("abort", () => {
      finishTyping();
      this.#send();
    });
  }

  get busy() {
    return this.#queued > 0;
  }

  get isKept() {
    return this.data === this.#kept && !this.#unanswered;
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  /** @param {Path} path */
  get(path) {
    return valueAt(this.data, path);
  }

  /**
   * @param {Path} path
   * @param {Value} value `undefined` removes what is there.
   */
  set(path, value) {
    this.change((data) => setAt(data, path, value));
  }

  /**
   * Makes one step of Undo.
   * @param {(data: Table) => unknown} edit Changes a copy of the data.
   */
  change(edit) {
    const data = copyOf(this.data);
    edit(data);
    if (same(data, this.data)) return this.redraw();
    this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), this.data];
    this.#redos = [];
    this.#become(copyOf(data));
  }

  /**
   * Makes the draft say something else altogether, as one step of Undo.
   * @param {Table} data
   */
  replace(data) {
    this.change((old) => {
      for (const key of Object.keys(old)) delete old[key];
      for (const [key, value] of Object.entries(data)) setAt(old, [key], value);
    });
  }

  undo() {
    this.#step(this.#undos, this.#redos);
  }

  redo() {
    this.#step(this.#redos, this.#undos);
  }

  /** @param {Path | null} path */
  select(path) {
    this.selection = path;
    this.redraw();
  }

  /**
   * Returns the mistakes at a path or within it.
   * @param {Path} path
   */
  mistakesIn(path) {
    return this.report.mistakes.filter((mistake) => isWithin(mistake.path, path));
  }

  /** @param {() => void} watcher Is called after each change of the data, the report or the selection. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Calls the watchers soon, and once however often it is asked. */
  redraw() {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    queueMicrotask(() => {
      this.#isRedrawDue = false;
      if (!this.signal.aborted) for (const watcher of this.#watchers) watcher();
    });
  }

  /** Waits until the server has every change, or throws why it has not. */
  async settled() {
    await this.#send();
    if (this.trouble) throw this.trouble;
  }

  /**
   * Posts to one of the draft's own routes, once the server has every change.
   * @template Reply
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<Reply>}
   */
  async ask(action, body = {}) {
    await this.settled();
    return post(`${this.route}/${action}`, body);
  }

  /**
   * Saves the draft as it is now. A change that is made meanwhile is sent afterwards.
   * @param {{ name?: string, over?: string }} how
   * @returns {Promise<Whole & { in_the_way?: InTheWay }>}
   */
  save(how) {
    return this.#inTurn(async () => {
      await this.#sendUntilKept();
      if (this.trouble) throw this.trouble;
      const sent = this.#kept;
      const reply = await post(`${this.route}/save`, { revision: this.report.revision, ...how });
      if (reply.in_the_way) return reply;
      if (this.data === sent) this.adopt(reply);
      else {
        [this.#kept, this.report] = [reply.data, reply.report];
        if (how.name) this.data = { ...this.data, name: reply.data.name };
      }
      return reply;
    });
  }

  /** Catches up with what has happened to the draft, its file or the files that it uses, unless a change is under way. */
  lookAgain() {
    return this.#inTurn(async () => {
      const whole = this.isKept && (await get(this.route).catch(() => null));
      if (!whole || !this.isKept) return;
      if (same(whole.data, this.data)) this.report = whole.report;
      else this.adopt(whole);
    });
  }

  /**
   * Takes the server's word for what the draft says. Undo brings back what it said before.
   * @param {Whole} whole
   */
  adopt({ data, report }) {
    if (!same(data, this.data)) this.#undos.push(this.data);
    this.data = this.#kept = data;
    this.report = report;
    this.trouble = this.#unanswered = null;
    this.redraw();
  }

  /**
   * @param {Table[]} from
   * @param {Table[]} to
   */
  #step(from, to) {
    const data = from.pop();
    if (!data) return;
    to.push(this.data);
    this.#become(data);
  }

  /** @param {Table} data */
  #become(data) {
    this.data = data;
    if (this.selection && this.get(this.selection) === undefined) this.selection = null;
    this.#send();
    this.redraw();
  }

  /** @param {Event} event It is heard even after the editor is left, for as long as a change is not kept. */
  #beforeUnload = (event) => {
    finishTyping();
    if (!this.isKept) event.preventDefault();
  };

  async #send() {
    if (!this.isKept || this.busy) await this.#inTurn(() => this.#sendUntilKept());
    else this.trouble = null;
    if (this.signal.aborted && this.trouble?.status !== 0)
      removeEventListener("beforeunload", this.#beforeUnload);
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    this.#queued++;
    const done = this.#queue.then(work).finally(() => --this.#queued || this.redraw());
    this.#queue = done.catch(() => {});
    return done;
  }

  async #sendUntilKept() {
    clearTimeout(this.#retry);
    try {
      while (!this.isKept) {
        const data = this.#unanswered ?? this.data;
        this.#unanswered = data;
        this.report = await post(this.route, { data, revision: this.report.revision });
        [this.#kept, this.#unanswered] = [data, null];
      }
      this.trouble = null;
    } catch (error) {
      this.trouble = /** @type {Refusal} */ (error);
      if (this.trouble.status) this.#unanswered = null;
      else this.#retry = setTimeout(() => this.#send(), MILLISECONDS_TO_RETRY);
    }
  }
}
