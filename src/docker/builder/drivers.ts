import type { Driver, Features } from "./driver.ts";
import { docker } from "./drivers/docker.ts";
import { dockerContainer } from "./drivers/docker-container.ts";
import { kubernetes } from "./drivers/kubernetes.ts";
import { remote } from "./drivers/remote.ts";
import { unknown } from "./drivers/unknown.ts";

const drivers = new Map([
  ["docker", docker],
  ["docker-container", dockerContainer],
  ["remote", remote],
  ["kubernetes", kubernetes],
]);

/** What `docker build` uses where there is no buildx. */
export const DAEMON_DRIVER = "docker";

export function driverNamed(name: string): Driver {
  return drivers.get(name) ?? unknown;
}

/** For a builder that a log names. It starts no program. A log that names none is taken for the daemon's own. */
export function featuresOf(builder: { driver: string } | null | undefined): Features {
  return driverNamed(builder?.driver ?? DAEMON_DRIVER).features;
}
