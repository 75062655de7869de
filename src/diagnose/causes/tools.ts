import type { Tool } from "./tool.ts";
import { buildTools } from "./tools/build-tools.ts";
import { commands } from "./tools/commands.ts";
import { compilers } from "./tools/compilers.ts";
import { languagePackages } from "./tools/language-packages.ts";
import { runtimes } from "./tools/runtimes.ts";
import { systemPackages } from "./tools/system-packages.ts";
import { testRunners } from "./tools/test-runners.ts";

/** A line belongs to the first tool that knows it. */
export const tools: readonly Tool[] = [
  ...testRunners,
  ...compilers,
  ...systemPackages,
  ...languagePackages,
  ...buildTools,
  ...runtimes,
  ...commands,
];
