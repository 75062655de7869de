// Pure. The one definition of what looks like a credential, for values that were not passed as secrets.

// Names are matched in lower case, with `_` between their words.
const CREDENTIAL_NAME =
  /(secrets?|token|passw(or)?d|passphrase|credentials?|(api|access|private)_?key)(\d*_|\d*$)|(^|_)(pass|pat|creds|authorization)(_|$)|._pwd(_|$)|(^|_)pin$/;
/** These name a setting as often as a credential, so the value decides. */
const UNCLEAR_NAME = /(^|_)(keys?|auth|sig|signature|tokens|pwd)(_|$)/;
/** Such a name is about a credential, as `TOKEN_FILE` is, or is of a key that anyone may know. */
const SETTING_NAME =
  /_(file|path|dir|name|user|host|domain|region|endpoint|type|mode|version|tag|image|ref|commit|ttl|length|(key|client)_id)$|(^|_)(gpg|pgp|apt|pub|public|publishable|cache)_keys?$/;

const SWITCH = /^(true|false|null|none|enabled|disabled)$/i;
const PLACEHOLDER = /^(|[01]|yes|no|on|off|default|latest|unset|undefined|secret|password|example|placeholder)$/i;
const VERSION_OR_PATH = /^v?\d+(\.\d+){1,3}(-[a-z]+[\d.]*)?$|^[~.]?(\/[a-z_.][a-z\d_.-]*)+\/?$/;
/** Long, no URL, and with a digit or a capital among its letters. */
const RANDOM = /^(?!\w+:\/\/)(?=.*(?:[a-zA-Z]\d|\d[a-zA-Z]|[a-z][A-Z])).{8,}$/s;

const KNOWN_TOKEN =
  /\b(gh[pousr]_|github_pat_|glpat-|dckr_pat_|pypi-Ag|[sr]k_live_|xox[a-z]-|npm_(?=[a-zA-Z\d]{30})|A[KS]IA(?=[A-Z\d]{16})|eyJ[\w-]+\.eyJ)[\w.-]+/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY/;
/** In a query, a connection string, a cache's attributes or a program's options. */
const PAIR = /(?<![\w.-])([\w.-]+)=([^\s&,;"'#]+)/g;
/** Neither `ssh://git@host`, nor `docker-image://name:tag@sha256:...`, nor `https://me:$TOKEN@host` in a Dockerfile. */
const LOGIN = /(https?:\/\/|:\/\/(?=[^/\s@]{0,200}:))([^/\s@"'<>?#]{1,2000})@(?<!\$\{?\w+\}?@)(?!sha256:)/g;
/** A shorter login without a password is a user's name. */
const SHORTEST_TOKEN_AS_USER = 16;

/** The parts of a named value, such as a build argument, that look like credentials. */
export function credentialsIn(name: string, value: string): string[] {
  const pairs = Array.from(value.matchAll(PAIR), ([, key = "", text = ""]) => [key, text] as const);
  const named = [[name, value.trim()] as const, ...pairs].filter(([key, text]) => isCredential(key, text));
  return [
    ...named.map(([, text]) => text.replace(/^(bearer|basic|token) +/i, "")),
    ...(PRIVATE_KEY.test(value) ? [value] : []),
    ...(value.match(KNOWN_TOKEN) ?? []),
    ...Array.from(value.matchAll(LOGIN)).flatMap(([, , login = ""]) => credentialsInLogin(login)),
  ];
}

export function hasCredential(name: string, value: string): boolean {
  return credentialsIn(name, value).length > 0;
}

/** Whatever the value is. */
export function suggestsCredential(name: string): boolean {
  const words = wordsOf(name);
  return (CREDENTIAL_NAME.test(words) || UNCLEAR_NAME.test(words)) && !SETTING_NAME.test(words);
}

export function isSwitch(value: string): boolean {
  return SWITCH.test(value);
}

export function hideLogins(text: string): string {
  return text.includes("://") ? text.replace(LOGIN, "$1***@") : text;
}

function isCredential(name: string, value: string): boolean {
  if (!suggestsCredential(name) || isSwitch(value) || PLACEHOLDER.test(value) || VERSION_OR_PATH.test(value))
    return false;
  const words = wordsOf(name);
  // As in `POSTGRES_PASSWORD=postgres`.
  if (words.split("_").includes(value)) return false;
  return CREDENTIAL_NAME.test(words) || RANDOM.test(value);
}

/** A password that is a plain word counts only together with its user. */
function credentialsInLogin(login: string): string[] {
  const parts = login.split(":");
  const [user = "", password] = parts;
  if (password === undefined) return user.length >= SHORTEST_TOKEN_AS_USER ? [user] : [];
  return [
    login,
    ...parts.filter((part) => RANDOM.test(part) && (part !== user || part.length >= SHORTEST_TOKEN_AS_USER)),
  ];
}

function wordsOf(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z\d]+/g, "_").toLowerCase();
}
