import { type Dict, repr, str } from "../../jinja/index.ts";
import { asList, configText, hasContract } from "../../project/config.ts";
import type { Model } from "../../project/nodes.ts";
import { quoted } from "../phrases.ts";

/** One way in which a contract promises less than it did. */
export interface Breach {
  readonly message: string;
  readonly column?: string | undefined;
  readonly detail?: unknown;
  /** Whether dbt's `state:modified` calls it breaking. It goes by how a contract is written. */
  readonly countsForDbt: boolean;
  /** Whether the promise is only written in another way. */
  readonly isRewording: boolean;
}

interface Constraint {
  readonly type: string;
  readonly columns: readonly string[];
  /** Equal for two that dbt takes to be the same. */
  readonly spelling: string;
  /** Equal for two that refuse the same rows. */
  readonly meaning: string;
}

const SYNONYMS = [
  ["int", "integer", "int4"],
  ["bigint", "int8", "int64"],
  ["smallint", "int2"],
  ["numeric", "decimal", "number"],
  ["double precision", "double", "float8", "float64"],
  ["text", "string", "varchar", "character varying"],
  ["boolean", "bool"],
  ["timestamp", "timestamp without time zone"],
  ["timestamptz", "timestamp with time zone"],
];

/** dbt does not count a length, precision or scale. */
const baseType = (type: string | undefined): string => (type?.split("(")[0] ?? "").trim().toLowerCase();

const holdsConstraints = (model: Model): boolean =>
  ["table", "incremental"].includes(configText(model, "materialized") ?? "");

function meaningOf(type: string, columns: readonly string[], rule = ""): string {
  const subject = type === "check" ? [] : columns.map((name) => name.toLowerCase()).sort();
  return JSON.stringify([type, subject, rule]);
}

function constraintOf(given: Dict, column?: string): Constraint {
  const text = (key: string): string => asList(given.get(key)).map(str).join();
  const type = text("type");
  const columns = column === undefined ? asList(given.get("columns")).map(str) : [column];
  const rule = ["expression", "to", "to_columns"].map(text).join("").replace(/\s/g, "");
  const fields = ["type", "name", "expression", "to", "to_columns", "columns"].map(text);
  const warnings = ["warn_unenforced", "warn_unsupported"].map((key) => given.get(key) ?? true);
  return {
    type,
    columns,
    spelling: repr([column ?? null, ...fields, ...warnings]),
    meaning: meaningOf(type, columns, rule),
  };
}

function constraintsOf({ columns, constraints }: Model, keeps: (column: string) => boolean = () => true): Constraint[] {
  return [
    ...columns.flatMap(({ name, constraints: own }) => (keeps(name) ? own.map((one) => constraintOf(one, name)) : [])),
    ...constraints.map((one) => constraintOf(one)),
  ];
}

function promisesOf({ type, columns, meaning }: Constraint): string[] {
  if (type !== "primary_key") return [meaning];
  return [meaning, meaningOf("unique", columns), ...columns.map((name) => meaningOf("not_null", [name]))];
}

function columnBreaches(before: Model, now: Model): Breach[] {
  const columns = new Map(now.columns.map((column) => [column.name, column]));
  return before.columns.flatMap(({ name, dataType, quote }): Breach[] => {
    const kept = columns.get(name);
    if (!kept) {
      const isRewording = !quote && now.columns.some((one) => one.name.toLowerCase() === name.toLowerCase());
      return [{ message: `\`${name}\` is gone from its contract.`, column: name, countsForDbt: true, isRewording }];
    }
    const [was, is] = [baseType(dataType), baseType(kept.dataType)];
    if (was === is) return [];
    const message = `In its contract, \`${name}\` is now \`${kept.dataType}\`, and was \`${dataType}\`.`;
    const isRewording = SYNONYMS.some((names) => names.includes(was) && names.includes(is));
    return [{ message, column: name, countsForDbt: true, isRewording }];
  });
}

function constraintBreaches(before: Model, now: Model, enforced: readonly string[]): Breach[] {
  if (!holdsConstraints(before)) return [];
  if (!holdsConstraints(now)) {
    const message = `As a \`${configText(now, "materialized")}\` it no longer has the constraints of its contract.`;
    return constraintsOf(before).length > 0 ? [{ message, countsForDbt: true, isRewording: false }] : [];
  }
  const current = constraintsOf(now);
  const spellings = new Set(current.map(({ spelling }) => spelling));
  const promises = new Set(current.flatMap(promisesOf));
  return constraintsOf(before, (name) => now.columns.some((column) => column.name === name))
    .filter(({ spelling }) => !spellings.has(spelling))
    .map(({ type, columns, meaning }) => {
      const isRewording = promises.has(meaning);
      const subject = `\`${type}\` constraint${columns.length > 0 ? ` on ${quoted(columns)}` : ""}`;
      return {
        message: isRewording ? `Its ${subject} is written in another way.` : `Its contract loses the ${subject}.`,
        detail: meaning,
        // No adapter lists `custom` among the constraints that it enforces.
        countsForDbt: type !== "custom" && enforced.includes(type),
        isRewording,
      };
    });
}

/** `enforced` has the types of constraint that the warehouse enforces. */
export function breachesOf(before: Model, now: Model, enforced: readonly string[]): Breach[] {
  if (!hasContract(before)) return [];
  if (!hasContract(now))
    return [{ message: "Its contract is no longer enforced.", countsForDbt: true, isRewording: false }];
  return [...columnBreaches(before, now), ...constraintBreaches(before, now, enforced)];
}
