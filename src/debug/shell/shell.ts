import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { forBytes, type Redactor, redactChunks } from "../../core/redaction/redact.ts";
import type { Session } from "../../core/session.ts";
import { canStart, type DebugContainer, runAttached } from "../../docker/debug-run.ts";
import { flagsNamed } from "../../dockerfile/instruction.ts";
import { type BuildRequest, buildArgsOf, type FlagName, flagValue } from "../../request/request.ts";
import { noShell } from "../debug-build.ts";
import { containerName } from "../images/label.ts";
import { shellPath, TOOLS_PATH } from "../rewrite/tools.ts";
import type { DebugImage } from "./debug-image.ts";
import type { ShellMounts } from "./with-mounts.ts";

/** A terminal's descriptor for an interactive shell, or one command. */
export type ShellMode = { terminal: number } | { command: string };

/** Flags of `docker build` that mean the same to `docker run`. */
const sharedFlags: FlagName[] = ["add-host", "shm-size", "ulimit"];
/** Every step gets these without an ARG. */
const PROXY_ARG = /^(https?|ftp|no|all)_proxy$/i;
/** What `docker run` also exits with when it cannot find the container's program. */
const NOT_FOUND = 127;

/** Runs a shell in the image, whose own settings give it the step's user, directory and variables. */
export async function runShell(
  session: Session,
  built: DebugImage,
  mounts: ShellMounts,
  mode: ShellMode,
): Promise<number> {
  const { id, image, request, position, tools, keepArgs } = built;
  const network = position.next ? flagsNamed(position.next, "network")[0] : undefined;
  const shell = shellPath(tools);
  const addTools = tools ? `export PATH="$PATH:${TOOLS_PATH}"; ` : "";
  const addSecrets = mounts.scripts.map((path) => `. ${path}; `).join("");
  const start = "command" in mode ? `exec "$0" -c "$1"` : `command -v bash >/dev/null && exec bash; exec "$0"`;
  const proxies = Object.entries(buildArgsOf(request)).filter(([name]) => keepArgs && PROXY_ARG.test(name));
  const container: DebugContainer = {
    name: containerName(id),
    image,
    options: [...runOptions(request, network), ...mounts.options, ...proxies.map((pair) => `--env=${pair.join("=")}`)],
    argv: [shell, "-c", addSecrets + addTools + start, shell, ...("command" in mode ? [mode.command] : [])],
  };

  const hides = "command" in mode && session.redact.needles.length > 0;
  const exitCode = await runAttached(session, container, {
    terminal: "terminal" in mode ? mode.terminal : null,
    forward: hides ? (from, to) => forwardRedacted(from, to, session.redact) : undefined,
  });
  session.signal.throwIfAborted();
  if (exitCode === NOT_FOUND && !(await canStart(session, { ...container, argv: [shell, "-c", ":"] }))) throw noShell();
  return exitCode;
}

function runOptions(request: BuildRequest, stepNetwork = "default"): string[] {
  const network = stepNetwork === "default" ? flagValue(request, "network") : stepNetwork;
  const shared = request.flags.filter(({ name }) => sharedFlags.includes(name));
  return [...shared.map(({ name, value }) => `--${name}=${value}`), ...(network ? [`--network=${network}`] : [])];
}

/** Works on bytes, read as Latin-1, so that a command can still write an archive. */
async function forwardRedacted(from: Readable, to: NodeJS.WriteStream, redact: Redactor): Promise<void> {
  const filter = redactChunks(forBytes(redact));
  async function* redacted(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) yield Buffer.from(filter.push(chunk.toString("latin1")), "latin1");
    yield Buffer.from(filter.flush(), "latin1");
  }
  // A reader that leaves early, such as `head`, is no failure.
  await pipeline(from, redacted, to, { end: false }).catch(() => {});
}
