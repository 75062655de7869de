// src/docker/platform.ts
function canonicalPlatform(platform) {
  return platform.trim().toLowerCase().replace(/\/(x64|x86_64)\b/, "/amd64").replace(/\/aarch64\b/, "/arm64").replace(/(?<=\/amd64)\/v1$|(?<=\/arm64)\/v8$|(?<=\/arm)\/v7$/, "");
}

export {
  canonicalPlatform
};
