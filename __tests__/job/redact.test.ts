import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hideCutSecrets } from "../../src/core/redaction/cut-secrets.ts";
import { createRedactor, redactChunks } from "../../src/core/redaction/redact.ts";
import { secretsOf } from "../../src/request/secrets.ts";

test("a secret is hidden whole, line by line and as JSON quotes it", () => {
  const redact = createRedactor(['{\r\n  "key": "hunter2"\r\n}\r\n', " ", ""]);
  expect(redact('#5 0.1 {\n#5 0.1   "key": "hunter2"\n')).toBe("#5 0.1 {\n#5 0.1   ***\n");
  expect(redact(JSON.stringify('echo "key": "hunter2"'))).toBe('"echo ***"');
});

test("a secret that contains another is hidden whole", () => {
  expect(createRedactor(["hunter", "hunter2000"])("hunter2000 hunter")).toBe("*** ***");
});

test("where chunks end makes no difference, even in a very long line", () => {
  const redact = createRedactor(["hunter2"]);
  const text = `a hunter2\n${"xyz hunter2".repeat(15_000)}\nhunter2`;
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 70_000 }), (size) => {
      const filter = redactChunks(redact);
      let shown = "";
      for (let at = 0; at < text.length; at += size) shown += filter.push(text.slice(at, at + size));
      expect(shown + filter.flush() === redact(text)).toBe(true);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test("secrets are read from wherever Docker reads them", () => {
  const values = ["id=a,env=A", "type=env,id=B", "id=C", `id=d,src=${import.meta.filename}`, "id=e,src=no-such-file"];
  const request = {
    context: ".",
    flags: values.map((value) => ({ name: "secret", value })),
    env: { A: "1", B: "2", C: "3" },
  };
  expect(secretsOf(request)).toEqual(["1", "2", "3", expect.stringContaining("wherever Docker reads them")]);
});

test("secrets that overlap leave nothing of either", () => {
  expect(createRedactor(["abcdef-12", "12-xyz"])("<abcdef-12-xyz>")).toBe("<***>");
});

test.each([
  ["TOKEN=hunter2-abc\n", "hunter2-abc"],
  ["\uFEFFTOKEN=hunter2-abc\r\nOTHER=1\r\n", "hunter2-abc"],
  ['export TOKEN="hunter2 abc" # for CI\n', "hunter2 abc"],
  ["  token = 'hunter2 abc'\n\n", "hunter2 abc"],
  ["TOKEN=hunter2-abc # for CI", "hunter2-abc"],
  ["TOKEN=hunter2#abc # for CI", "hunter2#abc"],
  ["TOKEN='hunter2'\\''abc'", "hunter2'abc"],
  ['TOKEN="hunter2\\$abc"', "hunter2$abc"],
  ["TOKEN=aHVudGVyMg==", "aHVudGVyMg=="],
  ["TOKEN=the-first-one\nTOKEN=the-second-one", "the-first-one"],
  ['KEY="first line\r\nlast line"\r\n', "last line"],
  ['KEY="first line\\nlast line"', "first line"],
  ["//npm.example.com/:_authToken=npm_abc123\nalways-auth=true", "npm_abc123"],
  ['//npm.example.com/:_password="aHVudGVyMg=="', "aHVudGVyMg=="],
  ["//npm.example.com/:_authToken=npm_abc123 ; for CI", "npm_abc123"],
  ["[default]\naws_secret_access_key = wJalr/K7MDENG", "wJalr/K7MDENG"],
  ["DB_PASSWORD=admin", "admin"],
  ["PIN=4711", "4711"],
  ["DB=s3cr3t", "s3cr3t"],
])("of the secret %j, the value %j is hidden", (secret, value) => {
  expect(createRedactor([secret])(`<${value}>`)).toBe("<***>");
});

test("plain settings in a secret file stay readable", () => {
  const file = 'CI=1\nDEBUG=true\nalways-auth=false\nENV="prod"\nPORT=8080\nNODE=20.11.1\nEMPTY=\nTOKEN=""\nYWJjZA==\n';
  const log = '#1 0.1 true false "prod" 8080 20.11.1 "" =';
  expect(createRedactor([file])(log)).toBe(log);
});

describe.each([
  ["sh", "C"],
  ["bash", "C"],
  ["bash", "C.UTF-8"],
])("under set -x in %s with the locale %s", (shell, LC_ALL) => {
  const isInstalled = spawnSync(shell, ["-c", ":"], { stdio: "ignore" }).status === 0;
  const secrets = ["QQ'ZZ", "'QQ''ZZ'", 'QQ "$ZZ\\', "QQäZZ", "QQ\x01äZZ", "QQ\x1bZZ", "QQ'a\nZZ'b"];
  test.runIf(isInstalled).each(secrets)("%j is hidden", (V) => {
    const env = { PATH: process.env.PATH, LC_ALL, V };
    const { stderr } = spawnSync(shell, ["-xc", ': "$V" "Bearer $V"; export COPY="$V"'], {
      env,
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    });
    expect(stderr).toContain("QQ");
    expect(createRedactor([V])(stderr)).not.toMatch(/QQ|ZZ/);
  });
});

test("so is a secret as Bash traces a pattern", () => {
  expect(createRedactor(["it's"])("+ [[ x == \\i\\t\\'\\s ]]")).toBe("+ [[ x == *** ]]");
});

describe("where BuildKit cut a secret", () => {
  const redact = createRedactor(["tok_0123456789äbcdef", "4567"]);
  const notice = "#5 0.2 [output clipped, log limit 200KiB/s reached]\n";
  const filtered = (text, size = text.length) => {
    const filter = hideCutSecrets(redact);
    let shown = "";
    for (let at = 0; at < text.length; at += size) shown += filter.push(text.slice(at, at + size));
    return shown + filter.flush();
  };

  test.each([
    ["before the notice", `#5 0.1 a <tok_0123456789äb>\n${notice}`],
    ["inside a character", `#5 0.1 a <tok_0123456789>\uFFFD\n${notice}`],
    ["where the output goes on", `${notice}#5 1.0 <cdef> b\n`],
    ["in the recap", `${notice}------\n > [2/2] RUN make:\n0.1 a <tok_>\n1.0 <6789äbcdef>\n------\n`],
    ["that the recap keeps of a slow line", "------\n > [2/2] RUN make:\n<cdef> b\n------\ncdef\n"],
    ["in two parts that were joined", `${notice}#5 1.0 a <tok_01234> b <6789äbcdef> c\n`],
    ["before another step's turn", "#5 0.1 a <tok_012>\n#5 ...\n"],
    ["at the end of the output", "#5 0.1 a <tok_012>"],
  ])("the part %s is hidden, wherever chunks end", (_where, marked) => {
    const text = marked.replace(/<(.*?)>/g, "$1");
    for (let size = 1; size <= text.length; size++) expect(filtered(text, size)).toBe(marked.replace(/<.*?>/g, "***"));
  });

  test.each([
    ["output that was not cut", "#5 0.1 tok_01\n#5 0.1 cdef\n#5 DONE 0.1s\n"],
    ["Docker's own lines", `${notice}#6 [3/3] RUN echo tok_01\n#6 ...\nERROR: tok_01`],
    ["a short likeness inside a line", `${notice}#5 1.0 a tok_ cdef b\n`],
  ])("nothing changes in %s", (_what, text) => {
    expect(filtered(text)).toBe(text);
  });

  test("other lines are not held back", () => {
    expect(hideCutSecrets(redact).push("#5 0.1 waiting\n")).toBe("#5 0.1 waiting\n");
  });
});
