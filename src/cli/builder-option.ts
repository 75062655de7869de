import { parseBuilders } from "../request/builder.ts";
import { type Arguments, lastUse } from "./arguments.ts";

/** Docker's `--builder` takes one name. So the list becomes an option of ours, and Docker gets its first. */
export function withFirstBuilder({ own, options, positionals }: Arguments): Arguments {
  const list = lastUse(options, "builder")?.value ?? "";
  const [value] = parseBuilders(list, process.env);
  const first = value ? [{ name: "builder", value, rawName: "--builder", isLeading: false }] : [];
  const others = options.filter(({ name }) => name !== "builder");
  return { own: new Map([...own, ["builder", list]]), options: [...first, ...others], positionals };
}
