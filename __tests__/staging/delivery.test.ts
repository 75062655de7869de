import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { proxySocket } from "../lab/faults.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { story } from "../recover/scene.js";
import { pushScene } from "../verify/push-scene.js";
import { linesOf, NOTE_IMAGE, OTHER, OWN, pushedLayers, stored, temporaryNames } from "./scene.js";

// The daemon's own builder keeps the image in its store, in three ways. Any other builder writes a layout, which
// the two stores load differently.
for (const engine of ["28", "28+builder", ...inFullRun("28-containerd", "20-legacy", "28-containerd+builder")]) {
  const hasBuilder = engine.endsWith("+builder");
  const keepsIndex = hasBuilder || engine.includes("containerd");

  describeLab(engine, (lab) => {
    skipExtras(lab);
    const scene = pushScene(lab);
    const images = async () =>
      (await lab.docker("images", "--all", "--quiet", "--no-trunc")).split("\n").sort().join("\n");

    test("the tested image is pushed and loaded, though a push fails and the test changes all that a build reads", async () => {
      const { proxy, cwd, path, tags, put, start, expectVerified } = scene();
      const base = `${lab.registry}/base-${path}:1`;
      await lab.sh(`docker tag ${lab.image} ${base} && docker push ${base}`);
      writeFileSync(join(cwd, "Dockerfile"), `FROM ${base}\nCOPY . /app\nRUN head -c 9 /dev/urandom > /random\n`);
      const commands = [
        NOTE_IMAGE,
        'docker rmi "$IMAGE"',
        `tar -c Dockerfile | docker import - ${base}`,
        `docker push ${base}`,
        engine === "20-legacy" ? "docker image prune --force" : "docker buildx prune --all --force",
      ];
      proxy.fail(429, { on: put("latest") });
      const inputs = { "no-cache": true, network: "none", load: true, "retry-delay": 0.05, test: commands.join("\n") };
      const extras = { "verify-contents": "auto", "explain-changes": true };
      const running = start(tags, { ...inputs, ...extras, ...(keepsIndex && { provenance: "mode=max" }) });
      await running.waitFor(/::warning::attempt|::error/);
      proxy.heal();
      const result = await running.done;

      expectVerified(result, tags, { "load-verified": "true", "recovered-from": "registry/rate-limited" });
      const [tested, ...again] = linesOf(cwd, "tested");
      expect([pushedLayers(proxy, result.outputs.digest), again]).toEqual([tested, []]);
      for (const tag of tags) expect(await lab.docker("inspect", "--format={{json .RootFS.Layers}}", tag)).toBe(tested);
      expect(stored(proxy, result.outputs.digest).manifests?.length).toBe(keepsIndex ? 2 : undefined);
      expect(result.outputs.metadata).not.toContain('"image.name": "localhost/buildmedic');
      expect(await temporaryNames(lab)).toEqual([]);
    });

    test("a failed test sends nothing, moves no tag and removes no image that was there", async () => {
      const { proxy, cwd, path, tags, push } = scene();
      const build = engine === "20-legacy" ? ["build"] : ["buildx", "build", "--load", "--provenance=false"];
      await lab.docker(...build, cwd);
      await lab.docker("tag", lab.image, tags[0]);
      const before = await images();
      const inputs = { load: true, provenance: false, test: "echo 'Error: no config' >&2\nexit 7" };
      const result = await push(tags, inputs);

      expect(result.outputs, story(result)).toMatchObject({
        "failure-kind": "test",
        "failure-reason": "exit",
        "failure-owner": "app",
        "failure-cause": "Error: no config",
        "run-exit-code": "",
        attempts: "1",
        digest: "",
      });
      expect(result.code).toBe(7);
      expect(proxy.requests.filter(({ line }) => line.includes(path) && !/^(HEAD|GET)/.test(line))).toEqual([]);
      expect((await images()).split("\n")).toEqual(expect.arrayContaining(before.split("\n")));
      expect(await lab.docker("images", "--quiet", tags[0])).toBe(await lab.docker("images", "--quiet", lab.image));
      expect([await lab.docker("images", "--quiet", tags[1]), await temporaryNames(lab)]).toEqual(["", []]);
    });

    if (!hasBuilder)
      test.each([[3, "2"], ...inFullRun([1, "1"])])(
        "another job that takes the tag before %i pushes does not keep it in the registry",
        async (times, attempts) => {
          const { proxy, cwd, tags, push, expectVerified } = scene();
          const socket = await proxySocket(lab);
          socket.before(/^POST \/images\/.*\/push\?.*tag=latest/, () => lab.docker("tag", lab.image, tags[1]), {
            times,
          });
          const result = await push(tags, { test: NOTE_IMAGE });
          expectVerified(result, tags, { attempts });
          expect(pushedLayers(proxy, result.outputs.digest)).toBe(linesOf(cwd, "tested")[0]);
          expect(result.warnings[0].message).toContain("the registry got an untested image");
        },
      );

    if (!keepsIndex) return;

    test("of several platforms the runner's own is tested, and all are pushed with the login, compression and default provenance", async () => {
      const { proxy, cwd, tags, push, expectVerified } = scene();
      const before = await images();
      const commands = `${NOTE_IMAGE}\ndocker inspect --format '{{.Os}}/{{.Architecture}}' "$IMAGE" >> tested`;
      await lab.sh(`echo password | docker login --username=user --password-stdin ${proxy.host}`);
      proxy.fail(401, { unless: ({ headers }) => headers.authorization === `Basic ${btoa("user:password")}` });
      // More than a socket buffers, so that a refusal would come in the middle of its upload.
      writeFileSync(join(cwd, "large"), randomBytes(20_000_000));
      writeFileSync(join(cwd, "Dockerfile"), "\nCOPY large /\n", { flag: "a" });
      const inputs = { platforms: `${OTHER},${OWN}`, outputs: "type=image,compression=zstd", test: commands };
      const result = await push(tags, inputs);
      expectVerified(result, tags);
      expect(linesOf(cwd, "tested")).toEqual([pushedLayers(proxy, result.outputs.digest), OWN]);
      expect(result.log).toContain(`Testing the image on ${OWN}, this machine's platform, and on no other`);
      const { manifests } = stored(proxy, result.outputs.digest);
      expect(stored(proxy, manifests[0].digest).layers[0].mediaType).toMatch(/zstd$/);
      const platforms = manifests.map(({ platform }) => platform.architecture);
      expect(platforms.sort()).toEqual([OWN.slice(6), "s390x", "unknown", "unknown"]);
      if (hasBuilder) expect(await images()).toBe(before);
    });

    if (!hasBuilder) return;

    test.each([
      ["", ""],
      [
        ", though the daemon forgets that load",
        "docker buildx build --builder=default $(seq -f '-t noise:%g' 260) noise",
      ],
    ])("an image that another job loads without a name during the test stays%s", async (_, noise) => {
      const { cwd, tags, push, expectVerified } = scene();
      const commands = [
        "docker buildx build --load --provenance=false --output type=docker,oci-mediatypes=true --iidfile theirs .",
        "mkdir noise; printf 'FROM scratch\\nLABEL is=noise' > noise/Dockerfile",
        noise,
      ].join("\n");
      expectVerified(await push(tags, { provenance: false, test: commands }), tags);
      expect(await images()).toContain(linesOf(cwd, "theirs")[0]);
      expect(await temporaryNames(lab)).toEqual([]);
    });

    if (engine !== "28+builder") return;

    test("a builder with default-load loads the tested image of a build that names no output", async () => {
      const { cwd } = scene();
      const node = `docker-container://buildx_buildkit_${lab.builder}0`;
      await lab.docker("buildx", "create", "--name=loading", "--driver=remote", "--driver-opt=default-load=true", node);
      const result = await lab.action({ context: ".", builder: "loading", tags: "app:default", test: "true" }, { cwd });
      expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "load-verified": "true" });
    });

    test("a temporary folder that is too small for the image is the platform's fault", async () => {
      const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY large /\n" });
      writeFileSync(join(cwd, "large"), randomBytes(2_000_000));
      const TMPDIR = lab.project({});
      await lab.sh(`mount -t tmpfs -o size=1m none ${TMPDIR}`);
      const { code, stderr } = await lab.cli(["build", "--test=true", "."], { cwd, env: { TMPDIR } });
      expect([code, stderr]).toEqual([125, expect.stringContaining("make room in the runner's temporary folder")]);
    });

    test("a push by digest makes no tag, and a file that is written beside it has the image's name", async () => {
      const { cwd, repository, served, push } = scene();
      const inputs = {
        push: false,
        outputs: `type=image,name=${repository},push-by-digest=true,push=true\ntype=docker,name=app:file,dest=app.tar`,
        provenance: false,
        test: "true",
      };
      const { outputs } = await push([], inputs);
      expect(outputs).toMatchObject({ "failure-kind": "none", "push-verified": "true" });
      expect([served(`${repository}@${outputs.digest}`), served(`${repository}:latest`)]).toEqual([
        outputs.digest,
        null,
      ]);
      expect(readFileSync(join(cwd, "app.tar"), "latin1")).toContain('"RepoTags":["app:file"]');
    });
  });
}
