import { expect, test } from "vitest";
import { finishedPart, stepsFor } from "../../src/cache/layers/finished-steps.ts";
import { parseDockerfile } from "../../src/dockerfile/dockerfile.ts";
import { stepNamed } from "../log/steps.ts";

const stepsOf = (statuses) => Object.entries(statuses).map(([name, status]) => stepNamed(name, status));

/** What is added to the Dockerfile. */
function added(text, statuses) {
  const steps = stepsOf(statuses);
  const dockerfile = finishedPart(parseDockerfile({ text, target: null, buildArgs: {} }), steps);
  return dockerfile?.slice(dockerfile.search(/^FROM .* AS buildmedic-/m)).trim() ?? null;
}

test("nothing is built when only the base image arrived", () => {
  expect(added("FROM a\nRUN one\n", { "[1/2] FROM a": "done", "[2/2] RUN one": "failed" })).toBeNull();
});

test("a linked copy that finished early does not vouch for the steps before it", () => {
  const statuses = { "[2/4] RUN one": "cached", "[3/4] RUN two": "failed", "[4/4] COPY --link x /": "done" };
  expect(added("\ufeffFROM a\r\nRUN one\r\nRUN two\r\nCOPY --link x /\r\n", statuses)).toBe(
    "FROM a AS buildmedic-0\nRUN one",
  );
});

test("a stage named after its image is still built on the image", () => {
  const text = "FROM --platform=$BUILDPLATFORM node AS node\nRUN one\nRUN two\n";
  expect(added(text, { "[node 2/3] RUN one": "done", "[node 3/3] RUN two": "failed" })).toBe(
    "FROM --platform=$BUILDPLATFORM node:latest AS buildmedic-0\nRUN one",
  );
});

test("a stage that a finished step copied from is not asked for again", () => {
  const text = "FROM a AS tools\nRUN one\nFROM a AS app\nCOPY --from=tools / /\nRUN two\n";
  const statuses = {
    "[tools 2/2] RUN one": "cached",
    "[app 2/3] COPY --from=tools / /": "cached",
    "[app 3/3] RUN two": "failed",
  };
  expect(added(text, statuses)).toBe("FROM a AS buildmedic-1\nCOPY --from=tools / /");
});

test("a step belongs to the platform that it builds for, or to all", () => {
  const labels = ["linux/arm64 a", "linux/amd64->arm64 a", "linux/amd64 a", "linux/arm/v7 a", "linux/amd64->arm/v7 a"];
  const steps = labels.map((label) => stepNamed(`[${label} 2/2] RUN one`));
  const labelsFor = (platform) => stepsFor(steps, platform, ["linux/arm64", "linux/arm/v7"]).map(({ label }) => label);
  expect(labelsFor("linux/arm64")).toEqual(labels.slice(0, 3));
  expect(labelsFor("linux/arm/v7")).toEqual(labels.slice(2));
});
