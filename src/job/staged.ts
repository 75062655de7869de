import type { Transcript } from "../log/transcript.ts";

/** Where a target's image waits for its test and its delivery. */
export interface Staged {
  /** The temporary name that keeps it in the daemon. */
  readonly name: string;
  /** The one that the test gets. It is another, since a test may remove it. */
  readonly alias: string;
  /** The folder of an OCI layout with every platform and attestation. Null when the daemon's own builder keeps them. */
  readonly layout: string | null;
  /** When we loaded it, in milliseconds, if the daemon did not have it before. */
  readonly addedAt?: number;
  /** Set once it has passed. Later attempts then deliver it again, with no build and no test. */
  readonly passed?: Passed;
}

export interface Passed {
  /** In the daemon. */
  readonly id: string;
  /** These are of the build that exported it. The transcript also has the test. */
  readonly imageId: string | null;
  readonly metadata: string | null;
  readonly transcript: Transcript;
}
