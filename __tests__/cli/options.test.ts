import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseArguments } from "../../src/cli/docker-arguments.ts";
import { settingNames } from "../../src/pipeline/settings.ts";

const { inputs } = parse(readFileSync(new URL("../../action.yml", import.meta.url), "utf8"));
const parseBuild = (...args) => parseArguments(args, { valued: [...settingNames, "test", "report"], switches: [] });

function refusalOf(name) {
  try {
    parseBuild(`--${name}=true`);
    return null;
  } catch ({ failure }) {
    return `${failure.message}; ${failure.hint}`;
  }
}

test("every input of the action is an option, or is refused with what to use instead", () => {
  const alsoDockerFlags = `file load push target builder no-cache pull cache-from cache-to provenance sbom ssh allow
    network cgroup-parent shm-size ulimit call`.split(/\s+/);
  for (const name of Object.keys(inputs)) {
    if ([...alsoDockerFlags, ...settingNames, "test", "debug-files"].includes(name))
      expect(refusalOf(name), name).toBeNull();
    else expect(refusalOf(name), name).toMatch(/only in the action.*; \w|did you mean --/);
  }
});

test.each([
  ["max-attempt", "max-attempts"],
  ["retry_delay", "retry-delay"],
  ["Prune", "prune"],
  ["platfrom", "platform"],
  ["tags", "tag"],
])("--%s is taken for --%s", (typed, meant) => {
  expect(refusalOf(typed)).toContain(`did you mean --${meant}?`);
});

test.each(["invoke", "detach", "root", "server-config", "stream", "future"])(
  "--%s passes through to Docker",
  (name) => {
    expect(parseBuild(`--${name}=x`).options).toMatchObject([{ name, value: "x" }]);
  },
);
