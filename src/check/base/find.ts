import { type Base, findBase } from "../../files/index.ts";
import type { WorkTree } from "../../files/types.ts";
import type { Options } from "../../options/options.ts";
import type { Host } from "../../runtime/host.ts";

/** The base of a check, or why there is none. A plain `check` has neither. `isMissed` says that a base was expected. */
export type BaseLookup =
  { readonly base: Base } | { readonly base?: undefined; readonly why?: string; readonly isMissed?: boolean };

export async function lookUpBase(options: Options, host: Host, workTree: WorkTree): Promise<BaseLookup> {
  const request = options.base === undefined ? host.base : ({ kind: "merge-base", ref: options.base } as const);
  if (!request) return {};
  if (request.kind === "none") return { why: request.why };
  const found = await findBase(workTree, request, options.githubToken, host.signal);
  return "missing" in found ? { why: found.missing, isMissed: found.isDue } : { base: found };
}
