// src/docker/reference.ts
function fullReference(reference) {
  const { tag, digest } = splitReference(reference);
  const { registry, path } = splitName(reference);
  return `${registry}/${path}${digest ? `@${digest}` : `:${tag}`}`;
}
function splitReference(reference) {
  const [name = "", digest = null] = reference.split("@");
  const colon = name.lastIndexOf(":");
  if (colon <= name.lastIndexOf("/")) return { repository: name, tag: "latest", digest };
  return { repository: name.slice(0, colon), tag: name.slice(colon + 1), digest };
}
function splitName(reference) {
  const { repository } = splitReference(reference);
  const [first = "", ...rest] = repository.split("/");
  const namesRegistry = rest.length > 0 && (/[.:A-Z]/.test(first) || first === "localhost");
  const registry = namesRegistry && first !== "index.docker.io" ? first : "docker.io";
  const path = namesRegistry ? rest.join("/") : repository;
  return { registry, path: registry === "docker.io" && !path.includes("/") ? `library/${path}` : path };
}
function isLoopback(host) {
  return /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);
}
function isSameImage(a, b) {
  const bothPinned = a.includes("@") && b.includes("@");
  const comparable = (reference) => fullReference(bothPinned ? reference : reference.replace(/@.*/, ""));
  return comparable(a) === comparable(b);
}
function hasTag(name) {
  return /:[^/]+$/.test(name);
}

export {
  fullReference,
  splitReference,
  splitName,
  isLoopback,
  isSameImage,
  hasTag
};
