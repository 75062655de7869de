import { expect, test } from "vitest";
import { resultOf } from "../../src/health/probe/probe-by-building.ts";
import { record } from "../diagnose/logs.ts";

const SNAPSHOT = "/var/lib/buildkit/runc-overlayfs/snapshots/snapshots/4/fs";

test.each([
  ["runc run failed: unable to start container process: sethostname: invalid argument", "exit code: 1", "mounts"],
  ["sethostname: Invalid argument", "exit code: 1", "mounts"],
  ["", `failed to stat parent: stat ${SNAPSHOT}: no such file or directory`, "fails"],
])("a probe whose step prints %j and ends with %j: the image %s", (output, ending, status) => {
  const error = `process "/buildmedic-no-such-program" did not complete successfully: ${ending}`;
  const step = `#5 [2/2] RUN ["/buildmedic-no-such-program"]\n#5 0.1 ${output}\n#5 ERROR: ${error}`;
  const transcript = record({ stderr: `${step}\nERROR: failed to solve: ${error}\n` });
  expect(resultOf({ transcript, exitCode: 1 }).status).toBe(status);
});
