import {
  type Column,
  childrenOf,
  type Dependencies,
  type Expression,
  isQuery,
  Lineage,
  nodesIn,
  type SqlNode,
} from "../../sql/index.ts";
import type { StoredColumn } from "./catalog.ts";
import { parentOf, type Relation, type Step } from "./relations.ts";

/** Functions that give a value back much as it was, so that a test of the result says something of the argument. */
const CARRIERS = ["lower", "upper", "btrim", "ltrim", "rtrim"];

const lineages = new WeakMap<Step, Lineage>();

export function lineageOf(step: Step): Lineage {
  const lineage = lineages.get(step) ?? new Lineage(step.binding);
  lineages.set(step, lineage);
  return lineage;
}

export function outputOf(step: Step, name: string): Column | undefined {
  const written = step.writtenNames?.get(name) ?? name;
  return step.binding.output.columns.find((column) => column.name === written);
}

/** Follows values back through the steps, to the columns of the input tables. */
export class Origins {
  private readonly known = new Map<Step, Map<Column | SqlNode, readonly StoredColumn[]>>();

  /** With `onlyCarried`, it stops at anything that works out a new value. */
  constructor(private readonly onlyCarried: boolean) {}

  ofName(relation: Relation, name: string): readonly StoredColumn[] {
    if (relation.kind === "input") return relation.columns.filter((column) => column.name === name);
    const column = outputOf(relation, name);
    return column ? this.of(relation, column) : [];
  }

  of(step: Step, subject: Column | SqlNode): readonly StoredColumn[] {
    const known = this.known.get(step) ?? new Map<Column | SqlNode, readonly StoredColumn[]>();
    this.known.set(step, known);
    if (!known.has(subject)) {
      // A recursive query's column finds this when it reaches itself.
      known.set(subject, []);
      const found = "source" in subject ? this.ofColumn(step, subject) : this.ofNode(step, subject);
      known.set(subject, [...new Set(found)]);
    }
    return known.get(subject) ?? [];
  }

  private ofAll(step: Step, subjects: readonly (Column | SqlNode | undefined)[]): StoredColumn[] {
    return subjects.flatMap((subject) => (subject ? this.of(step, subject) : []));
  }

  private ofColumn(step: Step, { source, name }: Column): readonly StoredColumn[] {
    switch (source.kind) {
      case "stored": {
        const parent = parentOf(step, source.table);
        return parent ? this.ofName(parent, name) : [];
      }
      case "selected":
        return this.of(step, source.expression);
      case "read":
        return this.of(step, source.column);
      case "merged":
        return this.ofAll(step, source.columns);
      case "computed":
        return this.onlyCarried ? [] : this.ofAll(step, source.expressions);
      case "row":
        return this.onlyCarried ? [] : this.ofAll(step, source.range.columns);
    }
  }

  private ofNode(step: Step, node: SqlNode): readonly StoredColumn[] {
    const { binding } = step;
    if (isQuery(node)) return this.ofAll(step, binding.relationOf(node).columns);
    const column = binding.columnOf(node as Expression);
    if (column) return this.of(step, column);
    if (node.kind === "cast" || node.kind === "collate") return this.of(step, node.operand);
    if (this.onlyCarried)
      return node.kind === "call" && CARRIERS.includes(node.name) ? this.ofAll(step, node.args) : [];
    if (node.kind === "call") {
      const ordered = node.withinGroup ? (node.orderBy ?? []).map(({ expression }) => expression) : [];
      return this.ofAll(step, [...node.args, ...ordered]);
    }
    if (node.kind === "subquery" && node.form === "exists") return [];
    const results = node.kind === "case" ? [...node.branches.map(({ result }) => result), node.otherwise] : [];
    const values = this.ofAll(step, results);
    return values.length > 0 ? values : this.ofAll(step, childrenOf(node));
  }
}

/** All that has a say in some columns and rows, through every step above them. */
export class Relevance {
  readonly columns = new Set<StoredColumn>();
  readonly nodes = new Map<Step, Set<SqlNode>>();
  private readonly followed = new Set<Column | Step>();

  reads(relation: Relation, name: string): boolean {
    if (relation.kind === "input") return relation.columns.some((one) => one.name === name && this.columns.has(one));
    return this.followed.has(outputOf(relation, name) ?? relation);
  }

  addColumn(relation: Relation, name: string): this {
    if (relation.kind === "input") {
      for (const column of relation.columns) if (column.name === name) this.columns.add(column);
      return this;
    }
    const column = outputOf(relation, name);
    if (column) this.follow(relation, column);
    return this;
  }

  addRows(relation: Relation): this {
    if (relation.kind === "input" || this.followed.has(relation)) return this;
    this.followed.add(relation);
    this.add(relation, lineageOf(relation).ofRows());
    for (const parent of relation.reads.values()) this.addRows(parent);
    return this;
  }

  addExpression(step: Step, expression: SqlNode): this {
    for (const node of nodesIn(expression)) {
      const column = step.binding.columnOf(node as Expression);
      if (column) this.follow(step, column);
    }
    return this;
  }

  follow(step: Step, column: Column): void {
    if (this.followed.has(column)) return;
    this.followed.add(column);
    this.add(step, lineageOf(step).ofColumn(column));
  }

  private add(step: Step, { values, filters, nodes }: Dependencies): void {
    const own = this.nodes.get(step) ?? new Set<SqlNode>();
    this.nodes.set(step, own);
    for (const node of nodes) own.add(node);
    for (const { table, name } of [...values, ...filters]) {
      const parent = parentOf(step, table);
      if (parent) this.addColumn(parent, name);
    }
  }
}
