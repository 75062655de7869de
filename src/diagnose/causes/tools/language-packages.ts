import type { Tool } from "../tool.ts";

// biome-ignore format: a table
export const languagePackages: readonly Tool[] = [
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
      /^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)\b(?!.*scanned)/,
    ],
    refine: (texts, index) => (/^\d+ .*vulnerabilit/.test(texts[index] ?? "") && !texts.includes("# npm audit report") ? null : index),
    directory: /^npm (?:ERR!|error) path (?<directory>\/\S+)$/,
    summaries: [
      /^(?:code|errno) \S+$/, /^[Cc]ommand (?:failed|sh -c |git |\S+\/git )/, /^(?:enoent )?Error while executing:$/, /^error rolling back/, /^\S+\/git (?:ls-remote|clone)/, /^exited with error code/, /^Exit status \d+$/, /^\S+@\S+ [\w:.-]+: `/, /^Failed at the \S+ .*script/,
      /^Lifecycle script `/, /^Test failed\. +See above/, /^(?:build|configure|install|rebuild) error$/, /^Error: `\S+` failed with exit code/, /^Error: Failed to execute '/, /^Failed to execute '/, /^Build failed(?: with error code: \d+)?$/, /^`(?:sh|\S+) "-c" /, /^engine Unsupported engine$/, /^weird error/,
    ],
    epilogues: [
      /^npm (?:notice|info|verb|timing|http|sill)\b/, /^(?:node-pre-)?gyp (?:info|verb|http)\b/,
      /^(?:Linux|System|argv|command|cwd|path|dest|syscall|workspace|location|signal|\$npm_\w+) \S/, /^(?:node|npm|node-gyp|node-pre-gyp) +(?:-v )?v?\d/, /^not ok\b/,
      /^A complete log of this run/, /^\/\S+(?:debug(?:-\d+)?\.log|-report\.txt)$/, /^For a full report see/, /^Additional logging details/, /^Please include the following file/,
      /^This is probably not a problem with npm/, /^If you need help, you may report/, /This is an error with npm itself/, /^<https?:\S+>$/, /^network (?:This is|In most cases|If you are|and is related|'proxy' config)|^network$/, /^enoent(?: This is| and is|$)/,
      /^404(?: Note that| tarball| You should bug| It was specified|$)/, /^notarget (?:In most cases|a package version|This is most)|^notarget$/,
    ],
    epilogueBlocks: [
      [/^(?:Make sure you have the latest version of node|This is most likely a problem with the)/, /^There is likely additional logging/],
      [/^Clean install a project$/, /^Run "npm help ci"/],
    ],
  },
  {
    name: "pnpm",
    // From version 11 on, a code stands in brackets.
    when: /ERR_PNPM_|^\[?ELIFECYCLE\b/,
    margin: /^[\w@./-]+ (?:build|test|lint|prepare|(?:pre|post)?install): +/,
    errors: [/^\[?ERR_PNPM_(?!RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL)\w+\]?\s/, /^\[?ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\]?\s+Command "/],
    headings: [/^Error: ERR_PNPM_\w+$/],
    detail: /^.*\n╰─▶/,
    summaries: [/^\[?ELIFECYCLE\b/, /^\[?ERR_PNPM_RECURSIVE_(?:RUN_FIRST_FAIL|EXEC_FIRST_FAIL\]?\s+Command failed)/, /^Exit status \d+$/],
  },
  {
    name: "bun",
    when: /^bun (?:install|add) v\d|^Bun v\d|^error: script "/,
    errors: [/^error: (?:lockfile had changes|\w+ downloading (?:tarball|package manifest)|GET \S+ - \d{3}|No version matching|Workspace (?:dependency|not found)|Fail extracting|Integrity check failed|Script not found|Could not resolve: )/],
    summaries: [/^error: (?:\w+ )?script (?:from )?".*" exited with/, /^error: \S+ failed to resolve$/, /^Failed to install \d+ packages?/],
    epilogues: [/^Bun v\d\S* \(/],
  },
  {
    name: "yarn",
    when: /^yarn \w+ v\d|^info Visit https:|YN\d{4}|^\$ yarn /,
    errors: [/^error (?!Command failed|Found incompatible|\S+: Command failed|TS\d| )\S/, /^Usage Error: /, /YN00(?:01|09|16|18|28|35|41|82): /],
    summaries: [/^error (?:\S+: )?Command failed(?! with signal)/, /^error Found incompatible module/, /^Exit code: \d+$/, /YN0000: .*Failed with errors/],
    epilogues: [/^info (?:Visit https|If you think this is a bug)/, /^\$ yarn \w+ \[/],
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
      /^unable to execute '?[\w.+-]+'?: No such file/,
    ],
    symptoms: [[/Could not find (?:a version|any downloads)/, /Retrying \(Retry\(total=0|^Could not fetch URL|^Cannot fetch index base URL/]],
    summaries: [
      /^(?:ERROR: )?(?:No matching distribution found|No distributions at all|Command errored out|Command .{0,400}(?:failed with error code|setuptools, tokenize)|Failed building wheel|Failed to build|Could not build wheels|Failed cleaning build dir|ResolutionImpossible|Exception:$|ERROR: Failed to build)/,
      /^error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|failed-wheel-build|command '\S+' failed with exit|Setup script exited with error: command)/,
      /^× .*(?:did not run successfully|Encountered error while|Failed to build)/, /finished with status 'error'$/, /^(?:│ )?exit code: \d+$/, /^(?:ERROR: )?Complete output /, /^╰─> (?:\[\d+ lines of output\]|See above)/,
    ],
    epilogues: [
      /^(?:WARNING: )?You are using pip version/, /^You should consider upgrading via/, /^\[notice\] /, /^Using legacy '?setup\.py install/, /^\[end of output\]$/, /^-{40}$/, /^Cleaning up\.\.\.$/, /^Storing (?:debug|complete) log/,
      /^note: This (?:error originates from a subprocess|is an issue with the package)/, /^hint: See above for/, /^WARNING: Running pip as the 'root' user/, /(?:InsecurePlatform|SNIMissing)Warning/,
    ],
  },
  {
    name: "uv",
    errors: [/^(?:error: )?The lockfile at `/, /^(?:cause:|Caused by:|[╰├]─▶) (?!.*(?:build backend returned an error|Call to `|TOML parse error))\S/],
    when: /uv\.lock|^(?:cause:|[╰├]─▶) |^error: (?:Failed to|Request failed)|^Using C?Python /,
    reports: "exceptions",
    summaries: [/build backend returned an error|─▶ Call to `|^Caused by: TOML parse error/],
  },
  {
    name: "poetry",
    errors: [/^pyproject\.toml changed significantly/, /The current project could not be installed/, /version solving failed\.$/, /^(?:The currently activated|Current) Python version .* is not (?:supported|allowed)/, /^The (?:option "--[\w-]+" does not exist|Poetry configuration is invalid)/],
    summaries: [/^(?:PoetryException|EnvCommandError|ChefBuildError)$/, /^The following error occurred when trying to handle/],
    epilogues: [/^Note: This error originates from the build backend/, /^If you (?:do not want to install the current|want to use Poetry only|did intend to install)/],
  },
  {
    // Also mamba and micromamba.
    name: "conda",
    when: /^(?:Conda\w+Error|PackagesNotFoundError|ResolvePackageNotFound|LibMambaUnsatisfiableError)\b|\blibmamba /,
    errors: [/^(?:Conda\w*Error|PackagesNotFoundError|UnsatisfiableError): (?!Pip failed)/, /^(?:- nothing provides|[└├]─ .*does not exist) /, /\blibmamba Download error/],
    summaries: [/^CondaEnvException: Pip failed/, /^critical +libmamba Could not solve/, /^Could not solve for environment specs/],
    epilogues: [/^An HTTP error occurred when trying/, /^HTTP errors are often intermittent/],
  },
  {
    name: "cargo",
    when: /^(?:Compiling \S+ v\d|Updating (?:.* index|git repository)|error: (?:rustc \d|could not compile|failed to (?:get|load|parse|download|select|compile)))|Cargo\.(?:lock|toml)/,
    reports: "exceptions",
    errors: [/^error: (?:rustc \S+ is not supported|package `.*` cannot be built|.*lock file .*--(?:locked|frozen)|failed to select a version|no matching package|linker `\S+` not found)/, /^thread '.*' (?:\(\d+\) )?panicked at '/, /^The system library `\S+` required by crate/],
    headings: [/^Caused by:$/, /^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/],
    summaries: [/^[Cc]ould not compile `/, /^error: (?:[Cc]ould not compile|build failed|failed to compile|failed to run custom build command)/, /^process didn't exit successfully/, /^build failed$/, /^No such file or directory \(os error 2\)$/],
    epilogues: [/^To learn more, run the command again/, /^warning: build failed, waiting/, /^note: run with `RUST_BACKTRACE/],
  },
  {
    name: "gem",
    errors: [/^\S+ requires (?:Ruby|RubyGems|ruby|rubygems) version/, /^You have to install development tools first/, /^ERROR: +Could not find a valid gem .*repository$/],
    headings: [/^ERROR: +(?:Error installing \S+|Could not find a valid gem .*here is why):$/, /^ERROR: +While executing gem/],
    detail: /^The last version of.*\n.* requires /,
    summaries: [/Failed to build gem native extension/, /^\*\*\* extconf\.rb failed/, /^(?:extconf|make|rake) failed(?:, exit code|No such)/],
    epilogues: [/^Gem files will remain installed/, /^Results logged to/, /^(?:for )?inspection\.$/, /^To see why this extension failed/, /\/(?:mkmf\.log|gem_make\.out)$/],
    epilogueBlocks: [[/^Could not create Makefile due to some reason/, /^--ruby=/]],
  },
  {
    name: "bundler",
    errors: [
      /^Your Ruby version is \S+ but your Gemfile/,
      /^You are trying to install in deployment mode|but the lockfile can't be updated because|^Your bundle (?:only supports platforms|is locked to)/,
      /^(?:Bundler could not find compatible versions|Could not find (?:gem '|compatible versions|\S+ in (?:any of the sources|locally installed))|Could not fetch specs from|You must use Bundler \d)/,
    ],
    summaries: [/^An error occurred while installing \S+ \(/],
    epilogues: [/^Make sure that `gem install/, /^If there aren't any reports for this error/, /^(?:cannot )?continue\.$/, /(?:^|succeeds )(?:before )?bundling\.$/, /^To (?:update to the latest version installed|install the missing version)/],
  },
  {
    name: "composer",
    errors: [/^- .*(?:is missing from your system|does not satisfy that requirement|could not be found|conflicts? with|does not match|no matching package found)/, /^Composer could not find a composer\.json/],
    headings: [/^In \S+ line \d+:$/, /^\[[\w\\]*(?:Exception|Error)\]$/],
    summaries: [/^Script .* returned with error code/, /^Your (?:requirements could not be resolved|lock file does not contain a compatible)/],
    epilogues: [/^(?:install|update|require|create-project) \[-/, /^You can also run `php --ini`/, /^Alternatively, you can run Composer with/, /^To enable extensions, verify/, /^- \/\S+\.ini$/],
  },
];
