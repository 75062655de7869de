// The words of any tool, for lines that no entry in the table knows.

/** The line calls itself an error. */
export const ERROR =
  /^(?:\S+ ){0,4}?[[(]?(?:ERROR|FATAL|CRITICAL|Error|Fatal|error|fatal|panic)(?:[\])]|:| ?!| in | - | \[)|^(?:ERROR|FATAL|Error)\b|^\*\* \(\S+\) |^\[?ERR_[A-Z_\d]{3,60}\b|^[\w.$:]{1,100}(?:Error|Exception|NotFound):(?: |$)|^(?:FAIL(?:ED)?|not ok)\b[: ]+\S|^e: |^[\w./-]{1,200}\.\w+:\d+:\d+: (?!note|info|required from)\S|\b[Ff]atal error\b/;

/** The line speaks of something that went wrong. */
export const COMPLAINT =
  /(?<![\w/.=-])(?:errors?(?! (?:report|log))|fail(?:s|ed|ure)?|cannot|can't|could ?n[o']t|unable to|not (?:be )?found|no such|denied|invalid|unknown|unrecogni[sz]ed|unsupported|not (?:\w+ )?(?:supported|installed|available|allowed|permitted|set|defined|valid|compatible)|(?:does ?n[o']t|do not|did ?n[o']t) (?:exist|match)|missing|is required|requires|must be|incompatible|mismatch|unexpected|refused|timed out|forbidden|unauthorized|segmentation fault|illegal instruction|no valid|conflicts?|there (?:is|are) no|no (?:\w+ ){1,3}(?:found|available)|no longer|already exists|is not an?|too old|corrupt(?:ed)?)(?![\w/=-]|\.\w)/i;

/** The line reports a failure and gives no reason, as a script does about a command that it ran. */
export const SUMMARY =
  /\b(?:exit(?:ed)?|returned|failed|finished|terminated)\b.{0,40}\b(?:code|status)\b:? ?\(?-?(?!137)\d+\)?\W*$|^\W*(?:error:? )?(?:the )?(?:build|compilation|installation|install|command|script|tests?|task|job|make)(?: has)? failed\W*$|^ERROR: [`'].*' failed$|^(?:aborted|aborting|exiting|execution halted|failed|error)\W*(?:\(core dumped\))?$|\bexited with \d+\.?$|^Command failed(?: with status \(\d+\))?: |, (?:exiting|aborting)\W*$|\bdue to (?:previous |the )?errors?\b|^errors? occurred\b|^an (?:unexpected )?error (?:has )?occurred\W*$|\bsee (?:the )?(?:errors? )?above\b|^(?:\[ERROR\] )Command failed with exit code \d+: |^\W*(?:error:? )?(?:failed to (?:build|compile|install)(?: browsers| dependencies)?|build (?:error occurred|failed with (?:\d+ )?errors?))\W*$/i;

/** The line tells the reader what to do. After an error it is not the cause, whatever words it has. */
export const ADVICE =
  /^\W{0,3}(?:please\b|(?:re-?)?run ["'`]|try (?:running|using|again|to)\b|if (?:you|this|the (?:problem|error|issue))\b|you (?:can|may|might|should|could)\b|make sure\b|(?:see|visit|check) (?:https?:|the |that |your )|for (?:more|further|details|help|troubleshooting)\b|to (?:fix|resolve|see|learn|debug|ignore|disable)\b|(?:learn|read) more\b|this (?:is (?:likely|probably|usually)|may|might|usually|can happen)\b|did you (?:mean|forget)\b|consider \w+ing\b)/i;

/** A tool says that a download failed, and leaves the reason to an earlier line. */
export const DOWNLOAD_FAILED =
  /\b(?:fail(?:ed|ure)?|unable|could not|error) (?:to |while )?(?:download|fetch)|\bdownload(?:ing)?(?: of \S+)? fail/i;

/** The tool goes on after such a line. */
export const WARNING =
  /^(?:\S+ ){0,3}?\W{0,3}(?:warn(?:ing)?|note|notice|info|debug|hint|help|deprecat\w+)\b(?![./-]\w)|^[WN]: |\w+Warning: |\bretry(?:ing)?\b(?! this)|\b(?:will|to) try again|trying again|\battempt \d|\(ignored\)|\bignoring\b|falling back|^(?:debconf|update-alternatives|invoke-rc\.d|dpkg-preconfigure): /i;

/** A test that passed, a command that is echoed, a probe or a quoted line of source may hold any words. */
export const HARMLESS =
  /^(?:[✓✔√○↓﹣▶]|# Subtest: |\[ +(?:RUN|OK) +\]|Passed |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\++ |[>$] |checking |gpg: no ultimately trusted|-- |[>→]? *\d+ ?[|│]|--?[a-z][\w-]*(?:[ ,=]|$)|raise \w|[|│] |(?:Get|Hit|Ign):?\d* )|\bPASSED\b|\);$|\.\.\. ?(?:ok|OK|ignored|skipped.*)$|\b(?:SKIPPED|XFAIL)\b|\b(?:0|no|without) (?:errors?|failed|failures)\b/;

/** The name of a test that failed, which may quote any error. */
export const TEST_TITLE = /^(?:[✕✖×●] |not ok \d|--- FAIL|\d{1,4}\) (?!.*: ))|\.\.\. (?:FAIL|FAILED|ERROR)$/;

/** The last word of a test runner that the table does not know. */
export const TESTS_FAILED =
  /^FAILED \((?:failures|errors)=|^[#ℹ] fail [1-9]|^\d+ (?:tests?|runs), .*\d+ (?:failures?|errors?)|^Tests: \d+, Assertions|^Failed! +- Failed:|^Test Run Failed|\d+ tests? failed/;

/** A frame of a stack trace. */
export const FRAME = /^(?:at \S|from \S+:\d|File ".*", line \d|#\d+ |\d+: 0x|\S+:\d+:in [`'][^']*'$|\.\.\. \d+ more$)/;

/** Work went well after whatever came before. */
export const PROGRESS =
  /^(?:Setting up |Fetched \d|Successfully |Collecting |Downloaded |added \d+ packages|OK: \d|Done\b|Complete!|Bundle complete|BUILD SUCCESS|\++ \w)|\b(?:succeeded|successfully|saved \[\d)(?<!(?:not|n't) \w{0,12} ?\w+)/;

/** What a tool goes on to say when the network has failed it. */
export const AFTER_NETWORK_FAULT = /download|fetch|retriev|install|connect|request|update|clone|giv(?:e|ing) up/i;
