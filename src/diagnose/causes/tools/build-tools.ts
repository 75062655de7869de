import type { Tool } from "../tool.ts";

// biome-ignore format: a table
export const buildTools: readonly Tool[] = [
  {
    // Also Ninja, and the configure scripts that come before make.
    name: "make",
    errors: [
      /^g?make(?:\[\d+\])?: (?:\*\*\* (?!\[|Waiting|Deleting)|\S+: (?:Command not found|No such file|Permission denied))/,
      /^(?<path>[^\s:]+):(?<line>\d+): \*\*\* /,
      /\bconfigure: error: (?!in [`'])/,
      /^ninja: (?:error|fatal): /,
    ],
    directory: /^(?:g?make(?:\[\d+\])?|ninja): (?:Entering|(?<leaves>Leaving)) directory [`'](?<directory>.+)'$/,
    summaries: [/^g?make(?:\[\d+\])?: (?:\*\*\* \[|\[.*\(ignored\)$|Target \S+ not remade)/, /^\S+:\d+: recipe for target .* failed$/, /^ninja: build stopped/, /^FAILED: \S/, /^configure: error: in /],
    epilogues: [/^g?make(?:\[\d+\])?: (?:Leaving directory|\*\*\* Waiting|\*\*\* Deleting)/, /^See [`']config\.log' for more details/],
  },
  {
    // Turborepo, which puts the package and its task before each line.
    name: "turbo",
    when: /run failed: command +exited|command finished with error: /,
    margin: /^[\w@./-]{1,100}:[a-z][\w:-]{0,40}:(?: +|$)/,
    errors: [/^[×x] (?:[Mm]issing|Could not (?:resolve|find)|Found `pipeline`)/],
    summaries: [/run failed: command +exited/, /command finished with error: /, /command \(.*\) .* exited \(\d+\)$/],
    epilogues: [/^(?:Tasks|Cached|Time|Failed): +\S/],
  },
  {
    name: "next",
    when: /Next\.js \d|^> Build error occurred|next\/font`? ?:? error/,
    errors: [/^Failed to fetch (?:font )?`.*` from Google Fonts/, /^You are using Node\.js .* For Next\.js/, /useSearchParams\(\) should be wrapped/, /^> Couldn't find any `pages` or `app`/],
    summaries: [/^(?:\[?Error: )?(?:Failed to collect (?:page data|configuration) for|Turbopack build failed with|Export encountered (?:an error|errors))/, /^Error occurred prerendering page/, /build worker exited with code: \d+ and signal: null/, /^`?@?next\/font`?:? error:$/],
  },
  {
    name: "prisma",
    when: /^Error: Prisma schema validation/,
    errors: [/^error: /],
    summaries: [/^Error: Prisma schema validation/, /^Error code: P\d+$/, /^Validation Error Count: /],
    epilogues: [/^Prisma CLI Version/, /^\[Context: /],
  },
  {
    name: "cmake",
    reports: "compiler",
    errors: [/^CMake Error: /],
    headings: [/^CMake Error (?:at (?<path>.+):(?<line>\d+)(?: \(\w+\))?|in .+):$/],
    placeAfter: /^(?<path>\S+):(?<line>\d+) \(\w+\)$/,
    summaries: [/^-- Configuring incomplete/],
    epilogues: [/^See also ".*\.log"\.$/],
  },
  {
    name: "maven",
    when: /BUILD FAILURE|\[Help \d\]|Failed to execute goal|COMPILATION ERROR/,
    margin: /^\[(?:ERROR|FATAL)\](?: +|$)/,
    errors: [/^(?:Failed to execute goal|Plugin \S+ or one of its|Non-resolvable|Non-parseable|The goal you specified|No plugin found|Unknown lifecycle)/],
    summaries: [/^Failed to execute goal .*(?:Compilation failure:?$|Command execution failed|Failed to run task|An Ant BuildException.*returned: )/, /^\[INFO\] BUILD FAILURE/],
    epilogues: [/^(?:-> )?\[Help \d\]/, /^To see the full stack trace/, /^Re-run Maven using/, /^For more information about the errors/, /^After correcting the problems/, /^mvn <\w+> -rf/, /^\[INFO\](?: -+| Total time.*| Finished at.*| Final Memory.*| .* \.{3,} .*)?$/, /^(?:Please refer to|See) .*(?:test results|dump files)/],
  },
  {
    name: "gradle",
    headings: [/^\* What went wrong:$/],
    // The reasons for a failure are nested, each after a `>`.
    detail: /^.+(?:\n(?!\* ).+)*\n> /,
    placeBefore: /^(?:Build|Settings) file '(?<path>[^']+)' line: (?<line>\d+)$/,
    summaries: [/^FAILURE: Build (?:failed|completed with)/, /^BUILD FAILED(?: in \d|$)/, /^> Task \S+ FAILED$/, /^> (?:Compilation (?:failed|error)|Process '.*' finished with non-zero)/],
    epilogues: [/^\* Try:$/, /^(?:> )?Run with --/, /^[>*] Get more help at/, /^\d+ actionable tasks?:/, /^Deprecated Gradle features were used/, /^You can use '--warning-mode all'/],
  },
];
