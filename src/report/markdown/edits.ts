import { describeEdit, EDITS_SHOWN } from "../sentences.ts";
import type { Context } from "./context.ts";
import { leftOut } from "./context.ts";
import type { Section } from "./fit.ts";
import { blocks, bullets, code, prose } from "./syntax.ts";

export function editSections(context: Context): Section[] {
  const { edits = [] } = context.report;
  if (edits.length === 0) return [];
  const lines = edits
    .slice(0, EDITS_SHOWN)
    .map((edit) => `**${code(context.nameOf(edit.node))}**: ${prose(describeEdit(edit))}`);
  const render = (shown: number): string =>
    shown === 0
      ? ""
      : blocks("#### What the edit touches", bullets(lines.slice(0, shown)), leftOut(context, edits.length - shown));
  return [{ priority: "details", items: lines.length, render }];
}
