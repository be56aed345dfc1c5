// Talking to the server. A refusal is thrown as an Error with its `status`, which is 0 if nothing answered.
import { ON_A_NETWORK } from "./typed/network.js";

const SILENT = "The server is not answering. Start it again: nothing is lost.";
const REFUSED = "This link does not open that. Ask the game master, or use one that the server printed.";
const PATIENCE = 8000;

async function request(path, options) {
  const waiting = new AbortController();
  const { signal } = waiting;
  if (/^(fights|screen)/.test(path) || (ON_A_NETWORK && /^(games|join)/.test(path))) setTimeout(() => waiting.abort(), PATIENCE); // a phone's network may just go silent
  const response = await fetch(`api/${path}`, { signal, ...options }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  const words = body?.error ?? (response?.status === 403 ? REFUSED : SILENT);
  throw Object.assign(new Error(words), { status: response?.ok ? 0 : (response?.status ?? 0) });
}

export const get = (path, query) => request(query ? `${path}?${new URLSearchParams(query)}` : path);

export const post = (path, body) =>
  request(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
