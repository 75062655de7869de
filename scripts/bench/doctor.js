import { startLab } from "../../__tests__/lab/lab.js";
import { check, milliseconds, seconds, table, withLab } from "./measure.js";

const IMAGES = 200;
const IMAGES_PER_BAKE = 25;

/** Each has a layer of its own on the lab's base, so that no image vouches for another. */
async function buildImages(lab) {
  for (let first = 1; first < IMAGES; first += IMAGES_PER_BAKE) {
    const numbers = Array.from({ length: Math.min(IMAGES_PER_BAKE, IMAGES - first) }, (_, index) => first + index);
    const targets = numbers.map((n) => [`app${n}`, { args: { N: `${n}` }, tags: [`${lab.registry}/app:${n}`] }]);
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nARG N\nCOPY Dockerfile /file-$N\n`,
      "docker-bake.json": JSON.stringify({ target: Object.fromEntries(targets) }),
    });
    const result = await lab.run(["docker", "buildx", "bake", "--load", ...targets.map(([name]) => name)], { cwd });
    check(result.code === 0, result);
  }
}

export async function doctor() {
  const row = table(`buildmedic doctor on ${IMAGES} images`, ["Set-up", "`doctor`", "`doctor --deep`"]);
  for (const engine of ["28", "28-containerd"]) {
    await withLab(startLab(engine), async (lab) => {
      await buildImages(lab);
      const timed = (...args) =>
        milliseconds(async () => {
          const result = await lab.cli(["doctor", ...args]);
          check(args.length === 0 || result.stdout.includes("match their checksums"), result);
          check(result.code === 0 && result.stdout.includes(`${IMAGES} images: all mount`), result);
        });
      row(engine, seconds(await timed()), seconds(await timed("--deep")));
    });
  }
}
