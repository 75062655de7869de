import type { Tool } from "../tool.ts";

/** What a program says when the download before it brought nothing, or too little. */
const NOTHING_TO_READ =
  /^(?:tar|gzip|xz|bzip2|unzip|gpg|sha\d+sum|md5sum)\b|download|fetch|checksum|unexpected end of file|zipfile|Could not open input file|can't open file/i;
/** `curl URL | sh` succeeds when curl fails, and installs nothing. */
const NOT_INSTALLED = /sh: .*: (?:command )?not found$/;

// biome-ignore format: a table
export const commands: readonly Tool[] = [
  {
    name: "curl",
    reports: "download",
    errors: [/curl: \((?!23\))\d+\) /],
    symptoms: [[NOTHING_TO_READ, /curl: \((?!23\))\d+\) /], [NOT_INSTALLED, /curl: \((?!23\))\d+\) /]],
    summaries: [/^(?:curl: )?\(23\) Fail/],
    epilogues: [/^% Total +% Received/, /^Dload +Upload/, /^\d+ +[\d.]+[kMG]? +\d+ +[\d.]+[kMG]? +\d+ +\d+ .*[-:\d]{7,8} +[\d.]+[kMG]?$/],
    epilogueBlocks: [[/^More details here: https?:\/\/curl/, /^how to fix it, please visit|the -k \(or --insecure\) option/]],
    silent: {
      command: /\bcurl(?= )[^;&|]{0,300}? (?<flag>-[a-zA-RT-Z]*s[a-zA-RT-Z]*|--silent)\b[^;&|]{0,300}/,
      exitCodes: { 6: "could not resolve host", 7: "could not connect to the server", 18: "a partial download", 22: "the server answered with an HTTP error", 28: "the operation timed out", 56: "a network failure", 60: "certificate verify failed" },
    },
  },
  {
    name: "wget",
    reports: "download",
    errors: [/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: /, /^wget: (?!note: )/, /^(?:Connecting to|Resolving) .*\.\.\. ?failed: /, /^ERROR: (?:cannot verify|no certificate subject|The certificate of|certificate common name)/, /^Unable to establish SSL connection/],
    symptoms: [[NOTHING_TO_READ, /^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: |^wget: (?!note: )|^ERROR: (?:cannot verify|The certificate of)|^Unable to establish SSL/]],
    summaries: [/^Cannot write to .*\(Broken pipe\)/],
    epilogues: [/^To connect to \S+ insecurely/, /^Giving up\.$/],
    silent: {
      command: /\bwget(?= )[^;&|]{0,300}? (?<flag>-[a-zA-Z]*q[a-zA-Z]*|--quiet)\b[^;&|]{0,300}/,
      exitCodes: { 4: "a network failure", 5: "certificate verify failed", 8: "the server answered with an HTTP error" },
    },
  },
  {
    name: "tar",
    errors: [/^(?:tar(?: \(child\))?|gzip|xz|bzip2): (?!Child returned|Error is not|Exiting with|Removing leading|Ignoring unknown|child process)/, /^End-of-central-directory signature not found/],
    summaries: [/^tar(?: \(child\))?: (?:Child returned status|Error is not recoverable|Exiting with failure)/],
  },
  {
    name: "git",
    errors: [/^fatal: (?!Could not read from remote|clone of|remote error:$|[Tt]he remote end hung up|early EOF|(?:fetch-pack: invalid )?index-pack)/, /^error: (?:RPC failed|pathspec )/, /^Host key verification failed/, /Permission denied \(publickey/, /^ssh: /],
    summaries: [/^fatal: (?:Could not read from remote|clone of)/, /^Failed to clone '/],
    epilogues: [/^Please make sure you have the correct access rights/, /^and the repository exists\.$/],
  },
  {
    name: "shell",
    errors: [
      /^(?<path>[^\s:]+): (?:line )?(?<line>\d+): (?!warning)\S/,
      /^(?:\S*\/)?(?:ba|da|a|z)?sh: (?!warning|no job control|cannot set terminal)\S/,
      /^(?:\/usr\/bin\/)?env: .*No such file/,
      /^\w+sum: WARNING: .* did NOT match/,
      /: error while loading shared libraries: |version [`']GLIBC\w*_[\d.]+' not found/,
      /^(?:cp|mv|rm|ln|mkdir|rmdir|chmod|chown|touch|sed|cat|ls|cd|install|useradd|groupadd|adduser|addgroup|usermod): (?!warning)\S/,
    ],
    reports: "exceptions",
    // Bash quotes the line that it could not parse.
    summaries: [/^\S+: line \d+: `.*'$/],
    symptoms: [[/[Ss]yntax error|not found/, /\$'\\r'|: line \d+: .*: invalid option/]],
  },
];
