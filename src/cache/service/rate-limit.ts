// Pure. GitHub allows a repository 200 uploads a minute, and answers 429 beyond that.

/** The service asked for a longer wait than we have. That says nothing about any entry, or about the next call. */
export class RateLimited extends Error {}

/** How long one request waits out a rate limit, ours or BuildKit's. A read holds up the build. A write keeps its work. */
export const PATIENCE_SECONDS = { read: 20, write: 120 };

/** `retryAfter` is the header of that name: seconds, a date, or empty. Without one, each pause doubles the wait so far. */
export function pauseSeconds(retryAfter: string, waitedSeconds: number, now: number): number {
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : Math.ceil((Date.parse(retryAfter) - now) / 1000);
  return Math.max(1, Number.isNaN(asked) ? waitedSeconds : asked);
}

/** Whether BuildKit gave up for a 429, from the service or from its storage. */
export function tellsOfRateLimit(dockerSaid: string): boolean {
  return /maximum timeout|(?:response|status(?: code)?):? 429\b|\b429 Too Many Requests/i.test(dockerSaid);
}
