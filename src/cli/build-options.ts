import { settingNames } from "../pipeline/settings.ts";
import type { OptionNames } from "./arguments.ts";

/** The options that `buildmedic build` adds to Docker's, by whether they take a value among these arguments. */
export function buildOptionsIn(args: readonly string[], moreSwitches: readonly string[] = []): OptionNames {
  const names = [...settingNames, "test", "report", "debug-files", ...moreSwitches];
  // `--verify-load false` reads as naturally as `--verify-load=false`, and a folder is rarely called `false`.
  const takesWord = (name: string) => /^(true|false)$/i.test(args[args.indexOf(`--${name}`) + 1] ?? "");
  const switches = ["verify-load", "verify-push", "explain-changes", ...moreSwitches].filter(
    (name) => !takesWord(name),
  );
  return { valued: names.filter((name) => !switches.includes(name)), switches: [...switches, "github"] };
}

/** Those of `buildmedic bake` and `buildmedic compose`. */
export function bakeOptionsIn(args: readonly string[]): OptionNames {
  return buildOptionsIn(args, ["keep-going", "all-or-nothing"]);
}
