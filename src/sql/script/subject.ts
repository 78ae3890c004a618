import type { Node, RangeVar } from "libpg-query";
import { alterationsOf, optionsIn, partsOf, typeOf } from "./parse-tree.ts";

/** What a statement defines. */
export interface Subject {
  readonly kind: string;
  readonly name?: string | undefined;
  /** The schema that the statement makes it in. */
  readonly schema?: string | undefined;
  /** Rows are stored in it, so the file is of no use without it. */
  readonly holdsRows?: boolean;
}

const COLUMN_CHANGES = ["AT_AddColumn", "AT_AlterColumnType"];

function named(kind: string, name: readonly Node[] | undefined): Subject {
  const parts = partsOf(name);
  return { kind, name: parts.join("."), schema: parts.at(-2) };
}

function nameOf({ schemaname, relname }: RangeVar = {}): string {
  return [schemaname, relname].filter(Boolean).join(".");
}

function relation(kind: string, target: RangeVar | undefined): Subject {
  return { kind, name: nameOf(target), schema: target?.schemaname };
}

/** Definitions that a dump has and that the notice need not name, by the type of their tree. */
const UNNAMED: Readonly<Record<string, string>> = {
  CreateCastStmt: "a cast",
  CreateUserMappingStmt: "a user mapping",
  CreateTransformStmt: "a transform",
  CreateConversionStmt: "a conversion",
  CreateOpClassStmt: "an operator class",
  CreateOpFamilyStmt: "an operator family",
  AlterOpFamilyStmt: "a change to an operator family",
  AlterTSConfigurationStmt: "a change to a text search configuration",
  AlterSeqStmt: "a change to a sequence",
  AlterDomainStmt: "a change to a domain",
  CreateAmStmt: "an access method",
  CreatePLangStmt: "a language",
};

/** Nothing for a statement that changes rows, or may: such a one is never left out. */
export function subjectOf(node: Node): Subject | undefined {
  if ("CreateStmt" in node) return { ...relation("table", node.CreateStmt.relation), holdsRows: true };
  if ("CreateTableAsStmt" in node) {
    const { objtype, into } = node.CreateTableAsStmt;
    if (objtype === "OBJECT_MATVIEW") return relation("materialized view", into?.rel);
    return { ...relation("table", into?.rel), holdsRows: true };
  }
  if ("AlterTableStmt" in node) {
    const holdsRows = alterationsOf(node.AlterTableStmt).some((change) => COLUMN_CHANGES.includes(change));
    return { kind: "a constraint or other change to", name: nameOf(node.AlterTableStmt.relation), holdsRows };
  }
  if ("CreateExtensionStmt" in node) {
    const { extname, options } = node.CreateExtensionStmt;
    const schema = optionsIn(options).find(({ defname }) => defname === "schema")?.arg;
    return { kind: "extension", name: extname, schema: schema && partsOf([schema])[0] };
  }
  if ("RefreshMatViewStmt" in node)
    return { kind: "materialized view", name: nameOf(node.RefreshMatViewStmt.relation) };
  if ("ViewStmt" in node) return relation("view", node.ViewStmt.view);
  if ("CreateSeqStmt" in node) return relation("sequence", node.CreateSeqStmt.sequence);
  if ("CreateForeignTableStmt" in node) return relation("foreign table", node.CreateForeignTableStmt.base?.relation);
  if ("CompositeTypeStmt" in node) return relation("type", node.CompositeTypeStmt.typevar);
  if ("CreateEnumStmt" in node) return named("type", node.CreateEnumStmt.typeName);
  if ("CreateRangeStmt" in node) return named("type", node.CreateRangeStmt.typeName);
  if ("CreateDomainStmt" in node) return named("domain", node.CreateDomainStmt.domainname);
  if ("CreateFunctionStmt" in node) return named("function", node.CreateFunctionStmt.funcname);
  if ("CreateStatsStmt" in node) return named("statistics", node.CreateStatsStmt.defnames);
  if ("DefineStmt" in node) return named("definition of", node.DefineStmt.defnames);
  if ("CreateTrigStmt" in node) return { kind: "trigger", name: node.CreateTrigStmt.trigname };
  if ("IndexStmt" in node) return { kind: "index", name: node.IndexStmt.idxname };
  if ("RuleStmt" in node) return { kind: "rule", name: node.RuleStmt.rulename };
  if ("CreateFdwStmt" in node) return { kind: "foreign-data wrapper", name: node.CreateFdwStmt.fdwname };
  if ("CreateForeignServerStmt" in node) return { kind: "server", name: node.CreateForeignServerStmt.servername };
  const kind = UNNAMED[typeOf(node)];
  return kind === undefined ? undefined : { kind };
}

export function describeSubject({ kind, name }: Subject): string {
  return name ? `${kind} \`${name}\`` : kind;
}
