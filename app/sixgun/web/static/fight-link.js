// One fight on the server, over a network that may come and go.
import { get, post } from "./api.js";
import { notify } from "./dom.js";
import { habits } from "./habits.js";
import { keepLooking } from "./typed/network.js";

const TRY_AGAIN = 1000;
const [REFUSED, STALE] = [403, 409];

const pause = (time) => new Promise((done) => setTimeout(done, time));

export function createLink(id, signal, { onState, onBusy, onLost }) {
  const path = `fights/${encodeURIComponent(id)}`;
  let [shown, token, busy, taps] = ["", null, false, 0];

  function take(state, elsewhere) {
    onLost(false);
    if (signal.aborted || JSON.stringify(state) === shown) return;
    [shown, token] = [JSON.stringify(state), state.token];
    onState(state, elsewhere);
  }

  // Another phone may have tapped, or this one may have slept.
  async function look() {
    const before = taps;
    if (busy) return;
    const state = await get(path).catch((error) => onLost(error.status === REFUSED ? error.message : !error.status));
    if (state && before === taps) take(state, true);
  }

  // A tap that gets no reply is sent again. If it had arrived after all, its token is stale, so it counts once.
  async function deliver(route, tap) {
    for (let tries = 0; !signal.aborted; tries++) {
      try {
        take(await post(`${path}/${route}`, tap));
        return true;
      } catch (error) {
        if (error.status) {
          const arrived = tries > 0 && error.status === STALE;
          if (!arrived) notify(error.message);
          await get(path).then(take, () => {});
          return arrived;
        }
        onLost(true);
        await pause(TRY_AGAIN);
      }
    }
  }

  async function change(route, body) {
    if (busy) return false;
    taps++;
    onBusy((busy = true));
    try {
      return await deliver(route, { token, habits, ...body });
    } finally {
      onBusy((busy = false));
    }
  }

  async function open() {
    take(await get(path));
    keepLooking(look, signal);
  }

  const odds = (option) => post(`${path}/odds`, { token, option }).catch(() => null);

  return { path, open, look, change, odds };
}
