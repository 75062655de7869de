// Which of an image's platforms is tested.
import { Refusal } from "../core/failure.ts";
import { canonicalPlatform } from "../docker/platform.ts";

/** The daemon's own, or else a variant of it. Emulation is never used. Throws when none fits. */
export function platformToTest(built: readonly string[], daemons: string): string {
  const own = canonicalPlatform(daemons);
  const spelled = (platform: string) => {
    const name = canonicalPlatform(platform);
    // Docker completes `arm64` and `linux` from the machine's own platform.
    if (["local", own.split("/")[0]].includes(name)) return own;
    return name.includes("/") ? name : canonicalPlatform(`${own.split("/")[0]}/${name}`);
  };
  const fitting =
    built.find((platform) => spelled(platform) === own) ??
    built.toSorted().find((platform) => spelled(platform).startsWith(`${own}/`));
  if (fitting) return fitting;
  const message = `test cannot run: the image is for ${built.join(", ")}, and this machine runs ${own}`;
  throw new Refusal("config/unsupported", message, `add ${own} to the platforms, or use a runner that fits the image`);
}
