import { Dict, str, type Value } from "../../jinja/index.ts";
import { dumpYaml } from "../../jinja/modules/yaml-dump.ts";
import type { Model } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { hasJinja } from "../../project/section.ts";
import { shownName } from "../../sql/stored-names.ts";
import { declaredKeys } from "../keys.ts";
import { isNamedLikeKey } from "../rows/keys.ts";
import { familyOf } from "../rows/layout.ts";
import { LONGEST_VALUE, type Measured, MOST_VALUES } from "./column-profiles.ts";

/** What holds on the rows at hand. */
export interface Observed {
  readonly rows: number;
  readonly columns: readonly Measured[];
  readonly grain: readonly string[] | undefined;
  /** By column, the key above it that has all of its values. */
  readonly references: ReadonlyMap<string, { readonly to: string; readonly field: string }>;
  /** Made-up labels say nothing of those that production has. */
  readonly hasRealValues: boolean;
}

const plain = (name: string): string => name.replace(/["`]/g, "").toLowerCase();
const withArguments = (test: string, given: Record<string, Value>): Value =>
  Dict.of({ [test]: Dict.of({ arguments: Dict.of(given) }) });

/** Each generic test and constraint that the model has, as its name and column. */
function presentTests(project: Project, model: Model): Set<string> {
  const tests = project.graph.childrenOf(model.id).flatMap((id) => {
    const test = project.nodes.get(id);
    if (test?.kind !== "test" || test.attachedTo !== model.id || !test.generic) return [];
    return `${test.generic.name} ${plain(str(test.generic.arguments.get("column_name") ?? ""))}`;
  });
  const constraints = model.columns.flatMap(({ name, constraints }) =>
    constraints.map((one) => `${str(one.get("type") ?? "").replace("primary_key", "not_null")} ${plain(name)}`),
  );
  return new Set([...tests, ...constraints]);
}

/** dbt writes each value between quotes as it is, after Jinja has read it. */
function isListable({ column, name, distinct, nulls, values }: Measured, rows: number): boolean {
  if (familyOf(column) !== "label" || column.bareType === "boolean" || isNamedLikeKey({ name })) return false;
  const isSafe = ({ value }: (typeof values)[number]): boolean =>
    value.length < LONGEST_VALUE && !hasJinja(value) && !/['\\]|\p{C}/u.test(value);
  const isFew = distinct > 1 && distinct <= MOST_VALUES && 2 * distinct <= rows - nulls;
  return isFew && values.length === distinct && values.every(isSafe);
}

/** The tests that hold and are missing, as the model's entry in a schema file. */
export function suggestTests(project: Project, model: Model, observed: Observed): string | undefined {
  const { rows, references, hasRealValues } = observed;
  if (rows < 2) return undefined;
  const present = presentTests(project, model);
  const grain = observed.grain ?? [];
  const lacksKey = declaredKeys(project, model).length === 0;
  const isBare = (name: string): boolean => /^[a-z_][a-z\d_]*$/.test(name);
  const columns = observed.columns.flatMap((column) => {
    const { name, nulls, values } = column;
    const reference = references.get(name);
    const holding: [string, Value | false | undefined][] = [
      ["unique", lacksKey && grain.join() === name && "unique"],
      ["not_null", nulls === 0 && "not_null"],
      [
        "accepted_values",
        hasRealValues &&
          isListable(column, rows) &&
          withArguments("accepted_values", { values: values.map(({ value }) => value).sort() }),
      ],
      ["relationships", reference && isBare(reference.field) && withArguments("relationships", reference)],
    ];
    const data_tests = holding.flatMap(([test, entry]) =>
      entry && !present.has(`${test} ${plain(name)}`) ? [entry] : [],
    );
    if (data_tests.length === 0 || hasJinja(name)) return [];
    return Dict.of(
      isBare(name) ? { name, data_tests } : { name: shownName(project.dialect, name), quote: true, data_tests },
    );
  });
  const isCompound = lacksKey && grain.length > 1 && grain.every(isBare) && project.packages.has("dbt_utils");
  if (columns.length === 0 && !isCompound) return undefined;
  const tests = {
    ...(isCompound && {
      data_tests: [withArguments("dbt_utils.unique_combination_of_columns", { combination_of_columns: [...grain] })],
    }),
    ...(columns.length > 0 && { columns }),
  };
  const entry = model.version == null ? tests : { versions: [Dict.of({ v: model.version, ...tests })] };
  return dumpYaml(Dict.of({ models: [Dict.of({ name: model.name, ...entry })] }), {
    indentLists: true,
    sortKeys: false,
  });
}
