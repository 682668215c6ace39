// Work that the user waits for. It shows its progress, and can be cancelled.
/** @import { Asking } from "./types.js" */
import { state, update } from "./state.js";

/** @typedef {Asking & {signal: AbortSignal, onProgress: (share: number) => void}} Waiting */

/** The reason of a signal that the user has aborted, and not newer work. */
export const CANCELLED = new Error("Cancelled.");

/**
 * @template T
 * @param {string} label
 * @param {(waiting: Waiting) => Promise<T>} work
 * @param {AbortController} [controller]
 */
export async function runTask(label, work, controller = new AbortController()) {
  const task = { label, share: 0, started: Date.now(), controller };
  const clock = setInterval(() => update({}), 500);
  update({ tasks: [...state.tasks, task] });
  try {
    return await work({
      signal: controller.signal,
      onProgress: share => {
        task.share = share;
      },
    });
  } finally {
    clearInterval(clock);
    update({ tasks: state.tasks.filter(other => other !== task) });
  }
}

export function cancelTasks() {
  for (const task of state.tasks) task.controller.abort(CANCELLED);
}
