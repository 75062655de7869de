import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { certificatesFor } from "../../src/docker/registry/certificates.ts";
import { credentialsForBuild, credentialsForPull } from "../../src/docker/registry/credentials.ts";
import { send } from "../../src/docker/registry/http.ts";
import { proxyFor } from "../../src/docker/registry/proxy.ts";
import { visitRegistries } from "../../src/docker/registry/visit.ts";
import { until } from "../lab/program.js";
import { writeProject } from "../lab/sandbox.js";

const { signal } = new AbortController();

/** A folder with these files, which the variable then names. */
function folderIn(variable, files) {
  const parent = mkdtempSync(join(tmpdir(), "buildmedic-settings-"));
  const folder = writeProject(parent, files);
  vi.stubEnv(variable, folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(parent, { recursive: true });
  });
  return folder;
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

// biome-ignore format: a table
const exceptions = [
  ["corp.test", ["corp.test", "a.b.corp.test:5000"], ["mycorp.test", "corp.test.example"]],
  [".corp.test", ["a.corp.test"], ["corp.test"]],
  ["*.corp.test", ["a.corp.test"], ["corp.test"]],
  [" a.test ,, CORP.Test ", ["a.test", "A.corp.test"], ["b.test"]],
  ["corp.test:5000,a.test:443", ["x.corp.test:5000", "a.test"], ["corp.test", "a.test:5000"]],
  ["10.0.0.0/8,fd00::/8", ["10.2.3.4:5000", "[fd00::1]"], ["11.0.0.1", "[fe00::1]", "10.test"]],
  ["10.0.0.1,10.0.0.2:5000,fd00:0::1,[fd00::2]:443", ["10.0.0.1:1", "10.0.0.2:5000", "[fd00::1]", "[fd00::2]"], ["10.0.0.2", "[fd00::2]:1"]],
  ["10.0.0.0/33,10.*,0.0.1,::/0,a.test/8,:443", [], ["10.0.0.1", "a.test"]],
  ["bücher.test", ["xn--bcher-kva.test"], []],
  ["a.test,*", ["b.test", "10.0.0.1"], []],
  ["", ["localhost:5000", "127.0.0.2", "[::1]:5000"], ["a.test"]],
];
test.each(exceptions)("NO_PROXY=%j is read as Go reads it", (NO_PROXY, direct, proxied) => {
  const isDirect = (host) => !proxyFor(new URL(`https://${host}/`), { HTTPS_PROXY: "proxy.test", NO_PROXY });
  expect([...direct, ...proxied].filter(isDirect)).toEqual(direct);
});

test.each([
  ["https", { HTTPS_PROXY: "upper.test:1", https_proxy: "lower.test:1" }, "http://upper.test:1/"],
  ["https", { HTTPS_PROXY: "", https_proxy: "https://me:pass@lower.test" }, "https://me:pass@lower.test/"],
  ["https", { HTTP_PROXY: "a.test", ALL_PROXY: "a.test", npm_config_proxy: "a.test" }, undefined],
  ["http", { HTTP_PROXY: "a.test", HTTPS_PROXY: "b.test" }, "http://a.test/"],
  ["http", { http_proxy: "a.test", no_proxy: "registry.test" }, undefined],
])("%s with %j goes through %s", (scheme, env, proxy) => {
  expect(proxyFor(new URL(`${scheme}://registry.test/`), env)?.href).toBe(proxy);
});

test("a proxy's 404 for a tunnel is not the registry's answer", async () => {
  const proxy = createServer().on("connect", (_, socket) => socket.end("HTTP/1.1 404 Not Found\r\n\r\n"));
  vi.stubEnv("HTTPS_PROXY", await listening(proxy));
  vi.stubEnv("NO_PROXY", "localhost");
  onTestFinished(() => vi.unstubAllEnvs());
  const request = { method: "HEAD", headers: {}, registryHost: "registry.invalid", insecure: true, signal };
  await expect(send(new URL("https://registry.invalid/v2/"), request)).rejects.toThrow(/the proxy .* answered 404/);
});

test("rootless Docker's certificates count, and a client's certificate goes with the key of its name", () => {
  const names = ["ca.crt", "a.key", "b.cert", "b.key", "unreadable.crt/file"];
  folderIn("XDG_CONFIG_HOME", Object.fromEntries(names.map((name) => [`docker/certs.d/a.test:5000/${name}`, name])));
  const { ca, ...client } = certificatesFor("a.test:5000", false);
  expect([ca.at(-1), client]).toEqual(["ca.crt", { cert: "b.cert", key: "b.key" }]);
  expect(certificatesFor("a.test", false).ca ?? []).not.toContain("ca.crt");
});

test.each([
  ["darwin", "HOME", ".docker/certs.d/a.test:5000"],
  ["win32", "ProgramData", "docker/certs.d/a.test5000"],
])("on %s, an authority counts in %s/%s", (platform, variable, folder) => {
  folderIn(variable, { [`${folder}/ca.crt`]: "ours" });
  const system = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  const { ca } = certificatesFor("a.test:5000", false);
  system.mockRestore();
  expect(ca.at(-1)).toBe("ours");
});

test("Docker Hub's API host gets Docker Hub's login for a build, or else its own, and only its own for a pull", async () => {
  const host = "registry-1.docker.io";
  const folder = folderIn("DOCKER_CONFIG", {});
  const userOf = async (ask, auths) => {
    writeFileSync(join(folder, "config.json"), JSON.stringify({ auths }));
    return (await ask(host, signal)).username;
  };
  const [hub, own] = [{ "https://index.docker.io/v1/": { auth: btoa("hub:a") } }, { [host]: { auth: btoa("own:a") } }];
  expect(await userOf(credentialsForBuild, { ...own, ...hub })).toBe("hub");
  expect(await userOf(credentialsForBuild, own)).toBe("own");
  expect(await userOf(credentialsForPull, hub)).toBeUndefined();
});

test.skipIf(process.platform === "win32")("a credential helper's time does not count as the registry's", async () => {
  const folder = folderIn("DOCKER_CONFIG", {
    "config.json": '{"credsStore":"slow"}',
    "docker-credential-slow": '#!/bin/sh\ncd "$DOCKER_CONFIG" && touch started && cat answer\n',
  });
  vi.stubEnv("PATH", `${folder}${delimiter}${process.env.PATH}`);
  execFileSync("mkfifo", [join(folder, "answer")]);
  const registry = createServer(({ headers }, response) => {
    const status = headers.authorization === `Basic ${btoa("me:secret")}` ? 200 : 401;
    response.writeHead(status, { "docker-content-digest": "sha256:found" }).end();
  });
  const name = `${await listening(registry)}/app`;

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const asking = visitRegistries({ docker: {}, signal }, true, (repositoryOf) => repositoryOf(name).resolve("1"));
  await until(() => existsSync(join(folder, "started")), "the helper");
  vi.advanceTimersByTime(60_000);
  await writeFile(join(folder, "answer"), '{"Username":"me","Secret":"secret"}');
  expect(await asking).toMatchObject({ digest: "sha256:found" });
});
