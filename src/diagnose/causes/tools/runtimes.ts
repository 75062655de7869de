import type { Tool } from "../tool.ts";

export const JAVASCRIPT_FRAME = /^at (?:[^(]* \()?(?:file:\/\/)?(?<path>[^\s:()]+):(?<line>\d+):(?<column>\d+)\)?$/;
export const JAVA_FRAME =
  /^at (?!(?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|springframework|apache|gradle)|junit|javax?|jdk|sun)\.)\S+\((?<path>\w+\.(?:java|kt)):(?<line>\d+)\)$/;

// biome-ignore format: a table
export const runtimes: readonly Tool[] = [
  {
    name: "python",
    reports: "exceptions",
    when: /^File ".*", line \d+/,
    errors: [/^(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception|NotFound|Conflict|Interrupt)(?::|$)/, /^(?:[a-z_]\w*\.)+(?:[A-Z]\w+|error|gaierror|timeout): /],
    placeBefore: /^File "(?<path>[^"<]+)", line (?<line>\d+)/,
    summaries: [/CalledProcessError(?:: Command |$)/, /DistutilsError: (?:Setup script exited with \d|Command )/, /^Traceback \(most recent call last\):$/, /^During handling of the above exception/, /^The above exception was the direct cause/],
  },
  {
    name: "ruby",
    reports: "exceptions",
    when: /:\d+:in [`']|^rake aborted!$/,
    errors: [/^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': /],
    headings: [/^(?:rake|rails) aborted!$/],
    placeAfter: /^(?:from )?(?<path>[^\s:]+):(?<line>\d+):in /,
    epilogues: [/^Tasks: TOP/, /^\(See full trace by running task/],
  },
  {
    name: "elixir",
    reports: "exceptions",
    when: /^\*\* \(\S+\) /,
    errors: [/^\*\* \((?!EXIT\))\S+\) /],
  },
  {
    name: "php",
    reports: "exceptions",
    errors: [/^(?:PHP )?(?:Fatal|Parse) error: .* in (?<path>\S+?)(?::| on line )(?<line>\d+)$/, /^Could not open input file: /],
  },
  {
    // Java's exceptions have the same shape.
    name: "node",
    reports: "exceptions",
    when: /^at .*(?::\d+\)?|\(<anonymous>\))$|^Node\.js v\d|^FATAL ERROR: /,
    errors: [/^(?:Uncaught |\[)?(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: (?!Command failed|.*exit(?:ed with)? code:? \d+$)/, /^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)+\w+(?:Exception|Error)\b/, /^FATAL ERROR: /],
    // fetch gives its reason as the error's `cause`.
    detail: /^.*(?:fetch failed|when performing the request)(?:\n.*){0,30}?\n\[?cause\]?: (?!TypeError: fetch failed)/,
    placeAfter: JAVASCRIPT_FRAME,
    placeBefore: /^(?:file:\/\/)?(?<path>\/\S+\.[cm]?[jt]s):(?<line>\d+)$/,
    summaries: [/^Error: Command failed/, /^throw (?:er|err|e|error);/],
    epilogues: [/^Node\.js v\d+\.\d+\.\d+$/],
  },
];
