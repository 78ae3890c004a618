import type { Location } from "../../errors.ts";
import { inputsOf } from "../../project/inputs.ts";
import { type Code, hasCode, type Model } from "../../project/nodes.ts";
import { changedMacros } from "../../select/reach.ts";
import type { CompareContext } from "../context.ts";

const isComment = (line: string): boolean => line === "" || /^(--|\{#|#)/.test(line);
const linesOf = (source: string): string[] =>
  source.split("\n").map((line) => line.trim().replace(/\s+/g, " ").replace(/,$/, ""));

/** The lines of `now` that `was` lacks, or else the place where a line went. Each comes with the text that tells of it. */
function editsIn(was: string, { source, file, line: first }: Code): { text: string; location: Location }[] {
  const [before, after] = [linesOf(was), linesOf(source)];
  const start = after.findIndex((line, place) => line !== before[place]);
  if (start < 0 && before.length === after.length) return [];
  const left = before.slice(Math.max(start, 0));
  const added = after.flatMap((text, place) => {
    if (place < start) return [];
    const old = left.indexOf(text);
    if (old >= 0) left.splice(old, 1);
    return old >= 0 || isComment(text) ? [] : { text, location: { file, line: first + place } };
  });
  const gap = { text: left.join(" "), location: { file, line: first + (start < 0 ? after.length - 1 : start) } };
  return added.length > 0 || (left.every(isComment) && before.length !== after.length) ? added : [gap];
}

/** The edited line that most likely makes the difference: in the model, an ephemeral model, a macro or the vars. */
export function editedLine(
  { head, base, changes }: CompareContext,
  former: Model,
  node: Model,
  names: readonly string[],
): Location {
  const { project } = head.compiler;
  if (!base) return node.location;
  const inlined = inputsOf(project, node).ephemerals.filter(hasCode);
  const sourceOf = (id: string): string => {
    const old = id === node.id ? former : base.project.nodes.get(id);
    return old && hasCode(old) ? old.code.source : "";
  };
  const reasons = [node, ...inlined].map(({ id }) => changes.get(id)?.reason ?? "").join(" ");
  const macros = changedMacros(project, base.project).filter(({ name, package: owner, block }) => {
    const isCurrent = project.macros.get(owner)?.get(name)?.block === block;
    return isCurrent && reasons.includes(block.file);
  });
  const settings = "dbt_project.yml";
  const ofVars = reasons.includes("var")
    ? editsIn(base.project.root.files.text(settings), {
        source: project.root.files.text(settings),
        file: settings,
        line: 1,
      })
    : [];
  const edits = [
    ...[node, ...inlined].flatMap(({ id, code }) => editsIn(sourceOf(id), code)),
    ...macros.flatMap(({ name, package: owner, block }) =>
      editsIn(base.project.macros.get(owner)?.get(name)?.block.source ?? "", block),
    ),
    ...ofVars,
  ];
  const mentions = (text: string): number =>
    names.filter((name) => text.toLowerCase().split(/\W+/).includes(name.toLowerCase())).length;
  return edits.sort((left, right) => mentions(right.text) - mentions(left.text))[0]?.location ?? node.location;
}
