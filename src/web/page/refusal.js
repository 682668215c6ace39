/** The engine will not do what was asked. Any other error means that it could not be asked, or broke. */
export class Refusal extends Error {}

/** @param {unknown} error */
export const messageOf = error => (error instanceof Error ? error.message : String(error));
