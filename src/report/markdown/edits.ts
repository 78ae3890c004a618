import { describeEdit, EDITS_SHOWN } from "../sentences.ts";
import { type Context, foldedList } from "./context.ts";
import type { Section } from "./fit.ts";
import { bullets, code, prose } from "./syntax.ts";

export function editSections(context: Context): Section[] {
  return foldedList(context, {
    priority: "details",
    title: "What the edit touches",
    items: context.report.edits ?? [],
    most: EDITS_SHOWN,
    body: (shown) =>
      bullets(shown.map((edit) => `**${code(context.nameOf(edit.node))}**: ${prose(describeEdit(edit))}`)),
  });
}
