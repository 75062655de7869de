import { gitErrors, optionErrors, policyErrors } from "./config.ts";
import { instructionErrors, syntaxErrors } from "./dockerfile.ts";
import { connectionErrors, internalErrors } from "./engine.ts";
import { externalCacheErrors } from "./external-cache.ts";
import { broadErrors, lastResorts } from "./general.ts";
import { launcherErrors } from "./launchers.ts";
import { registryAnswers, registryNetworkErrors } from "./registry.ts";
import { storageErrors } from "./storage.ts";

/** The errors of Docker, Podman, Buildah and Kaniko. The first row that matches wins. */
export const signatures = [
  // These can quote the user's or a server's text. They come first, so that such text cannot get the store blamed.
  ...policyErrors, ...syntaxErrors, ...launcherErrors, ...optionErrors, ...instructionErrors, ...gitErrors,
  ...connectionErrors, ...externalCacheErrors, ...registryAnswers,
  // The only rows that can lead to a deletion.
  ...storageErrors,
  // Their words also wrap the errors above, so they count only when no cause above is named.
  ...registryNetworkErrors, ...broadErrors, ...internalErrors, ...lastResorts,
];
