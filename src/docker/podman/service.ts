// Podman has no daemon. Its socket is often off, and one that is on may serve another store than the one that built.
// So the Engine API comes from a service of our own, which starts as the build does and so has the same store.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasProcessGroups, signalGroup } from "../process.ts";

export interface Service {
  /** Null where none can be had, as with a Podman that is only the client of another machine. */
  connect(): Promise<Socket | null>;
  stop(): void;
}

/** It ends by itself after this long without a connection, so that it does not outlive a job that was killed. */
const IDLE_SECONDS = 60;
const POLL_MS = 20;

/** It starts on first use, and again after it has ended. */
export function openService(): Service {
  let running: ReturnType<typeof start> | undefined;
  let isOver = false;
  return {
    async connect() {
      if (isOver) return null;
      if (!running || running.hasEnded()) running = start();
      const socket = await running.connect();
      isOver ||= socket === null;
      return socket;
    },
    stop() {
      isOver = true;
      running?.stop();
    },
  };
}

function start() {
  // Only this user can enter the folder.
  const folder = mkdtempSync(join(tmpdir(), "buildmedic-api-"));
  const path = join(folder, "socket");
  const args = ["system", "service", `--time=${IDLE_SECONDS}`, `unix://${path}`];
  const child = spawn("docker", args, { stdio: "ignore", detached: hasProcessGroups });
  let hasEnded = false;
  const end = () => {
    hasEnded = true;
    rmSync(folder, { recursive: true, force: true });
  };
  child.on("error", end).on("exit", end).unref();

  return {
    hasEnded: () => hasEnded,
    async connect(): Promise<Socket | null> {
      while (!hasEnded) {
        const socket = connect(path);
        const code = await once(socket, "connect").then(
          () => null,
          (error: NodeJS.ErrnoException) => error.code ?? "",
        );
        if (code === null) return socket;
        // Any other error will stay, as when the script runs Podman as another user.
        if (code !== "ENOENT" && code !== "ECONNREFUSED") break;
        await sleep(POLL_MS);
      }
      return null;
    },
    stop() {
      const isRunning = !hasEnded;
      // First, because Podman removes its socket when it ends, and that can cut a removal of the folder short.
      end();
      if (isRunning) signalGroup(child, "SIGTERM");
    },
  };
}
