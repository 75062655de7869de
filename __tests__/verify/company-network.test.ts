import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ADDRESS, LOGIN, serveProxy, serveSecureRegistry, TOKEN_SERVER } from "../lab/company-network.js";
import { describeLab, labTest } from "../lab/vitest.js";

const [REGISTRY, PLAIN, HUB] = ["registry.corp.test", `${ADDRESS}:5000`, "registry-1.docker.io"];
const daemon = {
  // The daemon is slow to see new names in /etc/hosts. Its plain HTTP goes direct, as Tinyproxy breaks its chunked uploads.
  proxies: { "https-proxy": "http://127.0.0.1:3128" },
  "insecure-registries": [PLAIN],
};
const inputs = { context: ".", push: true, "verify-contents": "never", "explain-changes": false };
const verified = { code: 0, warnings: [], outputs: { "push-verified": "true" } };

function logIn(lab, ...servers) {
  const auths = Object.fromEntries(
    servers.map((server) => [server, { auth: btoa(`${LOGIN.username}:${LOGIN.password}`) }]),
  );
  writeFileSync(join(lab.env.DOCKER_CONFIG, "config.json"), JSON.stringify({ auths }));
}

describeLab("28", { daemon }, (lab) => {
  /** The job's own, so that its log has none of the daemon's requests. */
  let proxy;
  beforeAll(async () => {
    await serveSecureRegistry(lab, [REGISTRY]);
    [proxy] = await Promise.all([serveProxy(lab, 3129, "job proxy-password"), serveProxy(lab, 3128)]);
    logIn(lab, REGISTRY, ADDRESS);
  });

  async function push(hosts, env) {
    const name = randomUUID();
    const cwd = lab.project({ Dockerfile: `FROM scratch\nCOPY Dockerfile /${name}\n` });
    const tags = hosts.map((host) => `${host}/team/${name}:1`).join();
    // Without a scheme, as people often write it.
    const address = "job:proxy-password@127.0.0.1:3129";
    const variables = { HTTPS_PROXY: address, HTTP_PROXY: address, ...env };
    proxy.takeRequests();
    const result = await lab.action({ ...inputs, tags }, { cwd, env: variables });
    return { ...result, proxied: [...new Set(proxy.takeRequests())].sort() };
  }

  test("a push is verified through a proxy, with a token from a server under the registry's authority", async () => {
    const result = await push([REGISTRY]);
    expect(result, result.log).toMatchObject(verified);
    expect(result.proxied).toEqual([`CONNECT ${TOKEN_SERVER}`, `CONNECT ${REGISTRY}:443`]);
  });

  test("NO_PROXY covers a domain's hosts and a range's addresses", async () => {
    const result = await push([REGISTRY, ADDRESS], { NO_PROXY: "corp.test, 172.30.0.0/16" });
    expect(result, result.log).toMatchObject({ ...verified, proxied: [] });
  });

  test("plain HTTP passes a proxy that opens no tunnel to its port", async () => {
    const result = await push([PLAIN]);
    expect(result, result.log).toMatchObject(verified);
    expect(result.proxied).toContainEqual(expect.stringContaining(`HEAD http://${PLAIN}/v2/team/`));
  });

  test("a proxy that refuses is named, without its password", async () => {
    const result = await push([REGISTRY], { HTTPS_PROXY: "http://job:wrong-password@127.0.0.1:3129" });
    const warnings = [
      { message: expect.stringMatching(/the proxy 127.0.0.1:3129 answered 40[17] .* for registry.corp/) },
    ];
    expect(result, result.log).toMatchObject({ code: 0, warnings });
    expect(result.stdout + result.summary).not.toContain("wrong-password");
  });
});

// On this store BuildKit pushes. It has the client fetch its token, and the client does not read certs.d.
labTest(
  "a tag with Docker Hub's API host is verified with Docker Hub's login",
  "28-containerd",
  { daemon },
  async (lab) => {
    await Promise.all([serveSecureRegistry(lab, [HUB]), serveProxy(lab, 3128)]);
    logIn(lab, "https://index.docker.io/v1/");
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
    const env = { SSL_CERT_FILE: `/etc/docker/certs.d/${HUB}/ca.crt` };
    const result = await lab.action({ ...inputs, tags: `${HUB}/team/app:1` }, { cwd, env });
    expect(result, result.log).toMatchObject(verified);
  },
);
