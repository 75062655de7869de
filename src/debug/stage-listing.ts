// What a stage has near a path that a COPY did not find in it.
import { posix } from "node:path";
import type { Session } from "../core/session.ts";
import { plainLine } from "../core/wording.ts";
import type { Position } from "../dockerfile/dockerfile.ts";
import { cutAt } from "../dockerfile/rewrite.ts";
import type { BuildRequest } from "../request/request.ts";
import { runSideBuild } from "../side/side-build.ts";
import { newDebugId } from "./images/label.ts";

const NAMES_SHOWN = 12;

/** It needs nothing but the shell. It fails in the end, so that the builder keeps nothing of it. */
const LIST_NEAREST_FOLDER = `folder=$2
while [ -n "$folder" ] && [ ! -d "$folder" ]; do folder=\${folder%/*}; done
count=0 names=
for path in "$folder"/* "$folder"/.[!.]*; do
  [ -e "$path" ] || [ -L "$path" ] || continue
  count=$((count + 1))
  [ $count -le ${NAMES_SHOWN} ] || continue
  names="$names, \${path##*/}"
  [ ! -d "$path" ] || names=$names/
done
[ $count -le ${NAMES_SHOWN} ] || names="$names and $((count - ${NAMES_SHOWN})) more"
[ $count -gt 0 ] || names=nothing
printf '%s %s has %s\\n' "$1" "\${folder:-/}" "\${names#, }"
exit 1`;

/** Such as `/app has dist/, package.json`. Null for a stage that has no shell, or that cannot run on the builder. */
export async function listStage(session: Session, request: BuildRequest, end: Position, source: string) {
  const id = newDebugId();
  const argv = ["/bin/sh", "-c", LIST_NEAREST_FOLDER, "--", id, posix.resolve("/", source)];
  const { text, target } = cutAt(end, ["USER 0:0", `RUN ${JSON.stringify(argv)}`]);
  const { transcript } = await runSideBuild(session, { follows: request, dockerfile: text, target });
  const mark = session.redact(`${id} `);
  const line = transcript.steps.flatMap(({ output }) => output).find((each) => each.startsWith(mark));
  return line ? plainLine(line.slice(mark.length)) : null;
}
