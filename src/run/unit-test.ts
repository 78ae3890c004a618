import type { Compiler } from "../compile/compiler.ts";
import { Catalog } from "../compile/context/catalog.ts";
import { tableOf } from "../compile/context/query-results.ts";
import { LONGEST_NAME, Relation } from "../compile/context/relation.ts";
import { UnitScope } from "../compile/context/unit-scope.ts";
import { type Cte, withCtes } from "../compile/ephemerals.ts";
import type { QueryResult, Row } from "../database/types.ts";
import { UserError } from "../errors.ts";
import { str, type Value } from "../jinja/index.ts";
import { Decimal } from "../jinja/modules/index.ts";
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
import type { DialectName } from "../sql/dialect.ts";
import { quoteIn } from "../sql/stored-names.ts";
import { counted } from "../words.ts";
import type { Outcome } from "./outcome.ts";
import type { NodeSession } from "./session.ts";
import { columnNamed, type TypedName, UnitRowWriter } from "./unit-rows.ts";

const ACTUAL_TABLE = "dbt_gate_unit_test";

async function inputQuery(
  { given }: UnitInput,
  node: RelationNode,
  catalog: Catalog,
  writer: UnitRowWriter,
): Promise<string> {
  if ("sql" in given) return given.sql;
  const columns = isEphemeral(node) ? [] : await catalog.columnsOf(Relation.of("", node.relation));
  if (columns.length > 0) return writer.given(given.rows, columns, columns, displayName(node));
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

export async function actualColumns(
  sql: string,
  model: Model,
  catalog: Catalog,
  session: NodeSession,
): Promise<TypedName[]> {
  const empty = `select * from (\n${sql}\n) actual limit 0`;
  if (session.warehouse)
    return (await session.send(empty)).columns.map(({ name, typeName = "" }) => ({ name, dataType: typeName }));
  await session.query(`create temporary table ${ACTUAL_TABLE} as ${empty}`);
  return catalog.columnsOf(Relation.of("", { ...model.relation, schema: "", identifier: ACTUAL_TABLE }));
}

/** A warehouse gives all numbers of a column one scale, and Postgres need not. */
function withoutScale(cell: Value): string {
  const text = str(cell);
  return cell instanceof Decimal && /^-?\d+\.\d+$/.test(text) ? text.replace(/\.?0+$/, "") : text;
}

/** Each row that one side has more often than the other, after the name of that side. */
function differences(marked: QueryResult, dialect: DialectName): Row[] {
  const surplus = new Map<string, Row[]>();
  // dbt compares Python's text for each value, so the layout of JSON does not count, but a number's scale does.
  const values = tableOf(marked).rows;
  for (const [index, row] of marked.rows.entries()) {
    const key = JSON.stringify(values[index]?.slice(1).map(dialect === "postgres" ? str : withoutScale));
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
  const { dialect } = compiler.invocation;
  const writer = await UnitRowWriter.load(dialect);
  if (dialect === "postgres" && test.name.length > LONGEST_NAME)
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
    if (body.includes(name)) ctes.set(node.id, { name, sql: await inputQuery(input, node, catalog, writer) });
  }
  const sql = withCtes(body, [...ctes.values()]);
  onCompiled(sql);

  const columns = await actualColumns(sql, model, catalog, session);
  const { expected } = test;
  const compared =
    ("rows" in expected && expected.rows[0]?.keys().map((name) => columnNamed(name, columns, model.name))) || columns;
  const list = compared.map((column) => quoteIn(dialect, column.name)).join(", ");
  const expectedSql = "sql" in expected ? expected.sql : writer.expected(expected.rows, columns, model.name);
  const result = await session.send(
    `select 'actual', ${list} from (\n${sql}\n) actual union all select 'expected', ${list} from (\n${expectedSql}\n) expected`,
  );
  const differing = differences(result, dialect);
  if (differing.length === 0) return { status: "pass", failures: 0 };
  const unexpected = differing.filter(([side]) => side === "actual").length;
  return {
    status: "fail",
    failures: 1,
    message: `\`${model.name}\` gives ${counted(unexpected, "unexpected row")} and lacks ${counted(differing.length - unexpected, "expected row")}.`,
    sample: { columns: ["row", ...compared.map((column) => column.name)], rows: differing.slice(0, 100) },
  };
}
