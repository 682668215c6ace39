// The engine of `rollmap serve`: its routes, over HTTP.
/** @import { Engine } from "./types.js" */
import { Refusal } from "./refusal.js";

/**
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function send(address, request) {
  const response = await fetch(address, request).catch(error => {
    throw request?.signal?.aborted ? error : new Error("The map maker does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const reason = (await response.text()).trimEnd();
  throw response.status < 500 ? new Refusal(reason) : new Error(reason);
}

/** @type {Engine} */
export const serverEngine = {
  options: async () => (await send("options.json")).json(),

  async ask({ path, flags, files }, { signal }) {
    const form = new FormData();
    for (const [part, file] of Object.entries(files)) form.append(part, file);
    const upload = Object.keys(files).length ? { method: "POST", body: form } : {};
    const response = await send(`${path}?${new URLSearchParams(flags)}`, { ...upload, signal });
    return {
      body: await response.blob(),
      note: name => decodeURIComponent(response.headers.get(`Rollmap-${name}`) ?? ""),
    };
  },
};
