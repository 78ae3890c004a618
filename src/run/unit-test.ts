import type { Compiler } from "../compile/compiler.ts";
import { Catalog } from "../compile/context/catalog.ts";
import type { Column } from "../compile/context/column.ts";
import { tableOf } from "../compile/context/query-results.ts";
import { LONGEST_NAME, Relation } from "../compile/context/relation.ts";
import { UnitScope } from "../compile/context/unit-scope.ts";
import { type Cte, withCtes } from "../compile/ephemerals.ts";
import type { QueryResult, Row } from "../database/types.ts";
import { UserError } from "../errors.ts";
import { type Dict, str, type Value } from "../jinja/index.ts";
import { PyDate, PyDateTime } from "../jinja/modules/index.ts";
import {
  displayName,
  hasRelation,
  isEphemeral,
  type Model,
  type RelationNode,
  type UnitInput,
  type UnitTest,
} from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { showReference } from "../project/resolver.ts";
import { quoteName, quoteText } from "../sql/quoting.ts";
import { didYouMean } from "../suggest.ts";
import { counted } from "../words.ts";
import type { Outcome } from "./outcome.ts";
import type { NodeSession } from "./session.ts";

const ACTUAL_TABLE = "dbt_gate_unit_test";

function columnNamed(name: Value, columns: readonly Column[], owner: string): Column {
  const column = columns.find((candidate) => candidate.name.toLowerCase() === str(name).toLowerCase());
  if (column) return column;
  const names = columns.map((candidate) => candidate.name);
  throw new UserError(
    `\`${owner}\` has no column \`${str(name)}\`.${didYouMean(str(name), names) || ` It has ${names.join(", ")}.`}`,
  );
}

/** A cast to `varchar(4)` would cut `opened` to `open`, so text is cast to the type without its length, as in dbt. */
function typedCell(cell: Value, type: string): string {
  if (typeof cell === "string" || cell instanceof PyDate || cell instanceof PyDateTime)
    return `cast(${quoteText(str(cell))} as ${type.replace(/(?<=varying)\(\d+\)/, "")})`;
  return `cast(${cell === null ? "null" : str(cell)} as ${type})`;
}

/** Rows as a query of the `wanted` columns. A cell that a row leaves out is NULL. */
function rowsQuery(rows: readonly Dict[], wanted: readonly Column[], known: readonly Column[], owner: string): string {
  const select = (cells: ReadonlyMap<Column, Value>): string => {
    const literals = wanted.map((column) => {
      return `${typedCell(cells.get(column) ?? null, column.dataType)} as ${quoteName(column.name)}`;
    });
    return `select ${literals.join(", ")}`;
  };
  if (rows.length === 0) return `${select(new Map())} limit 0`;
  return rows
    .map((row) => select(new Map(row.entries().map(([name, cell]) => [columnNamed(name, known, owner), cell]))))
    .join("\nunion all\n");
}

/** As in dbt, expected rows line up by the position of their cells, not by name. */
function expectedQuery(rows: readonly Dict[], columns: readonly Column[], owner: string): string {
  if (rows.length === 0) return rowsQuery(rows, columns, columns, owner);
  if (rows.some((row) => row.size() !== rows[0]?.size()))
    throw new UserError("Each row under `expect` must name the same columns. Give the missing ones as `null`.");
  const own = (row: Dict): Column[] => row.keys().map((name) => columnNamed(name, columns, owner));
  return rows.map((row) => rowsQuery([row], own(row), columns, owner)).join("\nunion all\n");
}

async function inputQuery({ given }: UnitInput, node: RelationNode, catalog: Catalog): Promise<string> {
  if ("sql" in given) return given.sql;
  const columns = isEphemeral(node) ? [] : await catalog.columnsOf(Relation.of("", node.relation));
  if (columns.length > 0) return rowsQuery(given.rows, columns, columns, displayName(node));
  throw new UserError(
    `\`${displayName(node)}\` has no table to take column types from. Give this input with \`format: sql\`.`,
  );
}

function inputNode({ input }: UnitInput, model: Model, test: UnitTest, { project }: Compiler): RelationNode {
  const node = input === "this" ? model : project.resolver.find(input, test);
  if (node && hasRelation(node)) return node;
  throw new UserError(
    `The input \`${input === "this" ? input : showReference(input)}\` does not exist. Remove it from \`given\`.`,
  );
}

/** Each row that one side has more often than the other, after the name of that side. */
function differences(marked: QueryResult): Row[] {
  const surplus = new Map<string, Row[]>();
  // dbt compares Python's text for each value, so the layout of JSON does not count, but a number's scale does.
  const values = tableOf(marked).rows;
  for (const [index, row] of marked.rows.entries()) {
    const key = JSON.stringify(values[index]?.slice(1).map(str));
    const unmatched = surplus.get(key) ?? [];
    surplus.set(key, unmatched);
    if (unmatched.length > 0 && unmatched[0]?.[0] !== row[0]) unmatched.pop();
    else unmatched.push(row);
  }
  return [...surplus.keys()].sort().flatMap((key) => surplus.get(key) ?? []);
}

/** Runs the model's SQL over the test's inputs, and compares the rows in any order. */
export async function runUnitTest(
  test: UnitTest,
  compiler: Compiler,
  session: NodeSession,
  onCompiled: (sql: string) => void,
): Promise<Outcome> {
  const model = nodeOf(compiler.project, test.parents[0] ?? "");
  if (model.kind !== "model")
    throw new UserError(`\`${model.name}\` is a ${model.kind}, and only a model can have a unit test.`);
  if (test.name.length > LONGEST_NAME)
    throw new UserError(
      `dbt names a table after a unit test, so its name may have ${LONGEST_NAME} characters. Shorten it.`,
    );
  const catalog = new Catalog(compiler.scopeOf(model, session));
  const inputs = test.inputs.map((input) => {
    const node = inputNode(input, model, test, compiler);
    const name = node.kind === "source" ? `${node.sourceName}__${node.name}` : node.relation.identifier;
    return { input, node, standIn: Relation.cte(name) };
  });
  const standIns = new Map(inputs.map(({ node, standIn }) => [node.id, standIn]));
  const body = await compiler.compile(new UnitScope(compiler, model, test, standIns, session));
  const ctes = new Map<string, Cte>();
  for (const { input, node, standIn } of inputs) {
    const name = standIn.render();
    // An input that the model does not read cannot fail the test.
    if (body.includes(name)) ctes.set(node.id, { name, sql: await inputQuery(input, node, catalog) });
  }
  const sql = withCtes(body, [...ctes.values()]);
  onCompiled(sql);

  await session.query(`create temporary table ${ACTUAL_TABLE} as select * from (\n${sql}\n) model limit 0`);
  const columns = await catalog.columnsOf(Relation.of("", { ...model.relation, schema: "", identifier: ACTUAL_TABLE }));
  const { expected } = test;
  const compared =
    ("rows" in expected && expected.rows[0]?.keys().map((name) => columnNamed(name, columns, model.name))) || columns;
  const list = compared.map((column) => quoteName(column.name)).join(", ");
  const expectedSql = "sql" in expected ? expected.sql : expectedQuery(expected.rows, columns, model.name);
  const result = await session.connection.query(
    `select 'actual', ${list} from (\n${sql}\n) actual union all select 'expected', ${list} from (\n${expectedSql}\n) expected`,
  );
  const differing = differences(result);
  if (differing.length === 0) return { status: "pass", failures: 0 };
  const unexpected = differing.filter(([side]) => side === "actual").length;
  return {
    status: "fail",
    failures: 1,
    message: `\`${model.name}\` gives ${counted(unexpected, "unexpected row")} and lacks ${counted(differing.length - unexpected, "expected row")}.`,
    sample: { columns: ["row", ...compared.map((column) => column.name)], rows: differing.slice(0, 100) },
  };
}
