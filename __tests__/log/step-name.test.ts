import { expect, test } from "vitest";
import { createRecorder } from "../../src/log/recorder.ts";
import { parseStepName } from "../../src/log/step-name.ts";

test.each([
  ["[2/5] RUN make", { stage: null, platform: null, index: 2, total: 5, phase: "run", legacy: false }],
  ["[stage-1  2/15] COPY a /", { label: "stage-1", stage: "stage-1", index: 2, total: 15, phase: "copy" }],
  ["[linux/386 2/5] RUN make", { stage: null, platform: "linux/386", targetPlatform: null, index: 2 }],
  ["[linux/amd64->arm64 build 2/5] RUN x", { stage: "build", platform: "linux/amd64", targetPlatform: "linux/arm64" }],
  ["[linux/amd64->arm/v7 2/5] RUN x", { targetPlatform: "linux/arm/v7" }],
  ["[linux/amd64->darwin/arm64 2/5] RUN x", { targetPlatform: "darwin/arm64" }],
  [
    "[2/5] RUN --mount=type=ssh --network=none make --jobs=2",
    { instruction: { flags: ["--mount=type=ssh", "--network=none"], args: "make --jobs=2" } },
  ],
  ["[2/5] RUN echo [other 3/4] COPY a", { stage: null, index: 2, phase: "run" }],
  ["[2/5] ONBUILD RUN make", { phase: "run", instruction: { text: "RUN make", onbuild: true, link: false } }],
  ["[2/5] LINK COPY --link a /", { instruction: { keyword: "COPY", onbuild: false, link: true } }],
  ["[build 1/5] FROM a:1@sha256:ab", { phase: "pull", image: "a:1@sha256:ab", operation: null }],
  ["FROM a:1", { phase: "pull", image: "a:1", operation: "pull-image", instruction: null }],
  ["[linux/arm64 internal] load metadata for a:1", { platform: "linux/arm64", stage: null, image: "a:1", index: null }],
  ["[context org/base] load .dockerignore", { platform: null, operation: "load-context", phase: null }],
  ["pushing a:1 with docker", { phase: "push", operation: "push-image", image: "a:1" }],
  ["exporting cache to registry", { phase: "cache-export", operation: null }],
  ["Step 2/5 : run make", { legacy: true, index: 2, total: 5, title: "run make", instruction: { keyword: "RUN" } }],
  ["Step 1 : FROM a AS b", { legacy: true, index: 1, total: null, image: "a" }],
  ["Step 2/5 : ONBUILD RUN make", { instruction: { keyword: "ONBUILD", onbuild: false } }],
  ["", { phase: null, instruction: null, operation: null }],
])("%j", (name, expected) => expect(parseStepName(name)).toMatchObject({ name, ...expected }));

test.each([
  ["[app 2/4] RUN make", ["app", "web"], { target: "app", stage: null }],
  ["[app 2/4] RUN make", ["app"], { target: null, stage: "app" }],
  ["[app 2/4] RUN make", undefined, { target: null, stage: "app" }],
  ["[web linux/arm64 app 2/4] RUN make", ["app", "web"], { target: "web", platform: "linux/arm64", stage: "app" }],
  ["[app internal] load build context", ["app", "web"], { target: "app", operation: "load-context" }],
  ["[app] exporting to image", ["app", "web"], { target: "app", operation: "export-image" }],
  ["importing to docker", ["app", "web"], { target: null, operation: "import-image" }],
])("%j in a job with the targets %j", (name, targets, expected) => {
  const recorder = createRecorder({ targets });
  recorder.write("stderr", `#7 ${name}\n#7 0.1 hello\n#7 DONE 1.5s\n`);
  expect(recorder.finish().steps).toMatchObject([
    { id: "7", status: "done", seconds: 1.5, output: ["hello"], ...expected },
  ]);
});
