import {
  STORE_PATH,
  classify,
  withoutQuotations
} from "./chunk-CQHVUWK5.js";
import {
  hints
} from "./chunk-2PXXN3TT.js";
import {
  createFailure
} from "./chunk-UMOU225A.js";

// src/diagnose/causes/general.ts
var ERROR = /^(?:\S+ ){0,4}?[[(]?(?:ERROR|FATAL|CRITICAL|Error|Fatal|error|fatal|panic)(?:[\])]|:| ?!| in | - | \[)|^(?:ERROR|FATAL|Error)\b|^\*\* \(\S+\) |^[\w.$:]{1,100}(?:Error|Exception|NotFound):(?: |$)|^(?:FAIL(?:ED)?|not ok)\b[: ]+\S|^e: |^[\w./-]{1,200}\.\w+:\d+:\d+: (?!note|info|required from)\S|\b[Ff]atal error\b/;
var COMPLAINT = /(?<![\w/.=-])(?:errors?(?! (?:report|log))|fail(?:s|ed|ure)?|cannot|can't|could ?n[o']t|unable to|not (?:be )?found|no such|denied|invalid|unknown|unrecogni[sz]ed|unsupported|not (?:\w+ )?(?:supported|installed|available|allowed|permitted|set|defined|valid|compatible)|(?:does ?n[o']t|do not|did ?n[o']t) (?:exist|match)|missing|is required|requires|must be|incompatible|mismatch|unexpected|refused|timed out|forbidden|unauthorized|segmentation fault|illegal instruction|no valid|conflicts?|there (?:is|are) no|no (?:\w+ ){1,3}(?:found|available)|no longer|already exists|is not an?|too old|corrupt(?:ed)?)(?![\w/=-]|\.\w)/i;
var SUMMARY = /\b(?:exit(?:ed)?|returned|failed|finished|terminated)\b.{0,40}\b(?:code|status)\b:? ?\(?-?(?!137)\d+\)?\W*$|^\W*(?:error:? )?(?:the )?(?:build|compilation|installation|install|command|script|tests?|task|job|make)(?: has)? failed\W*$|^ERROR: [`'].*' failed$|^(?:aborted|aborting|exiting|execution halted|failed|error)\W*(?:\(core dumped\))?$|\bexited with \d+\.?$|^Command failed(?: with status \(\d+\))?: |, (?:exiting|aborting)\W*$|\bdue to (?:previous |the )?errors?\b|^errors? occurred\b|^an (?:unexpected )?error (?:has )?occurred\W*$|\bsee (?:the )?(?:errors? )?above\b/i;
var WARNING = /^(?:\S+ ){0,3}?\W{0,3}(?:warn(?:ing)?|note|notice|info|debug|hint|help|deprecat\w+)\b(?![./-]\w)|^[WN]: |\w+Warning: |\bretry(?:ing)?\b(?! this)|\b(?:will|to) try again|trying again|\battempt \d|\(ignored\)|\bignoring\b|falling back|^(?:debconf|update-alternatives|invoke-rc\.d|dpkg-preconfigure): /i;
var HARMLESS = /^(?:[✓✔√○↓﹣▶]|# Subtest: |\[ +(?:RUN|OK) +\]|Passed |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\++ |[>$] |checking |gpg: no ultimately trusted|-- |[>→]? *\d+ ?[|│]|--?[a-z][\w-]*(?:[ ,=]|$)|raise \w|[|│] |(?:Get|Hit|Ign):?\d* )|\bPASSED\b|\);$|\.\.\. ?(?:ok|OK|ignored|skipped.*)$|\b(?:SKIPPED|XFAIL)\b|\b(?:0|no|without) (?:errors?|failed|failures)\b/;
var TEST_TITLE = /^(?:[✕✖×●] |not ok \d|--- FAIL|\d{1,4}\) (?!.*: ))|\.\.\. (?:FAIL|FAILED|ERROR)$/;
var TESTS_FAILED = /^FAILED \((?:failures|errors)=|^[#ℹ] fail [1-9]|^\d+ (?:tests?|runs), .*\d+ (?:failures?|errors?)|^Tests: \d+, Assertions|^Failed! +- Failed:|^Test Run Failed|\d+ tests? failed/;
var FRAME = /^(?:at \S|from \S+:\d|File ".*", line \d|#\d+ |\d+: 0x|\S+:\d+:in [`'][^']*'$|\.\.\. \d+ more$)/;
var PROGRESS = /^(?:Setting up |Fetched \d|Successfully |Collecting |Downloaded |added \d+ packages|OK: \d|Done\b|Complete!|Bundle complete|BUILD SUCCESS|\++ \w)|\b(?:succeeded|successfully|saved \[\d)(?<!(?:not|n't) \w{0,12} ?\w+)/;
var AFTER_NETWORK_FAULT = /download|fetch|retriev|install|connect|request|update|clone|giv(?:e|ing) up/i;

// src/diagnose/causes/reason.ts
var EXHAUSTION = [
  ["run/exec-format", /exec format error|Invalid ELF image for this architecture|cannot execute binary file/i],
  ["run/disk-full", /no space left on device|(?:\b(?:code|errno|error|write|open|mkdir|copyfile)\W{1,3}|\()ENOSPC\b(?!: System limit)|don't have enough free space|disk quota exceeded|not enough space on the disk|needs \d+ ?[KMG]B more space/i],
  ["run/out-of-memory", /out of memory|OutOfMemory(?:Error|Exception)|\bMemoryError\b|cannot allocate memory|virtual memory exhausted|std::bad_alloc|Killed signal terminated|signal: (?:9, SIG)?kill|signal:? "?SIGKILL|killed by signal 9\b|failed with exit code 137|internal compiler error: Killed|Allowed memory size of \d+ bytes exhausted|memory allocation of \d+ bytes failed/i],
  ["run/out-of-memory", /^Killed$|\d Killed {2}/]
];
var NETWORK = [
  // Names
  /temporary failure (?:resolving|in name resolution)|could(?: not|n't) resolve (?:host|proxy|')|unable to resolve host|name or service not known|no such host|DNS lookup error|dns error|DNS: transient error|bad address '|UnknownHostException|temporary error \(try again later\)|network error \(check Internet|server misbehaving|getaddrinfo failed|unknown host|error resolving ['"]?[\w-]{1,63}\.\w|Failed to resolve '/i,
  /\b(?:EAI_AGAIN|ENOTFOUND|ETIMEDOUT|ESOCKETTIMEDOUT|ECONNRESET|ENETUNREACH|EHOSTUNREACH|ERR_SOCKET_TIMEOUT|ReadTimeoutError|ConnectTimeoutError)\b|socket hang up|trouble with your network connection/,
  // Connections
  /connection (?:timed out|reset)|(?:read|connect|operation) timed out|network is unreachable|no route to host|TLS handshake timeout|i\/o timeout|stream error: stream ID|curl: \((?:6|7|18|28|35|52|56|92)\)|Failed to establish a new connection|RPC failed; (?:curl|result)|Unable to load the service index|spurious network error|HTTP 000 CONNECTION FAILED|Connection failed \[IP|keyserver (?:receive failed|timed out)|Timeout was reached|network failure/i,
  /connection refused|ECONNREFUSED|(?:could not|unable to|failed to|couldn't) connect to (?:\S{1,200}[.:]\w|(?:the )?server)/i,
  // Servers
  /\b50[234]\W{0,3}(?:Bad ?Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)|(?:returned error:|status code:?|status:|, got|HTTP error|Unavailable -|Gateway -) (?:50[0234]|429)\b|429\W{1,3}Too Many Requests/i,
  // A mirror in mid-sync, and a download that was cut
  /Hash Sum mismatch|File has unexpected size|Mirror sync in progress|https?:\/\/\S{1,300} (?:unexpected )?EOF|IncompleteRead|Premature end of Content-Length|transfer closed with|partial download|fatal: early EOF|unexpected disconnect while reading|connection closed prematurely/i
];
var OWN_SERVICE = /(?<! on \[?)(?:localhost|127\.0\.0\.1|::1\b)(?!\]?:(?:53\b|\d+->))|(?::|port )(?:5432|3306|6379|27017|1433|5672)\b|psycopg|OperationalError|SQLSTATE|\bPG::|Sequelize|Mongo\w*Error|redis\.exceptions|(?:ENOTFOUND|EAI_AGAIN|lookup|host:?) (?:db|database|postgres\w*|mysql|mariadb|redis|mongo\w*)(?![\w.-])/;
var LASTING = /\b40[134]\W{1,3}(?:Unauthorized|Forbidden|Not Found)|alert protocol version|mirrorlist\.centos\b/i;
function exhaustionIn(text) {
  return EXHAUSTION.find(([, pattern]) => pattern.test(text))?.[0];
}
function isOwnService(text) {
  return OWN_SERVICE.test(text);
}
function isNetworkFault(text) {
  return NETWORK.some((pattern) => pattern.test(text)) && !isOwnService(text) && !LASTING.test(text);
}
function reasonOf(words, isTest) {
  if (isTest) return (/assert|expect|want/i.test(words) ? void 0 : exhaustionIn(words)) ?? "run/exit";
  return exhaustionIn(words) ?? (isNetworkFault(words) ? "run/network" : "run/exit");
}

// src/diagnose/causes/tools/build-tools.ts
var buildTools = [
  {
    // Also Ninja, and the configure scripts that come before make.
    name: "make",
    errors: [
      /^g?make(?:\[\d+\])?: (?:\*\*\* (?!\[|Waiting|Deleting)|\S+: (?:Command not found|No such file|Permission denied))/,
      /^(?<path>[^\s:]+):(?<line>\d+): \*\*\* /,
      /\bconfigure: error: (?!in [`'])/,
      /^ninja: (?:error|fatal): /
    ],
    directory: /^(?:g?make(?:\[\d+\])?|ninja): (?:Entering|(?<leaves>Leaving)) directory [`'](?<directory>.+)'$/,
    summaries: [/^g?make(?:\[\d+\])?: (?:\*\*\* \[|\[.*\(ignored\)$|Target \S+ not remade)/, /^\S+:\d+: recipe for target .* failed$/, /^ninja: build stopped/, /^FAILED: \S/, /^configure: error: in /],
    epilogues: [/^g?make(?:\[\d+\])?: (?:Leaving directory|\*\*\* Waiting|\*\*\* Deleting)/, /^See [`']config\.log' for more details/]
  },
  {
    name: "cmake",
    reports: "compiler",
    errors: [/^CMake Error: /],
    headings: [/^CMake Error (?:at (?<path>.+):(?<line>\d+)(?: \(\w+\))?|in .+):$/],
    placeAfter: /^(?<path>\S+):(?<line>\d+) \(\w+\)$/,
    summaries: [/^-- Configuring incomplete/],
    epilogues: [/^See also ".*\.log"\.$/]
  },
  {
    name: "maven",
    when: /BUILD FAILURE|\[Help \d\]|Failed to execute goal|COMPILATION ERROR/,
    margin: /^\[(?:ERROR|FATAL)\](?: +|$)/,
    errors: [/^(?:Failed to execute goal|Plugin \S+ or one of its|Non-resolvable|Non-parseable|The goal you specified|No plugin found|Unknown lifecycle)/],
    summaries: [/^Failed to execute goal .*(?:Compilation failure:?$|Command execution failed|Failed to run task|An Ant BuildException.*returned: )/, /^\[INFO\] BUILD FAILURE/],
    epilogues: [/^(?:-> )?\[Help \d\]/, /^To see the full stack trace/, /^Re-run Maven using/, /^For more information about the errors/, /^After correcting the problems/, /^mvn <\w+> -rf/, /^\[INFO\](?: -+| Total time.*| Finished at.*| Final Memory.*| .* \.{3,} .*)?$/, /^(?:Please refer to|See) .*(?:test results|dump files)/]
  },
  {
    name: "gradle",
    headings: [/^\* What went wrong:$/],
    refine: innermostReason,
    placeBefore: /^(?:Build|Settings) file '(?<path>[^']+)' line: (?<line>\d+)$/,
    summaries: [/^FAILURE: Build (?:failed|completed with)/, /^BUILD FAILED(?: in \d|$)/, /^> Task \S+ FAILED$/, /^> (?:Compilation (?:failed|error)|Process '.*' finished with non-zero)/],
    epilogues: [/^\* Try:$/, /^(?:> )?Run with --/, /^[>*] Get more help at/, /^\d+ actionable tasks?:/, /^Deprecated Gradle features were used/, /^You can use '--warning-mode all'/]
  }
];
function innermostReason(texts, index) {
  const block = texts.slice(index, index + 40);
  const end = block.findIndex((text) => text === "" || text.startsWith("* "));
  const innermost = block.slice(0, end === -1 ? void 0 : end).findLastIndex((text) => text.startsWith("> "));
  return index + Math.max(0, innermost);
}

// src/diagnose/causes/tools/commands.ts
var NOTHING_TO_READ = /^(?:tar|gzip|xz|bzip2|unzip|gpg|sha\d+sum|md5sum)\b|download|fetch|checksum|unexpected end of file|zipfile|Could not open input file|can't open file/i;
var commands = [
  {
    name: "curl",
    reports: "download",
    errors: [/curl: \((?!23\))\d+\) /],
    symptoms: [[NOTHING_TO_READ, /curl: \((?!23\))\d+\) /]],
    summaries: [/^(?:curl: )?\(23\) Fail/],
    epilogues: [/^% Total +% Received/, /^Dload +Upload/, /^\d+ +[\d.]+[kMG]? +\d+ +[\d.]+[kMG]? +\d+ +\d+ .*[-:\d]{7,8} +[\d.]+[kMG]?$/],
    epilogueBlocks: [[/^More details here: https?:\/\/curl/, /^how to fix it, please visit|the -k \(or --insecure\) option/]],
    silent: {
      command: /\bcurl(?= )[^;&|]{0,300}? (?<flag>-[a-zA-RT-Z]*s[a-zA-RT-Z]*|--silent)\b[^;&|]{0,300}/,
      exitCodes: { 6: "could not resolve host", 7: "could not connect to the server", 18: "a partial download", 22: "the server answered with an HTTP error", 28: "the operation timed out", 56: "a network failure", 60: "certificate verify failed" }
    }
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
      exitCodes: { 4: "a network failure", 5: "certificate verify failed", 8: "the server answered with an HTTP error" }
    }
  },
  {
    name: "tar",
    errors: [/^(?:tar(?: \(child\))?|gzip|xz|bzip2): (?!Child returned|Error is not|Exiting with|Removing leading|Ignoring unknown|child process)/, /^End-of-central-directory signature not found/],
    summaries: [/^tar(?: \(child\))?: (?:Child returned status|Error is not recoverable|Exiting with failure)/]
  },
  {
    name: "git",
    errors: [/^fatal: (?!Could not read from remote|clone of|remote error:$|[Tt]he remote end hung up|early EOF|(?:fetch-pack: invalid )?index-pack)/, /^error: (?:RPC failed|pathspec )/, /^Host key verification failed/, /Permission denied \(publickey/, /^ssh: /],
    summaries: [/^fatal: (?:Could not read from remote|clone of)/, /^Failed to clone '/],
    epilogues: [/^Please make sure you have the correct access rights/, /^and the repository exists\.$/]
  },
  {
    name: "shell",
    errors: [
      /^(?<path>[^\s:]+): (?:line )?(?<line>\d+): (?!warning)\S/,
      /^(?:\S*\/)?(?:ba|da|a|z)?sh: (?!warning|no job control|cannot set terminal)\S/,
      /^(?:\/usr\/bin\/)?env: .*No such file/,
      /^\w+sum: WARNING: .* did NOT match/,
      /: error while loading shared libraries: |version [`']GLIBC\w*_[\d.]+' not found/,
      /^(?:cp|mv|rm|ln|mkdir|rmdir|chmod|chown|touch|sed|cat|ls|cd|install|useradd|groupadd|adduser|addgroup|usermod): (?!warning)\S/
    ],
    reports: "exceptions",
    symptoms: [[/[Ss]yntax error|not found/, /\$'\\r'|: line \d+: .*: invalid option/]]
  }
];

// src/diagnose/causes/tools/compilers.ts
var compilers = [
  {
    name: "javac",
    reports: "compiler",
    errors: [
      /^(?<path>\S+\.java):(?<line>\d+): error: /,
      /^(?<path>\S+\.java):\[(?<line>\d+),(?<column>\d+)\] /,
      /^error: (?:release version \d+ not supported|invalid (?:source|target) release|(?:Source|Target) option)/
    ],
    summaries: [/^COMPILATION ERROR/, /^\d+ errors?$/]
  },
  {
    // Clang and many other compilers use the same format.
    name: "gcc",
    reports: "compiler",
    errors: [
      /^(?<path>[^\s:]+):(?<line>\d+):(?:(?<column>\d+):)? (?:fatal error|[Ee]rror|internal compiler error): /,
      /^[\w+.-]{0,40}(?:cc|\+\+|clang|cc1|cc1plus)(?:-[\d.]+)?: (?:fatal |internal compiler )?error(?::| trying) (?!linker command failed)/
    ],
    summaries: [/^compilation terminated\.$/, /^(?:\d+ warnings? and )?\d+ errors? generated\.$/, /^cc1\w*: (?:all|some) warnings being treated as errors/, /^fatal error: too many errors emitted/],
    epilogues: [/^Please submit a full bug report/, /^with preprocessed source if appropriate/, /^See <\S+> for instructions/]
  },
  {
    name: "ld",
    reports: "compiler",
    errors: [/: (?:undefined reference to|multiple definition of) [`'‘]/, /\bld(?:\.\w+)?: (?:cannot find|error: |unrecognized option|final link failed)/],
    summaries: [/^collect2: (?:error: )?ld returned/, /: error: linker command failed/]
  },
  {
    name: "go",
    reports: "compiler",
    errors: [
      /^(?<path>[^\s:]+(?<!_test)\.go):(?<line>\d+):(?:(?<column>\d+):)? (?!too many errors|warning)/,
      /^(?:vet: )?(?<path>[^\s:]+\.go):(?<line>\d+):(?<column>\d+): (?!too many errors)/,
      /^go(?: get| build| install| mod \w+)?(?: \S+)?: (?!warning|error loading module|module \S+ is deprecated|to add|writing stat)(?:.*: \S|.*\b(?:cannot|not|no|missing|needed|requires go|inconsistent|unknown|invalid|outside)\b)/,
      /^(?:can't load package: )?(?:package|imports|build) \S+(?::| is not in) (?!exit status)/,
      /^(?:verifying )?[\w.-]+\/\S+@v\S+: \S/
    ],
    epilogues: [/^go: (?:downloading|finding|extracting) \S+ \S+$/, /^\S+ \(download\)$/],
    headings: [/^go: errors parsing go\.mod:$/],
    summaries: [/^package \S+: exit status \d+$/, /^go: error loading module requirements/, /\.go:[\d:]+ too many errors$/, /^(?:\S+ )?exit status \d+$/]
  },
  {
    name: "rustc",
    reports: "compiler",
    errors: [/^error\[E\d+\]: /],
    placeAfter: /^--> (?<path>\S+):(?<line>\d+):(?<column>\d+)$/,
    summaries: [/^error: aborting due to/],
    epilogues: [/^Some errors (?:have detailed explanations|occurred):/, /^For more information about (?:this|an) error/]
  },
  {
    name: "tsc",
    reports: "compiler",
    errors: [
      /^(?:\S+ ){0,3}?(?<path>[^\s(]\S*)\((?<line>\d+),(?<column>\d+)\): error TS\d+/,
      /^(?:\S+ ){0,3}?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+) - error (?:TS|NG)\d+/,
      /^(?:error )?TS\d{4,5}: /,
      /^Type error: /
    ],
    placeBefore: /^(?:ERROR in )?(?<path>[^\s:]+\.[cm]?[jt]sx?):(?<line>\d+):(?<column>\d+)$/,
    summaries: [/^Found \d+ errors?\b/, /^Failed to compile\.$/]
  },
  {
    name: "dotnet",
    reports: "compiler",
    errors: [/^(?<path>[^\s(][^(]*)\((?<line>\d+),(?<column>\d+)[\d,]*\): error [A-Z]*\d*:/, /(?:^| : )error [A-Z]{2,8}\d{3,5}: /],
    summaries: [/^Build FAILED\.$/, /^Failed to restore \S+ \(in /, /^The build failed\. Fix the build errors/],
    epilogues: [/^\d+ (?:Warning|Error)\(s\)$/, /^Time Elapsed \d/]
  },
  {
    // Also the bundlers that word a missing import alike: Vite, Rollup and webpack.
    name: "esbuild",
    reports: "compiler",
    errors: [/^[✘X] \[ERROR\] /, /^(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+): ERROR: /, /^Module not found: /, /Rollup failed to resolve import/],
    headings: [/^Module (?:build|parse) failed.*:$/],
    placeAfter: /^(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+):$/,
    summaries: [/^error during build:$/, /(?:Build|Transform) failed (?:with \d+ errors?|in \d|because of webpack)/, /^webpack \S+ compiled with \d+ error/]
  },
  {
    name: "eslint",
    reports: "compiler",
    errors: [/^(?<line>\d+):(?<column>\d+) +(?:error|Error:) /],
    placeBefore: /^(?<path>\.?\/\S+\.\w+)$/,
    summaries: [/^✖ \d+ problems? \(/],
    epilogues: [/potentially fixable with the `--fix` option/]
  }
];

// src/diagnose/causes/tools/language-packages.ts
var languagePackages = [
  {
    // Also node-gyp, which npm runs.
    name: "npm",
    when: /\b(?:npm|gyp) (?:ERR!|error|notice|WARN|warn)|npm audit|^ERROR: npm v/,
    margin: /^(?:(?:npm|(?:node-pre-)?gyp) (?:ERR!|error)(?: +|$))+(?:stack )?/,
    errors: [
      /^(?:The )?`npm ci`|^cipm can only/,
      /\bspawn \w+ ENOENT$/,
      /^(?:engine|notsup) (?:Not compatible|Unsupported platform)/,
      /^notarget No (?:matching|compatible) version/,
      /^ERESOLVE /,
      /^[Mm]issing script: /,
      /^(?:\w+ )?request to \S+ failed, reason/,
      /^40[134] +(?:40\d )?(?:Not [Ff]ound|Forbidden|Unauthorized|'\S+' is not in)/,
      /^(?:enoent |Error: )?E[A-Z]{4,12}: /,
      /^Error: (?:Could not find any Python|Can't find Python|not found: )/,
      /^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)\b(?!.*scanned)/
    ],
    refine: (texts, index) => /^\d+ .*vulnerabilit/.test(texts[index] ?? "") && !texts.includes("# npm audit report") ? null : index,
    directory: /^npm (?:ERR!|error) path (?<directory>\/\S+)$/,
    summaries: [
      /^(?:code|errno) \S+$/,
      /^[Cc]ommand (?:failed|sh -c |git |\S+\/git )/,
      /^(?:enoent )?Error while executing:$/,
      /^error rolling back/,
      /^\S+\/git (?:ls-remote|clone)/,
      /^exited with error code/,
      /^Exit status \d+$/,
      /^\S+@\S+ [\w:.-]+: `/,
      /^Failed at the \S+ .*script/,
      /^Lifecycle script `/,
      /^Test failed\. +See above/,
      /^(?:build|configure|install|rebuild) error$/,
      /^Error: `\S+` failed with exit code/,
      /^Error: Failed to execute '/,
      /^Failed to execute '/,
      /^Build failed(?: with error code: \d+)?$/,
      /^`(?:sh|\S+) "-c" /,
      /^engine Unsupported engine$/,
      /^weird error/
    ],
    epilogues: [
      /^npm (?:notice|info|verb|timing|http|sill)\b/,
      /^(?:node-pre-)?gyp (?:info|verb|http)\b/,
      /^(?:Linux|System|argv|command|cwd|path|dest|syscall|workspace|location|signal|\$npm_\w+) \S/,
      /^(?:node|npm|node-gyp|node-pre-gyp) +(?:-v )?v?\d/,
      /^not ok\b/,
      /^A complete log of this run/,
      /^\/\S+(?:debug(?:-\d+)?\.log|-report\.txt)$/,
      /^For a full report see/,
      /^Additional logging details/,
      /^Please include the following file/,
      /^This is probably not a problem with npm/,
      /^If you need help, you may report/,
      /This is an error with npm itself/,
      /^<https?:\S+>$/,
      /^network (?:This is|In most cases|If you are|and is related|'proxy' config)|^network$/,
      /^enoent(?: This is| and is|$)/,
      /^404(?: Note that| tarball| You should bug| It was specified|$)/,
      /^notarget (?:In most cases|a package version|This is most)|^notarget$/
    ],
    epilogueBlocks: [
      [/^(?:Make sure you have the latest version of node|This is most likely a problem with the)/, /^There is likely additional logging/],
      [/^Clean install a project$/, /^Run "npm help ci"/]
    ]
  },
  {
    name: "pnpm",
    when: /ERR_PNPM_|^ELIFECYCLE\s/,
    margin: /^[\w@./-]+ (?:build|test|lint|prepare|(?:pre|post)?install): +/,
    errors: [/^ERR_PNPM_(?!RECURSIVE_RUN_FIRST_FAIL)\w+\s/],
    headings: [/^Error: ERR_PNPM_\w+$/],
    refine: (texts, index) => texts[index + 1]?.startsWith("\u2570\u2500\u25B6") ? index + 1 : index,
    summaries: [/^ELIFECYCLE\s/, /^ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/]
  },
  {
    name: "yarn",
    when: /^yarn \w+ v\d|^info Visit https:|YN\d{4}|^\$ yarn /,
    errors: [/^error (?!Command failed|Found incompatible|\S+: Command failed|TS\d| )\S/, /^Usage Error: /, /YN00(?:01|09|16|18|28|35|41|82): /],
    summaries: [/^error (?:\S+: )?Command failed(?! with signal)/, /^error Found incompatible module/, /^Exit code: \d+$/, /YN0000: .*Failed with errors/],
    epilogues: [/^info (?:Visit https|If you think this is a bug)/, /^\$ yarn \w+ \[/]
  },
  {
    name: "pip",
    margin: /^\[pipenv\.exceptions\.\w+\]: */,
    errors: [
      /^(?:ERROR: )?(?:Could not find (?:a version that satisfies|any downloads)|Could not open requirements|Could not install packages|Cannot (?:un)?install|Invalid requirement|Double requirement|THESE PACKAGES DO NOT MATCH|Directory \S+ is not installable)/,
      /^(?:ERROR: )?(?:Package )?\S+ requires (?:a different )?Python\b/,
      /^error: (?:externally-managed-environment|can't find Rust compiler|invalid command)/,
      /^error in \S+ setup command: /,
      /^error: command '\S+' failed: No such file/,
      /^unable to execute '?[\w.+-]+'?: No such file/
    ],
    symptoms: [[/Could not find (?:a version|any downloads)/, /Retrying \(Retry\(total=0|^Could not fetch URL|^Cannot fetch index base URL/]],
    summaries: [
      /^(?:ERROR: )?(?:No matching distribution found|No distributions at all|Command errored out|Command .{0,400}(?:failed with error code|setuptools, tokenize)|Failed building wheel|Failed to build|Could not build wheels|Failed cleaning build dir|ResolutionImpossible|Exception:$|ERROR: Failed to build)/,
      /^error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|failed-wheel-build|command '\S+' failed with exit|Setup script exited with error: command)/,
      /^× .*(?:did not run successfully|Encountered error while|Failed to build)/,
      /finished with status 'error'$/,
      /^(?:│ )?exit code: \d+$/,
      /^(?:ERROR: )?Complete output /,
      /^╰─> (?:\[\d+ lines of output\]|See above)/
    ],
    epilogues: [
      /^(?:WARNING: )?You are using pip version/,
      /^You should consider upgrading via/,
      /^\[notice\] /,
      /^Using legacy '?setup\.py install/,
      /^\[end of output\]$/,
      /^-{40}$/,
      /^Cleaning up\.\.\.$/,
      /^Storing (?:debug|complete) log/,
      /^note: This (?:error originates from a subprocess|is an issue with the package)/,
      /^hint: See above for/,
      /^WARNING: Running pip as the 'root' user/,
      /(?:InsecurePlatform|SNIMissing)Warning/
    ]
  },
  {
    name: "uv",
    errors: [/^(?:error: )?The lockfile at `/, /^(?:cause:|Caused by:|[╰├]─▶) (?!.*(?:build backend returned an error|Call to `))\S/],
    when: /uv\.lock|^(?:cause:|[╰├]─▶) |^error: (?:Failed to|Request failed)|^Using C?Python /,
    reports: "exceptions",
    summaries: [/build backend returned an error|─▶ Call to `/]
  },
  {
    name: "poetry",
    errors: [/^pyproject\.toml changed significantly/, /The current project could not be installed/, /version solving failed\.$/, /^(?:The currently activated|Current) Python version .* is not (?:supported|allowed)/, /^The (?:option "--[\w-]+" does not exist|Poetry configuration is invalid)/],
    summaries: [/^(?:PoetryException|EnvCommandError|ChefBuildError)$/, /^The following error occurred when trying to handle/],
    epilogues: [/^Note: This error originates from the build backend/, /^If you (?:do not want to install the current|want to use Poetry only|did intend to install)/]
  },
  {
    name: "cargo",
    when: /^(?:Compiling \S+ v\d|Updating (?:.* index|git repository)|error: (?:rustc \d|could not compile|failed to (?:get|load|parse|download|select|compile)))|Cargo\.(?:lock|toml)/,
    reports: "exceptions",
    errors: [/^error: (?:rustc \S+ is not supported|package `.*` cannot be built|.*lock file .*--(?:locked|frozen)|failed to select a version|no matching package|linker `\S+` not found)/, /^thread '.*' (?:\(\d+\) )?panicked at '/],
    headings: [/^Caused by:$/, /^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/],
    summaries: [/^[Cc]ould not compile `/, /^error: (?:[Cc]ould not compile|build failed|failed to compile|failed to run custom build command)/, /^process didn't exit successfully/, /^build failed$/],
    epilogues: [/^To learn more, run the command again/, /^warning: build failed, waiting/, /^note: run with `RUST_BACKTRACE/]
  },
  {
    name: "gem",
    errors: [/^\S+ requires (?:Ruby|RubyGems|ruby|rubygems) version/, /^You have to install development tools first/, /^ERROR: +Could not find a valid gem .*repository$/],
    headings: [/^ERROR: +(?:Error installing \S+|Could not find a valid gem .*here is why):$/, /^ERROR: +While executing gem/],
    refine: (texts, index) => texts[index]?.startsWith("The last version of") && texts[index + 1]?.includes(" requires ") ? index + 1 : index,
    summaries: [/Failed to build gem native extension/, /^\*\*\* extconf\.rb failed/, /^(?:extconf|make|rake) failed(?:, exit code|No such)/],
    epilogues: [/^Gem files will remain installed/, /^Results logged to/, /^(?:for )?inspection\.$/, /^To see why this extension failed/, /\/(?:mkmf\.log|gem_make\.out)$/],
    epilogueBlocks: [[/^Could not create Makefile due to some reason/, /^--ruby=/]]
  },
  {
    name: "bundler",
    errors: [
      /^Your Ruby version is \S+ but your Gemfile/,
      /^You are trying to install in deployment mode|but the lockfile can't be updated because|^Your bundle (?:only supports platforms|is locked to)/,
      /^(?:Bundler could not find compatible versions|Could not find (?:gem '|compatible versions|\S+ in (?:any of the sources|locally installed))|Could not fetch specs from|You must use Bundler \d)/
    ],
    summaries: [/^An error occurred while installing \S+ \(/],
    epilogues: [/^Make sure that `gem install/, /^If there aren't any reports for this error/, /^(?:cannot )?continue\.$/, /(?:^|succeeds )(?:before )?bundling\.$/, /^To (?:update to the latest version installed|install the missing version)/]
  },
  {
    name: "composer",
    errors: [/^- .*(?:is missing from your system|does not satisfy that requirement|could not be found|conflicts? with|does not match|no matching package found)/, /^Composer could not find a composer\.json/],
    headings: [/^In \S+ line \d+:$/, /^\[[\w\\]*(?:Exception|Error)\]$/],
    summaries: [/^Script .* returned with error code/, /^Your (?:requirements could not be resolved|lock file does not contain a compatible)/],
    epilogues: [/^(?:install|update|require|create-project) \[-/, /^You can also run `php --ini`/, /^Alternatively, you can run Composer with/, /^To enable extensions, verify/, /^- \/\S+\.ini$/]
  }
];

// src/diagnose/causes/tools/runtimes.ts
var JAVASCRIPT_FRAME = /^at (?:[^(]* \()?(?:file:\/\/)?(?<path>[^\s:()]+):(?<line>\d+):(?<column>\d+)\)?$/;
var JAVA_FRAME = /^at (?!(?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|springframework|apache|gradle)|junit|javax?|jdk|sun)\.)\S+\((?<path>\w+\.(?:java|kt)):(?<line>\d+)\)$/;
var runtimes = [
  {
    name: "python",
    reports: "exceptions",
    when: /^File ".*", line \d+/,
    errors: [/^(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception|NotFound|Conflict|Interrupt)(?::|$)/, /^(?:[a-z_]\w*\.)+(?:[A-Z]\w+|error|gaierror|timeout): /],
    placeBefore: /^File "(?<path>[^"<]+)", line (?<line>\d+)/,
    summaries: [/CalledProcessError(?:: Command |$)/, /DistutilsError: (?:Setup script exited with \d|Command )/, /^Traceback \(most recent call last\):$/, /^During handling of the above exception/, /^The above exception was the direct cause/]
  },
  {
    name: "ruby",
    reports: "exceptions",
    when: /:\d+:in [`']|^rake aborted!$/,
    errors: [/^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': /],
    headings: [/^(?:rake|rails) aborted!$/],
    placeAfter: /^(?:from )?(?<path>[^\s:]+):(?<line>\d+):in /,
    epilogues: [/^Tasks: TOP/, /^\(See full trace by running task/]
  },
  {
    name: "php",
    reports: "exceptions",
    errors: [/^(?:PHP )?(?:Fatal|Parse) error: .* in (?<path>\S+?)(?::| on line )(?<line>\d+)$/, /^Could not open input file: /]
  },
  {
    // Java's exceptions have the same shape.
    name: "node",
    reports: "exceptions",
    when: /^at .*(?::\d+\)?|\(<anonymous>\))$|^Node\.js v\d|^FATAL ERROR: /,
    errors: [/^(?:Uncaught |\[)?(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: (?!Command failed|.*exit(?:ed with)? code:? \d+$)/, /^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)+\w+(?:Exception|Error)\b/, /^FATAL ERROR: /],
    placeAfter: JAVASCRIPT_FRAME,
    placeBefore: /^(?:file:\/\/)?(?<path>\/\S+\.[cm]?[jt]s):(?<line>\d+)$/,
    summaries: [/^Error: Command failed/, /^throw (?:er|err|e|error);/],
    epilogues: [/^Node\.js v\d+\.\d+\.\d+$/]
  }
];

// src/diagnose/causes/tools/system-packages.ts
var systemPackages = [
  {
    name: "apt",
    errors: [
      /^E: (?!Sub-process \S+dpkg returned)/,
      /(?:\.\.\. |\] | 0)E: /,
      /^Do you want to continue.*Abort\.$/,
      /^dpkg(?:-deb)?: error(?::| processing archive) (?!.*:$)/
    ],
    headings: [/^dpkg: error processing archive .*:$/, /^dpkg: dependency problems prevent configuration/],
    summaries: [/^E: Sub-process \S+dpkg returned/, /^dpkg: error processing (?:package )?\S+ \(--\w+\):$/, /subprocess .*returned error exit status/, /^Errors were encountered while processing:$/, /^dependency problems - leaving unconfigured/],
    symptoms: [
      [/^E: (?:Unable to locate package|Package \S+ has no installation candidate|Some index files|Couldn't find)/, /^[WE]: Failed to fetch/],
      [/^E: The repository .* (?:is not|is no longer) signed/, /^W: GPG error/],
      [/^E: The repository .* Release file/, /^(?:50[234]|429) |^(?:Could not (?:connect|resolve)|Temporary failure|Connection failed|Certificate verification failed)/],
      [/^E: (?:Unable to correct problems|Unmet dependencies|Broken packages)/, /^\S+ ?: (?:Pre)?(?:Depends|Conflicts|Breaks): /]
    ]
  },
  {
    name: "apk",
    errors: [/^ERROR: (?:https?:\S+|[\w.+-]+-r\d+): /, /^\S+ \((?:no such package|missing)\):$/],
    headings: [/^ERROR: (?:unable to select packages|unsatisfiable constraints):$/],
    summaries: [/^\d+ errors?; \d+ /, /^\d+ unavailable, \d+ stale;/],
    symptoms: [[/\((?:no such package|missing)\):$/, /^(?:WARNING|ERROR): .*https?:\S+ (?!No such file)/]]
  },
  {
    // Also yum and microdnf.
    name: "dnf",
    errors: [
      /^Error: (?:Unable to find a match|Failed to download metadata|Error downloading packages|GPG check FAILED|Nothing to do|Package: )/,
      /^(?:Error: )?Cannot (?:find a valid baseurl|retrieve (?:metalink|repository metadata))/,
      /^failure: repodata\S+ from /,
      /^- nothing provides /,
      /^(?:Public key for \S+ is not installed|Operation aborted\.|Exiting on user [Cc]ommand)/
    ],
    symptoms: [
      [/^(?:Error: (?:Failed to download|Error downloading)|(?:Error: )?Cannot (?:find a valid|retrieve)|failure: )/, /^- (?:Curl error|Status code)|^\[MIRROR\] |^14: |\[Errno \d+\] (?:HTTP|curl|PYCURL|Timeout)/],
      [/^Error: Nothing to do/, /^No package \S+ available|^Cannot open:? /]
    ],
    epilogueBlocks: [[/^One of the configured repositories failed/, /skip_if_unavailable=true$/]],
    epilogues: [/^\(try to add '--(?:skip-broken|allowerasing)/, /^You could try (?:using --skip-broken|running: rpm)/]
  }
];

// src/diagnose/causes/tools/test-runners.ts
var testRunners = [
  {
    name: "pytest",
    reports: "tests",
    when: /^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^(?:FAILED|ERROR) \S+\.py\b|^ImportError while loading conftest|^=+ \d+ failed/,
    errors: [/^E {3}/, /^(?:FAILED|ERROR) \S+\.py(?:::| - )/],
    refine: pytestMessage,
    placeAfter: /^(?<path>\S+\.py):(?<line>\d+): \w+$/,
    placeBefore: /^(?<path>\S+\.py):(?<line>\d+):(?: in \S+)?$/,
    summaries: [/^(?:=+ )?\d+ (?:failed|errors?)\b.* in [\d.]+ ?s/, /^!+ (?:Interrupted|stopping after)/],
    epilogues: [/^=+ short test summary info =+$/]
  },
  {
    name: "jest",
    reports: "tests",
    when: /^FAIL +\S+\.[cm]?[jt]sx?(?: \(|$)|^Test Suites: \d+ failed/,
    errors: [/^● (?!Console$|Deprecation|Validation Warning)/, /^Jest: .* threshold .* not met/],
    refine: jestMessage,
    placeAfter: JAVASCRIPT_FRAME,
    summaries: [/^Tests: +\d+ /],
    epilogues: [/^(?:Test Suites|Snapshots|Time): +\d/, /^Ran all test suites/, /^-+(?:\|-+){5}$/, /^[^|]+(?:\|[^|]+){4}\|/]
  },
  {
    name: "vitest",
    reports: "tests",
    when: /^⎯+ (?:Failed (?:Tests|Suites)|Unhandled Errors)/,
    headings: [/^FAIL +\S/, /^⎯+ (?:Unhandled Rejection|Uncaught Exception)/],
    placeAfter: /^❯ (?:\S+ )?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+)$/,
    summaries: [/^Tests +(?:\d+ |no tests)/],
    epilogues: [/^(?:Test Files|Start at|Duration) +\d/, /^⎯+\[\d+\/\d+\]⎯$/]
  },
  {
    name: "mocha",
    reports: "tests",
    when: /^\d+ failing$/,
    errors: [/^\d+\) /],
    refine: mochaMessage,
    placeAfter: JAVASCRIPT_FRAME
  },
  {
    name: "go-test",
    reports: "tests",
    errors: [/^--- FAIL: /],
    refine: goTestMessage,
    placeAfter: /^(?:Error Trace:\s+)?(?<path>\/\S+\.go):(?<line>\d+)(?: \+0x\w+)?$/,
    summaries: [/^FAIL\t/],
    epilogues: [/^FAIL$/]
  },
  {
    name: "cargo-test",
    reports: "tests",
    when: /^test result: FAILED|^test \S+ \.\.\. FAILED$/,
    errors: [/^thread '.*' (?:\(\d+\) )?panicked at '/, /^note: test did not panic as expected/],
    headings: [/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/, /^---- \S+ stdout ----$/],
    refine: (texts, index) => texts.slice(index + 1, index + 30).find((text) => /^(?:----|thread) /.test(text))?.startsWith("thread") && !/^thread /.test(texts[index - 1] ?? "") ? null : index,
    summaries: [/^test result: FAILED/, /^error: (?:test|doctest|\d+ targets?) failed/]
  },
  {
    name: "junit",
    reports: "tests",
    when: /<<< (?:FAILURE|ERROR)!|^FAILURES!!!$|^\d+ tests? completed, \d+ failed|^\S.* > .* FAILED$/,
    headings: [/^(?!Tests run:).*<<< (?:FAILURE|ERROR)!$/, /^\d+\) \S+\([\w.$]+\)$/, /^[^>\s].* > .* FAILED$/],
    placeAfter: JAVA_FRAME,
    summaries: [/^Tests run: \d+, +Failures: \d+(?!.*Time elapsed)/, /^FAILURES!!!$/, /^\d+ tests? completed, \d+ failed/, /There (?:are test failures|were failing tests)/]
  },
  {
    name: "rspec",
    reports: "tests",
    when: /^\d+ examples?, \d+ failures?|^Failure\/Error:/,
    errors: [/^Failure\/Error: /],
    headings: [/^Failure\/Error:$/],
    refine: rspecMessage,
    placeAfter: /^# (?<path>[^\s:]+):(?<line>\d+)/,
    summaries: [/^\d+ examples?, \d+ failures?/, /^rspec \S+ # /],
    epilogues: [/^Finished in [\d.]+ /, /^Failed examples:$/, /^Randomized with seed/]
  },
  {
    name: "minitest",
    reports: "tests",
    when: /^\d+ (?:runs|tests), \d+ assertions, /,
    headings: [/^[\w:]+#test.* \[(?<path>[^\s:]+):(?<line>\d+)\]:?$/, /^[\w:]+#test.*:$/],
    placeAfter: /^(?<path>[^\s:]+):(?<line>\d+):in /,
    summaries: [/^\d+ (?:runs|tests), \d+ assertions, /]
  },
  {
    name: "phpunit",
    reports: "tests",
    when: /^There (?:was 1|were \d+) (?:failure|error)s?:$/,
    headings: [/^\d+\) [\w\\]+::\w+/],
    placeAfter: /^(?<path>\S+\.php):(?<line>\d+)$/,
    summaries: [/^Tests: \d+, Assertions: /]
  }
];
function indexAfter(texts, index, lines, pattern) {
  const offset = texts.slice(index + 1, index + 1 + lines).findIndex((text) => pattern.test(text));
  return offset === -1 ? null : index + 1 + offset;
}
function pytestMessage(texts, index) {
  if (texts[index - 1]?.startsWith("E   ") && texts[index]?.startsWith("E")) return null;
  return /^E +File "/.test(texts[index] ?? "") ? indexAfter(texts, index, 4, /^E {3}\w+Error/) ?? index : index;
}
function jestMessage(texts, index) {
  const next = texts[index]?.startsWith("\u25CF") ? indexAfter(texts, index, 2, /./) : null;
  return next === null || texts[next]?.startsWith("expect(") ? index : next;
}
function mochaMessage(texts, index) {
  const name = indexAfter(texts, index - 1, 6, /:$/);
  const inReport = texts.findIndex((text) => /^\d+ failing$/.test(text)) < index && name !== null;
  return inReport ? indexAfter(texts, name, 2, /./) ?? index : null;
}
function rspecMessage(texts, index) {
  const next = indexAfter(texts, index, 2, /./);
  return next !== null && /^[A-Z][\w:]+:$/.test(texts[next] ?? "") && texts[next + 1] ? next + 1 : index;
}
var GO_MESSAGE = /^[\w.-]+\.go:\d+:/;
var GO_SEARCH_LINES = 300;
function goTestMessage(texts, index) {
  const name = texts[index]?.split(" ")[2];
  let message = index;
  for (let at = index + 1; at < Math.min(texts.length, index + GO_SEARCH_LINES); at++) {
    const text = texts[at] ?? "";
    if (text.startsWith("panic: ")) return at;
    if (message === index && text.startsWith(`--- FAIL: ${name}/`)) return null;
    if (GO_MESSAGE.test(text)) message = at;
    else if (/^(?:--- |=== |FAIL|ok\s)/.test(text) && !text.includes(` ${name}/`)) break;
  }
  for (let at = index - 1, last = index; message === index && at >= Math.max(0, index - GO_SEARCH_LINES); at--) {
    const text = texts[at] ?? "";
    if (last === index && GO_MESSAGE.test(text)) last = at;
    if (!text.startsWith("=== ")) continue;
    if (text.endsWith(` ${name}`)) message = last;
    last = index;
  }
  return texts[message]?.endsWith(":") ? indexAfter(texts, message, 6, /^Error:\s/) ?? message : message;
}

// src/diagnose/causes/tools.ts
var tools = [
  ...testRunners,
  ...compilers,
  ...systemPackages,
  ...languagePackages,
  ...buildTools,
  ...runtimes,
  ...commands
];

// src/diagnose/causes/read-lines.ts
var RANK = { none: 0, complaint: 1, error: 2, known: 3, exhaustion: 4 };
var MATCHED_LENGTH = 400;
var matches = (patterns, words) => patterns?.some((pattern) => pattern.test(words)) ?? false;
function readLines(output) {
  const starts = output.map(({ text }) => text.trim().slice(0, MATCHED_LENGTH));
  const present = tools.filter(({ when }) => !when || starts.some((start) => when.test(start)));
  const lines = output.map((line, index) => {
    const start = starts[index] ?? "";
    const margin = present.find((tool) => tool.margin?.test(start))?.margin;
    const words = margin ? start.replace(margin, "") : start;
    const marked = /\b(?:ERR|error)/i.test(start.slice(0, start.length - words.length));
    return { ...line, index, words, heading: index, rank: RANK.none, tool: null, ...roleOf(words, marked, present) };
  });
  for (const line of lines) {
    const isSource = line.role === "error" && !line.tool && /^~*\^[~^]*$/.test(lines[line.index + 1]?.words ?? "");
    if (isSource) Object.assign(line, { role: "frame", rank: RANK.none });
  }
  for (const tool of present) markEpilogueBlocks(lines, tool);
  followHeadings(lines, present);
  refineErrors(lines);
  for (const line of lines) {
    if (line.role !== "error" && line.role !== "summary") continue;
    if (line.tool?.reports === "tests" || TEST_TITLE.test(line.words)) continue;
    if (exhaustionIn(line.text.trim())) Object.assign(line, { role: "error", rank: RANK.exhaustion });
  }
  return { lines, present };
}
function roleOf(words, marked, present) {
  if (words === "") return { role: "blank" };
  for (const tool2 of present) {
    if (matches(tool2.epilogues, words)) return { role: "epilogue", tool: tool2 };
    if (matches(tool2.summaries, words)) return { role: "summary", tool: tool2 };
  }
  const tool = present.find(({ errors }) => matches(errors, words));
  if (tool) return { role: "error", rank: RANK.known, tool };
  if (FRAME.test(words)) return { role: "frame" };
  if (HARMLESS.test(words)) return { role: PROGRESS.test(words) ? "progress" : "other" };
  if (SUMMARY.test(words)) return { role: "summary" };
  const isError = ERROR.test(words);
  if (WARNING.test(words) && !(isError && !/retry|again|attempt|warning/i.test(words))) return { role: "warning" };
  if (isError) return { role: "error", rank: RANK.error };
  if (COMPLAINT.test(words) || exhaustionIn(words) || isNetworkFault(words)) {
    return { role: "error", rank: marked ? RANK.error : RANK.complaint };
  }
  if (marked && /[a-z]/i.test(words)) return { role: "error", rank: RANK.complaint };
  return { role: PROGRESS.test(words) ? "progress" : "other" };
}
var MAX_BLOCK_LINES = 150;
function markEpilogueBlocks(lines, tool) {
  for (const [from, to] of tool.epilogueBlocks ?? []) {
    let start = -1;
    for (const { index, words } of lines) {
      if (from.test(words)) start = index;
      if (start === -1 || index - start > MAX_BLOCK_LINES || !to.test(words)) continue;
      for (const line of lines.slice(start, index + 1))
        Object.assign(line, { role: "epilogue", rank: RANK.none, tool });
      start = -1;
    }
  }
}
var BARE_HEADING = /^(?:\S+ ){0,2}\S+:$/;
function followHeadings(lines, present) {
  let open = null;
  for (const line of lines) {
    if (line.role === "blank") continue;
    const tool = present.find(({ headings }) => matches(headings, line.words));
    if (tool || !line.tool && line.role === "error" && BARE_HEADING.test(line.words)) {
      open = Object.assign(line, { role: "summary", rank: RANK.none, tool: tool ?? null });
      continue;
    }
    const isException = line.role === "error" && line.tool?.reports === "exceptions";
    const isKnown = line.tool !== null && open?.tool?.reports !== "tests" && !(isException && open?.tool);
    if (open && line.number - open.number <= 3 && !isKnown && line.role !== "epilogue") {
      Object.assign(line, { role: "error", rank: open.tool ? RANK.known : RANK.error, tool: open.tool });
    }
    if (open && line.tool === open.tool) line.heading = open.index;
    open = null;
  }
}
function refineErrors(lines) {
  const texts = lines.map(({ words }) => words);
  for (const line of lines.filter(({ role, tool }) => role === "error" && tool?.refine)) {
    const { tool, heading } = line;
    const index = tool?.refine?.(texts, line.index);
    if (index === line.index) continue;
    Object.assign(line, { role: "other", rank: RANK.none, tool: null });
    const better = lines[index ?? -1];
    if (better && better.role !== "summary") Object.assign(better, { role: "error", rank: RANK.known, tool, heading });
  }
}

// src/diagnose/causes/choose.ts
var REACH = [0, 0, 5, 7, 40];
var REACH_WITH_SUMMARY = [0, 0, 10, 30, 60];
var REACH_OF_COMPLAINT = 8;
var PROGRESS_THAT_FORGIVES = 8;
var REACH_IN_LIST = { compiler: 300, tests: Number.POSITIVE_INFINITY, exceptions: -1, download: -1, other: 2 };
var REACH_OF_SYMPTOM = 30;
var REACH_OF_NETWORK = 5;
function choose(lines, present) {
  const between = distancesIn(lines);
  const errors = lines.filter(({ role }) => role === "error");
  const last = failedTest(lines, errors) ?? surestNearEnd(lines, errors, between);
  if (!last) {
    const cause = lastWithRole(lines, ["other", "progress", "error"], ["warning", "summary", "frame"], ["epilogue"]);
    return cause ? { cause, further: [] } : null;
  }
  const list = listEndingWith(last, lines, between);
  const first = last.tool?.reports === "compiler" && list.find(namesPlace) || (list[0] ?? last);
  const further = list.filter((line) => line !== first);
  const root = first.tool?.reports === "tests" ? null : rootOf(first, lines, present, between);
  return root ? { cause: root, further: [first, ...further] } : { cause: first, further };
}
function namesPlace({ tool, words }) {
  return tool?.errors?.some((pattern) => pattern.exec(words)?.groups?.path) ?? false;
}
function distancesIn(lines) {
  let count = 0;
  const before = lines.map((line, index) => {
    count += line.number - (lines[index - 1]?.number ?? 0) - 1;
    const counted = count;
    if (line.role === "progress") count += 4;
    else if (line.role === "other" && line.text.startsWith(line.words) && /[a-z]/i.test(line.words)) count += 1;
    return counted;
  });
  return (from, to) => (to ? before[to.index] ?? 0 : count) - (before[from.index] ?? 0);
}
function failedTest(lines, errors) {
  const test = errors.findLast(({ tool }) => tool?.reports === "tests");
  const end = lines.findLast(({ tool, role }) => tool === test?.tool && role !== "error");
  if (!test || !end || end.index < test.index) return test;
  const beaten = errors.some(({ index, rank, tool }) => index > end.index && rank >= RANK.known && !isRunner(tool));
  return beaten ? void 0 : test;
}
function isRunner(tool) {
  return tool?.margin !== void 0 || tool?.reports === "exceptions";
}
function surestNearEnd(lines, errors, between) {
  const end = lines.findLast(({ role }) => role === "summary");
  const forgiven = lines.filter(({ role }) => role === "progress").at(-PROGRESS_THAT_FORGIVES)?.index ?? 0;
  let best;
  for (const error of errors.toReversed()) {
    if (best && error.rank <= best.rank) continue;
    if (between(error, best) > reachOf(error, best, end)) continue;
    if (error.index < forgiven && error.tool?.reports !== "compiler") continue;
    if (best && error.tool?.reports === "download" && isNetworkFault(error.text)) continue;
    if (isNetworkFault(error.text) && wasOvercome(error, lines, best ?? end, between)) continue;
    best = error;
  }
  return best;
}
function reachOf(error, best, summary) {
  if (!best) return error.rank === RANK.complaint ? REACH_OF_COMPLAINT : Number.POSITIVE_INFINITY;
  if (!summary || summary.index < error.index) return REACH[error.rank] ?? 0;
  if (error.tool?.reports === "compiler" && best.rank === RANK.complaint) return REACH_IN_LIST.compiler;
  return REACH_WITH_SUMMARY[error.rank] ?? 0;
}
function wasOvercome(error, lines, next, between) {
  const until = next && next.index > error.index ? next : void 0;
  if (between(error, until) > REACH_OF_NETWORK) return true;
  return lines.slice(error.index, until?.index).some(({ role }) => role === "progress");
}
function listEndingWith(last, lines, between) {
  const reports = last.tool?.reports ?? "other";
  const reach = last.tool ? REACH_IN_LIST[reports] : 0;
  const list = [last];
  if (last.rank === RANK.exhaustion) return list;
  let first = last;
  for (const line of lines.slice(0, last.index).reverse()) {
    if (between(line, first) > reach) break;
    if (line.role === "error" && line.tool === last.tool && line.rank === last.rank) {
      if (!last.tool && !leadsTo(line, first)) break;
      list.push(line);
      first = line;
    } else if (reports !== "tests" && (line.rank >= RANK.known || line.role === "progress")) break;
  }
  return list.reverse();
}
function leadsTo(first, second) {
  if (second.index - first.index > (first.rank === RANK.complaint ? 1 : 3)) return false;
  return !isNetworkFault(first.text) || isNetworkFault(second.text) || AFTER_NETWORK_FAULT.test(second.words);
}
function rootOf(error, lines, present, between) {
  const causes = present.flatMap(({ symptoms = [] }) => symptoms.filter(([symptom]) => symptom.test(error.words)));
  let root = null;
  for (const line of causes.length > 0 ? lines.slice(0, error.index).reverse() : []) {
    const explains = causes.some(([, cause]) => cause.test(line.words));
    if (between(line, error) > REACH_OF_SYMPTOM || root && !explains && line.role !== "blank") break;
    if (explains) root = line;
    else if (line.role === "progress" && !(line.words.startsWith("Fetched") && /^E: The/.test(error.words))) break;
  }
  return root;
}
function lastWithRole(lines, ...choices) {
  for (const roles of choices) {
    const line = lines.findLast(({ role, words }) => roles.includes(role) && /[\p{L}\p{N}]/u.test(words));
    if (line) return line;
  }
  return void 0;
}

// src/diagnose/causes/excerpt.ts
var MAX_LINES = 20;
var LINES_BEFORE = 3;
var LINES_AFTER = 9;
var FURTHER_ERRORS = 3;
var LAST_LINES = 3;
var FRAMES_IN_A_ROW = 2;
function excerptOf({ cause, further }, lines) {
  const worthShowing = lines.filter((line) => line === cause || !(isFiller(line) || isDeepFrame(line, cause, lines)));
  const at = worthShowing.indexOf(cause);
  const before = worthShowing.slice(0, at).reverse();
  const after = worthShowing.slice(at + 1);
  const complaints = worthShowing.filter(({ role }) => role === "error" || role === "summary").reverse();
  const isTest = cause.tool?.reports === "tests";
  const byNeed = [
    cause,
    ...lines.slice(cause.heading, cause.heading + 1),
    ...adjoining(after, cause).slice(0, LINES_AFTER),
    ...adjoining(before, cause).slice(0, LINES_BEFORE),
    ...further.slice(0, FURTHER_ERRORS),
    ...cause.tool ? complaints.filter((line) => !isTest || line.role === "summary").slice(0, 2) : [...after.slice(-LAST_LINES), ...complaints.slice(0, 3)],
    // A known error needs no more. Otherwise the choice may be wrong, and the end of the output is the next best thing.
    ...cause.tool && worthShowing.length > MAX_LINES ? [] : worthShowing.toReversed()
  ];
  const shown = [...new Set(byNeed)].slice(0, MAX_LINES).sort((a, b) => a.index - b.index);
  return [...shown, void 0].flatMap((line, position) => {
    const previous = shown[position - 1];
    const skipped = previous ? skipMark(lines.slice(previous.index, line ? line.index + 1 : void 0), !!line) : [];
    return line ? [...skipped, line.text] : skipped;
  });
}
function isFiller({ role }) {
  return role === "blank" || role === "epilogue";
}
function isDeepFrame({ role, index }, cause, lines) {
  if (role !== "frame" || index < cause.index && cause.index - index <= FRAMES_IN_A_ROW) return false;
  return index >= FRAMES_IN_A_ROW && lines.slice(index - FRAMES_IN_A_ROW, index).every((line) => line.role === "frame");
}
function adjoining(lines, cause) {
  const end = lines.findIndex(
    ({ number, words }) => Math.abs(number - cause.number) > 40 || /^(?:[✓✔√]|ok\s|PASS\b|--- PASS)/.test(words)
  );
  return end === -1 ? lines : lines.slice(0, end);
}
function skipMark(span, closed) {
  const count = (span.at(-1)?.number ?? 0) - (span[0]?.number ?? 0) - (closed ? 1 : 0);
  const hidden = span.slice(1, closed ? -1 : void 0);
  if (hidden.length === count && hidden.every(isFiller)) return [];
  return [`[${count} ${count === 1 ? "line" : "lines"} skipped]`];
}

// src/diagnose/causes/fixes.ts
var fixes = [
  [
    /mirrorlist\.centos\b|No URLs in mirrorlist|\b(?:wheezy|jessie|stretch|buster)\b.{0,200}(?:Release file|404 +Not Found)/,
    "the base image's distribution has reached its end of life, and its packages have left the mirrors: move FROM to a supported release"
  ],
  [
    /Release file\.|\/dists\/\S{1,200} +404|Status code: 404 for \S{1,300}repomd/,
    "this package repository has nothing for the base image's release, which may have reached its end of life: move FROM to a supported release, or correct the repository"
  ],
  [
    /Hash Sum mismatch|File has unexpected size|Mirror sync in progress/,
    "the mirror was in the middle of an update: build again, or add run/network to retry-on",
    "run/network"
  ],
  [
    /Failed to fetch \S{1,300}\.deb +404/,
    "the package lists are older than the mirror: run apt-get update in the same RUN as apt-get install"
  ],
  [
    /NO_PUBKEY|EXPKEYSIG|KEYEXPIRED|is not signed|cannot be authenticated|-y was used without --|GPG check FAILED|UNTRUSTED signature/,
    "the repository's signing key is missing or has expired: install its current key, or move to a newer base image"
  ],
  [
    /Unable to locate package|has no installation candidate/,
    "check the package's name for the base image's release, and run apt-get update in the same RUN"
  ],
  [
    /\((?:no such package|missing)\):|Unable to find a match|No package \S{1,100} available/,
    "check the package's name for the base image's release: packages are renamed and dropped between releases"
  ],
  [
    /E: Version '.{1,200} was not found|breaks: world\[/,
    "the repository no longer has the pinned version: update the pin, or remove it"
  ],
  [
    /Do you want to continue.{0,20}Abort|Operation aborted\.|Exiting on user [Cc]ommand/,
    "the command asked a question, and a build cannot answer: add -y"
  ],
  [
    /can only install with an existing|ERR_PNPM_NO_LOCKFILE|Unable to find lockfile/,
    "commit the lock file, and COPY it before this step"
  ],
  [
    /can only install packages when|OUTDATED_LOCKFILE|lock\.yaml is not up to date|lockfile (?:at \S{1,100} )?needs to be updated|lockfile would have been modified|lock file .{0,300}--(?:locked|frozen)|changed significantly since poetry\.lock|missing go\.sum entry|updates to go\.mod needed|install in deployment mode|lockfile can't be updated|lock file is not up to date/,
    "the lock file does not match the declared dependencies: update it with the same tool, and commit it"
  ],
  [
    /externally-managed-environment/,
    "this Python belongs to the distribution (PEP 668): install into a virtual environment (python3 -m venv), or use a python base image"
  ],
  [
    /engine "node" is incompatible|Not compatible with your version of node|UNSUPPORTED_ENGINE|is known not to run on Node|requires (?:a different )?(?:Python|[Rr]uby(?:[Gg]ems)? version|go >=|rustc|php\b)|Your Ruby version is|rustc \S{1,20} is not supported|feature `edition20\d\d` is required|release version \d+ not supported|invalid (?:source|target) release|UnsupportedClassVersion|NETSDK1045|Python version .{1,60} is not (?:supported|allowed)|CMake [\d.]{1,12} or higher is required|is not in (?:GOROOT|std)\b|supports only Elixir/,
    "the image's version of the language is not one that this code or a dependency accepts: change the tag in FROM, or pin a release of the dependency that fits it"
  ],
  [
    /\b(?:gcc|g\+\+|cc|c\+\+|clang|make)(?:-\d+)?['"`]?(?: failed)?: (?:(?:[Cc]ommand )?not found|No such file|executable file not found)|not found: make|linker `\w+` not found|No CMAKE_\w+_COMPILER could be found|Could not find compiler|no acceptable C compiler|C compiler "\w+" not found|install development tools first/,
    "the image has no compiler: install build-essential (Debian, Ubuntu) or build-base (Alpine) before this step"
  ],
  [
    /Could not find any Python|Can't find Python/,
    "node-gyp builds this package from source: install python3, make and g++ before this step"
  ],
  [
    /\.h(?:pp)?'?:? (?:No such file|file not found)|cannot find -l|pg_config executable not found|not found in the pkg-config search path|Could NOT find \w|package configuration file provided by/,
    "a header or library is missing: install its development package (NAME-dev or NAME-devel) before this step, or COPY it if it is yours"
  ],
  [
    /error while loading shared libraries|GLIBC\w{0,2}_[\d.]{1,12}' not found/,
    "the program needs a library that this image lacks: install it, or build the program on the same base image"
  ],
  [
    /ext-\w{1,40} .{0,80}missing from your system/,
    "install the PHP extension before this step, such as with docker-php-ext-install"
  ],
  [
    /\\r['’]|\^M|: line \d+: set: .{0,12}: invalid option/,
    "the script has Windows line endings (CRLF): convert it to LF, and add *.sh text eol=lf to .gitattributes"
  ],
  [
    /sh: (?:\d+: )?(?:source|\[\[|pushd|shopt): not found|Illegal option -o pipefail|Bad substitution|Syntax error: "\(" unexpected/,
    'this is bash syntax, and the step runs in sh: rewrite it, or put SHELL ["/bin/bash", "-c"] before the step'
  ],
  [
    /sh: (?:(?:line )?\d+: )?\S{0,200}\/\S{1,100}: (?:not found|cannot execute: required file)|bad interpreter/,
    "check that the file is in the image; if it is, its #! line names a missing program or ends in CRLF"
  ],
  [
    /sh: (?:(?:line )?\d+: )?\.{0,2}\/\S{1,200}: Permission denied/,
    "make the file executable: git update-index --chmod=+x FILE, or COPY --chmod=755"
  ],
  [
    /: (?:(?:line )?\d+|\S{0,20}sh): [\w.+-]{1,60}: not found|: [Cc]ommand not found|executable file not found|spawn \w+ ENOENT|Couldn't find the binary/,
    "install the command in an earlier step of this stage, or check its spelling and PATH"
  ],
  [
    /certificate (?:has expired|verify failed|problem|verification failed|signed by unknown)|CERT_HAS_EXPIRED|self.signed certificate|unable to get local issuer|PKIX path|cannot verify \S{1,200} certificate|SSL CA cert/i,
    "the server's certificate is not trusted: install or update ca-certificates, add your proxy's certificate, or check that the address is still in use"
  ],
  [
    /could not read Username|Permission denied \(publickey|Host key verification failed|\bE40[13]\b|npm (?:error|ERR!) 40[13] |401\W{1,3}Unauthorized|Authentication failed for/,
    "check the address; if it is private, pass credentials with RUN --mount=type=secret or --mount=type=ssh"
  ],
  [
    /not a git repository/,
    "the step needs .git: take it out of .dockerignore, set BUILDKIT_CONTEXT_KEEP_GIT_DIR=1 for a Git context, or pass the version as a build argument"
  ],
  [
    /ERESOLVE|ResolutionImpossible|conflicting dependencies|could not find compatible versions/,
    "two dependencies need different versions of a third: change one of their versions"
  ],
  [
    /Could not find a version that satisfies|No matching version found|not found in the package registry|doesn't match any versions/,
    "check the package's name and version, and that it has a release for the image's language version and platform"
  ],
  [
    /[Mm]issing script: |Couldn't find a script named/,
    "check the script's name, and that the package.json in this step's directory is the one that defines it"
  ],
  [
    /Could not open requirements file|ENOENT.{0,200}package\.json|go\.mod file not found|Could not locate Gemfile|could not find `Cargo\.toml`|no POM in this directory|no makefile found|could not find a composer\.json|MSB1003|MSB3202/,
    "the project's file is not where this step looks: COPY it before the step, and check WORKDIR and .dockerignore"
  ],
  [
    /returned error: (?:HTTP\S{0,4} )?404|ERROR 404/,
    "nothing is at that address: check the version in it, since old releases are often moved or removed"
  ],
  [
    /not in gzip format|invalid magic|does not look like a tar archive|End-of-central-directory/,
    "the download is no archive, and may be an error page: check its address, and give curl -fL"
  ],
  [
    /JavaScript heap out of memory/,
    "raise Node's limit with NODE_OPTIONS=--max-old-space-size=MEGABYTES, and check that the builder has that much memory",
    "run/out-of-memory"
  ]
];

// src/diagnose/causes/places.ts
var MAX_PLACES = 10;
var SEARCH_LINES = 40;
var PLACE = /(?:^|[\s('"])(?:file:\/\/)?(?<path>[\w@./-]{1,200}\.[a-zA-Z]\w{0,7}):(?<line>\d+)(?::(?<column>\d+))?(?=[:)]|$)/;
var NO_FILE = /\.(?:com|org|net|io|dev|local|internal)$/;
var DEPENDENCY = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|gems|vendor|\.cargo|pkg\/mod|go\/src\/(?:runtime|testing)|lib\/python[\d.]+)\/|^\/usr\/(?:local\/)?(?:lib|share|include|bin|go)\/|^(?:internal|\/rustc)\//;
function placesOf(errors, lines, present) {
  const places = /* @__PURE__ */ new Map();
  for (const error of errors.slice(0, 4 * MAX_PLACES)) {
    const { path, line, column } = placeOf(error, lines) ?? {};
    const key = `${path}:${line}:${column}`;
    if (!path || !(Number(line) >= 1 && Number(line) < 1e9) || places.has(key)) continue;
    const directory = directoryAt(error, lines, present);
    const message = error.text.trim();
    places.set(key, { path, line: Number(line), column: Number(column?.slice(0, 9)) || null, message, directory });
  }
  return [...places.values()].slice(0, MAX_PLACES);
}
function placeOf(error, lines) {
  const { errors = [], headings = [], placeBefore, placeAfter } = error.tool ?? {};
  const heading = lines[error.heading]?.words ?? "";
  const own = [...errors.map((p) => p.exec(error.words)), ...headings.map((p) => p.exec(heading))].map((match) => match?.groups).find((groups) => groups?.line);
  if (own?.path && /(?:^|\/)(?:ba|da|a|z)?sh$/.test(own.path)) return void 0;
  const general = error.tool?.reports === "tests" || !error.tool ? PLACE.exec(error.words)?.groups : void 0;
  const candidates = [
    own,
    general?.path && !NO_FILE.test(general.path) ? general : void 0,
    ...nearby(error, lines.slice(error.index + 1, error.index + SEARCH_LINES), placeAfter),
    ...nearby(error, lines.slice(Math.max(0, error.index - SEARCH_LINES), error.index).reverse(), placeBefore, own)
  ].filter((groups) => groups?.path);
  return candidates.find((groups) => !DEPENDENCY.test(groups?.path ?? "")) ?? candidates[0];
}
function nearby(error, lines, pattern, own) {
  if (!pattern || own?.path) return [];
  const isOther = (line) => line.tool === error.tool && line.role === "error";
  const end = own ? -1 : lines.findIndex((line) => isOther(line) || /^(?:Traceback|warning:)/.test(line.words));
  return lines.slice(0, end === -1 ? void 0 : end).flatMap(({ words }) => {
    const groups = pattern.exec(words)?.groups;
    return groups ? [{ ...groups, ...own }] : [];
  });
}
function directoryAt(error, lines, present) {
  const entered = [];
  const patterns = present.flatMap(({ directory }) => directory ?? []);
  for (const { text } of lines.slice(0, error.index)) {
    const { directory, leaves } = patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
    if (directory && !leaves) entered.push(directory);
    else if (directory && entered.includes(directory)) entered.splice(entered.lastIndexOf(directory), 1);
  }
  return entered.at(-1) ?? null;
}

// src/diagnose/causes/cause.ts
var CONTINUATION_LINES = 3;
var PROGRESS_METER = /^[\d .:kMG-]{40,100}(?=curl: \(|E: )/;
function findCause(run) {
  const { lines, present } = readLines(run.output);
  const choice = choose(lines, present);
  const excerpt = choice ? excerptOf(choice, lines) : [];
  const silent = choice?.cause.rank ? null : silentFailure(run);
  if (silent) return { ...silent, hint: fixFor(silent.line, silent.code), excerpt, places: [] };
  if (!choice) return null;
  const { cause, further } = choice;
  const isTest = cause.tool?.reports === "tests" || lines.slice(cause.index).some(({ words: words2 }) => TESTS_FAILED.test(words2));
  const words = isTest ? cause.words : withContinuation(cause, lines);
  const isError = cause.rank > 0 || further.length > 0;
  const code = isError && !TEST_TITLE.test(cause.words) ? reasonOf(words, isTest) : "run/exit";
  const hint = isTest ? null : fixFor(words, code);
  return {
    line: cause.text.replace(PROGRESS_METER, "").trim(),
    code,
    hint,
    excerpt,
    places: placesOf([cause, ...further], lines, present)
  };
}
function fixFor(words, code) {
  return fixes.find(([pattern, , fitting = "run/exit"]) => fitting === code && pattern.test(words))?.[1] ?? null;
}
function withContinuation(cause, lines) {
  const indentOf = ({ text: text2 }) => text2.search(/\S/);
  const below = lines.slice(cause.index + 1, cause.index + 1 + CONTINUATION_LINES);
  const end = below.findIndex(
    (line) => indentOf(line) <= indentOf(cause) || line.role === "frame" || HARMLESS.test(line.words)
  );
  const text = cause.text.trim();
  const next = below[0]?.text.trim() ?? "";
  const goesOn = cause.heading < cause.index || reasonOf(next, false) === "run/exit" && !fixFor(next, "run/exit");
  const wrapped = text.length >= 60 && goesOn ? [`${text}${next}`, `${text} ${next}`] : [];
  return [text, ...below.slice(0, end === -1 ? void 0 : end).map((line) => line.words), ...wrapped].join("\n");
}
function silentFailure({ command, exitCode }) {
  for (const { name, silent } of tools) {
    const meaning = silent?.exitCodes[exitCode ?? 0];
    const match = meaning ? silent.command.exec(command ?? "") : null;
    if (!match) continue;
    const line = `${name} ${match.groups?.flag} prints no errors; its exit code ${exitCode} means: ${meaning}`;
    return { line, code: isOwnService(match[0]) ? "run/exit" : reasonOf(line, false) };
  }
  return null;
}

// src/diagnose/startup-error.ts
var MAX_ERROR_LINES = 40;
var RUNC_ERROR = /^(?:runc run failed: |container_linux\.go:\d+: starting container|(?:time="[^"]{0,60}" )?level=error msg="(?:runc run failed|container_linux\.go))/;
function startupError(output, exitCode) {
  const lines = withoutWarnings(output);
  const [first] = lines;
  const alone = first !== void 0 && lines.every((line) => line.replaceAll(" ", "") === first.replaceAll(" ", ""));
  return alone && (exitCode ?? 1) === 1 && RUNC_ERROR.test(first) ? first : null;
}
function buildahStartupError(output, exitCode) {
  const lines = output.map(({ text }) => text.trim());
  const start = lines.findIndex((line) => /^error running container: .{0,400}creating container for \[/.test(line));
  return exitCode === 1 && start >= 0 && start <= 1 ? lines.slice(0, MAX_ERROR_LINES).join(" ") : null;
}
function withoutWarnings(output) {
  return output.map(({ text }) => text).filter((line) => line !== "" && !/^(?:time="[^"]{0,60}" )?level=warning /.test(line));
}

// src/diagnose/failed-process.ts
var LOST_MOUNT = /error mounting .{0,600}\/(?:snapshots\/\d+\/fs|overlay2\/\w+\/diff)\b.{0,600}no such file/;
var lostMount = {
  code: "engine/cache-corrupt",
  hint: "if the step has a cache mount, its folder may be gone: run docker buildx prune --filter type=exec.cachemount on this builder"
};
var KILLED = 137;
var LAST_LINES2 = 20;
function failedProcess({ process, step, output }) {
  const { command = null, cause = "", ended } = process ?? {};
  const runExitCode = ended?.exitCode ?? null;
  const lastLines = output.slice(-LAST_LINES2).map(({ text }) => text);
  const startup = (step?.legacy ? buildahStartupError : startupError)(output, runExitCode);
  if (startup) {
    const match = classify(startup, { certain: true });
    const fault = LOST_MOUNT.test(startup) ? lostMount : { code: "engine/internal" };
    const blame = match?.code.startsWith("dockerfile/") ? match : fault;
    return { ...blame, cause: startup, step, command, output: [], forgeable: true };
  }
  if (step?.phase === "copy" && command?.startsWith("copy ")) {
    const isMissing = output.some(({ text }) => text.includes("no such file"));
    return {
      code: isMissing ? "dockerfile/missing-file" : "dockerfile/invalid",
      cause: output[0]?.text ?? cause,
      step,
      output: lastLines
    };
  }
  const outOfMemory = ended?.outOfMemory === true;
  const killed = outOfMemory || runExitCode === KILLED;
  const found = findCause({ output, command: command ?? step?.title ?? null, exitCode: runExitCode });
  const runCause = killed && found?.code !== "run/out-of-memory" ? null : found;
  const code = killed ? "run/out-of-memory" : runCause?.code ?? "run/exit";
  const message = runExitCode === null ? `RUN ${outOfMemory ? "was killed for lack of memory" : "failed with no exit code"}` : `RUN failed with exit code ${runExitCode}`;
  const forgeable = code !== "run/exit" && !outOfMemory;
  const said = { runCause, hint: runCause?.hint ?? void 0, output: runCause?.excerpt ?? lastLines };
  return { code, message, cause, step, command, runExitCode, forgeable, ...said };
}

// src/diagnose/diagnose.ts
var FROM_DAEMON = /closed pipe|from daemon|\/images\/load|docker-import-|processing tar file|\/blobs\/sha256\//i;
var WRAPPERS = /^(?:(?:ERROR|[Ee]rror|failed to build|failed to solve(?: with frontend \S+)?|buildx (?:call )?failed with|Service '[^']{0,200}' failed to build ?|Error response from daemon|error building (?:image|stage)|failed to create LLB definition|failed to build LLB|process did not complete successfully|target \S+): |rpc error: code = \w+ desc = )+/;
var CHECKSUM_OF_REF = /(?:failed to compute cache key: )?failed to calculate checksum of ref [\w:-]+: /;
function diagnose(transcript, exitCode) {
  for (const error of transcript.errors) {
    const draft = error.process?.ended ? failedProcess(error) : lookUp(error, transcript);
    if (draft?.code === "cancelled")
      return complete({ ...draft, code: "engine/unavailable", hint: void 0 }, transcript);
    if (draft) return complete(draft, transcript);
  }
  const message = `Docker exited with code ${exitCode} and printed no error`;
  return unrecognised(transcript, message, "check whether something killed Docker, then build again");
}
function lookUp(error, transcript) {
  const { process, step, certain } = error;
  if (process?.cut) return null;
  const cause = process?.cause ?? error.text;
  const imported = transcript.steps.some(({ phase, status }) => phase === "cache-import" && status !== "failed");
  const match = classify(cause, {
    certain,
    phase: phaseOf(cause, step, transcript),
    instruction: step?.title || (transcript.frame?.source.join(" ") ?? ""),
    importedCache: imported || (transcript.whole ? false : null)
  });
  if (!match) return null;
  const forgeable = error.amidOutput || isUsersText(match.matched, cause, step);
  const message = `${step?.phase === "boot" ? "the builder did not start: " : ""}${oneLineOf(cause)}`;
  return { ...match, message, cause, step, forgeable, command: process?.command };
}
function phaseOf(cause, step, { steps, frame, whole, push }) {
  if (!step && /\bapply layer error for "/.test(cause)) return "load";
  if (!step) return push ? "push" : whole && frame ? "plan" : null;
  if (step.phase !== "write" || !(step.operation === "export-docker" || step.operation === "export-oci"))
    return step.phase;
  const loaded = steps.some(({ operation }) => operation === "import-image");
  return loaded || !whole || FROM_DAEMON.test(cause) || STORE_PATH.test(cause) ? "load" : "write";
}
function isUsersText(matched, cause, step) {
  const words = matched.toLowerCase();
  if (words === "") return false;
  return !withoutQuotations(cause).toLowerCase().includes(words) || (step?.name ?? "").toLowerCase().includes(words);
}
function unrecognised(transcript, message, hint) {
  const error = transcript.errors.find(({ certain }) => certain);
  if (error) return complete({ code: "unknown", cause: error.text, step: error.step }, transcript);
  return complete({ code: "unknown", cause: "", step: transcript.failedStep, message, hint }, transcript);
}
function complete(draft, transcript) {
  const { code, cause, step, message = oneLineOf(cause), hint = hints[code] } = draft;
  const { runExitCode = null, command = null, forgeable = false, runCause } = draft;
  const frame = frameOf(draft, transcript.frame);
  const named = code === "dockerfile/syntax" ? /parse error (?:on )?line (\d{1,9})/i.exec(cause)?.[1] : void 0;
  const line = frame?.line ?? (named ? Number(named) : null);
  const place = { file: frame?.file || null, line, endLine: frame?.endLine ?? line };
  const name = transcript.push ? `pushing ${transcript.push} with docker` : step?.name || null;
  return {
    failure: createFailure(code, message, hint, { cause: runCause?.line ?? null, runExitCode, step: name, ...place }),
    step,
    output: draft.output ?? (transcript.legacy ? [] : step?.output ?? []),
    places: runCause?.places ?? [],
    source: frame?.source ?? [],
    cause,
    forgeable,
    prunable: draft.prunable === true && !forgeable,
    command,
    onbuild: step?.legacy ? command !== null && step.phase === "pull" : step?.instruction?.onbuild === true,
    debugCommand: null
  };
}
function frameOf({ step, command }, frame) {
  if (frame?.line !== 1 || step?.instruction?.onbuild) return frame;
  const isTrigger = step?.phase === "run" || step?.phase === "copy" || command && !/^\s*FROM\s/i.test(frame.source[0] ?? "");
  return isTrigger ? null : frame;
}
function oneLineOf(error) {
  const line = error.replace(/\s+/g, " ").trim();
  return line.replace(WRAPPERS, "").replace(CHECKSUM_OF_REF, "") || line;
}

export {
  diagnose,
  lookUp,
  unrecognised,
  complete
};
