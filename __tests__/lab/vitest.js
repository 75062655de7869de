import { afterAll, afterEach, beforeAll, beforeEach, describe, test } from "vitest";
import { composeProgram, installLab, tool, whyNoLab } from "./install.js";
import { startBareLab, startLab } from "./lab.js";
import { PODMAN_SET_UPS } from "./podman.js";

// `npm run test:unit` leaves out whatever asks for an engine here.
const unitOnly = process.env.BUILDMEDIC_TEST_UNIT === "true";
const obstacle = whyNoLab();

/** Its arguments in `npm test -- --mode full`, and else none. For set-ups that repeat what another one already shows. */
export const inFullRun = (...setUps) => (process.env.BUILDMEDIC_TEST_FULL === "true" ? setUps : []);

function whySkipped({ act, compose, engine }, program = act && "act") {
  // While tests are collected, where no time limit runs.
  if (!obstacle) installLab();
  if (!obstacle && compose && !composeProgram(compose)) return "Compose comes from micromamba, which is not installed";
  if (!obstacle && engine in PODMAN_SET_UPS && !tool("node"))
    return "Podman comes from micromamba, which is not installed";
  return (
    obstacle ?? (program && !tool(program) ? `${program} comes from micromamba, which is not installed` : undefined)
  );
}

function skipLoudly(name, reason) {
  test(name, (context) => {
    if (process.env.CI === "true") throw new Error(`CI may not skip engine tests, but ${reason}.`);
    process.stderr.write(`SKIPPED ${name}: ${reason}\n`);
    context.skip(reason);
  });
}

function describeWith(title, start, define, { fresh } = {}) {
  const [before, after] = fresh ? [beforeEach, afterEach] : [beforeAll, afterAll];
  describe(title, () => {
    const lab = {};
    before(async () => {
      Object.assign(lab, await start());
    });
    after(() => lab.stop?.());
    afterEach(() => {
      for (const proxy of lab.proxies ?? []) proxy.heal();
    });
    define(lab);
  });
}

/** `describeLab(engine, [options], (lab) => ...)`: one engine for a block, or with `fresh` one for each test. */
export function describeLab(engine, ...rest) {
  if (unitOnly) return;
  const define = rest.pop();
  const [options = {}] = rest;
  const reason = whySkipped({ ...options, engine });
  if (reason) skipLoudly(`on ${engine}`, reason);
  else describeWith(`on ${engine}`, () => startLab(engine, options), define, options);
}

/** `labTest(name, engine, [options], async (lab) => ...)`: a test with an engine of its own. */
export function labTest(name, engine, ...rest) {
  if (unitOnly) return;
  const body = rest.pop();
  const [options = {}] = rest;
  const title = `${name} (${engine})`;
  const reason = whySkipped({ ...options, engine });
  if (reason) return skipLoudly(title, reason);
  test(title, { timeout: options.timeout }, async ({ onTestFinished }) => {
    const lab = await startLab(engine, options);
    onTestFinished(() => lab.stop());
    await body(lab);
  });
}

/** A test that needs no engine, but a program that the lab installs. `body` gets its path. */
export function toolTest(name, program, body) {
  if (unitOnly) return;
  const reason = whySkipped({}, program);
  if (reason) skipLoudly(name, reason);
  else test(name, () => body(tool(program)));
}

/** A block on a machine without Docker. */
export function describeBare(title, define) {
  if (process.platform === "win32") test.skip(`${title}: a bare lab needs POSIX scripts and signals`);
  else describeWith(title, startBareLab, define);
}
