import type { Code } from "../../core/failure.ts";

export type RunCode = Extract<Code, `run/${string}`>;

// biome-ignore format: a table
const EXHAUSTION: readonly (readonly [RunCode, RegExp])[] = [
  ["run/exec-format", /exec format error|Invalid ELF image for this architecture|cannot execute binary file|(?:qemu-[\w-]{1,20}: Could not open|failed to open elf at) '?(?:\/usr)?\/lib\w{0,2}\/ld[-.]/i],
  ["run/disk-full", /no space left on device|(?:\b(?:code|errno|error|write|open|mkdir|copyfile)\W{1,3}|\()ENOSPC\b(?!: System limit)|don't have enough free space|disk quota exceeded|not enough space on the disk|needs \d+ ?[KMG]B more space/i],
  ["run/out-of-memory", /out of memory|OutOfMemory(?:Error|Exception)|\bMemoryError\b|cannot allocate memory|virtual memory exhausted|std::bad_alloc|Killed signal terminated|signal: (?:9, SIG)?kill|signal:? "?SIGKILL|SIGKILL \(Forced quit\)|killed by signal 9\b|(?:failed with exit code|non-zero exit value) 137|internal compiler error: Killed|Allowed memory size of \d+ bytes exhausted|memory allocation of \d+ bytes failed/i],
  ["run/out-of-memory", /^Killed$|\d Killed {2}/],
];

/** The server was reached, and then it or the connection gave out. Another try is likely to pass. */
// biome-ignore format: a table
const PASSING: readonly RegExp[] = [
  // Connections
  /\b(?:ESOCKETTIMEDOUT|ECONNRESET|ERR_SOCKET_TIMEOUT|ReadTimeoutError|UND_ERR_SOCKET|RemoteDisconnected)\b|socket hang up|^network aborted$|connection reset|read timed out|TLS handshake timeout|stream error: stream ID|curl(?:: \(| error )(?:16|18|52|55|56|92)\b|(?:when receiving|sending) data (?:from|to) the peer|HTTP\/?2 (?:framing layer|stream \d+ was not closed)|RPC failed; (?:curl|result)|ConnectionClosed downloading|GnuTLS recv error|unexpected eof while reading|Remote host terminated the handshake|Connection broken: |due to network timeout|error decoding response body/i,
  // Servers
  /\b50[0234]\W{0,3}(?:Internal Server Error|Bad ?Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Proxy Error|Backend \w)|https?:\/\/\S{1,300}: 5(?:0[0234]|2[0-4]) |(?:returned (?:error:|code)|(?:status|response|HTTP)(?: code| error| status)?:?|, got|Unavailable -|Gateway -|\bGET \S{1,300} -) \(?(?:50[0234]|52[0-4]|429)\b|429\W{1,3}Too Many Requests|\b(?:E|ERR_PNPM_FETCH_)(?:50[0234]|429)\b|rate limit exceeded/i,
  // A mirror in mid-sync, and a download that was cut
  /Hash Sum mismatch|File has unexpected size|Mirror sync in progress|https?:\/\/\S{1,300} (?:unexpected )?EOF|IncompleteRead|Premature end of Content-Length|transfer closed with|partial download|fatal: early EOF|unexpected disconnect while reading|connection closed prematurely|Fail extracting tarball|end of response with \d+ bytes missing/i,
];

/** The server was not reached. An outage looks like that, and so does a wrong name, a firewall or a missing proxy. */
// biome-ignore format: a table
const UNREACHED: readonly RegExp[] = [
  // Names
  /temporary failure (?:resolving|in name resolution)|could(?: not|n't) resolve (?:host|proxy|'[\w.:-]{1,253}'(?! (?:in|from) ))|unable to resolve host|name or service not known|no such host|DNS lookup error|dns error|DNS: transient error|bad address '|UnknownHostException|temporary error \(try again later\)|network error \(check Internet|server misbehaving|getaddrinfo failed|unknown host|error resolving ['"]?[\w-]{1,63}\.\w|Failed to resolve '/i,
  /\b(?:EAI_AGAIN|ENOTFOUND|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ConnectTimeoutError|UND_ERR_CONNECT_TIMEOUT)\b|trouble with your network connection/,
  // Connections
  /(?:connection|connect|operation) timed out|network is unreachable|no route to host|i\/o timeout|curl(?:: \(| error )(?:6|7|28|35)\b|Failed to establish a new connection|Unable to load the service index|spurious network error|HTTP 000 CONNECTION FAILED|Connection failed \[IP|keyserver (?:receive failed|timed out)|Timeout was reached|network failure/i,
  /connection refused|ECONNREFUSED|(?:could not|unable to|failed to|couldn't|can't) connect to (?:\S{1,200}[.:]\w|(?:the )?server|remote host)/i,
  // Tools that reword the reason, or hide it
  /(?:ConnectionRefused|FailedToOpenSocket|Timeout) downloading|error sending request for url|Request failed after \d+ retries|Failed to (?:fetch|download) .{1,100} from Google Fonts|issue establishing a connection|Error when performing the request to|ERR_PNPM_META_FETCH_FAIL|Request to \S{1,300} timed out|Timeout awaiting '|Client network socket disconnected|Client\.Timeout exceeded/,
];

/** The step's own loopback and database are the application's to provide. */
const OWN_SERVICE =
  /(?<! on \[?)(?:localhost|127\.0\.0\.1|::1\b)(?!\]?:(?:53\b|\d+->))|(?::|port )(?:5432|3306|6379|27017|1433|5672)\b|psycopg|OperationalError|SQLSTATE|\bPG::|Sequelize|Mongo\w*Error|redis\.exceptions|(?:ENOTFOUND|EAI_AGAIN|lookup|host:?) (?:db|database|postgres\w*|mysql|mariadb|redis|mongo\w*)(?![\w.-])/;
/** Another try would meet the same answer. CentOS has shut that host down. */
const LASTING =
  /\b40[134]\W{1,3}(?:Unauthorized|Forbidden|Not Found)(?!.{0,300}rate limit)|alert protocol version|mirrorlist\.centos\b|invalid peer certificate|unable to get local issuer|self.signed certificate/i;

/** The reason, if the words say that the machine could not run the step: its disk, memory or CPU. */
export function exhaustionIn(text: string): RunCode | undefined {
  return EXHAUSTION.find(([, pattern]) => pattern.test(text))?.[0];
}

export function isOwnService(text: string): boolean {
  return OWN_SERVICE.test(text);
}

export function isNetworkFault(text: string): boolean {
  const isFault = isPassing(text) || UNREACHED.some((pattern) => pattern.test(text));
  return isFault && !isOwnService(text) && !LASTING.test(text);
}

export function isPassing(text: string): boolean {
  return PASSING.some((pattern) => pattern.test(text));
}

/** `words` are the cause and the lines that continue it. */
export function reasonOf(words: string, isTest: boolean): RunCode {
  // An assertion may quote any error, and what a test cannot reach is its own to provide.
  if (isTest) return (/assert|expect|want/i.test(words) ? undefined : exhaustionIn(words)) ?? "run/exit";
  return exhaustionIn(words) ?? (isNetworkFault(words) ? "run/network" : "run/exit");
}
