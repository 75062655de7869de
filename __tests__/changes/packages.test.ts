import { expect, test } from "vitest";
import { followInputs } from "../../src/log/follow-inputs.ts";
import { packageReader } from "../../src/log/packages.ts";

const read = packageReader();

// biome-ignore format: a table
test.each([
  ["Setting up libssl3:amd64 (3.0.15-1~deb12u1) ...", "apt libssl3 3.0.15-1~deb12u1"],
  ["Unpacking g++-12 (4:12.2.0-3) over (4:12.1.0-1) ...", "apt g++-12 4:12.2.0-3"],
  ["curl is already the newest version (7.88.1-10+deb12u8).", "apt curl 7.88.1-10+deb12u8"],
  ["( 3/12) Installing libcurl (8.14.1-r2)", "apk libcurl 8.14.1-r2"],
  ["(1/2) Upgrading musl (1.2.5-r0 -> 1.2.5-r1)", "apk musl 1.2.5-r1"],
  ["Successfully installed Flask-3.1.0 py-3to2-1.1 typing_extensions-4.12.2", "pypi flask 3.1.0, pypi py-3to2 1.1, pypi typing-extensions 4.12.2"],
  ["  Downloading typing_extensions-4.12.2-py3-none-any.whl.metadata (3.0 kB)", "pypi typing-extensions 4.12.2"],
  ["  Using cached python-ldap-3.4.4.tar.gz (377 kB)", "pypi python-ldap 3.4.4"],
  ["Requirement already satisfied: idna<4,>=2.5 in /usr/lib (from requests) (3.10)", "pypi idna 3.10"],
  [" + torch==2.5.1+cpu", "pypi torch 2.5.1+cpu"],
  ["Using CPython 3.13.1 interpreter at: /usr/bin/python3", "pypi cpython 3.13.1"],
  ["npm warn deprecated @scope/glob@7.2.3: no longer supported", "npm @scope/glob 7.2.3"],
  ["npm http fetch GET 200 https://registry.test/@a/b-2c/-/b-2c-1.0.0-rc.1.tgz 40ms (cache miss)", "npm @a/b-2c 1.0.0-rc.1"],
  ["add left-pad 1.3.0", "npm left-pad 1.3.0"],
  ["npm notice New major version of npm available! 10.9.2 -> 11.0.0", "npm npm 10.9.2"],
  ["! Corepack is about to download https://registry.test/pnpm/-/pnpm-11.0.1.tgz", "npm pnpm 11.0.1"],
  ["+ @types/node 22.10.2 (24.0.0 is available)", "npm @types/node 22.10.2"],
  ["Done in 1m 3.2s using pnpm v10.33.0", "npm pnpm 10.33.0"],
  ["yarn install v1.22.22", "npm yarn 1.22.22"],
  ["├─ lodash@4.17.21", "npm lodash 4.17.21"],
  ["➤ YN0000: · Yarn 4.5.3", "npm yarn 4.5.3"],
  ["➤ YN0085: │ + react@npm:19.0.0, @a/b@npm:1.0.0, and 9 more.", "npm react 19.0.0, npm @a/b 1.0.0"],
  ["   Compiling serde_json v1.0.133", "cargo serde_json 1.0.133"],
  ["  Downloaded wasi v0.11.0+wasi-snapshot-preview1", "cargo wasi 0.11.0+wasi-snapshot-preview1"],
  ["go: downloading golang.org/x/sys v0.0.0-20240101-abcdef", "go golang.org/x/sys 0.0.0-20240101-abcdef"],
  ["go: downloading go1.23.4 (linux/amd64)", "go go 1.23.4"],
  // What was removed, a shell's trace, and markup are no packages.
  [" - flask==3.0.0", ""],
  ["➤ YN0085: │ - react@npm:18.0.0", ""],
  ["+ sleep 10", ""],
  ["+ exit 1", ""],
  ["Compiling 3 files", ""],
  ["Setting up <b>x</b> (1.0) ...", ""],
])("%s", (line, expected) => {
  expect(read(line).map(({ registry, name, version }) => `${registry} ${name} ${version}`).join(", ")).toBe(expected);
});

test("packages are kept by step, from chunks of any size, however much is printed after them", () => {
  const log = `#7 0.1 \u001b[32m+\u001b[0m a 1.0.0\r\n#8 0.2 + b 2.0.0\n${"#7 0.3 noise\n".repeat(5000)}`;
  const { write, packages } = followInputs({ onOutput() {}, onTransfer() {} });
  for (const chunk of log.match(/.{1,7}/gs)) write(chunk);
  expect([...packages].map(([id, [{ name }]]) => id + name)).toEqual(["7a", "8b"]);
});

test("a transfer is over when all have ended, and a RUN cannot say so", () => {
  const events = [];
  const { write, frontends } = followInputs({ onOutput() {}, onTransfer: (isOver) => events.push(isOver) });
  write("#1 transferring context: 1MB 0.1s\n#2 transferring extra: 2B done\n#3 0.1 transferring context: 1B done\n");
  write(
    `#1 transferring context: 9MB 1.1s done\n#4 docker-image://docker.io/docker/dockerfile:1@sha256:${"a".repeat(64)}\n`,
  );
  expect([events, [...frontends.keys()]]).toEqual([[false, false, true], ["docker.io/docker/dockerfile:1"]]);
});
