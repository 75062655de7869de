import { expect, test } from "vitest";
import { diagnose } from "../../src/diagnose/diagnose.ts";
import { imitationShownBy } from "../../src/docker/podman/imitation.ts";
import { createRecorder } from "../../src/log/recorder.ts";

function diagnoseLines(...lines: (readonly ["stdout" | "stderr", string])[]) {
  const recorder = createRecorder();
  for (const [stream, line] of lines) recorder.write(stream, `${line}\n`);
  return diagnose(recorder.finish(), 125);
}

const start = [
  ["stdout", "STEP 1/3: FROM base"],
  ["stdout", "STEP 2/3: RUN make"],
] as const;

test("what a RUN prints on standard error is its output, even if it looks like BuildKit's", () => {
  const { failure, output } = diagnoseLines(
    ...start,
    ["stderr", "#1 [internal] load build definition from Dockerfile"],
    ["stderr", "curl: (6) Could not resolve host: example.test"],
    ["stderr", 'Error: building at STEP "RUN make": while running runtime: exit status 6'],
  );
  expect(failure).toMatchObject({ reason: "network", runExitCode: 6, step: "STEP 2/3: RUN make" });
  expect(output.at(-1)).toBe("curl: (6) Could not resolve host: example.test");
});

test("the errors of a RUN that passed are not Podman's", () => {
  const { failure } = diagnoseLines(
    ...start,
    ["stderr", "Error: write /var/lib/containers/storage/overlay/0a/diff/x: no space left on device"],
    ["stdout", "--> 0a1b2c3d4e5f"],
    ["stdout", "STEP 3/3: FROM localhost:5000/none:1"],
    ["stderr", "Error: creating build container: reading manifest 1 in localhost:5000/none: manifest unknown"],
  );
  expect(failure).toMatchObject({ kind: "registry", reason: "not-found" });
});

test.each([
  ["buildah 1.43.1", "Podman"],
  ["Emulate Docker CLI using podman.\nError: unrecognized command `podman buildx version`", "Podman"],
  ["github.com/docker/buildx v0.29.1 a32761a", undefined],
  ["docker: 'buildx' is not a docker command.", undefined],
])("buildx version answers %j", (answer, name) => {
  expect(imitationShownBy(answer)?.name).toBe(name);
});
