import { beforeAll, expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { deleteLayer, serveGit } from "../lab/faults.js";
import { describeLab, labTest } from "../lab/vitest.js";
import { openNewest, startJobs } from "./hosted-runner.js";

const fill = `#!/bin/sh -e
cd "$1"
[ ! -e tree ] || exit 0
mkdir -p tree/empty
echo secret > tree/.private && chmod 600 tree/.private && chown 12:34 tree/.private
echo tool > "tree/a tool" && chown 56:78 "tree/a tool" && chmod 4750 "tree/a tool"
ln "tree/a tool" tree/hard && ln -s /nowhere tree/soft && chown -h 9:9 tree/soft
echo long > tree/${"n".repeat(150)}
touch -d '2020-02-02 02:02:02' tree/hard
chmod 1770 tree . && chown 3:4 .
`;
const list = `#!/bin/sh -e
cd "$1"
find . | sort | while read -r path; do stat -c '%N %F %u:%g %a' "$path"; done
[ ! -e tree ] || stat -c '%h %y' tree/hard
`;
const read = (lab, file) => lab.docker("run", "--rm", "--network=none", "app", "cat", file);

describeLab("28", { act: true }, (lab) => {
  skipContentCheck(lab);
  let jobs;
  beforeAll(async () => {
    jobs = await startJobs(lab);
  });

  test("mounts keep owners, modes and links, under the ids that BuildKit gives them", async () => {
    await lab.docker(
      "build",
      "-t",
      "golang",
      lab.project({ Dockerfile: `FROM ${lab.image}\nENV GOPATH=/go\nUSER 7\n` }),
    );
    const step = (mount, path, name) =>
      `RUN --mount=type=cache,${mount} /list ${path} > /${name}.before && /fill ${path} && /list ${path} > /${name}.after`;
    const Dockerfile = `ARG BASE=unset
FROM $BASE AS base
USER root
COPY fill list /
ARG TARGETARCH OWNER=1
FROM base AS build
${step("target=$GOPATH/pkg/", "/go/pkg", "go")}
${step("id=apt-$TARGETARCH,target=/apt,sharing=locked,uid=$OWNER,mode=0770", "/apt", "apt")}
RUN --mount=type=cache,target=/go/pkg touch /go/pkg/tree
FROM never-pulled
RUN --mount=type=cache,target=/unused true
`.replaceAll("\n", "\r\n");
    const inputs = {
      cache: " Mounts ",
      target: "build",
      "build-args": "BASE=golang\nOWNER=1000\nBUILDKIT_CACHE_MOUNT_NS=team",
    };
    const job = (more = "") =>
      jobs.run({ Dockerfile: Dockerfile.replace("pkg/tree", `$&${more}`), fill, list }, inputs);

    expect(await job()).toMatchObject({ code: 0, uploads: 2, warned: [] });
    const architecture = await lab.docker("version", "--format={{.Server.Arch}}");
    const names = [-2, -1].flatMap((at) => openNewest(lab, at).index.items.map(({ name }) => name));
    expect(names).toEqual(["id=/go/pkg", `id=apt-${architecture},uid=1000,gid=0,mode=0770`]);
    const left = await read(lab, "/go.after");
    expect(left).toContain("./tree/a tool regular file 56:78 4750");

    const second = await job("/new");
    expect(second).toMatchObject({ code: 0, uploads: 1, warned: [] });
    expect(second.summary).toMatch(/mounts: hit, [\d.]+ kB restored .*kB saved for 1 of 2 mounts/);
    expect(await read(lab, "/go.before")).toBe(left);
    expect(await read(lab, "/apt.before")).toBe(left);
    expect(openNewest(lab).index.items).toMatchObject([{ name: "id=/go/pkg" }]);
  });

  test("a failed RUN's downloads reach the next job from a Git context, but a mount that held data stays out", async () => {
    const Dockerfile = `FROM ${lab.image}
ARG CODE
RUN --mount=type=cache,target=/ours --mount=type=cache,target=/shared ls /ours /shared > /seen; touch /ours/$CODE; exit $CODE
`;
    const { env } = await serveGit(lab, lab.project({ Dockerfile }));
    const job = (code, renew) =>
      jobs.run({}, { cache: "mounts", context: "", "build-args": `CODE=${code}` }, { env, renew });
    const other = `FROM ${lab.image}\nRUN --mount=type=cache,target=/shared touch /shared/.private\n`;
    await lab.docker("build", lab.project({ Dockerfile: other }));

    const warned = [expect.stringMatching(/id=\/shared is neither restored nor saved: it already held data/)];
    expect(await job(3, false)).toMatchObject({ code: 3, uploads: 1, warned });
    expect(openNewest(lab).index.items.map(({ name }) => name)).toEqual(["id=/ours"]);
    expect(await job(0, true)).toMatchObject({ code: 0, uploads: 1, warned: [] });
    expect(await read(lab, "/seen")).toBe("/ours:\n3\n\n/shared:");
  });

  test("a stage without a shell borrows another's, and only a mount that needs its variables is skipped", async () => {
    await lab.docker("build", "-t", "bare", lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" }));
    const Dockerfile = `FROM ${lab.image} AS tools
FROM bare
COPY --from=tools /bin /bin
RUN --mount=type=cache,target=/plain --mount=type=cache,target=$HOME/open touch /plain/file /open/file
`;
    const warned = [expect.stringMatching(/id=\/open is neither .* variables of bare/)];
    const env = { DOCKER_BUILD_CHECKS_ANNOTATIONS: "false" };
    expect(await jobs.run({ Dockerfile }, { cache: "mounts" }, { env })).toMatchObject({ code: 0, uploads: 1, warned });
    expect(openNewest(lab).index.items.map(({ name }) => name)).toEqual(["id=/plain"]);
  });

  test("a builder that cannot export layers gets the fix, and an engine failure saves no mount", async () => {
    const base = `FROM ${lab.image}\nRUN touch /first\n`;
    await lab.docker("build", "--network=host", lab.project({ Dockerfile: base }));
    deleteLayer(lab, "first");
    const Dockerfile = `${base}RUN --mount=type=cache,target=/new touch /new/file\n`;
    const result = await jobs.run({ Dockerfile }, { cache: "layers, mounts", "retry-on": "none" }, { renew: false });
    expect(result).toMatchObject({
      code: 125,
      uploads: 0,
      warned: [expect.stringContaining("docker/setup-buildx-action")],
    });
    expect(result.summary).toContain("not saved after engine/cache-corrupt");
  });
});

labTest("mounts are carried without buildx, and layers are skipped", "20", { act: true }, async (lab) => {
  const jobs = await startJobs(lab);
  const Dockerfile = `FROM ${lab.image}\nRUN --mount=type=cache,target=/c,uid=5 ls /c > /seen; touch /c/file\n`;
  const warned = [expect.stringContaining("cannot export layers")];
  expect(await jobs.run({ Dockerfile }, { cache: "layers\nmounts" })).toMatchObject({ code: 0, uploads: 1, warned });
  const second = await jobs.run({ Dockerfile }, { cache: "mounts" });
  expect(second).toMatchObject({ code: 0, uploads: 0, warned: [], summary: expect.stringContaining("unchanged") });
  expect(await read(lab, "/seen")).toBe("file");
});
