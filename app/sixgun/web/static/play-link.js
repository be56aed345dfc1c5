// One game on the server. Requests go one at a time, and a change is never queued behind another.
import { get, post } from "./api.js";
import { notify } from "./dom.js";

export function createLink(id, { onState, onBusy, onLost }) {
  const path = `games/${encodeURIComponent(id)}`;
  let [queue, busy, known] = [Promise.resolve(), false, new Map()];
  let [token, shown, changes] = ["", "", 0];

  function inTurn(request) {
    const answered = queue.then(request);
    queue = answered.catch(() => {});
    return answered;
  }

  function take(state) {
    [token, known, shown] = [state.token, new Map(), JSON.stringify(state)];
    onState(state);
  }

  function lose(error) {
    shown = "";
    onLost(error.message);
  }

  async function alone(work) {
    if (busy) return;
    changes++;
    onBusy((busy = true));
    try {
      await inTurn(work);
    } catch (error) {
      lose(error);
    } finally {
      onBusy((busy = false));
    }
  }

  const reload = async () => take((await get(path)).state);

  // Another phone may have played, or this one may have slept.
  async function catchUp() {
    if (busy) return;
    const before = changes;
    const found = await get(path).catch((error) => error);
    if (busy || before !== changes) return;
    if (!found.state) return shown && lose(found);
    if (JSON.stringify(found.state) === shown) return;
    changes++;
    take(found.state);
  }

  async function change(route, body) {
    const state = await post(`${path}/${route}`, { token, ...body }).catch(async (error) => {
      await reload();
      notify(error.status ? error.message : "No reply came. This is how the game stands.");
    });
    if (state) take(state);
  }

  // Gives null if it failed, or was no longer wanted when its turn came.
  function look(route, body, wanted = () => true) {
    const [asked, key] = [token, JSON.stringify([route, body])];
    return inTurn(async () => {
      if (busy || asked !== token || !wanted()) return null;
      if (!known.has(key)) {
        const address = `${path}/${route}`;
        known.set(key, await ("option" in body ? post(address, { token, ...body }) : get(address, body)));
      }
      return known.get(key);
    }).catch(() => null);
  }

  return { path, take, look, catchUp, change: (route, body) => alone(() => change(route, body)), reload: () => alone(reload) };
}
