import { unlessFatal } from "../../database/refusals.ts";
import { inputsOf } from "../../project/inputs.ts";
import { type DataTest, hasRelation, type Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import { withSession } from "../../run/session.ts";
import { sqlName } from "../../run/warehouse.ts";
import { childrenOf, isAggregate, isQuery, nodesIn, type Query, type SqlNode } from "../../sql/index.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import { type Language, languageOf } from "../language.ts";
import { type Declaration, declarationsOf, isUniqueTest, type Reference } from "../queries/declarations.ts";
import { COMPARISONS, isConstant } from "./hints.ts";
import type { Pipelines } from "./pipeline.ts";
import { isInput, type Relation, type Step, USUAL_ROWS, withAncestors } from "./relations.ts";
import { Relevance } from "./trace.ts";

/** What a rule asks for, where rows can be made to obey it. */
export type Demand =
  | { readonly kind: "not-null" | "unique" }
  | { readonly kind: "accepted-values"; readonly values: readonly string[] }
  | { readonly kind: "range"; readonly least: number; readonly most: number }
  | { readonly kind: "relationship"; readonly parent: Relation; readonly target: string };

/** A test or constraint that every input obeys. */
export interface Rule {
  readonly subject: Relation;
  readonly columns: readonly string[];
  readonly demand: Demand | undefined;
  /** Whether a `where` lets some rows off. */
  readonly isPartial: boolean;
  /** A query for the rows that break it. */
  readonly check: Step;
}

const EXACT_TESTS = ["not_null", "accepted_values", "relationships"];

function violationsSql(table: string, columns: readonly string[], demand: Demand, parent: string): string | undefined {
  const names = columns.map((name) => `own.${quoteName(name)}`);
  const where = (condition: string): string => `select 1 from ${table} own where ${condition}`;
  const isGiven = names.map((name) => `${name} is not null`);
  switch (demand.kind) {
    case "not-null":
      return where(`not (${isGiven.join(" and ")})`);
    case "unique":
      return `${where(names.length === 1 ? `${isGiven}` : "true")} group by ${names} having count(*) > 1`;
    case "accepted-values":
      return where(`${names} not in (${demand.values.map(quoteText)})`);
    case "relationship":
      return where(
        `${isGiven} and not exists (select from ${parent} parent where parent.${quoteName(demand.target)}::text = ${names}::text)`,
      );
    case "range":
      return undefined;
  }
}

/** Whether it judges a table as a whole, as a count of rows or a test of recency does. A few rows say nothing of that. */
function isStatistical(query: Query): boolean {
  return nodesIn(query).some(
    (node) =>
      node.kind === "select" &&
      node.groupBy.length === 0 &&
      nodesIn(node, (inner) => !isQuery(inner)).some(isAggregate),
  );
}

/** Whether it holds a count of rows against more than an input has, as a test of each day's volume does. */
function boundsCount(check: Step): boolean {
  const isLarge = (node: SqlNode): boolean => node.kind === "literal" && Number(node.value) > USUAL_ROWS;
  const isCount = (node: SqlNode): boolean => {
    if (node.kind === "cast") return isCount(node.operand);
    let source = node.kind === "column" ? check.binding.columnOf(node)?.source : undefined;
    while (source?.kind === "read") source = source.column.source;
    return source?.kind === "selected" ? isCount(source.expression) : node.kind === "call" && node.name === "count";
  };
  return nodesIn(check.query).some(
    (node) =>
      (node.kind === "between" || (node.kind === "operation" && COMPARISONS.includes(node.operator))) &&
      childrenOf(node).some(isCount) &&
      childrenOf(node).some((side) => isConstant(side) && nodesIn(side).some(isLarge)),
  );
}

/** Reads the tests and constraints of the relations above a model. */
export class RuleReader {
  private readonly compiled = new Map<DataTest, Query | undefined>();
  private language: Language | undefined;

  constructor(private readonly pipelines: Pipelines) {}

  /**
   * The rules that bear on the `relevant` columns. The model's own tests judge the `base`'s output, and count only if the
   * base has them: the change may be what makes them pass.
   */
  async of(head: Step, base: Step | undefined, relevant: Relevance): Promise<Rule[]> {
    const { compiler } = this.pipelines.builds.head;
    const { project } = compiler;
    this.language = await languageOf(compiler);
    const above = [...withAncestors(base?.reads.values() ?? []), ...withAncestors(head.reads.values())];
    const byName = new Map<string, Relation>();
    for (const relation of above)
      if (relation.node && hasRelation(relation.node)) byName.set(sqlName(relation.node.relation), relation);
    if (base && head.node && hasRelation(head.node)) byName.set(sqlName(head.node.relation), base);

    const rules = await this.ofTables([...new Set(above)]);
    const nodes = [...byName.values()].flatMap(
      (one) => project.nodes.get((one === base ? head : one).node?.id ?? "") ?? [],
    );
    const inlined = [...nodes, head.node].flatMap((node) => (node ? inputsOf(project, node).ephemerals : []));
    const ids = new Set([...nodes, ...inlined].flatMap(({ id }) => project.graph.childrenOf(id)));
    const tests = [...ids].map((id) => nodeOf(project, id)).filter((node) => node.kind === "test");
    for (const test of tests) {
      const { relations, ephemerals } = inputsOf(project, test);
      const read = relations.map(({ relation }) => byName.get(sqlName(relation)));
      const isNew = !this.pipelines.builds.base?.project.nodes.has(test.id);
      if (read.includes(undefined) || (base && isNew && read.includes(base))) continue;
      const ofBase = ephemerals.length > 0 && !isNew;
      const rule = await this.ofTest(test, byName, relevant, ofBase);
      if (rule) rules.push(rule);
    }
    for (const { node } of byName.values()) {
      if (node?.kind !== "model" || !node.columns.some(({ constraints }) => constraints.length > 0)) continue;
      for (const declaration of this.declarations(node)) rules.push(...(await this.written(declaration, byName)));
    }
    return rules.filter((rule) => bearsOn(rule, relevant));
  }

  private declarations(node: Node): Declaration[] {
    const { language } = this;
    const { project } = this.pipelines.builds.head.compiler;
    if (!language || (node.kind !== "test" && node.kind !== "model")) return [];
    return declarationsOf(node, { project, language, reach: "all", onBase: true });
  }

  /** The constraints that a dump gave its tables. */
  private async ofTables(relations: readonly Relation[]): Promise<Rule[]> {
    const tables = relations.filter(isInput);
    const rules: (Rule | undefined)[] = [];
    for (const table of tables) {
      for (const { name } of table.columns.filter(({ notNull }) => notNull))
        rules.push(await this.rule(table, [name], { kind: "not-null" }));
      for (const key of table.keys) rules.push(await this.rule(table, key, { kind: "unique" }));
      for (const { column, table: stored, target } of table.foreignKeys) {
        const parent = tables.find((other) => other.stored === stored);
        if (parent) rules.push(await this.rule(table, [column], { kind: "relationship", parent, target }));
      }
      for (const condition of table.checks) {
        const check = await this.checkOf(`select 1 from own.own where not (${condition})`, table);
        if (check) rules.push({ subject: table, columns: [], demand: undefined, isPartial: false, check });
      }
    }
    return rules.filter((rule) => rule !== undefined);
  }

  private async checkOf(sql: string | undefined, subject: Relation, parent = subject): Promise<Step | undefined> {
    const query = await this.pipelines.builds.trees.of(sql);
    const reads = new Map([
      ['"own"."own"', subject],
      ['"own"."parent"', parent],
    ]);
    return query && this.pipelines.over(reads, { query, columns: [], node: undefined, label: subject.label });
  }

  private async rule(subject: Relation, columns: readonly string[], demand: Demand): Promise<Rule | undefined> {
    const sql = violationsSql("own.own", columns, demand, "own.parent");
    const check = await this.checkOf(sql, subject, demand.kind === "relationship" ? demand.parent : subject);
    return check && { subject, columns, demand, isPartial: false, check };
  }

  private async written(declaration: Declaration, byName: ReadonlyMap<string, Relation>): Promise<Rule[]> {
    const { subject, columns, demand } = demandOf(declaration, byName) ?? {};
    const rule = subject && columns && demand && (await this.rule(subject, columns, demand));
    return rule ? [rule] : [];
  }

  private async ofTest(
    test: DataTest,
    byName: ReadonlyMap<string, Relation>,
    relevant: Relevance,
    ofBase: boolean,
  ): Promise<Rule | undefined> {
    const [declaration] = this.declarations(test);
    const declared = declaration && demandOf(declaration, byName);
    const isPartial = test.config.get("where") != null;
    const isExact = !isPartial && (isUniqueTest(test) || EXACT_TESTS.includes(test.generic?.name ?? ""));
    if (declared?.demand && isExact && !test.generic?.arguments.has("row_condition"))
      return this.rule(declared.subject, declared.columns, declared.demand);
    if (declared && !bearsOn(declared, relevant)) return undefined;
    const query = await this.compile(test, ofBase);
    if (!query || isStatistical(query)) return undefined;
    await this.pipelines.routines.learn(query);
    const check = this.pipelines.over(byName, { query, columns: [], node: test, label: test.name });
    if (boundsCount(check)) return undefined;
    const named = new Set(
      nodesIn(query).flatMap((node) => (node.kind === "table" && check.binding.rangeOf(node)?.table?.id) || []),
    );
    const reads = new Map([...byName].filter(([, { alias }]) => named.has(alias)));
    const [subject] = reads.values();
    return (
      subject && {
        subject,
        columns: [],
        demand: undefined,
        ...declared,
        isPartial: !isExact,
        check: { ...check, reads },
      }
    );
  }

  /** A test of an ephemeral model holds that model's SQL, so it is read from the base, as the change may break it. */
  private async compile(test: DataTest, ofBase: boolean): Promise<Query | undefined> {
    const { head, base, trees } = this.pipelines.builds;
    const { compiler } = (ofBase && base?.runner) || head;
    const own = compiler.project.nodes.get(test.id);
    if (!this.compiled.has(test) && own?.kind === "test") {
      const sql = await withSession(head.warehouse.database, async (session) => {
        const written = await compiler.compile(compiler.scopeOf(own, session));
        // The rows that it read may be in its SQL, and from there they would reach the witness.
        return session.readRows ? undefined : session.toPostgres(written);
      }).catch(unlessFatal);
      this.compiled.set(test, await trees.of(sql));
    }
    return this.compiled.get(test);
  }
}

function demandOf(
  declaration: Declaration,
  byName: ReadonlyMap<string, Relation>,
): Pick<Rule, "subject" | "columns" | "demand"> | undefined {
  const resolve = ({ relation = "", expression }: Reference): { relation: Relation; name: string } | undefined => {
    const found = byName.get(relation);
    const name = expression?.kind === "column" && expression.qualifier.length === 0 ? expression.name : undefined;
    return name && found?.columns.some((column) => column.name === name) ? { relation: found, name } : undefined;
  };
  const resolved = declaration.columns.flatMap((reference) => resolve(reference) ?? []);
  if (!resolved[0] || resolved.length < declaration.columns.length) return undefined;
  const about = { subject: resolved[0].relation, columns: resolved.map(({ name }) => name) };
  switch (declaration.kind) {
    case "not-null":
    case "unique":
      return { ...about, demand: { kind: declaration.kind } };
    case "accepted-values":
      return { ...about, demand: declaration };
    case "range": {
      const [least, most] = declaration.bounds.map(({ bound }) => (Number.isNaN(bound) ? undefined : bound));
      return { ...about, demand: { kind: "range", least: least ?? -Infinity, most: most ?? Infinity } };
    }
    case "relationship": {
      const target = resolve(declaration.target);
      return { ...about, demand: target && { kind: "relationship", parent: target.relation, target: target.name } };
    }
    default:
      return { ...about, demand: undefined };
  }
}

/** All that decides whether the rule is kept, apart from which rows its subject has. */
export function addRule(
  relevance: Relevance,
  { subject, columns, check }: Pick<Rule, "subject" | "columns"> & Partial<Rule>,
): Relevance {
  for (const name of columns) relevance.addColumn(subject, name);
  const conditions = check ? nodesIn(check.query).filter((node) => node.kind === "column") : [];
  if (check) for (const node of conditions) relevance.addExpression(check, node);
  return relevance;
}

/**
 * Columns that have no say in the output could be filled to suit their tests, so those tests are left out. No filling
 * mends a key that a join repeats, or a column that an outer join leaves empty.
 */
function bearsOn(rule: Pick<Rule, "subject" | "columns" | "demand"> & Partial<Rule>, relevant: Relevance): boolean {
  const { subject, demand } = rule;
  if (demand?.kind === "unique") return true;
  const isJoined =
    subject.kind === "step" && nodesIn(subject.query).some((node) => node.kind === "join" && node.type !== "inner");
  if (demand?.kind === "not-null" && isJoined) return true;
  return [...addRule(new Relevance(), rule).columns].some((column) => relevant.columns.has(column));
}
