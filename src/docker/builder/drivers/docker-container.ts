import type { Connection } from "../../api-call.ts";
import { currentContext } from "../../client.ts";
import { unmeasured } from "../../disk/disk-space.ts";
import { outputOf } from "../../process.ts";
import { inspectContainer } from "../builder-container.ts";
import type { Driver } from "../driver.ts";

const STATE_FOLDER = "/var/lib/buildkit";

export const dockerContainer: Driver = {
  features: { buildsInDaemon: false, needsDaemon: true, isShared: false, canStart: true },
  storageOf({ name, nodes }) {
    const containerNames = nodes.map((node) => `buildx_buildkit_${node.name}`);
    return {
      containerNames,
      async containers(connection) {
        if (!connection.docker.hasCli) return [];
        // A container of the same name here may belong to another builder.
        const here = [...Object.values(await currentContext(connection.docker)), process.env.DOCKER_HOST];
        const local = containerNames.filter((_, index) => here.includes(nodes[index]?.endpoint ?? ""));
        const found = await Promise.all(local.map((each) => inspectContainer(connection, each)));
        return found.filter((container) => container !== null);
      },
      async disks(connection) {
        const script = 'stat -c %d "$0" && stat -fc "%S %b %a %c %d" "$0"';
        const numbers = await numbersFrom(connection, containerNames, script).catch(() => []);
        const [device = 0, blockSize = 0, blocks = 0, freeBlocks = 0, totalInodes = 0, freeInodes = 0] = numbers;
        if (!(blocks > 0)) return unmeasured;
        const bytes = { totalBytes: blocks * blockSize, freeBytes: freeBlocks * blockSize };
        return { layers: { place: `the builder ${name}`, device, ...bytes, totalInodes, freeInodes }, dataRoot: null };
      },
      async stateBytes(connection) {
        const [kibibytes] = await numbersFrom(connection, containerNames, 'du -skx "$0" | cut -f1');
        return kibibytes ? kibibytes * 1024 : null;
      },
    };
  },
};

/** Empty for a builder with several nodes. */
async function numbersFrom(connection: Connection, [container, ...more]: readonly string[], script: string) {
  if (!container || more.length > 0) return [];
  const text = await outputOf(["docker", "exec", container, "sh", "-c", script, STATE_FOLDER], connection);
  return text.trim().split(/\s+/).map(Number);
}
