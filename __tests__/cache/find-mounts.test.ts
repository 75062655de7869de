import { expect, test } from "vitest";
import { findMounts } from "../../src/cache/mounts/find-mounts.ts";
import { parseDockerfile } from "../../src/dockerfile/dockerfile.ts";

const find = (text, { platforms, environmentOf = () => new Map(), ...source } = {}) =>
  findMounts(parseDockerfile({ text, target: null, buildArgs: {}, ...source }, platforms), environmentOf);
const identities = (text, search) => find(text, search).mounts.map(({ identity }) => identity);

test.each([
  ["type=cache,target=/root/.npm", "id=/root/.npm"],
  ["type=cache,dst=/a//b/../c/", "id=/a/c"],
  ["target=./target,TYPE=Cache,sharing=locked", "id=target"],
  ['type=cache,id="apt",destination=/var/cache/apt', "id=apt"],
  ["type=cache,target=/c,uid=1000", "id=/c,uid=1000,gid=0,mode=0755"],
  ["type=cache,target=/c,uid=0", "id=/c,uid=0,gid=0,mode=0755"],
  ["type=cache,target=/c,gid=5,mode=0777", "id=/c,uid=0,gid=5,mode=0777"],
])("%s is the mount %s", (options, identity) => {
  expect(identities(`FROM a\nRUN --mount=${options} true\n`)).toEqual([identity]);
});

test("other mounts, comments and a command's own words are no cache mounts", () => {
  const text = `FROM a
# RUN --mount=type=cache,target=/comment true
RUN --mount=type=secret,id=s --mount=target=/bind echo --mount=type=cache,target=/argument
RUN <<EOF
RUN --mount=type=cache,target=/heredoc true
EOF
`;
  expect(identities(text)).toEqual([]);
});

test("a byte order mark, CRLF, lower case and continued lines change nothing", () => {
  const text =
    "\ufefffrom a\r\nrun \\\r\n  --mount=type=cache,target=/a \\\r\n  --mount=type=cache,target=/b \\\r\n  true\r\n";
  expect(identities(text)).toEqual(["id=/a", "id=/b"]);
});

test("variables come from arguments, parent stages, the image and the platform", () => {
  const text = `ARG VERSION=1
FROM --platform=$BUILDPLATFORM go:$VERSION AS base
ARG TARGETARCH OWNER=1
ARG VERSION
ENV CACHE=$GOPATH/pkg
FROM base
RUN --mount=type=cache,target=$CACHE --mount=type=cache,id=go$VERSION-$TARGETARCH$LATER,target=/b,uid=$OWNER true
ARG LATER=x
`;
  const { mounts } = find(text, {
    buildArgs: { VERSION: "2", OWNER: "7" },
    platforms: { target: "linux/arm64", build: "linux/amd64" },
    environmentOf: () => new Map([["GOPATH", "/go"]]),
  });
  expect(mounts.map(({ identity }) => identity)).toEqual(["id=/go/pkg", "id=go2-arm64,uid=7,gid=0,mode=0755"]);
  expect(mounts[0].base).toEqual({ image: "go:2", platform: "linux/amd64" });
});

test("only the stages that the target needs count", () => {
  const stage = (from, id, flags = "") => `FROM ${from}\nRUN ${flags} --mount=type=cache,id=${id},target=/c true\n`;
  const text = [
    stage("a", "numbered"),
    stage("a AS Mounted", "mounted"),
    stage("a AS unused", "unused"),
    `${stage("a AS test", "test", "--mount=from=mounted,target=/m")}COPY --from=0 / /\n`,
    stage("test", "last"),
  ].join("");
  expect(identities(text, { target: "Test" })).toEqual(["id=numbered", "id=mounted", "id=test"]);
  expect(identities(text)).toEqual(["id=numbered", "id=mounted", "id=test", "id=last"]);
  expect(identities(text, { target: "missing" })).toEqual([]);
});

test("a mount that starts from a stage, or whose id would not survive our Dockerfile, says why", () => {
  const text = "FROM a\nARG ID\nRUN --mount=type=cache,target=/a,from=b --mount=type=cache,id=$ID,target=/b true\n";
  const { mounts } = find(text, { buildArgs: { ID: "x true\nRUN evil" } });
  expect(mounts.map(({ obstacle }) => obstacle)).toEqual([
    expect.stringContaining("stage"),
    expect.stringContaining("space"),
  ]);
});
