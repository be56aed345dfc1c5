// Keeps the side that a replay is seen by in the address, as #/replay/ID/SIDE, so that a reload shows no more.

/** Return the side that the address names, or "" for the game master. */
export function sideInAddress() {
  return decodeURIComponent(location.hash.split("/")[3] ?? "");
}

/**
 * Put a side in the address, without opening the screen again.
 * @param {string} id The record.
 * @param {string} side The side, or "" for the game master.
 */
export function keepSideInAddress(id, side) {
  const parts = side ? [id, side] : [id];
  history.replaceState(null, "", `#/replay/${parts.map(encodeURIComponent).join("/")}`);
}
