import type { Binding, Column } from "../../sql/binder/binding.ts";
import { swappedCase } from "../../sql/dialect.ts";
import { InvalidSql, SqlProblem, UnsupportedSql } from "../../sql/errors.ts";
import type { Call, Expression, Lambda, Quantified, Query, SqlNode, Subquery } from "../../sql/tree.ts";
import { isQuery, nodesIn } from "../../sql/walk.ts";
import type { Caller } from "../rules/caller.ts";
import type { Value } from "../rules/rule.ts";
import { comparable, NULL, structOf, unpacked } from "../rules/values.ts";
import { arrayOf, elementOf, storageOf } from "../types.ts";
import { applicationOf } from "./applications.ts";
import { constantOf, constantsOf } from "./literals.ts";
import { marked, unmarked } from "./positions.ts";
import { columnsOf, type Names, type Rows, rowValue } from "./rows.ts";
import { type Inliner, ScalarTranslator, truth } from "./scalars.ts";

/** A chain of aliases that each use the one before twice doubles at each step. */
const LONGEST_EXPRESSION = 2_000_000;
const LINKS_IN_A_PART = 50;

/** Translates the expressions of one bound statement. */
export class ExpressionTranslator {
  /** The value of each column in scope, which `from` fills in. */
  readonly columns = new Map<Column, Value>();
  /** The nodes that a query further in has computed. */
  readonly computed = new Map<Expression, Value>();
  private readonly scalars: ScalarTranslator;

  constructor(
    readonly binding: Binding,
    readonly caller: Caller,
    readonly names: Names,
    inline: Inliner,
    private readonly isAggregate: (call: Call) => boolean,
    private readonly rowsOf: (query: Query) => Rows,
  ) {
    this.scalars = new ScalarTranslator(caller, this.value, inline);
  }

  readonly value = (written: Expression): Value =>
    placed(written, () =>
      marked(this.computed.get(written) ?? this.translated(this.binding.meaningOf(written)), written.at),
    );

  condition(node: Expression): string {
    return placed(node, () => this.caller.condition(this.value(node)).sql);
  }

  /** A table function's query. */
  table(written: Expression): Value {
    return placed(written, () => {
      const application = applicationOf(this.binding.meaningOf(written), this.value, this.scalars.apply);
      if (!application) throw new UnsupportedSql("This item of `from` is not translated.");
      return this.scalars.apply(application, true);
    });
  }

  ofColumn(column: Column): Value {
    const known = this.columns.get(column);
    if (known) return known;
    const { source } = column;
    if (source.kind === "selected") return this.value(source.expression);
    if (source.kind === "row") return structOf(source.range.columns.map((own) => this.named(own)));
    if (source.kind !== "merged")
      throw new UnsupportedSql(`The column \`${column.name}\` cannot be read in this place.`);
    const [first, ...others] = this.caller.unify(source.columns.map((own) => this.ofColumn(own)));
    if (!first || others.length === 0) return first ?? { sql: "null", type: "null" };
    return { sql: `coalesce(${[first, ...others].map(({ sql }) => sql).join(", ")})`, type: first.type };
  }

  private named(column: Column): Value {
    const name = this.caller.dialect.name === "snowflake" ? swappedCase(column.name) : (column.spelling ?? column.name);
    return { ...this.ofColumn(column), name };
  }

  private translated(node: Expression): Value {
    const column = this.binding.columnOf(node);
    if (column) {
      const value = this.named(column);
      if (value.sql.length > LONGEST_EXPRESSION)
        throw new UnsupportedSql(`The aliases that \`${column.name}\` reads are too many to write out.`);
      return node.kind === "column" && node.spelling && this.caller.dialect.name !== "snowflake"
        ? { ...value, name: node.spelling.at(-1) ?? value.name }
        : value;
    }
    if (node.kind === "call" && node.name === "try" && this.caller.dialect.name === "duckdb" && node.args[0])
      return this.attempted(node.args[0]);
    if (node.kind === "lambda") return this.lambda(node);
    if (node.kind === "subquery") return this.subquery(node);
    if (node.kind === "quantified") return this.quantified(node);
    if (node.kind === "array") return { ...this.scalars.value(node), constants: constantsOf(node) };
    return constantOf(node, this.caller.dialect) ?? this.inParts(node, () => this.scalars.value(node));
  }

  /** `a + b + c + …` nests once for each term, so the start of a long one is translated first, to spare the stack. */
  private inParts(node: Expression, translate: () => Value): Value {
    const links: Expression[] = [];
    for (let link = node; link.kind === "operation" && link.left && !this.computed.has(link.left); link = link.left)
      links.push(link.left);
    if (links.length <= LINKS_IN_A_PART) return translate();
    const ends = links.filter((_, place) => place % LINKS_IN_A_PART === LINKS_IN_A_PART - 1).reverse();
    try {
      for (const end of ends) this.computed.set(end, this.value(end));
      return translate();
    } finally {
      for (const end of ends) this.computed.delete(end);
    }
  }

  /** DuckDB's `try(…)`: the expression becomes a function of the columns that it reads, which gives NULL for an error. */
  private attempted(node: Expression): Value {
    const isInput = (part: SqlNode): part is Expression =>
      this.computed.has(part as Expression) || (part.kind === "column" && this.binding.columnOf(part) !== undefined);
    const parts = nodesIn(node, (part) => !isInput(part));
    const isOpen = (part: SqlNode): boolean =>
      part.kind === "lambda" ||
      isQuery(part) ||
      (part.kind === "call" && (part.over !== undefined || this.isAggregate(part)));
    if (parts.some(isOpen)) throw new UnsupportedSql("`try` is translated only around a plain expression.");
    const inputs = parts.filter(isInput);
    const values = inputs.map(this.value);
    const before = inputs.map((input) => this.computed.get(input));
    return this.caller.attempt(values, (parameters) => {
      for (const [place, input] of inputs.entries()) this.computed.set(input, parameters[place] ?? NULL);
      const { sql, type } = this.value(node);
      for (const [place, input] of inputs.entries()) {
        const own = before[place];
        if (own) this.computed.set(input, own);
        else this.computed.delete(input);
      }
      return { sql: unmarked(sql), type };
    });
  }

  private lambda(node: Lambda): Value {
    // A lambda becomes a subquery, and Postgres tells whose aggregate one is by the columns that it reads.
    const readsNoColumn = (part: SqlNode): boolean =>
      part.kind === "call" && this.isAggregate(part) && !nodesIn(part).some(({ kind }) => kind === "column");
    if (nodesIn(node.body, (part) => !isQuery(part)).some(readsNoColumn))
      throw new UnsupportedSql("`count(*)` is not translated inside a lambda.");
    const apply = (given: readonly Value[]): Value => {
      for (const [place, parameter] of this.binding.parametersOf(node).entries()) {
        const value = given[place];
        if (!value) throw new InvalidSql("This lambda has too many parameters.", "42601", node.at);
        this.columns.set(parameter, value);
      }
      return this.value(node.body);
    };
    return { sql: "null", type: "lambda", apply };
  }

  private subquery({ form, query }: Subquery): Value {
    const rows = this.rowsOf(query);
    if (form === "exists") return truth(`exists (${rows.sql})`);
    if (rows.columns.length !== 1 && rows.as !== "struct")
      throw new InvalidSql("A subquery that is a value must have one column.", "42601");
    const alias = this.names.fresh("s");
    const value = rowValue(rows, alias);
    const sql = rows.as === "struct" ? `select ${value.sql} from (${rows.sql}) ${alias}` : rows.sql;
    return form === "array"
      ? { sql: `to_jsonb(array(${sql}))`, type: arrayOf(value.type) }
      : { sql: `(${sql})`, type: value.type };
  }

  private quantified({ left, operator, quantifier, right }: Quantified): Value {
    const alias = this.names.fresh("s");
    const [source, candidates] = isQuery(right) ? this.ofQuery(right, alias) : this.ofArray(right, alias);
    const lefts = (left.kind === "row" && candidates.length > 1 ? left.items : [left]).map(this.value);
    if (lefts.length !== candidates.length)
      throw new InvalidSql("The subquery has another number of columns than what it is compared with.", "42601");
    const pairs = lefts.map((own, place) =>
      this.caller
        .unify([own, candidates[place] ?? own], `The sides of \`${operator === "=" ? "in" : operator}\``)
        .map(comparable),
    );
    const side = (place: number): string => pairs.map((pair) => pair[place]).join(", ");
    return truth(`(${side(0)}) ${operator} ${quantifier} (select ${side(1)} from ${source})`);
  }

  private ofQuery(query: Query, alias: string): [string, Value[]] {
    const rows = this.rowsOf(query);
    return [`(${rows.sql}) ${alias}`, rows.as ? [rowValue(rows, alias)] : columnsOf(rows, alias)];
  }

  private ofArray(node: Expression, alias: string): [string, Value[]] {
    const array = this.value(node);
    if (storageOf(array.type) !== "jsonb" && array.type !== "null")
      throw new InvalidSql("What is searched here must be an array.", "42804");
    const type = array.type === "json" || array.type === "null" ? array.type : elementOf(array.type);
    return [`jsonb_array_elements(${array.sql}::jsonb) ${alias}`, [unpacked(`${alias}.value`, type)]];
  }
}

/** Gives a problem the place of the innermost node that has one. */
export function placed<Result>({ at }: { readonly at?: number | undefined }, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof SqlProblem) error.at ??= at;
    throw error;
  }
}
