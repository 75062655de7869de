import {
  checkOut,
  existsInGit,
  isArchive
} from "./chunk-W4OL5CZD.js";
import {
  LONG_CALL_SECONDS,
  Refusal,
  __toESM,
  asksForLegacyBuilder,
  attributesOf,
  codeOf,
  dockerfileOrigin,
  flagValue,
  flagValues,
  formatAttributes,
  hasFlag,
  isRemote,
  linkIn,
  linksOf,
  outputOf,
  parseBoolean,
  require_fs,
  require_path,
  require_promises,
  runBuild,
  withFlags,
  withTimeLimit,
  withoutFlags
} from "./chunk-UMOU225A.js";

// src/job/side-build.ts
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// src/job/context/policy.ts
var import_node_fs = __toESM(require_fs(), 1);
async function hasPolicy(session, request) {
  return hasFlag(request, "policy") || await defaultPolicy(session, request) !== null;
}
async function defaultPolicy(session, request) {
  const isDisabled = flagValues(request, "policy").some(
    (value) => parseBoolean(attributesOf(value).get("disabled") ?? "")
  );
  if (isDisabled || !session.docker.buildx) return null;
  const origin = dockerfileOrigin(request);
  if (origin.from === "git") {
    const exists = await existsInGit(session, request, { ...origin, path: `${origin.path}.rego` });
    return exists ? `${flagValue(request, "file") ?? "Dockerfile"}.rego` : null;
  }
  const isOnDisk = origin.from === "disk" && !isRemote(request.context) && (0, import_node_fs.existsSync)(`${origin.path}.rego`);
  return isOnDisk ? `${origin.path}.rego` : null;
}

// src/job/context/with-dockerfile.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
async function withDockerfile(session, request, text, ignore = []) {
  const origin = dockerfileOrigin(request);
  const folder = await (0, import_promises.mkdtemp)((0, import_node_path.join)(session.scratch, "side-"));
  const path = (0, import_node_path.join)(folder, origin.from === "disk" ? (0, import_node_path.basename)(origin.path) : "Dockerfile");
  await (0, import_promises.writeFile)(path, text);
  const policy = await defaultPolicy(session, request);
  const bare = { ...withoutFlags(request, "file"), stdinFile: null };
  if (origin.from === "git" && !session.docker.buildx && !asksForLegacyBuilder()) {
    await (0, import_promises.writeFile)(`${path}.dockerignore`, "# Nothing is ignored.\n");
    const checkout = await checkOut(session, request, origin);
    const subfolder = /#[^:]*:(.*)/s.exec(request.context)?.[1] ?? "";
    return { ...withFlags(bare, { name: "file", value: path }), context: (0, import_node_path.join)(checkout, subfolder) };
  }
  if (origin.from === "git" || origin.from === "url") {
    const value = policy && formatAttributes({ filename: policy });
    const named = value ? [{ name: "policy", value, optional: true }] : [];
    return { ...bare, flags: [...named, ...bare.flags, { name: "file", value: "-" }], stdinFile: path };
  }
  if (policy) await (0, import_promises.copyFile)(policy, `${path}.rego`);
  if (origin.from === "disk") await (0, import_promises.copyFile)(`${origin.path}.dockerignore`, `${path}.dockerignore`).catch(() => {
  });
  const context = request.context === "-" ? await unpackStdin(session, request, folder) : request.context;
  if (ignore.length > 0) await extendIgnoreFile(`${path}.dockerignore`, context, ignore);
  return { ...withFlags(bare, { name: "file", value: path }), context };
}
async function extendIgnoreFile(file, context, paths) {
  const rules = await (0, import_promises.readFile)((0, import_node_fs2.existsSync)(file) ? file : (0, import_node_path.join)(context, ".dockerignore"), "utf8").catch(() => "");
  await (0, import_promises.writeFile)(file, [rules, ...paths.map((path) => `/${path.replace(/[\\*?[\]]/g, "\\$&")}`), ""].join("\n"));
}
async function unpackStdin({ signal }, { stdinFile }, folder) {
  const context = (0, import_node_path.join)(folder, "context");
  await (0, import_promises.mkdir)(context);
  if (stdinFile && await isArchive(stdinFile))
    await outputOf(["tar", "-xpf", stdinFile, "-C", context], { signal, limitSeconds: LONG_CALL_SECONDS });
  return context;
}

// src/job/side-build.ts
var stepFlags = [
  "builder",
  "platform",
  "build-arg",
  "build-context",
  "cache-from",
  "secret",
  "ssh",
  "allow",
  "policy",
  "network",
  "add-host",
  "cgroup-parent",
  "shm-size",
  "ulimit",
  "security-opt",
  "isolation",
  "resource",
  "memory",
  "memory-swap",
  "cpu-shares",
  "cpu-period",
  "cpu-quota",
  "cpuset-cpus",
  "cpuset-mems",
  // BuildKit's `--pull` leaves the daemon's older base image under its tag, where a build without it would find it.
  "pull",
  "file",
  "target"
];
var LAYOUT_ARG = /^(BUILDKIT_(?!CACHE_MOUNT_NS\b)|(SOURCE_DATE_EPOCH|(TARGET|BUILD)PLATFORM|BUILDMEDIC_HOME)\b)/;
var noChecks = { name: "build-arg", value: "BUILDKIT_DOCKERFILE_CHECK=skip=all" };
var LONGEST_SECONDS = 600;
function withStepFlagsOnly(request, ...also) {
  return { ...request, flags: request.flags.filter(({ name }) => stepFlags.includes(name) || also.includes(name)) };
}
async function runSideBuild(session, build, write) {
  const { dockerfile, builder, target, platforms, output = { type: "cacheonly" }, flags = [] } = build;
  let request = await inheritedBy(session, build);
  if (dockerfile !== void 0) {
    request = await withDockerfile(session, withoutFlags(request, "target"), dockerfile, build.ignore);
    if (session.docker.buildx) request = withFlags(request, noChecks);
  }
  request = withFlags(
    platforms ? withoutFlags(request, "platform") : request,
    ...(platforms ?? []).map((value) => ({ name: "platform", value })),
    ...builder ? [{ name: "builder", value: builder }] : [],
    ...target ? [{ name: "target", value: target }] : [],
    ...build.noCache === true ? [{ name: "no-cache" }] : [],
    ...outputFlags(output),
    ...flags
  );
  request = { ...request, env: { ...request.env, BUILDX_NO_DEFAULT_ATTESTATIONS: "true" } };
  const read = "read" in output ? output.read : void 0;
  if (linksOf(request).length === 0) return runBuild(session, request, write, read);
  return (await import("./linked-build-GHB4IBUX.js")).runLinkedBuild(session, request, linksBelow(request), write, read);
}
function linksBelow(request) {
  const names = new Set(linksOf(request));
  const links = /* @__PURE__ */ new Map();
  for (const name of names) {
    const link = request.bake?.linkNamed(name);
    if (!link) continue;
    links.set(name, withStepFlagsOnly(withoutStaleImports(link), "label"));
    for (const deeper of linksOf(link)) names.add(deeper);
  }
  return links;
}
function withoutStaleImports(request) {
  return hasFlag(request, "no-cache") ? withoutFlags(request, "cache-from") : request;
}
async function runSideBuildOrThrow(session, build) {
  const limited = withTimeLimit(session, LONGEST_SECONDS);
  const { exitCode, transcript } = await runSideBuild(limited, build);
  limited.signal.throwIfAborted();
  if (exitCode === 0) return transcript;
  const { failure } = (await import("./diagnose-I6HYEFCZ.js")).diagnose(transcript, exitCode ?? 1);
  throw new Refusal(codeOf(failure), failure.message, failure.hint, failure);
}
async function inheritedBy(session, build) {
  const { follows } = build;
  const ownContext = async () => build.context ?? await (0, import_promises2.mkdtemp)((0, import_node_path2.join)(session.scratch, "empty-"));
  if (!follows) return { context: await ownContext(), flags: [], env: { BUILDX_GIT_INFO: "false" }, stdinFile: null };
  const mayHavePolicy = build.dockerfile === void 0 ? session.docker.buildx !== null : await hasPolicy(session, follows);
  const request = withStepFlagsOnly(
    withoutStaleImports(follows),
    ...mayHavePolicy ? ["label"] : [],
    ...build.noCache === "as-asked" ? ["no-cache", "no-cache-filter"] : []
  );
  if (!build.standalone) return request;
  const flags = request.flags.filter(
    (flag) => !linkIn(flag) && (flag.name !== "build-arg" || !LAYOUT_ARG.test(`${flag.value}`))
  );
  const env = { ...request.env, DOCKER_DEFAULT_PLATFORM: "", SOURCE_DATE_EPOCH: "" };
  const standalone = withoutFlags({ ...request, flags, env }, "platform", "cache-from", "pull");
  return mayHavePolicy ? standalone : withoutFlags({ ...standalone, context: await ownContext() }, "file");
}
function outputFlags(output) {
  if (output.type === "load")
    return output.tag ? [{ name: "load" }, { name: "tag", value: output.tag }] : [{ name: "load" }];
  if ("read" in output)
    return [{ name: "output", value: formatAttributes({ type: output.type, ...output.attributes, dest: "-" }) }];
  return [{ name: "output", value: formatAttributes(output), optional: output.type === "cacheonly" }];
}

export {
  hasPolicy,
  withStepFlagsOnly,
  runSideBuild,
  runSideBuildOrThrow
};
