/** One spelling for each platform, so that what the user wrote can be compared with what Docker prints. */
export function canonicalPlatform(platform: string): string {
  return platform
    .trim()
    .toLowerCase()
    .replace(/\/(x64|x86_64)\b/, "/amd64")
    .replace(/\/aarch64\b/, "/arm64")
    .replace(/(?<=\/amd64)\/v1$|(?<=\/arm64)\/v8$|(?<=\/arm)\/v7$/, "");
}
