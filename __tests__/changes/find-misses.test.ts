import { expect, test } from "vitest";
import { findMisses } from "../../src/changes/find-misses.ts";
import { stepNamed } from "../log/steps.ts";

const missed = (...steps) => findMisses([steps]).map(({ step, steps: count, seconds }) => [step.name, count, seconds]);

test("each stage names its first step that ran, in the Dockerfile's order, and the time from there", () => {
  expect(
    missed(
      stepNamed("[internal] load build context", "done", 9),
      stepNamed("[build 1/5] FROM node", "done", 20),
      stepNamed("[build 2/5] RUN npm ci", "cached"),
      stepNamed("[build 5/5] COPY --link a b", "done", 1),
      stepNamed("[build 3/5] COPY . .", "done", 0.5),
      stepNamed("[build 4/5] RUN npm run build", "done", 30),
      stepNamed("[tools 2/2] RUN make", "cached"),
      stepNamed("[test 2/2] RUN npm test", "failed", 40),
      stepNamed("exporting to image", "done", 5),
    ),
  ).toEqual([
    ["[test 2/2] RUN npm test", 1, 40],
    ["[build 3/5] COPY . .", 3, 31.5],
  ]);
});

test("a cached step is no miss when its layers had to be downloaded", () => {
  const downloaded = (name, progress) => ({ ...stepNamed(name, "done", 12), progress });
  expect(
    missed(
      downloaded("[2/4] RUN npm ci", "extracting sha256:ab 3.0s done"),
      downloaded("[3/4] COPY a b", "sha256:ab 3.00MB / 3.00MB 0.1s done"),
      { ...stepNamed("[4/4] RUN make", "done", 2), progress: "sha256:ab" },
    ),
  ).toEqual([["[4/4] RUN make", 1, 2]]);
});

test("targets and platforms with the same stage are apart", () => {
  const labels = ["api build", "web build", "web linux/arm64 build"];
  const steps = labels.map((label, index) => stepNamed(`[${label} 2/2] RUN make`, "done", 3 - index));
  expect(missed(...steps)).toEqual(steps.map(({ name, seconds }) => [name, 1, seconds]));
});

test("the legacy builder's stages begin at each FROM", () => {
  const titles = ["FROM a", "RUN one", "RUN two", "FROM b", "COPY --from=0 x y"];
  const steps = titles.map((title, index) => stepNamed(`Step ${index + 1}/5 : ${title}`, "done", 1));
  expect(missed(...steps)).toEqual([
    ["Step 2/5 : RUN one", 2, 2],
    ["Step 5/5 : COPY --from=0 x y", 1, 1],
  ]);
});
