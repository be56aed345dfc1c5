// One game on the server. Requests go one at a time, and a change is never queued behind another.
import { get, post } from "./api.js";
import { notify } from "./dom.js";

export function createLink(id, { token, onState, onBusy, onLost }) {
  const path = `games/${encodeURIComponent(id)}`;
  let [queue, busy, known] = [Promise.resolve(), false, new Map()];

  function inTurn(request) {
    const answered = queue.then(request);
    queue = answered.catch(() => {});
    return answered;
  }

  function take(state) {
    [token, known] = [state.token, new Map()];
    onState(state);
  }

  async function alone(work) {
    if (busy) return;
    onBusy((busy = true));
    try {
      await inTurn(work);
    } catch (error) {
      onLost(error.message);
    } finally {
      onBusy((busy = false));
    }
  }

  const reload = async () => take((await get(path)).state);

  async function change(route, body) {
    const state = await post(`${path}/${route}`, { token, ...body }).catch(async (error) => {
      await reload(); // even a refusal changes the token
      notify(error.message);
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

  return { look, change: (route, body) => alone(() => change(route, body)), reload: () => alone(reload) };
}
