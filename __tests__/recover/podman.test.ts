import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeBare } from "../lab/vitest.js";

describeBare("podman-docker without a socket", (lab) => {
  test("a full disk prunes nothing, since Podman's prune removes images", async () => {
    const script = `#!/bin/sh
echo "$*" >> ${lab.dir}/calls
case "$*" in
  --version) echo "podman version 5.4.2" ;;
  "buildx version") echo "buildah 1.39.3" ;;
  *prune*|*inspect*) ;;
  *build\\ *) echo "Error: writing blob: write /var/lib/containers/storage/overlay/0a1b/diff/big: no space left on device" >&2
    echo "Error processing tar file(exit status 1): write /big: no space left on device" >&2; exit 125 ;;
  *) echo "Error: unrecognized command" >&2; exit 125 ;;
esac
`;
    writeFileSync(`${lab.dir}/bin/docker`, script, { mode: 0o755 });
    const { outputs } = await lab.action({ context: "." }, { cwd: lab.project({ Dockerfile: "FROM scratch\n" }) });
    expect(outputs).toMatchObject({ "failure-reason": "disk-full", attempts: "1" });
    expect(readFileSync(`${lab.dir}/calls`, "utf8")).not.toContain("prune");
  });
});
