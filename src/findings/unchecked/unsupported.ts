import { displayName } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import type { Change } from "../../select/changes.ts";

/** A file that gives no node here selects nothing, which must not read as "no dbt node is affected". */
export function changedUnsupportedFiles(head: Project, base: Project | undefined): Finding[] {
  if (!base) return [];
  const kinds = new Map([...base.unsupportedFiles, ...head.unsupportedFiles].map(({ path, kind }) => [path, kind]));
  return [...kinds]
    .filter(([path]) => head.root.files.origin(path) !== base.root.files.origin(path))
    .map(([path, kind]) => ({
      kind: "unchecked",
      node: `file.${head.root.name}.${path}`,
      level: "warn",
      message: `This ${kind} changed, and dbt-gate cannot run one. Check the change with dbt.`,
      ...(head.root.files.has(path) && { location: { file: path } }),
    }));
}

/** For a check without `freshness`. The edit changes no rows, so it is only information. */
export function untriedFreshness(head: Project, changes: ReadonlyMap<string, Change>): Finding[] {
  return [...changes]
    .filter(([, { aspects }]) => aspects.includes("freshness"))
    .map(([id]) => nodeOf(head, id))
    .map((node) => ({
      kind: "unchecked",
      node: node.id,
      level: "info",
      message: `The freshness settings of \`${displayName(node)}\` changed. Turn \`freshness\` on to try them.`,
      location: node.location,
    }));
}
