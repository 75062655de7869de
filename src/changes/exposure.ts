// Pure. How much of a value's mark may go to the Actions cache, which every pull request can read.
import { posix } from "node:path";
import { isLoginFile } from "../context/file-hashes.ts";
import { credentialsIn, isSwitch, suggestsCredential } from "../core/redaction/credentials.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import type { Exposure } from "./marks.ts";

/** Numbers, versions, times and the like. No password looks like these, or else it is too long to guess. */
// biome-ignore format: a table
const PLAIN_VALUES = [
  /^\d{0,2}$/,
  /^v?\d{1,4}(\.\d{1,4}){1,3}(-[a-z]+[\d.]*)?(-\d+-g[\da-f]{7,})?$/,
  /^1[7-9]\d{8}(\d{3})?$/,
  /^20\d\d-\d\d-\d\d([T ][\d:.+Z-]+)?$/,
  /^sha256:[\da-f]{64}$/,
  /^(prod(uction)?|dev(elopment)?|staging|test|release|debug|latest|stable|main|master|yes|no|on|off)$/i,
];
/** Under another name, such digits may be the hash of a password. */
const CHECKSUM = /(sha|commit|rev|ref|digest|sum|version).*=[\da-f]{32,}$/i;
/** Such a name says that its value only tells one build from another, whatever its form. */
const BUILD_STAMP =
  /^(\w+_)?(version|commit|revision|(git|commit|short)_(sha|hash|ref|tag)|sha_short|vcs_ref|image_tag|build_(date|time|timestamp|number|id))=[\w.:+/ -]+$/i;
/** A token is longer, and nobody finds it by trying. */
const LONGEST_GUESSABLE = 23;
/** Settings that a job may write a credential into. */
const SETTINGS_FILE =
  /^\.|^id_|config|settings|dockerfile|\.(env|pem|key|p12|pfx|jks|ini|conf|cfg|cnf|properties|tfvars|ya?ml)$/i;
/** Git keeps logins in other files. */
const GIT_BOOKKEEPING = /(^|\/)\.git\/(index$|HEAD$|shallow$|packed-refs$|refs\/|objects\/)/;
const SHORTEST_COMMIT = 7;

export function isPartOfCommit(value: string, commit: string | null): boolean {
  return value.length >= SHORTEST_COMMIT && commit?.startsWith(value) === true;
}

/** `isPublic` says that the run's own page shows the value. */
export function argumentExposure(name: string, value: string, redact: Redactor, isPublic: boolean): Exposure {
  if (isSwitch(value)) return "full";
  const isPlainByName = [CHECKSUM, BUILD_STAMP].some((each) => each.test(`${name}=${value}`));
  const isPlain = isPublic || isPlainByName || PLAIN_VALUES.some((each) => each.test(value));
  return textExposure(name, value, redact, isPlain);
}

/** A sign of a credential counts for more than `isPlain`. */
export function textExposure(name: string, text: string, redact: Redactor, isPlain: boolean): Exposure {
  const found = [...credentialsIn(name, text), ...redact.needles.filter((needle) => text.includes(needle))];
  if (found.some((each) => each.length <= LONGEST_GUESSABLE && !/^["']?\$[{(A-Z]/.test(each))) return "guessable";
  return isPlain && found.length === 0 && !suggestsCredential(name) && redact(text) === text ? "full" : "none";
}

export function fileExposure(path: string, isCommitted: boolean): Exposure {
  if (isCommitted || GIT_BOOKKEEPING.test(path)) return "full";
  if (isLoginFile(path)) return "guessable";
  const name = posix.basename(path);
  return SETTINGS_FILE.test(name) || suggestsCredential(posix.parse(name).name) ? "none" : "size";
}
