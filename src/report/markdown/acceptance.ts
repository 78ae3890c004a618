import { counted } from "../../words.ts";
import { describeAccepted, describeStaleIds, idsToAccept } from "../release-sentences.ts";
import { type Context, foldedList } from "./context.ts";
import { findingLine } from "./findings.ts";
import type { Section } from "./fit.ts";
import { blocks, bullets, fence, prose } from "./syntax.ts";

const MOST_IDS = 40;

function hint({ report }: Context): Section[] {
  const ids = idsToAccept(report).slice(0, MOST_IDS);
  const { accept_by } = report;
  if (ids.length === 0 || accept_by === "nobody") return [];
  const where =
    accept_by === "reviewer"
      ? "a reviewer with write access puts this line in an approving review, and the job is run again"
      : `add this line to the pull request's description${accept_by ? "" : ", or give the ids to `--accept`"}`;
  const stale = describeStaleIds(report);
  const markdown = blocks(
    `If ${ids.length > 1 ? "these findings are" : "that finding is"} meant, ${where}:`,
    fence(`dbt-gate: accept ${ids.join(" ")}`, "text"),
    stale && prose(stale),
  );
  return [{ priority: "details", items: 1, render: (shown) => (shown > 0 ? markdown : "") }];
}

/** How to accept what blocks, and what was accepted. */
export function acceptanceSections(context: Context): Section[] {
  const accepted = context.report.findings.filter(({ id, accepted_with }) => id !== undefined && id === accepted_with);
  const sentence = describeAccepted(context.report);
  return [
    ...hint(context),
    ...(sentence
      ? [
          {
            priority: "details" as const,
            items: 1,
            render: (shown: number) => (shown > 0 ? `🏷️ ${prose(sentence)}` : ""),
          },
        ]
      : []),
    ...foldedList(context, {
      priority: "lists",
      title: counted(accepted.length, "accepted finding"),
      items: accepted,
      body: (shown) => bullets(shown.map((finding) => findingLine(context, finding))),
    }),
  ];
}
