import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { serveGit } from "../lab/git.js";
import { describeLab } from "../lab/vitest.js";

async function expectRefusal(lab, inputs, words, env) {
  const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
  const { code, outputs, errors } = await lab.action({ context: ".", tags: "app", ...inputs }, { cwd, env });
  expect(errors).toMatchObject([{ message: expect.stringMatching(words) }]);
  expect([code, outputs["failure-kind"], outputs["failure-reason"]]).toEqual([1, "config", "unsupported"]);
}

describeLab("26", (lab) => {
  skipExtras(lab);

  test.each([
    [{ call: "check" }, /"call" needs buildx 0\.15/],
    [{ "cache-to": "type=local,dest=cache" }, /"cache-to".*help: .*docker-container/],
    [{ platforms: "linux/amd64,linux/arm64" }, /"platforms"/],
    [{ provenance: false, sbom: true }, /"sbom"/],
    [{ outputs: "type=oci,dest=image.tar" }, /"outputs"/],
  ])("the docker driver names the input of %j", (inputs, words) => expectRefusal(lab, inputs, words));

  test("the docker driver pushes, without the default provenance", async () => {
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
    const tags = `${lab.registry}/app:1`;
    const { code, outputs } = await lab.action({ context: ".", tags, push: true, sbom: false }, { cwd });
    expect(code).toBe(0);
    expect(await lab.docker("pull", tags)).toContain(`Digest: ${outputs.digest}\n`);
  });
});

describeLab("20", (lab) => {
  skipExtras(lab);
  const legacy = { DOCKER_BUILDKIT: "0" };

  test("a secret of several lines reaches a RUN, and attestations that are off need no buildx", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN --mount=type=secret,id=a cp /run/secrets/a /a\n` });
    const inputs = { context: ".", tags: "app", secrets: '"a=one\ntwo"', provenance: false, sbom: false };
    expect((await lab.action(inputs, { cwd })).code).toBe(0);
    expect(await lab.docker("run", "--rm", "--network=none", "app", "cat", "/a")).toBe("one\ntwo");
  });

  test.each([
    [{ annotations: "a=b" }, /"annotations" needs buildx 0\.12.*install/, {}],
    [{ platforms: "linux/amd64,linux/arm64" }, /"platforms" with several platforms needs buildx/, {}],
    [{ secrets: "a=hunter2" }, /"secrets" needs BuildKit.*DOCKER_BUILDKIT/, legacy],
  ])("names the input of %j", (inputs, words, env) => expectRefusal(lab, inputs, words, env));

  test("the Git context is marked on builders that print no line", async () => {
    const failing = `FROM ${lab.image}\n\nRUN exit 5\n`;
    const { env } = await serveGit(lab, lab.project({ Dockerfile: failing, "api/Dockerfile": `\n${failing}` }));
    const inFolder = { context: "{{defaultContext}}:api" };
    expect((await lab.action({}, { env })).errors).toMatchObject([{ file: "Dockerfile", line: 3 }]);
    const onLegacy = await lab.action(inFolder, { env: { ...env, ...legacy } });
    expect(onLegacy.errors).toMatchObject([{ file: "api/Dockerfile", line: 4 }]);
    await expectRefusal(lab, inFolder, /Git context with a subfolder needs BuildKit 0\.9/, env);
  });
});
