import { posix } from "node:path";
import { displayName, isBuilt } from "../../project/nodes.ts";
import { type Package, PROJECT_FILE } from "../../project/package.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { FINDING_KINDS, type Finding, MOVEMENT_KINDS } from "../../report/model.ts";
import { withFullStop } from "../../report/sentences.ts";
import type { BaseBuild } from "../../run/base/build.ts";
import type { Outcome } from "../../run/outcome.ts";
import { quoted } from "../phrases.ts";
import type { ProjectDiff } from "../project-diff.ts";

export function ofProject({ root }: Project, message: string): Finding {
  const place = { node: `project.${root.name}`, location: { file: PROJECT_FILE } };
  return { kind: "unchecked", ...place, level: "warn", message, may_hide: FINDING_KINDS };
}

export function missedBase({ head, base }: ProjectDiff, whyBaseMissed: string | undefined): Finding[] {
  if (whyBaseMissed === undefined) return [];
  const extent = base ? "Only a part of the project" : "Nothing";
  return [ofProject(head, withFullStop(`${extent} was compared with the base: ${whyBaseMissed}`))];
}

/** `path` is a file or a submodule, from the root project. */
function isReadBy({ directory, folders }: Package, path: string): boolean {
  const inner = posix.relative(posix.resolve(directory), posix.resolve(path));
  if (inner.startsWith("../") || inner.endsWith(".md")) return false;
  const overlaps = (folder: string): boolean =>
    folder === "." || `${inner}/`.startsWith(`${folder}/`) || folder.startsWith(`${inner}/`);
  return /^[^/]+\.ya?ml$/.test(inner) || ["fixtures", ...Object.values(folders).flat()].some(overlaps);
}

/** `paths` have changed, but are not in the checkout. */
export function leftOutOfCheckout(head: Project, paths: readonly string[]): Finding[] {
  const packages = [...head.packages.values()];
  const missed = paths.filter((path) => packages.some((owner) => isReadBy(owner, path)));
  if (missed.length === 0) return [];
  const message = `The checkout leaves out ${quoted(missed)}, which the change edits. Widen \`sparse-checkout\`, or set \`submodules\`, on the checkout step.`;
  return [ofProject(head, message)];
}

/** It is information, so that a change which mends the base passes, unless findings were asked to block. */
export function unbuiltOnBase(
  { head, renames }: ProjectDiff,
  outcomes: ReadonlyMap<string, Outcome>,
  { project, runner }: BaseBuild,
): Finding[] {
  const built = [...outcomes].filter(([id, { status }]) => status === "success" && isBuilt(nodeOf(head, id)));
  const builtIds = new Set(built.map(([id]) => id));
  const told = new Set<string>();
  return built.flatMap(([id]): Finding[] => {
    const formerId = renames.get(id) ?? id;
    const before = runner.outcomes.get(formerId);
    const broken = before?.status === "error" ? formerId : before?.skippedBehind;
    // Where the head builds the broken node too, that one is named, and not what lies below it.
    const isBelow = broken !== formerId && builtIds.has(broken ?? "");
    if (broken === undefined || isBelow || told.has(broken)) return [];
    told.add(broken);
    const message = `The base does not build \`${displayName(nodeOf(project, broken))}\`, so the head is not compared with it from there down.`;
    const { location } = nodeOf(head, id);
    return [{ kind: "unchecked", node: id, level: "info", message, location, may_hide: MOVEMENT_KINDS }];
  });
}
