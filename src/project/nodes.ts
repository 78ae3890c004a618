import type { Location } from "../errors.ts";
import type { Dict, Value } from "../jinja/index.ts";
import { storedIdentifier, type WarehouseName } from "../sql/dialect.ts";
import { quoteMark, storedTable } from "../sql/stored-names.ts";

/** A template, and where its first line is. */
export interface Code {
  readonly source: string;
  readonly file: string;
  readonly line: number;
}

export interface Quoting {
  readonly database: boolean;
  readonly schema: boolean;
  readonly identifier: boolean;
}

/** Where a node lands, by the names that templates see. */
export interface RelationName {
  /** Absent in a Postgres project. */
  readonly warehouse?: WarehouseName | undefined;
  /** Absent for the target's database, and in a Postgres project, which has no other. */
  readonly database?: string | undefined;
  readonly schema: string;
  readonly identifier: string;
  readonly quoting: Quoting;
}

export interface Column {
  readonly name: string;
  readonly description: string;
  readonly dataType: string | undefined;
  readonly quote: boolean | undefined;
  readonly constraints: readonly Dict[];
  readonly meta: Dict;
  readonly tags: readonly string[];
}

/** A call of `ref()`, `source()` or `function()`. */
export type Reference =
  | { readonly to: "ref"; readonly name: string; readonly package?: string | undefined; readonly version?: Value }
  | { readonly to: "source"; readonly source: string; readonly name: string }
  | { readonly to: "function"; readonly name: string; readonly package?: string | undefined };

interface NodeBase {
  /** dbt's unique_id. */
  readonly id: string;
  readonly name: string;
  readonly package: string;
  readonly fqn: readonly string[];
  /** The node's file, from its package's root. */
  readonly path: string;
  readonly location: Location;
  /** Only what the project sets; `configValue` adds dbt's defaults. */
  readonly config: Dict;
  readonly description: string;
  readonly references: readonly Reference[];
  /** The ids that `references` resolve to. */
  readonly parents: readonly string[];
  /** The ids of the macros that the node's own template calls. */
  readonly macros?: readonly string[];
}

interface Described extends NodeBase {
  readonly relation: RelationName;
  readonly columns: readonly Column[];
  /** The schema file that describes the node, from its package's root. */
  readonly propertiesPath?: string | undefined;
}

export interface Model extends Described {
  readonly kind: "model";
  readonly code: Code;
  readonly language: "sql" | "python";
  readonly constraints: readonly Dict[];
  readonly version?: Value;
  readonly latestVersion?: Value;
  /** The view that gives the latest version the model's plain name. */
  readonly pointer?: RelationName;
  readonly timeSpine?: Value;
  readonly deprecationDate?: string | undefined;
  /** From its constraints, or else from its tests. */
  readonly primaryKey?: readonly string[];
}

export interface Seed extends Described {
  readonly kind: "seed";
}

export interface Snapshot extends Described {
  readonly kind: "snapshot";
  readonly code: Code;
}

export interface Analysis extends Described {
  readonly kind: "analysis";
  readonly code: Code;
}

export interface SqlFunction extends Described {
  readonly kind: "function";
  readonly code: Code;
  readonly language: "sql" | "python" | "javascript";
  readonly arguments: readonly Dict[];
  readonly returns: string | undefined;
}

/** An `on-run-start` or `on-run-end` hook. */
export interface Operation extends Described {
  readonly kind: "operation";
  readonly code: Code;
  readonly moment: "on-run-start" | "on-run-end";
}

export interface GenericCall {
  readonly name: string;
  readonly namespace: string | undefined;
  /** Unrendered, as the schema file has them, with `model` and `column_name`. */
  readonly arguments: Dict;
  readonly column: string | undefined;
  /** The model, seed, snapshot or source that the test is declared on. */
  readonly subject: Reference;
}

export interface DataTest extends Described {
  readonly kind: "test";
  readonly code: Code;
  /** Absent on a singular test. */
  readonly generic?: GenericCall | undefined;
  /** The id that `generic.subject` resolves to. */
  readonly attachedTo?: string | undefined;
  /** The group of the node that it is attached to. */
  readonly inheritedGroup?: string | undefined;
}

export type UnitRows = { readonly rows: readonly Dict[] } | { readonly sql: string };

export interface UnitInput {
  /** `this` is the tested model's own table. */
  readonly input: Reference | "this";
  readonly given: UnitRows;
}

/** Its one parent is the model that it tests. */
export interface UnitTest extends NodeBase {
  readonly kind: "unit_test";
  readonly inputs: readonly UnitInput[];
  readonly expected: UnitRows;
  readonly overrides: { readonly macros: Dict; readonly vars: Dict; readonly envVars: Dict };
}

export interface FreshnessLimit {
  readonly count: number;
  readonly period: "minute" | "hour" | "day";
}

export interface Freshness {
  readonly warnAfter?: FreshnessLimit | undefined;
  readonly errorAfter?: FreshnessLimit | undefined;
  readonly filter?: string | undefined;
}

export interface Source extends Described {
  readonly kind: "source";
  readonly sourceName: string;
  readonly sourceDescription: string;
  /** The `database` that a Postgres project declares. Its relation has none, as all runs in one. */
  readonly declaredDatabase?: string | undefined;
  readonly sourceMeta?: Dict;
  readonly external?: Value;
  readonly loader: string;
  readonly loadedAtField: string | undefined;
  readonly loadedAtQuery: string | undefined;
  readonly freshness: Freshness | undefined;
  /** The id of a seed that lands on this source's relation. */
  readonly seed?: string | undefined;
  /** The `ref()` of another project's model that leads here. */
  readonly standsFor?: Reference | undefined;
}

/** Something outside the warehouse that reads models. It is never built. */
export interface Consumer extends NodeBase {
  readonly kind: "exposure" | "semantic_model" | "metric" | "saved_query";
  readonly properties: Dict;
}

export interface Group {
  readonly name: string;
  readonly package: string;
  readonly properties: Dict;
}

export type SqlNode = Model | Snapshot | Analysis | SqlFunction | Operation | DataTest;
export type RelationNode = SqlNode | Seed | Source;
export type Node = RelationNode | UnitTest | Consumer;

export function hasRelation(node: Node): node is RelationNode {
  return "relation" in node;
}

export function hasCode(node: Node): node is SqlNode {
  return "code" in node;
}

export function isTest(node: Node): node is DataTest | UnitTest {
  return node.kind === "test" || node.kind === "unit_test";
}

export function storesFailures(node: Node, byFlag: boolean): node is DataTest {
  return node.kind === "test" && (node.config.get("store_failures") ?? byFlag) === true;
}

export function isView(node: Node): boolean {
  return node.kind === "model" && (node.config.get("materialized") ?? "view") === "view";
}

export function isEphemeral(node: Node): boolean {
  return node.kind === "model" && node.config.get("materialized") === "ephemeral";
}

/** Whether a build leaves a table or view for this node. */
export function isBuilt(node: Node): node is Model | Seed | Snapshot {
  return (node.kind === "model" && !isEphemeral(node)) || node.kind === "seed" || node.kind === "snapshot";
}

/** The name that people know a node by. */
export function displayName(node: Node): string {
  if (node.kind === "source") return `${node.sourceName}.${node.name}`;
  return node.kind === "model" && node.version != null ? `${node.name}.${node.fqn.at(-1)}` : node.name;
}

/** A project may put the quotes into the name itself, as in `identifier: '"Order"'`. */
function storedPart(warehouse: WarehouseName, name: string, isQuoted: boolean): string {
  const mark = quoteMark(warehouse);
  const hasOwnQuotes = !isQuoted && name.startsWith(mark) && name.endsWith(mark);
  return storedIdentifier(warehouse, hasOwnQuotes ? name.slice(1, -1) : name, isQuoted || hasOwnQuotes);
}

/** The schema and name as Postgres's catalog has them: it folds what is not quoted. */
export function storedName({ warehouse, database, schema, identifier, quoting }: RelationName): {
  schema: string;
  name: string;
} {
  if (!warehouse)
    return {
      schema: quoting.schema ? schema : schema.toLowerCase(),
      name: quoting.identifier ? identifier : identifier.toLowerCase(),
    };
  const stored = storedTable(warehouse, {
    database: database && storedPart(warehouse, database, quoting.database),
    schema: storedPart(warehouse, schema, quoting.schema),
    name: storedPart(warehouse, identifier, quoting.identifier),
  });
  return { schema: stored.schema ?? "", name: stored.name };
}
