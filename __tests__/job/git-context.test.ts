import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { authorization, checkOut } from "../../src/context/git-context.ts";

const folder = mkdtempSync(join(tmpdir(), "buildmedic-git-"));
writeFileSync(join(folder, "token"), "from-file");
afterAll(() => rmSync(folder, { recursive: true }));

const REMOTE = "https://git.example/team/app.git";
const basic = (token) => `Authorization: basic ${btoa(`x-access-token:${token}`)}`;

/** The header that Git would add to a request for `url`. It only reads its settings. */
function headerFor(secrets, remote = REMOTE, url = remote) {
  const flags = secrets.map((value) => ({ name: "secret", value }));
  const settings = authorization({ flags, env: { A: "a", B: "Bearer b" } }, remote);
  const file = join(folder, "config");
  writeFileSync(file, "[http]\nextraHeader = none\n");
  const config = (...args) => execFileSync("git", ["config", `--file=${file}`, ...args], { encoding: "utf8" });
  for (const setting of settings) config(...setting);
  return config("--get-urlmatch", "http.extraHeader", url).trim();
}

test.each([
  ["a variable", ["id=GIT_AUTH_TOKEN,env=A"], basic("a")],
  ["a variable named as its source", ["type=env,id=GIT_AUTH_TOKEN,src=A"], basic("a")],
  ["a file", [`id=GIT_AUTH_TOKEN,src=${join(folder, "token")}`], basic("from-file")],
  ["a header before a token", ["id=GIT_AUTH_TOKEN,env=A", "id=GIT_AUTH_HEADER,env=B"], "Authorization: Bearer b"],
  ["the host's own first", ["id=GIT_AUTH_TOKEN.git.example,env=A", "id=GIT_AUTH_HEADER,env=B"], basic("a")],
  ["never another host's", ["id=GIT_AUTH_TOKEN.other.example,env=A"], "none"],
])("a Git context is read with the secret that BuildKit uses: %s", (_, secrets, header) => {
  expect(headerFor(secrets)).toBe(header);
});

test("a submodule gets the token only on github.com", () => {
  const secrets = ["id=GIT_AUTH_TOKEN,env=A"];
  expect(headerFor(secrets, REMOTE, "https://git.example/other/lib.git")).toBe("none");
  expect(headerFor(secrets, "https://github.com/team/app.git", "https://github.com/other/lib.git")).toBe(basic("a"));
});

test("a checkout has the committed line ends, also with the settings of Git for Windows", async () => {
  const remote = mkdtempSync(join(folder, "remote-"));
  writeFileSync(join(remote, "run.sh"), "true\n");
  writeFileSync(join(folder, "settings"), "[core]\nautocrlf = true\n[user]\nname = a\nemail = a@localhost\n");
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(folder, "settings"));
  for (const args of [["init"], ["add", "-A"], ["commit", "-m", "a"]])
    execFileSync("git", args, { cwd: remote, stdio: "pipe" });
  const session = { scratch: folder, signal: new AbortController().signal };
  const checkout = await checkOut(session, { flags: [], env: {} }, { remote, ref: "HEAD" });
  expect(readFileSync(join(checkout, "run.sh"), "utf8")).toBe("true\n");
});
