import { number } from "../../../words.ts";
import { namesOf } from "../../lineage.ts";
import type { ColumnProfile, Profile } from "../../release-model.ts";
import { describeProfile, describeRefresh } from "../../release-sentences.ts";
import { codeView } from "../code-view.ts";
import { html } from "../dom.ts";
import { code, fold, paragraph, sentence, someItems } from "../parts.ts";
import { dataTable } from "../tables.ts";
import type { Content } from "../types.ts";
import type { Run } from "./context.ts";

/** What must be done in the warehouse, in its order. With `at`, only what concerns that node. */
export function releaseSteps({ report, entries }: Run, at?: string): Content {
  const { release } = report;
  if (!release) return undefined;
  const isShown = ({ node }: { readonly node: string }): boolean => at === undefined || node === at;
  const leftBehind = release.left_behind.filter(isShown);
  const steps = [
    ...release.migrations
      .filter(isShown)
      .map(({ node, message }) => html("p", {}, "Migrate ", entries.link(node), ". ", sentence(message))),
    release.full_refresh.some(isShown) && [
      paragraph(describeRefresh(release, namesOf(report))),
      codeView("Full refresh", release.command, "shell"),
    ],
    leftBehind.length > 0 &&
      html(
        "p",
        {},
        "Drop what is left behind in the warehouse, once nobody reads it: ",
        someItems(leftBehind, ({ relation }) => code(relation)),
        ".",
      ),
  ].filter(Boolean);
  return (
    steps.length > 0 &&
    html(
      "ol",
      {},
      steps.map((step) => html("li", {}, step)),
    )
  );
}

export function profileView(profile: Profile): Content {
  const row = ({ name, type, nulls, distinct, range, commonest = [] }: ColumnProfile): string[] => [
    name,
    type,
    number(nulls),
    number(distinct),
    range ? `${range.least} to ${range.greatest}` : "",
    commonest.map(({ value, rows }) => `${value} (${number(rows)})`).join(", "),
  ];
  const { columns, suggested_tests } = profile;
  return [
    paragraph(describeProfile(profile)),
    dataTable({ columns: ["Column", "Type", "NULLs", "Distinct", "Range", "Commonest"], rows: columns.map(row) }),
    suggested_tests !== undefined &&
      fold("Tests that hold and are missing", () => codeView("For a schema file", suggested_tests, "yaml")),
  ];
}
