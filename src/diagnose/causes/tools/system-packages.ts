import type { Tool } from "../tool.ts";

// biome-ignore format: a table
export const systemPackages: readonly Tool[] = [
  {
    name: "apt",
    errors: [
      /^E: (?!Sub-process \S+dpkg returned)/,
      /(?:\.\.\. |\] | 0)E: /,
      /^Do you want to continue.*Abort\.$/,
      /^dpkg(?:-deb)?: error(?::| processing archive) (?!.*:$)/,
    ],
    headings: [/^dpkg: error processing archive .*:$/, /^dpkg: dependency problems prevent configuration/],
    summaries: [/^E: Sub-process \S+dpkg returned/, /^dpkg: error processing (?:package )?\S+ \(--\w+\):$/, /subprocess .*returned error exit status/, /^Errors were encountered while processing:$/, /^dependency problems - leaving unconfigured/],
    symptoms: [
      [/^E: (?:Unable to locate package|Package \S+ has no installation candidate|Some index files|Couldn't find)/, /^[WE]: Failed to fetch/],
      [/^E: The repository .* (?:is not|is no longer) signed/, /^W: (?:GPG error|OpenPGP signature verification failed)/],
      [/^E: The repository .* Release file/, /^(?:50[234]|429) |^(?:Could not (?:connect|resolve)|Temporary failure|Connection failed|Certificate verification failed)/],
      [/^E: (?:Unable to correct problems|Unmet dependencies|Broken packages)/, /^\S+ ?: (?:Pre)?(?:Depends|Conflicts|Breaks): /],
    ],
  },
  {
    name: "apk",
    errors: [/^ERROR: (?:https?:\S+|[\w.+-]+-r\d+): /, /^\S+ \((?:no such package|missing)\):$/, /^breaks: world\[/],
    headings: [/^ERROR: (?:unable to select packages|unsatisfiable constraints):$/],
    detail: /^\S+-r\d+:(?:\n(?:conflicts|satisfies): .*)*\nbreaks: /,
    summaries: [/^\d+ errors?; \d+ /, /^\d+ unavailable, \d+ stale;/],
    symptoms: [[/\((?:no such package|missing)\):$/, /^(?:WARNING|ERROR): .*https?:\S+ (?!No such file)/]],
  },
  {
    // Also yum and microdnf.
    name: "dnf",
    errors: [
      /^Error: (?:Unable to find a match|Failed to download metadata|Error downloading packages|GPG check FAILED|Nothing to do|Package: )/,
      /^(?:Error: )?Cannot (?:find a valid baseurl|retrieve (?:metalink|repository metadata))/,
      /^failure: repodata\S+ from /,
      /^- nothing provides /,
      /^(?:Public key for \S+ is not installed|Operation aborted\.|Exiting on user [Cc]ommand)/,
    ],
    symptoms: [
      [/^(?:Error: (?:Failed to download|Error downloading)|(?:Error: )?Cannot (?:find a valid|retrieve)|failure: )/, /^- (?:Curl error|Status code)|^\[MIRROR\] |^14: |\[Errno \d+\] (?:HTTP|curl|PYCURL|Timeout)/],
      [/^Error: Nothing to do/, /^No package \S+ available|^Cannot open:? /],
    ],
    epilogueBlocks: [[/^One of the configured repositories failed/, /skip_if_unavailable=true$/]],
    epilogues: [/^\(try to add '--(?:skip-broken|allowerasing)/, /^You could try (?:using --skip-broken|running: rpm)/],
  },
];
