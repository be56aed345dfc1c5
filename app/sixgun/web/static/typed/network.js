// Keeping up with a game that other phones are playing too.

/** Whether this page was opened by a link with a key, as `serve --lan` gives. */
export const ON_A_NETWORK = /^\/[0-9a-f]{32}\//.test(location.pathname);

const LOOK_AGAIN = ON_A_NETWORK ? 1000 : 3000;

/**
 * Calls `look` every so often while the page is in sight, and at once when it wakes or the network returns.
 * @param {() => unknown} look
 * @param {AbortSignal} signal
 */
export function keepLooking(look, signal) {
  const ifInSight = () => document.hidden || look();
  const timer = setInterval(ifInSight, LOOK_AGAIN);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ifInSight, { signal });
  addEventListener("online", ifInSight, { signal });
}
