import type { Tool } from "../tool.ts";

// biome-ignore format: a table
export const compilers: readonly Tool[] = [
  {
    name: "javac",
    reports: "compiler",
    errors: [
      /^(?<path>\S+\.java):(?<line>\d+): error: /,
      /^(?<path>\S+\.java):\[(?<line>\d+),(?<column>\d+)\] /,
      /^error: (?:release version \d+ not supported|invalid (?:source|target) release|(?:Source|Target) option)/,
    ],
    summaries: [/^COMPILATION ERROR/, /^\d+ errors?$/],
  },
  {
    // Clang and many other compilers use the same format.
    name: "gcc",
    reports: "compiler",
    errors: [
      /^(?<path>[^\s:]+):(?<line>\d+):(?:(?<column>\d+):)? (?:fatal error|[Ee]rror|internal compiler error): /,
      /^[\w+.-]{0,40}(?:cc|\+\+|clang|cc1|cc1plus)(?:-[\d.]+)?: (?:fatal |internal compiler )?error(?::| trying) (?!linker command failed)/,
    ],
    summaries: [/^compilation terminated\.$/, /^(?:\d+ warnings? and )?\d+ errors? generated\.$/, /^cc1\w*: (?:all|some) warnings being treated as errors/, /^fatal error: too many errors emitted/],
    epilogues: [/^Please submit a full bug report/, /^with preprocessed source if appropriate/, /^See <\S+> for instructions/],
  },
  {
    name: "ld",
    reports: "compiler",
    errors: [/: (?:undefined reference to|multiple definition of) [`'‘]/, /\bld(?:\.\w+)?: (?:cannot find|error: |unrecognized option|final link failed)/],
    summaries: [/^collect2: (?:error: )?ld returned/, /: error: linker command failed/],
  },
  {
    name: "go",
    reports: "compiler",
    errors: [
      /^(?<path>[^\s:]+(?<!_test)\.go):(?<line>\d+):(?:(?<column>\d+):)? (?!too many errors|warning)/,
      /^(?:vet: )?(?<path>[^\s:]+\.go):(?<line>\d+):(?<column>\d+): (?!too many errors)/,
      /^go(?: get| build| install| mod \w+)?(?: \S+)?: (?!warning|error loading module|module \S+ is deprecated|to add|writing stat)(?:.*: \S|.*\b(?:cannot|not|no|missing|needed|requires go|inconsistent|unknown|invalid|outside)\b)/,
      /^(?:can't load package: )?(?:package|imports|build) \S+(?::| is not in) (?!exit status)/,
      /^no required module provides package /,
      /^(?:verifying )?[\w.-]+\/\S+@v\S+: \S/,
    ],
    epilogues: [/^go: (?:downloading|finding|extracting) \S+ \S+$/, /^\S+ \(download\)$/],
    headings: [/^go: errors parsing go\.mod:$/],
    summaries: [/^package \S+: exit status \d+$/, /^go: error loading module requirements/, /\.go:[\d:]+ too many errors$/, /^(?:\S+ )?exit status \d+$/],
  },
  {
    name: "rustc",
    reports: "compiler",
    errors: [/^error\[E\d+\]: /],
    placeAfter: /^--> (?<path>\S+):(?<line>\d+):(?<column>\d+)$/,
    summaries: [/^error: aborting due to/],
    epilogues: [/^Some errors (?:have detailed explanations|occurred):/, /^For more information about (?:this|an) error/],
  },
  {
    name: "tsc",
    reports: "compiler",
    errors: [
      /^(?:\S+ ){0,3}?(?<path>[^\s(]\S*)\((?<line>\d+),(?<column>\d+)\): error TS\d+/,
      /^(?:\S+ ){0,3}?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+) - error (?:TS|NG)\d+/,
      /^(?:error )?TS\d{4,5}: /,
      /^Type error: /,
    ],
    placeBefore: /^(?:ERROR in )?(?<path>[^\s:]+\.[cm]?[jt]sx?):(?<line>\d+):(?<column>\d+)$/,
    summaries: [/^Found \d+ errors?\b/, /^Failed to compile\.$/],
  },
  {
    name: "dotnet",
    reports: "compiler",
    errors: [/^(?<path>[^\s(][^(]*)\((?<line>\d+),(?<column>\d+)[\d,]*\): error [A-Z]*\d*:/, /(?:^| : )error [A-Z]{2,8}\d{3,5}: /],
    summaries: [/^Build FAILED\.$/, /^Failed to restore \S+ \(in /, /^The build failed\. Fix the build errors/],
    epilogues: [/^\d+ (?:Warning|Error)\(s\)$/, /^Time Elapsed \d/],
  },
  {
    // Also the bundlers that word a missing import alike: Vite, Rollup and webpack.
    name: "esbuild",
    reports: "compiler",
    errors: [/^[✘X] \[ERROR\] /, /^(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+): ERROR: /, /^Module not found: /, /Rollup failed to resolve import/],
    headings: [/^Module (?:build|parse) failed.*:$/],
    placeAfter: /^(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+):$/,
    summaries: [/^error during build:$/, /(?:Build|Transform) failed (?:with \d+ errors?|in \d|because of webpack)/, /^webpack \S+ compiled with \d+ error/],
  },
  {
    name: "eslint",
    reports: "compiler",
    errors: [/^(?<line>\d+):(?<column>\d+) +(?:error|Error:) /],
    placeBefore: /^(?<path>\.?\/\S+\.\w+)$/,
    summaries: [/^✖ \d+ problems? \(/],
    epilogues: [/potentially fixable with the `--fix` option/],
  },
];
