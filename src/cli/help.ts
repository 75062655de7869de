const overview = `buildmedic runs a Docker build and takes care of its failures.

Usage:
  buildmedic build     build an image, as docker build does
  buildmedic bake      build the targets of a Bake file, as docker buildx bake does
  buildmedic compose   build the services of a Compose project, as docker compose build does
  buildmedic explain   say why the build in a saved log failed
  buildmedic debug     open a shell in a build step
  buildmedic doctor    check a Docker engine for damage, and repair it
  buildmedic report    sum up the report logs of many runners
  buildmedic --version

Run buildmedic COMMAND --help for a command's options and examples.
`;

const buildOptions = `  --test COMMANDS               run them on $IMAGE before any tag is pushed or loaded; may be repeated
  --retry-on LIST               auto (default), none, or kinds, reasons and kind/reason pairs
  --retry-on-output TEXT        retry a failed RUN that printed this text; may be repeated
  --max-attempts N              builds in all (4)
  --retry-delay SECONDS         before the first back-off; it doubles (2)
  --attempt-timeout SECONDS     stop an attempt after this long
  --stall-timeout SECONDS       stop an attempt when a step shows no output or progress for this long
  --prune LEVEL                 auto (default), all, targeted or never
  --remove-damaged-images WHICH replaceable (default), all or none
  --verify-load=false           skip the proof that a loaded image is usable
  --verify-contents WHEN        check the files in reused layers: auto (default), on-failure, always or never
  --verify-push=false           skip the proof that the registry serves what was pushed
  --explain-changes=false       keep no record of the inputs, and do not say what changed
  --debug-files GLOB            copy these files out of a failed RUN; may be repeated
  --report FILE                 write the failure, the attempts, the steps and the deliveries as JSON
  --github                      write the action's outputs, annotations and summary`;

const targetOptions = (noun: string) =>
  `  --keep-going                  after a ${noun} fails, finish those that do not depend on it
  --all-or-nothing              push and load only once every ${noun} has built
${buildOptions}`;

const buildExitCodes = `Exit codes: a failed RUN's or test's own code; 1 for other faults of the application;
125 for faults of the platform; 130 when cancelled.`;

const build = `buildmedic build builds an image, repairs the engine if it is at fault, and proves that the image arrived.

Usage:
  buildmedic build [options] [docker build arguments]

It takes the arguments of docker build, such as -t, -f, --build-arg, --secret and --push.

Options:
${buildOptions}

Examples:
  buildmedic build -t app .
  buildmedic build --push -t registry.example.com/app:1.2 .
  buildmedic build --retry-on auto,run/network --report report.json -t app .

${buildExitCodes}
`;

const bake = `buildmedic bake builds the targets of a Bake file, and takes care of each one's failures.

Usage:
  buildmedic bake [options] [bake arguments]

It takes the arguments of docker buildx bake, such as targets, a URL, -f, --set, --load and --push.
--metadata-file is also written after a failure, for the targets that finished.

Options:
${targetOptions("target")}

Examples:
  buildmedic bake --load
  buildmedic bake --keep-going api web
  buildmedic bake --push --all-or-nothing --metadata-file metadata.json release

${buildExitCodes} The first target to fail decides.
`;

const compose = `buildmedic compose build builds the services of a Compose project, and takes care of each one's failures.

Usage:
  buildmedic compose [compose options] build [options] [build arguments] [SERVICE...]

It builds the same images as docker compose build, and needs Compose 2.37 or later and buildx.
Compose options are those of docker compose, such as -f, -p, --profile and --env-file.
Build arguments are those of docker compose build, such as --build-arg, --pull and --push.

Options:
${targetOptions("service")}

Examples:
  buildmedic compose build && docker compose up --no-build
  buildmedic compose -f compose.ci.yaml --profile test build --keep-going
  buildmedic compose build --push --build-arg VERSION=1.2 api web

${buildExitCodes} The first service to fail decides.
`;

const explain = `buildmedic explain says why the build in a saved log failed.

Usage:
  buildmedic explain [--json] [FILE | -]

It reads logs of docker build, Bake and Compose, also with a CI system's timestamps and colours.
Without FILE it reads standard input. It needs no Docker.

Options:
  --json                        print the failure as JSON, or null for a build that succeeded

Examples:
  buildmedic explain build.log
  gh run view --log-failed | buildmedic explain
  docker compose build 2>&1 | buildmedic explain --json

Exit codes: 0 whenever the log could be read; 1 when it could not.
`;

const debug = `buildmedic debug opens a shell in a build step, by default the one that fails.

Usage:
  buildmedic debug [options] [docker build arguments]
  buildmedic debug --bake TARGET [options] [bake arguments]
  buildmedic debug --compose SERVICE [options] [compose options] [build arguments]
  buildmedic debug --clean

The help line of a failed RUN has the whole command for that step.

Options:
  --at WHERE                    error (default), before, result, stage:NAME, or a line number
  --command CMD                 run one command without a terminal and return its exit code
  --tools IMAGE                 take a static shell from this image, for stages that have none
  --attempt-timeout SECONDS     stop a build after this long; the shell has no limit
  --platform PLATFORM           choose one of the build's platforms
  --clean                       remove debug containers and images that are not running

Examples:
  buildmedic debug .
  buildmedic debug --at 12 -f api/Dockerfile api
  buildmedic debug --command 'cat config.log' .
  buildmedic debug --bake api -f docker-bake.hcl
  buildmedic debug --compose web --env-file ci.env
`;

const doctor = `buildmedic doctor checks a Docker engine for damage, and can repair it.

Usage:
  buildmedic doctor [options]

It checks that the daemon and the builder answer, free space and inodes, that each image
mounts, that the build cache can be listed, and what killed runs of buildmedic left behind.
Without --fix it deletes nothing, and says what --fix would do.

Options:
  --deep                        also compare the layers' files with their recorded checksums
  --fix                         repair what it finds, and check again
  --json                        print the result as JSON
  --builder NAMES               check these builders instead of the selected one;
                                the default is BUILDMEDIC_BUILDER
  --prune LEVEL                 what --fix may prune: auto (default), all, targeted or never;
                                BUILDMEDIC_PRUNE caps it
  --remove-damaged-images WHICH what --fix may remove: replaceable (default), all or none

Examples:
  buildmedic doctor
  buildmedic doctor --deep --fix
  buildmedic doctor --json --builder ci

Exit codes: 0 when there is no damage, or none is left; 125 when there is;
1 for a wrong option; 130 when cancelled.
`;

const report = `buildmedic report sums up the report logs of many runners.

Usage:
  buildmedic report [--json] [--since DAYS] FILE...

It lists the sick runners and builders, the failures, what healed, the time lost, flaky steps
and the cache misses that cost most. BUILDMEDIC_REPORT_LOG makes a runner write such a log.
A FILE of - is standard input. It needs no Docker.

Options:
  --json                        print the result as JSON, with longer lists
  --since DAYS                  count only the runs of the last DAYS days

Examples:
  buildmedic report --since 7 logs/*.jsonl
  zcat logs/*.gz | buildmedic report --json -

Exit codes: 0 whenever the logs could be read; 1 when one could not.
`;

const byCommand = new Map(Object.entries({ build, bake, compose, explain, debug, doctor, report }));

/** The list of commands, for anything but a command's name. */
export function helpFor(command = ""): string {
  return byCommand.get(command) ?? overview;
}
