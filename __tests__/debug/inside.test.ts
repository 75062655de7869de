import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { addRemoteBuilder } from "../lab/builder.js";
import { skipContentCheck } from "../lab/content-check.js";
import { until } from "../lab/program.js";
import { proxySocket } from "../lab/socket-proxy.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { debugIn, filesIn, leftovers } from "./debug-lab.ts";

const printedFolder = ({ stderr }) => /^debug-files: (.*)\n$/m.exec(stderr)?.[1] ?? stderr;

function copiesFiles(lab, hasMounts) {
  test("debug-files, debug-commands and debug-image share one rerun, as a user who is not root", async () => {
    const mounts = `--mount=type=cache,target=cache,uid=1234 --mount=type=tmpfs,target=/work/tmp \\
  --mount=from=work,source=/work,target=bound,rw --mount=type=secret,id=token,uid=1234,target=/work/out/token`;
    const Dockerfile = `FROM ${lab.image} AS work
RUN mkdir -p /work/out /work/cache /work/bound/in && chown -R 1234 /work
FROM work
USER 1234
WORKDIR /work
RUN ${hasMounts ? mounts : ""} cat /proc/sys/kernel/random/uuid > out/uuid; \\
  for at in cache tmp bound/out; do mkdir -p $at; echo $at > $at/r.xml; done; echo is $(cat out/token) > out/said; \\
  chmod 4755 out/said; ln out/said out/hard; ln -s /bin/busybox out/link; exit 3
`;
    const inputs = {
      context: ".",
      network: "none",
      secrets: hasMounts ? "token=hunter22" : "",
      "debug-files": "out\r\n**/*.xml\r\nnone/*",
      "debug-commands": "echo later > out/later",
      "debug-image": "app:debug",
    };
    const step = await lab.action(inputs, { cwd: lab.project({ Dockerfile }) });
    expect(dirname(step.outputs["debug-files"]), step.log).toBe(step.runnerTemp);
    const said = hasMounts ? "is ***\n" : "is\n";
    expect(filesIn(step.outputs["debug-files"])).toEqual({
      "out/uuid": `${await lab.docker("run", "--rm", "--network=none", "--pull=never", "app:debug", "cat", "out/uuid")}\n`,
      "out/said": said,
      "out/hard": said,
      "out/later": "later\n",
      "cache/r.xml": "cache\n",
      "tmp/r.xml": "tmp\n",
      "bound/out/r.xml": "bound/out\n",
    });
    expect(step.summary).toMatch(/copied 7 files.*found nothing for none.*symbolic links: out\/link/);
    expect(step.log.includes("left out secret mounts: out/token")).toBe(hasMounts);
    expect([step.code, step.errors.length, step.warnings]).toEqual([3, 1, []]);
    // Docker 20.10 leaves the empty mount point.
    expect(
      await lab.sh(
        "docker run --rm --network=none --pull=never app:debug find / -xdev -path '/.buildmedic*/*' || true",
      ),
    ).toBe("");
    await lab.cli(["debug", "--clean"]);
    expect(await leftovers(lab)).toEqual([]);
  });
}

function copiesFilesAlone(lab, prepare = async () => ({})) {
  test("--debug-files alone prints the folder, and leaves no image", async () => {
    const { flags = [], env } = await prepare();
    const Dockerfile = `FROM ${lab.image}\nRUN ["sh", "-c", "echo a > a.log; echo b > /bin/b.log; exit 4"]\n`;
    const args = ["build", "--network=none", "--debug-files", "a.log", "--debug-files=**/b.log", ...flags, "."];
    const result = await lab.cli(args, { cwd: lab.project({ Dockerfile }), env });
    expect(filesIn(printedFolder(result))).toEqual({ "a.log": "a\n", "bin/b.log": "b\n" });
    expect(result.code).toBe(4);
    expect(await leftovers(lab)).toEqual([]);
  });
}

function mountsInShell(lab) {
  test("the shell reaches a private registry with the step's secret and bind mounts", async () => {
    const registry = createHttpServer(({ headers, url }, response) => {
      response.writeHead(headers.authorization === "hunter22" ? 200 : 401).end(`got ${url}\n`);
    });
    const port = await lab.listen(registry);
    const Dockerfile = `FROM ${lab.image} AS stage
RUN mkdir /made && echo stage > /made/file && chown -R 1234 /made
FROM ${lab.image}
ARG PLACE=/home/app
USER 1234
WORKDIR /work
RUN --mount=type=secret,id=npmrc,target=$PLACE/.npmrc,uid=1234,gid=7,mode=0440 --mount=type=secret,id=npmrc \\
  --mount=type=bind,source=package.json,target=package.json --mount=target=/src \\
  --mount=from=stage,source=/made,target=/stage,rw --mount=from=${lab.image},source=/bin,target=/image \\
  --mount=type=cache,target=/cache --mount=type=secret,id=other false
`;
    const files = { Dockerfile, "package.json": "left-pad", npmrc: "hunter22", ".dockerignore": "npmrc" };
    const command = `wget -qO- --header "Authorization: $(cat $PLACE/.npmrc)" http://127.0.0.1:${port}/$(cat package.json)
stat -c '%a %u:%g' $PLACE/.npmrc /run/secrets/npmrc; ls /src /image/busybox; touch /stage/new; cat /stage/file
grep -c ' /src [^ ]* ro,' /proc/mounts`;
    const volumes = await lab.docker("volume", "ls", "-q");
    const flags = ["--secret=id=npmrc,src=npmrc", "--network=host"];
    const { stdout, stderr } = await debugIn(lab, files, command, ...flags);
    expect(stdout, stderr).toBe(
      "got /left-pad\n440 1234:7\n400 0:0\n/image/busybox\n\n/src:\nDockerfile\npackage.json\nstage\n1\n",
    );
    expect(stderr).toContain(
      "  mounts: secret npmrc as /home/app/.npmrc, secret npmrc as /run/secrets/npmrc, bind /work/",
    );
    expect(stderr).toContain("  absent mounts: cache /cache, secret other as /run/secrets/other\n");
    expect([await leftovers(lab), await lab.docker("volume", "ls", "-q")]).toEqual([[], volumes]);
  });
}

describeLab("20-legacy", (lab) => {
  skipContentCheck(lab);

  copiesFiles(lab, false);
  copiesFilesAlone(lab);
});

describeLab("20", (lab) => {
  skipContentCheck(lab);

  copiesFiles(lab, true);
  mountsInShell(lab);
});

// builders/no-daemon.test.ts copies files from a builder that keeps its own cache.
for (const engine of inFullRun("28+builder"))
  describeLab(engine, (lab) => {
    skipContentCheck(lab);
    mountsInShell(lab);
    // A remote builder, with no daemon to load into.
    copiesFilesAlone(lab, async () => {
      await addRemoteBuilder(lab, "far");
      return { flags: ["--builder=far"], env: { DOCKER_HOST: `unix://${lab.dir}/none.sock` } };
    });
  });

describeLab("28-containerd", (lab) => {
  skipContentCheck(lab);

  for (const define of inFullRun(copiesFiles)) define(lab, true);

  test("secrets are in no image, layer or inspect output, and go even when the CLI is killed", async () => {
    const Dockerfile = `FROM ${lab.image}
RUN --mount=type=secret,id=token,env=TOKEN --mount=type=secret,id=token,target=/token \\
  --mount=from=named,target=/named,rw --mount=source=missing,target=/missing true
`;
    const cwd = lab.project({ Dockerfile, "other/note": "mine" });
    const command = `echo changed >> /named/note; printf %s "$TOKEN" | cmp - /token && echo same $(cat /named/note); read _`;
    const flags = ["--at=2", "--secret=id=token,env=GIVEN", "--build-context=named=other", `--command=${command}`];
    const cli = lab.startCli(["debug", ...flags, "."], { cwd, env: { GIVEN: "it's swordfish9\n\n" }, input: null });
    await cli.waitFor("same minechanged");
    expect(cli.output.stderr).toMatch(
      /warning: the shell lacks bind \/missing: .*\n {2}absent mounts: bind \/missing\n/s,
    );
    expect(readFileSync(join(cwd, "other/note"), "utf8")).toBe("mine");

    const shell = (await lab.docker("ps", "--format={{.Names}}")).split("\n").find((name) => !name.endsWith("mounts"));
    const image = await lab.docker("commit", shell);
    expect(await lab.sh("docker inspect $(docker ps -aq) $(docker images -aq) $(docker volume ls -q)")).not.toContain(
      "swordfish9",
    );
    const stored = await lab.sh(`find ${lab.dataRoot} -xdev -type f -size -200k -exec grep -l swordfish9 {} + || true`);
    expect(stored).toBe("");
    expect(
      await lab.docker(
        "run",
        "--rm",
        "--pull=never",
        "--entrypoint=find",
        image,
        "/token",
        "/named",
        "-size",
        "+0",
        "-type",
        "f",
      ),
    ).toBe("");

    await cli.kill("SIGKILL");
    cli.child.stdin.end();
    await until(
      async () => (await lab.sh("docker ps -aq; docker volume ls -q")) === "",
      "the containers and volumes to go",
    );
    await lab.docker("rmi", image);
    await lab.cli(["debug", "--clean"]);
  });
});

describeLab("28", (lab) => {
  skipContentCheck(lab);

  test("trouble with debug-files costs a warning, and the verdict stands", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN touch /.buildmedic-out\nRUN touch a; exit 6\n` });
    const step = await lab.action({ context: ".", network: "none", "debug-files": "a" }, { cwd });
    expect(step.warnings).toMatchObject([{ message: expect.stringContaining("debug-files could not be copied") }]);
    expect([step.code, step.outputs["failure-kind"], step.outputs["debug-files"]]).toEqual([6, "run", ""]);
  });

  test("a copy that is a link is not mounted", async () => {
    const target = lab.project({ note: "on the daemon's machine" });
    const Dockerfile = `FROM ${lab.image}\nRUN rm /bin/sh\nCOPY sh /bin/\nRUN --mount=target=/src false\n`;
    const { stdout, stderr } = await debugIn(
      lab,
      { Dockerfile, sh: `#!/bin/busybox sh\nexec /bin/ash "$1" 'cp() { ln -s ${target} $3; }; '"$2" /bin/ash "$4"\n` },
      "cat /src/note",
      "--at=4",
    );
    expect(stderr).toMatch(/neither a file nor a folder.*absent mounts: bind \/src/s);
    expect(stdout).toBe("");
  });

  test("a mount that the daemon cannot make costs a warning, not the shell", async () => {
    const Dockerfile = `FROM ${lab.image}\nRUN --mount=source=Dockerfile,target=/bin true\n`;
    const { stdout, stderr } = await debugIn(lab, { Dockerfile }, "echo in", "--at=2");
    expect(stdout, stderr).toBe("in\n");
    expect(stderr).toMatch(/warning: the shell lacks the step's mounts: .*not a directory/s);
  });

  test("a daemon that refuses the upload still gives a shell, here through --tools", async () => {
    const files = { Dockerfile: 'FROM scratch\nRUN --mount=target="/my src" ["none"]\n' };
    const debug = () => debugIn(lab, files, 'ls "/my src" || echo none', "--at=2", `--tools=${lab.image}`);
    const first = await debug();
    expect(first.stdout, first.stderr).toBe("Dockerfile\n");
    (await proxySocket(lab)).refuse(/^PUT \/containers\/.*\/archive/);
    const { stdout, stderr } = await debug();
    expect(stdout, stderr).toBe("none\n");
    expect(stderr).toContain("absent mounts: bind /my src");
    expect([await leftovers(lab), await lab.docker("volume", "ls", "-q")]).toEqual([[], ""]);
  });
});
