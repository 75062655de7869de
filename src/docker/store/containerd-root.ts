import { readdir, readFile } from "node:fs/promises";
import { basename, isAbsolute, join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "smol-toml";
import type { DaemonInfo } from "../api-client.ts";

interface Containerd {
  address: string;
  root: string;
}

const DEFAULTS = {
  config: "/etc/containerd/config.toml",
  address: "/run/containerd/containerd.sock",
  root: "/var/lib/containerd",
};

/**
 * Where the containerd of a daemon on this machine keeps its layers; null when that cannot be told. The Engine API
 * gives only containerd's socket, and only since Docker 27, so the folder comes from containerd's own settings.
 */
export async function findContainerdRoot({ Containerd, DockerRootDir }: DaemonInfo): Promise<string | null> {
  // dockerd started this one itself, and its settings are closed to other users.
  if (Containerd?.Address?.endsWith("/docker/containerd/containerd.sock"))
    return join(DockerRootDir, "containerd/daemon");

  const pids = (await readdir("/proc").catch(() => [])).filter((name) => /^\d+$/.test(name));
  const running = (await Promise.all(pids.map((pid) => containerdOf(pid).catch(() => null)))).flatMap((c) => c ?? []);
  // Other users' processes may be hidden.
  const candidates = running.length > 0 ? running : [await settingsOf([], "/")];
  const matching = candidates.filter(({ address }) => address === (Containerd?.Address ?? address));
  const [root = null, ...others] = new Set(matching.map(({ root }) => root));
  return others.length === 0 ? root : null;
}

/** The root as the paths in one of Docker's errors show it. */
export function containerdRootIn(error: string): string | null {
  return /(?:^|[\s"=])(\/[^\s"=]+?)\/io\.containerd\.(?:snapshotter|content|metadata)\.v1\./.exec(error)?.[1] ?? null;
}

async function containerdOf(pid: string): Promise<Containerd | null> {
  const [program = "", ...args] = (await readFile(`/proc/${pid}/cmdline`, "utf8")).split("\0");
  return basename(program) === "containerd" ? settingsOf(args, `/proc/${pid}/cwd`) : null;
}

async function settingsOf(args: string[], workingFolder: string): Promise<Containerd> {
  const { values } = parseArgs({
    args,
    strict: false,
    options: {
      config: { type: "string", short: "c" },
      address: { type: "string", short: "a" },
      root: { type: "string" },
    },
  });
  const path = firstText(values.config) ?? DEFAULTS.config;
  const config: { root?: unknown; grpc?: { address?: unknown } } = parse(
    await readFile(isAbsolute(path) ? path : `${workingFolder}/${path}`, "utf8").catch((error) => {
      if (error.code === "ENOENT" && path === DEFAULTS.config) return "";
      throw error;
    }),
  );
  return {
    address: firstText(values.address, config.grpc?.address) ?? DEFAULTS.address,
    root: firstText(values.root, config.root) ?? DEFAULTS.root,
  };
}

function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value !== "");
}
