import type { Image } from "../../docker/images.ts";
import type { DamagedLayer } from "./result.ts";

/** The images of one check that have no verdict yet. Damage in one also settles the others that hold its layer. */
export interface Verdicts {
  pending: ReadonlySet<Image>;
  /** `check` gives the confirmed damage, and throws when it cannot tell. */
  settle(image: Image, check: () => Promise<DamagedLayer[]> | DamagedLayer[]): Promise<void>;
}
