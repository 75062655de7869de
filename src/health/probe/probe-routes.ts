// Reads the routes that a RUN gets. It sends no packet, and fails on purpose so that it leaves nothing in the cache.
import type { Session } from "../../core/session.ts";
import { diagnose } from "../../diagnose/diagnose.ts";
import { addressOf } from "../../docker/network/routes.ts";
import type { Position, Stage } from "../../dockerfile/dockerfile.ts";
import { flagsNamed } from "../../dockerfile/instruction.ts";
import { cutAt } from "../../dockerfile/rewrite.ts";
import type { BuildRequest } from "../../request/request.ts";
import { runSideBuild } from "../../side/side-build.ts";

export interface Routes {
  /** To anywhere but its own loopback, over IPv4 or IPv6. */
  hasAny: boolean;
  /** Of the default IPv4 route. */
  gateway: string | null;
}

/** Only a shell's own commands, since the image may have no others. */
const SCRIPT = [
  "n=0 g=none",
  "[ -r /proc/net/route ] || exit 1",
  'while read -r i d v _; do case "$i" in Iface|lo) ;; *) n=1; [ "$d" != 00000000 ] || g=$v;; esac; done </proc/net/route',
  '[ ! -r /proc/net/ipv6_route ] || while read -r l; do case "$l" in *" lo") ;; *) n=1;; esac; done </proc/net/ipv6_route',
  'echo "routes $n $g"',
  "exit 1",
].join("; ");

/** For the RUN at `failed`, with its network mode. Null when the probe could not run, as in an image without a shell. */
export async function probeRoutes(
  session: Session,
  follows: BuildRequest,
  failed: Position,
  platform: string | null,
): Promise<Routes | null> {
  const modes = failed.next ? flagsNamed(failed.next, "network").map((mode) => `--network=${mode} `) : [];
  const { text, target } = cutAt(beforeOwnSteps(failed), [
    `RUN ${modes.join("")}${JSON.stringify(["/bin/sh", "-c", SCRIPT])}`,
  ]);
  const platforms = platform ? [platform] : undefined;
  const { exitCode, transcript } = await runSideBuild(session, { follows, dockerfile: text, target, platforms });
  const { command, step } = diagnose(transcript, exitCode ?? 1);
  // Another step may have failed first, and could print anything.
  if (!command?.includes("/proc/net/ipv6_route")) return null;
  const answer = step?.keptOutput.map(({ text }) => /^routes ([01]) (none|[\dA-F]{8})$/.exec(text)).find(Boolean);
  if (!answer) return null;
  const [, any, gateway = "none"] = answer;
  return { hasAny: any === "1", gateway: gateway === "none" ? null : addressOf(gateway) };
}

/** On the bare base image, no step of the build has had a say in what the shell prints. `scratch` has no shell. */
function beforeOwnSteps(failed: Position): Position {
  const rootOf = (stage: Stage): Stage => (stage.parent ? rootOf(stage.parent) : stage);
  const stage = rootOf(failed.stage);
  return stage.base === "scratch" ? failed : { ...failed, stage, next: stage.instructions[0] ?? null };
}
