/**
 * From now on the lab's Node programs take this moment for the machine's last boot. The lab shares the kernel, whose
 * uptime cannot be set back, and its engine keeps running.
 */
export function reboot(lab) {
  const script = `import os from "node:os"; import { syncBuiltinESMExports } from "node:module";
os.uptime = () => (Date.now() - ${Date.now()}) / 1000; syncBuiltinESMExports();`;
  lab.env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(script)}`;
}
