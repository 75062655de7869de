import {
  Refusal,
  deliveriesOf,
  fullReference,
  hasArrived,
  hasFlag,
  hasTag,
  inspectImage,
  metadataText,
  namesOf,
  plannedDeliveries,
  pushingOutputsOf,
  record,
  splitReference
} from "./chunk-UMOU225A.js";

// src/job/push/record.ts
async function recordPushes(session, target, request, build, write) {
  const { transcript } = build;
  const names = namesOf(plannedDeliveries(request).filter(({ kind }) => kind === "push"));
  const pushes = deliveriesOf(target, "push").filter(({ name }) => names.includes(name ?? ""));
  let failed = build.exitCode === 0 ? null : build;
  if (!failed && session.docker.buildx) refuseIgnoredPush(request, transcript);
  if (session.docker.buildx) failed = await readPushes(session, target, pushes, build);
  else failed ??= await pushOneByOne(session, pushes, write);
  const digests = [...pushes.flatMap(({ digest }) => digest ?? []), ...transcript.pushed.map(({ digest }) => digest)];
  if (failed && digests.length === 0 && !pushes.some(hasArrived)) return failed;
  const { configs } = transcript.exported;
  const earlier = target.pushing?.digests ?? [];
  if (failed && configs.length === 0 && digests.every((digest) => earlier.includes(digest)) && target.pushing)
    return failed;
  target.pushing = {
    ...target.pushing,
    transcript,
    result: { imageId: target.imageId, metadata: target.metadata },
    configs: configs.length === 0 && target.imageId ? [target.imageId] : configs,
    digests: [.../* @__PURE__ */ new Set([...earlier, ...digests])],
    isInDoubt: !failed && build.exitCode !== 0
  };
  return failed;
}
function refuseIgnoredPush(request, transcript) {
  const types = pushingOutputsOf(request).map((output) => output.get("type"));
  const mayHavePushed = hasFlag(request, "push") || types.some((type) => type === "image" || type === "registry");
  if (mayHavePushed || pushesIn(transcript).size > 0) return;
  const message = `nothing was pushed: this builder ignores push=true in an output of type=${types[0]}`;
  throw new Refusal("config/unsupported", message, "add an output of type=registry");
}
async function readPushes(session, target, pushes, build) {
  const { exitCode, transcript } = build;
  const printed = pushesIn(transcript);
  const printedFor = ({ name }) => printed.get(fullReference(name ?? ""));
  const reported = metadataText(target, "containerimage.digest");
  const byDaemon = pushes.filter((push) => printedFor(push) === null);
  const repoDigests = byDaemon.length > 0 ? await repoDigestsOf(session, transcript) : null;
  for (const push of pushes) {
    const digest = printedFor(push);
    if (digest) markPushed(push, digest);
    else if (digest === null) markPushed(push, repoDigests ? digestAmong(repoDigests, push, reported) : reported);
    else if (exitCode === 0) markPushed(push, push.byDigest && onlyDigestFor(push, transcript) || reported);
  }
  if (exitCode === 0) return null;
  const onlyAsked = exitCode === 1 && byDaemon.length > 0 && byDaemon.length === pushes.length;
  if (!onlyAsked || session.signal.aborted || !await isAboutRegistry(build)) return build;
  target.imageId = transcript.exported.configs[0] ?? null;
  return null;
}
async function isAboutRegistry({ transcript }) {
  return (await import("./diagnose-I6HYEFCZ.js")).diagnose(transcript, 1).failure.kind === "registry";
}
function markPushed(push, digest) {
  Object.assign(push, { state: "unverified", digest });
}
async function pushOneByOne(session, pushes, write) {
  for (const push of pushes) {
    const name = push.name ?? "";
    let lastOutput = "";
    const { exitCode, transcript } = await record(session, ["docker", "push", "--", name], {}, (stream, text) => {
      lastOutput = (lastOutput + text).slice(-1024);
      return write(stream, text);
    });
    if (exitCode !== 0) return { exitCode, transcript: { ...transcript, push: name } };
    markPushed(push, /digest: (sha256:[0-9a-f]{64})/.exec(lastOutput)?.[1] ?? null);
  }
  return null;
}
async function repoDigestsOf(session, { exported }) {
  const [id] = exported.configs;
  return id ? (await inspectImage(session, id).catch(() => null))?.repoDigests ?? null : null;
}
function digestAmong(repoDigests, push, reported) {
  const digests = repoDigests.filter((known) => isSameRepository(known, push)).map((known) => splitReference(known).digest);
  if (digests.includes(reported)) return reported;
  return digests.length === 1 ? digests[0] ?? null : null;
}
function onlyDigestFor(push, { pushed }) {
  const untagged = pushed.filter(({ name }) => !hasTag(name) && isSameRepository(name, push));
  const digests = new Set(untagged.map(({ digest }) => digest));
  return digests.size === 1 ? [...digests][0] : void 0;
}
function isSameRepository(reference, { name }) {
  return fullReference(splitReference(reference).repository) === fullReference(splitReference(name ?? "").repository);
}
function pushesIn(transcript) {
  const byDaemon = transcript.steps.filter(({ operation, status }) => operation === "push-image" && status === "done");
  return new Map([
    ...byDaemon.map(({ image }) => [fullReference(image ?? ""), null]),
    // The nodes of a multi-node builder push by digest, under a name with no tag. The tags come in a later step.
    ...acceptedManifests(transcript).filter(({ name }) => hasTag(name)).map(({ name, digest }) => [fullReference(name), digest])
  ]);
}
function acceptedManifests({ steps, pushed }) {
  const last = pushed.at(-1);
  const exporters = steps.filter(({ operation }) => operation === "export-image");
  if (!last || exporters.length > 0 && exporters.every(({ status }) => status === "done")) return pushed;
  const blamed = steps.map(({ error }) => /^failed to push (\S+): /.exec(error ?? "")?.[1]).find(Boolean);
  return pushed.filter((each) => blamed ? fullReference(each.name) !== fullReference(blamed) : each !== last);
}

export {
  recordPushes,
  markPushed
};
