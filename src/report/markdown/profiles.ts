import { counted, number } from "../../words.ts";
import type { ColumnProfile, Profile } from "../release-model.ts";
import { describeProfile, describeUntested } from "../release-sentences.ts";
import { type Context, foldedList, leftOut, value } from "./context.ts";
import type { Section } from "./fit.ts";
import { type Block, blocks, code, fence, prose, table } from "./syntax.ts";

const COLUMNS_SHOWN = 30;
const MODELS_SHOWN = 10;
/** Longer YAML is only in `report.json`, as half of it would not parse. */
const LONGEST_YAML = 4000;

function rowOf({ name, type, nulls, distinct, range, commonest = [] }: ColumnProfile, rows: number): string[] {
  // Neither end is reached by rounding.
  const share = nulls === rows ? 100 : Math.min(99, Math.ceil((100 * nulls) / rows));
  return [
    code(name),
    code(type),
    rows === 0 ? "" : `${share}%`,
    number(distinct),
    range ? `${value(range.least)} to ${value(range.greatest)}` : "",
    commonest.map((one) => `${value(one.value)} (${number(one.rows)})`).join(", "),
  ];
}

function suggestion({ suggested_tests: yaml, on_generated_rows }: Profile): Block {
  if (!yaml) return undefined;
  return blocks(
    `These tests hold on the ${on_generated_rows ? "generated rows" : "rows at hand"}, and are missing from its entry in the schema file:`,
    yaml.length > LONGEST_YAML ? "See `suggested_tests` in `report.json`." : fence(yaml.trimEnd(), "yaml"),
  );
}

function tell(context: Context, profile: Profile): string {
  const shown = profile.columns.slice(0, COLUMNS_SHOWN);
  return blocks(
    `**${code(context.nameOf(profile.node))}**: ${prose(describeProfile(profile))}`,
    table(
      ["Column", "Type", "NULL", "Distinct", "Range", "Commonest"],
      shown.map((column) => rowOf(column, profile.rows)),
    ),
    leftOut(context, profile.columns.length - shown.length),
    suggestion(profile),
  );
}

export function profileSections(context: Context): Section[] {
  const { profiles = [] } = context.report;
  const models = profiles.filter(({ is_new_model }) => is_new_model).length;
  const columns = profiles.reduce((sum, one) => sum + (one.is_new_model ? 0 : one.columns.length), 0);
  const subject = [models > 0 && counted(models, "new model"), columns > 0 && counted(columns, "new column")];
  const hasTests = profiles.some(({ suggested_tests }) => suggested_tests);
  const untested = describeUntested(context.report, context.nameOf);
  return foldedList(context, {
    priority: "extras",
    title: `A profile of ${subject.filter(Boolean).join(" and ")}${hasTests ? ", and tests to paste" : ""}`,
    items: profiles,
    most: MODELS_SHOWN,
    body: (shown) => blocks(untested && prose(untested), ...shown.map((profile) => tell(context, profile))),
  });
}
