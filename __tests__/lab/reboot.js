/**
 * An `env` in which the action and the CLI take this moment for the machine's last boot. A lab shares the kernel, and
 * so its uptime.
 */
export function bootedNow() {
  const script = `import os from "node:os"; import { syncBuiltinESMExports } from "node:module";
os.uptime = () => (Date.now() - ${Date.now()}) / 1000; syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}

/** Stops Docker, lets `harm` do what a power cut leaves, and starts Docker in a new boot. */
export async function cutPower(lab, harm) {
  await lab.daemon.stop();
  await harm();
  Object.assign(lab.env, bootedNow());
  await lab.daemon.start();
}
