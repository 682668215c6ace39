// Asks the site's own worker directly, as its page does.

/** Runs in the page before it starts. */
export function catchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...words) {
      super(...words);
      window.workers.push(this);
    }
  };
}

/** For a route with its query, such as "map.svg?seed=1": the SHA-256 of the answer, and how long that took. */
export const askWorker = (page, route) =>
  page.evaluate(async asked => {
    const [[worker], [path, query]] = [window.workers, asked.split("?")];
    const started = performance.now();
    const { status, body } = await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${asked} got no answer`)), 60000);
      worker.onmessage = ({ data }) => "share" in data || resolve(data);
      worker.postMessage({ path, flags: [...new URLSearchParams(query)], files: {} });
    });
    const milliseconds = performance.now() - started;
    if (status !== 200) throw new Error(`${asked}: ${await body?.text()}`);
    const sum = [...new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()))];
    return { milliseconds, sum: sum.map(byte => byte.toString(16).padStart(2, "0")).join("") };
  }, route);
