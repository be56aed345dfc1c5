// Talking to the server. A refusal is thrown as an Error with its `status`, which is 0 if nothing answered.

async function request(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok) return body;
  const words = body?.error ?? "The server is not answering. Start it again: nothing is lost.";
  throw Object.assign(new Error(words), { status: response?.status ?? 0 });
}

export const get = (path, query) => request(query ? `${path}?${new URLSearchParams(query)}` : path);

export const post = (path, body) =>
  request(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
