import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { parseArguments } from "../../src/cli/docker-arguments.ts";
import { progressOf } from "../../src/cli/progress.ts";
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

test.each([
  ["-t", "-t needs a value"],
  ["-z .", "docker build has no option -z"],
  ["--max-attempt 2 .", "there is no option --max-attempt"],
  ["--debug-image=x .", "only in the action"],
])("%s is refused", (line, words) => {
  expect(() => parseBuild(...line.split(" "))).toThrow(words);
});

test.each(["invoke", "detach", "root", "server-config", "stream", "future"])(
  "--%s passes through to Docker",
  (name) => {
    expect(parseBuild(`--${name}=x`).options).toMatchObject([{ name, value: "x" }]);
  },
);

test.each([
  ["live", true, [], {}],
  ["plain", true, [], { BUILDKIT_PROGRESS: "plain" }],
  ["plain", true, [], { TERM: "dumb" }],
  ["plain", true, ["--progress=rawjson"], {}],
  ["live", true, ["--progress=tty"], { BUILDKIT_PROGRESS: "plain" }],
  ["quiet", true, ["--progress=quiet"], {}],
  ["quiet", true, [], { BUILDKIT_PROGRESS: "quiet" }],
  ["plain", false, ["--progress=tty"], {}],
  ["plain", false, [], { BUILDKIT_PROGRESS: "quiet" }],
  ["quiet", false, ["-q"], {}],
])("the progress is %s where a terminal is %s, with %j and %j", (expected, isTTY, args, env) => {
  for (const [name, value] of Object.entries({ TERM: "xterm", BUILDKIT_PROGRESS: "", ...env })) vi.stubEnv(name, value);
  const stderr = vi.spyOn(process, "stderr", "get").mockReturnValue({ isTTY });
  const progress = progressOf(parseBuild(...args), {});
  stderr.mockRestore();
  expect(progress).toBe(expected);
});
