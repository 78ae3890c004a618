import { builtin, Dict, PyModule, str, TemplateError, truthy, type Value } from "../../jinja/index.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { SqlProblem } from "../../sql/errors.ts";
import { tokenize } from "../../sql/warehouse/lexer.ts";
import type { Token } from "../../sql/warehouse/tokens.ts";

const MAX_PARTITION = "_dbt_max_partition";

/** The adapter's `PartitionConfig`. `render_wrapped` gives the expression that is the same for all rows of a partition. */
export function parsePartitionBy(given: Value): Value {
  if (given === null) return null;
  if (!(given instanceof Dict) || !given.has("field"))
    throw new TemplateError(
      `\`partition_by\` must be a mapping with \`field\` and \`data_type\`, but it is ${str(given)}.`,
    );
  const setting = (key: string, fallback: string): string => str(given.get(key) ?? fallback).toLowerCase();
  const [field, type, granularity] = [
    setting("field", ""),
    setting("data_type", "date"),
    setting("granularity", "day"),
  ];
  const range = given.get("range") ?? null;
  const isTruncated = type !== "int64" && !(type === "date" && granularity === "day");
  const render = (alias: Value = null): string => {
    const column = truthy(alias) ? `${str(alias)}.${field}` : field;
    return isTruncated ? `${type}_trunc(${column}, ${granularity})` : column;
  };
  const wrapped = (alias: Value = null): string => {
    const column = render(alias);
    if (type !== "int64") return isTruncated ? column : `date(${column})`;
    if (!(range instanceof Dict)) return column;
    return `(${column} - mod(${column} - ${str(range.get("start") ?? 0)}, ${str(range.get("interval") ?? 1)}))`;
  };
  return new PyModule("PartitionConfig", {
    field,
    data_type: type,
    granularity,
    range,
    time_ingestion_partitioning: given.get("time_ingestion_partitioning") ?? false,
    copy_partitions: given.get("copy_partitions") ?? false,
    data_type_for_partition: builtin("data_type_for_partition", [], () => type),
    render: builtin("render", ["alias?"], render),
    render_wrapped: builtin("render_wrapped", ["alias?"], wrapped),
  });
}

/** SQL that cannot be cut into tokens has none here, and gets its error when it runs. */
function wordsIn(sql: string): Token[] {
  const words = (token: Token): Token[] => (token.kind === "word" ? [token] : (token.items?.flatMap(words) ?? []));
  try {
    return tokenize({ warehouse: "bigquery", sql }).flatMap(words);
  } catch (error) {
    if (error instanceof SqlProblem) return [];
    throw error;
  }
}

/** dbt declares `_dbt_max_partition` in a script around the model. As a subquery, all that reads the model sees it. */
export function withMaxPartition(sql: string, node: RelationNode, self: () => string): string {
  const partition = node.config.get("partition_by");
  if (!(partition instanceof Dict) || !sql.includes(MAX_PARTITION)) return sql;
  const newest = `(select max(${str(partition.get("field") ?? "")}) from ${self()})`;
  return wordsIn(sql)
    .filter(({ value }) => value.toLowerCase() === MAX_PARTITION)
    .reduceRight((text, { at, end }) => text.slice(0, at) + newest + text.slice(end), sql);
}
