import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { credentialsFor } from "../../src/docker/registry/credentials.ts";
import { provePullable } from "../../src/docker/registry/pullable.ts";
import { openRepository } from "../../src/docker/registry/repository.ts";

const { signal } = new AbortController();
const base64 = (plain) => Buffer.from(plain).toString("base64");

function logIn(config) {
  const folder = mkdtempSync(join(tmpdir(), "buildmedic-config-"));
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  vi.stubEnv("DOCKER_CONFIG", folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return folder;
}

async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** A registry as the large ones are: tokens, an index, and blobs in a storage service, which has lost those of arm64. */
async function serveRegistry() {
  const storage = await serve(({ url, headers }, response) => {
    response.writeHead(headers.authorization ? 400 : url.includes("arm-layer") ? 404 : 200).end();
  });
  const on = (architecture, digest, variant) => ({ digest, platform: { os: "linux", architecture, variant } });
  const image = (name) => ({ config: { digest: `${name}-config` }, layers: [{ digest: `${name}-layer` }] });
  const manifests = {
    index: { manifests: [on("arm64", "arm"), on("amd64", "amd")] },
    variants: {
      manifests: [
        on("amd64", "v3", "v3"),
        on("amd64", "amd"),
        on("arm", "v6", "v6"),
        on("arm", "v7", "v7"),
        on("arm64", "v8"),
      ],
    },
    ...Object.fromEntries(["arm", "amd", "v3", "v6", "v7", "v8"].map((name) => [name, image(name)])),
  };
  const host = await serve(async (request, response) => {
    const { url, headers } = request;
    const name = url.split("/").at(-1);
    if (url.startsWith("/token")) {
      const isKnown =
        headers.authorization === `Basic ${base64("me:a:b")}` || (await text(request)).includes("=refresh");
      return response.writeHead(isKnown ? 200 : 401).end('{"token":"granted"}');
    }
    if (headers.authorization !== "Bearer granted") {
      return response.writeHead(401, { "www-authenticate": `Bearer realm="http://${host}/token",service="s"` }).end();
    }
    if (url.includes("/blobs/")) return response.writeHead(307, { location: `http://${storage}/${name}` }).end();
    return response.writeHead(name in manifests ? 200 : 404).end(JSON.stringify(manifests[name]));
  });
  return host;
}

const api = { getImage: () => ({ distribution: async () => ({}) }) };
const info = async () => ({ registries: {} });
const prove = (reference, image) =>
  provePullable({ docker: { apiClient: async () => ({ api, info }) }, signal }, reference, image);

test("an image can come back only if the registry has every blob of its platform", async () => {
  const host = await serveRegistry();
  const reference = `${host}/team/base@index`;
  logIn({ auths: { [`https://${host}/v2/`]: { auth: base64("me:a:b") } } });
  const amd = { reference, platform: "linux/amd64" };
  expect(await prove(reference, { id: "", platform: "linux/amd64" })).toEqual(amd);
  expect(await prove(reference, { id: "amd-config", platform: "" })).toEqual(amd);
  await expect(prove(reference, { id: "", platform: "linux/arm64" })).rejects.toThrow("lost its blob arm-layer");
  await expect(prove(reference, { id: "", platform: "linux/s390x" })).rejects.toThrow("does not have its manifest");
  await expect(prove(`${host}/team/base@gone`, { id: "", platform: "" })).rejects.toThrow("does not have its manifest");
});

test.each([
  ["variants", "linux/amd64", "linux/amd64"],
  ["amd-config", "linux/amd64", "linux/amd64"],
  ["variants", "linux/amd64/v3", "linux/amd64/v3"],
  ["v7-config", "linux/arm", "linux/arm/v7"],
  ["v6-config", "linux/arm", "linux/arm/v6"],
  ["variants", "linux/arm64/v8", "linux/arm64"],
])("the image %s for %s comes back as itself, not as another variant", async (id, platform, expected) => {
  const host = await serveRegistry();
  logIn({ auths: { [host]: { auth: base64("me:a:b") } } });
  expect((await prove(`${host}/base@variants`, { id, platform })).platform).toBe(expected);
});

test("a redirect to another host keeps the accepted formats, and drops the login", async () => {
  const other = await serve(({ headers }, response) => {
    const isServed = headers.accept?.includes("oci.image.index") && !headers.authorization;
    response.writeHead(isServed ? 200 : 404, { "docker-content-digest": "sha256:1" }).end();
  });
  const host = await serve(({ url, headers }, response) => {
    if (!headers.authorization) return response.writeHead(401, { "www-authenticate": "Basic" }).end();
    return response.writeHead(307, { location: `http://${other}${url}` }).end();
  });
  const address = { host, path: "app", insecure: true, credentials: { username: "me", password: "pw" } };
  expect(await openRepository(address, signal).resolve("1")).toMatchObject({ digest: "sha256:1" });
});

test("an identity token is a login, and no login is no proof", async () => {
  const host = await serveRegistry();
  const image = { id: "", platform: "linux/amd64" };
  logIn({ auths: { [host]: { identitytoken: "refresh" } } });
  expect((await prove(`${host}/base@amd`, image)).platform).toBe("linux/amd64");
  logIn({});
  await expect(prove(`${host}/base@amd`, image)).rejects.toThrow("refused a token: 401");
});

test.skipIf(process.platform === "win32").each([
  ["28.3.0", "a:b", "old", true],
  ["29.0.1", "old", "a:b", false],
  ["28.2.2", "a:b", "old", false],
  ["26.1.5+dfsg1", "old", "a:b", true],
])("the proof uses the login that docker pull %s would", async (version, inEnvironment, stored, isPullable) => {
  const host = await serveRegistry();
  const config = (password) => ({ auths: { [host]: { auth: base64(`me:${password}`) } } });
  const folder = logIn(config(stored));
  vi.stubEnv("DOCKER_AUTH_CONFIG", JSON.stringify(config(inEnvironment)));
  writeFileSync(join(folder, "docker"), `#!/bin/sh\necho "Docker version ${version}, build 1"\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}${delimiter}${process.env.PATH}`);
  const proof = prove(`${host}/base@amd`, { id: "", platform: "linux/amd64" });
  if (isPullable) await expect(proof).resolves.toMatchObject({ platform: "linux/amd64" });
  else await expect(proof).rejects.toThrow("refused a token: 401");
});

test.skipIf(process.platform === "win32")(
  "a credential helper is asked for the registry that it is set for",
  async () => {
    const folder = logIn({
      credHelpers: { "https://index.docker.io/v1/": "lab" },
      auths: { other: { auth: base64("a:b") } },
    });
    const helper = `#!/bin/sh\nprintf '{"Username":"me","Secret":"%s"}' "$(cat)"\n`;
    writeFileSync(join(folder, "docker-credential-lab"), helper, { mode: 0o755 });
    vi.stubEnv("PATH", `${folder}${delimiter}${process.env.PATH}`);
    expect(await credentialsFor("docker.io", signal)).toEqual({
      username: "me",
      password: "https://index.docker.io/v1/",
    });
    expect(await credentialsFor("other", signal)).toEqual({ username: "a", password: "b" });
    expect(await credentialsFor("third", signal)).toEqual({});
  },
);
