const ROOT = "/.buildmedic";
const STAGE = "buildmedic-tools";

/** Holds a link to every program of the tools image. Nothing of the debugged stage is replaced. */
export const TOOLS_PATH = `${ROOT}/bin`;
export const NOT_STATIC = "buildmedic: dynamically linked";

/** An absolute link in the tools image would point into the debugged stage, so each is resolved beforehand. */
const LINK_PROGRAMS = [
  `if head -c 2048 /bin/sh | grep -q '/ld-.*\\.so'; then echo '${NOT_STATIC}'; exit 1; fi`,
  `mkdir -p ${TOOLS_PATH}`,
  "for program in /sbin/* /usr/sbin/* /usr/bin/* /usr/local/bin/* /bin/*; do",
  `[ ! -f "$program" ] || ln -sf "${ROOT}/tools$(readlink -f "$program")" ${TOOLS_PATH}/"$\{program##*/}"`,
  "done",
].join("\n");

export function shellPath(tools: string | null): string {
  return tools ? `${TOOLS_PATH}/sh` : "/bin/sh";
}

export function toolsStage(image: string, label: string): string[] {
  return [
    `FROM ${image} AS ${STAGE}`,
    label,
    "USER 0",
    `RUN ${JSON.stringify(["/bin/sh", "-c", LINK_PROGRAMS])}`,
    label,
  ];
}

export function copyTools(image: string): string[] {
  return [`COPY --from=${image} / ${ROOT}/tools/`, `COPY --from=${STAGE} ${TOOLS_PATH}/ ${TOOLS_PATH}/`];
}
