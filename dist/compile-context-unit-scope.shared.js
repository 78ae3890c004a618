"use strict";
const __loadChunk = async (path) => require(path);
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  UnitRowWriter: () => UnitRowWriter,
  actualColumns: () => actualColumns,
  runUnitTest: () => runUnitTest
});
module.exports = stdin_exports;
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_words_shared = require("./words.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
function columnNamed(name, columns, owner) {
  const column = columns.find((candidate) => candidate.name.toLowerCase() === (0, import_jinja_access_shared.str)(name).toLowerCase());
  if (column) return column;
  const names = columns.map((candidate) => candidate.name);
  throw new import_errors_shared.UserError(
    `\`${owner}\` has no column \`${(0, import_jinja_access_shared.str)(name)}\`.${(0, import_suggest_shared.didYouMean)((0, import_jinja_access_shared.str)(name), names) || ` It has ${names.join(", ")}.`}`
  );
}
function typedPostgresCell(cell, type) {
  if (typeof cell === "string" || cell instanceof import_jinja_modules_arguments_shared.PyDate || cell instanceof import_jinja_modules_arguments_shared.PyDateTime)
    return `cast(${(0, import_sql_quoting_shared.quoteText)((0, import_jinja_access_shared.str)(cell))} as ${type.replace(/(?<=varying)\(\d+\)/, "")})`;
  return `cast(${cell === null ? "null" : (0, import_jinja_access_shared.str)(cell)} as ${type})`;
}
var UnitRowWriter = class _UnitRowWriter {
  constructor(dialect, typedCell) {
    this.dialect = dialect;
    this.typedCell = typedCell;
  }
  dialect;
  typedCell;
  static async load(dialect) {
    if (dialect === "postgres") return new _UnitRowWriter(dialect, typedPostgresCell);
    const { typedCellIn } = await __loadChunk("./run-translation-fixture-cells.js");
    return new _UnitRowWriter(dialect, (cell, type) => typedCellIn(dialect, cell, type));
  }
  /** Rows as a query of the `wanted` columns. A cell that a row leaves out is NULL. */
  given(rows, wanted, known, owner) {
    const select = (cells) => {
      const literals = wanted.map((column) => {
        return `${this.typedCell(cells.get(column) ?? null, column.dataType)} as ${(0, import_sql_stored_names_shared.quoteIn)(this.dialect, column.name)}`;
      });
      return `select ${literals.join(", ")}`;
    };
    if (rows.length === 0) return `${select(/* @__PURE__ */ new Map())} limit 0`;
    return rows.map((row) => select(new Map(row.entries().map(([name, cell]) => [columnNamed(name, known, owner), cell])))).join("\nunion all\n");
  }
  /** As in dbt, expected rows line up by the position of their cells, not by name. */
  expected(rows, columns, owner) {
    if (rows.length === 0) return this.given(rows, columns, columns, owner);
    if (rows.some((row) => row.size() !== rows[0]?.size()))
      throw new import_errors_shared.UserError("Each row under `expect` must name the same columns. Give the missing ones as `null`.");
    const own = (row) => row.keys().map((name) => columnNamed(name, columns, owner));
    return rows.map((row) => this.given([row], own(row), columns, owner)).join("\nunion all\n");
  }
};
var UnitScope = class extends import_compile_context_adapter_shared.RunScope {
  /** `inputs` has the stand-in for each node, by id. */
  constructor(environment, model, test, inputs, session) {
    super(environment, { ...model, config: new import_jinja_access_shared.Dict([...model.config.entries(), ["materialized", "unit"]]) }, session);
    this.test = test;
    this.inputs = inputs;
    this.define("this", inputs.get(model.id) ?? null);
    for (const [name, value] of test.overrides.macros.entries()) this.override((0, import_jinja_access_shared.str)(name), value);
  }
  test;
  inputs;
  override(name, value) {
    const [first = name, second] = name.split(".");
    const [packageName, macro] = second === void 0 ? [import_compile_built_in_macros_shared.BUILT_IN_PACKAGE, first] : [first, second];
    const replace = (original) => original instanceof import_jinja_access_shared.PyObject && original.call ? (0, import_jinja_access_shared.variadic)(macro, () => value) : value;
    if (packageName === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE) this.define(macro, replace(this.lookup(macro)));
    const namespace = this.lookup(packageName);
    if (namespace instanceof import_jinja_access_shared.Dict && namespace.has(macro)) namespace.set(macro, replace(namespace.get(macro)));
  }
  get vars() {
    return [this.test.overrides.vars, ...super.vars];
  }
  resolve(reference) {
    if (reference.to === "function") return super.resolve(reference);
    const input = this.inputs.get(this.target(reference).id);
    if (input) return input;
    throw new import_jinja_access_shared.TemplateError(
      `The unit test \`${this.test.name}\` gives no rows for \`${(0, import_compile_context_adapter_shared.showReference)(reference)}\`. Add it under \`given\`.`,
      this.test.location
    );
  }
  member(name) {
    if (name !== "env_var") return super.member(name);
    const readEnv = (0, import_compile_context_adapter_shared.projectEnv)(this.environment.invocation, this.environment.project.dotenv);
    return (0, import_compile_context_adapter_shared.envVar)((variable) => {
      const given = this.test.overrides.envVars.get(variable);
      return given === void 0 ? readEnv(variable) : (0, import_jinja_access_shared.str)(given);
    });
  }
};
var ACTUAL_TABLE = "dbt_gate_unit_test";
async function inputQuery({ given }, node, catalog, writer) {
  if ("sql" in given) return given.sql;
  const columns = (0, import_project_nodes_shared.isEphemeral)(node) ? [] : await catalog.columnsOf(import_compile_context_deferred_dict_shared.Relation.of("", node.relation));
  if (columns.length > 0) return writer.given(given.rows, columns, columns, (0, import_project_nodes_shared.displayName)(node));
  throw new import_errors_shared.UserError(
    `\`${(0, import_project_nodes_shared.displayName)(node)}\` has no table to take column types from. Give this input with \`format: sql\`.`
  );
}
function inputNode({ input }, model, test, { project }) {
  const node = input === "this" ? model : project.resolver.find(input, test);
  if (node && (0, import_project_nodes_shared.hasRelation)(node)) return node;
  throw new import_errors_shared.UserError(
    `The input \`${input === "this" ? input : (0, import_compile_context_adapter_shared.showReference)(input)}\` does not exist. Remove it from \`given\`.`
  );
}
async function actualColumns(sql, model, catalog, session) {
  const empty = `select * from (
${sql}
) actual limit 0`;
  if (session.warehouse)
    return (await session.send(empty)).columns.map(({ name, typeName = "" }) => ({ name, dataType: typeName }));
  await session.query(`create temporary table ${ACTUAL_TABLE} as ${empty}`);
  return catalog.columnsOf(import_compile_context_deferred_dict_shared.Relation.of("", { ...model.relation, schema: "", identifier: ACTUAL_TABLE }));
}
function withoutScale(cell) {
  const text = (0, import_jinja_access_shared.str)(cell);
  return cell instanceof import_jinja_modules_data_functions_shared.Decimal && /^-?\d+\.\d+$/.test(text) ? text.replace(/\.?0+$/, "") : text;
}
function differences(marked, dialect) {
  const surplus = /* @__PURE__ */ new Map();
  const values = (0, import_compile_context_adapter_shared.tableOf)(marked).rows;
  for (const [index, row] of marked.rows.entries()) {
    const key = JSON.stringify(values[index]?.slice(1).map(dialect === "postgres" ? import_jinja_access_shared.str : withoutScale));
    const unmatched = surplus.get(key) ?? [];
    surplus.set(key, unmatched);
    if (unmatched.length > 0 && unmatched[0]?.[0] !== row[0]) unmatched.pop();
    else unmatched.push(row);
  }
  return [...surplus.keys()].sort().flatMap((key) => surplus.get(key) ?? []);
}
async function runUnitTest(test, compiler, session, onCompiled) {
  const model = (0, import_project_project_shared.nodeOf)(compiler.project, test.parents[0] ?? "");
  if (model.kind !== "model")
    throw new import_errors_shared.UserError(`\`${model.name}\` is a ${model.kind}, and only a model can have a unit test.`);
  const { dialect } = compiler.invocation;
  const writer = await UnitRowWriter.load(dialect);
  if (dialect === "postgres" && test.name.length > import_compile_context_deferred_dict_shared.LONGEST_NAME)
    throw new import_errors_shared.UserError(
      `dbt names a table after a unit test, so its name may have ${import_compile_context_deferred_dict_shared.LONGEST_NAME} characters. Shorten it.`
    );
  const catalog = new import_compile_context_adapter_shared.Catalog(compiler.scopeOf(model, session));
  const inputs = test.inputs.map((input) => {
    const node = inputNode(input, model, test, compiler);
    const name = node.kind === "source" ? `${node.sourceName}__${node.name}` : node.relation.identifier;
    return { input, node, standIn: import_compile_context_deferred_dict_shared.Relation.cte(name) };
  });
  const standIns = new Map(inputs.map(({ node, standIn }) => [node.id, standIn]));
  const body = await compiler.compile(new UnitScope(compiler, model, test, standIns, session));
  const ctes = /* @__PURE__ */ new Map();
  for (const { input, node, standIn } of inputs) {
    const name = standIn.render();
    if (body.includes(name)) ctes.set(node.id, { name, sql: await inputQuery(input, node, catalog, writer) });
  }
  const sql = (0, import_compile_context_adapter_shared.withCtes)(body, [...ctes.values()]);
  onCompiled(sql);
  const columns = await actualColumns(sql, model, catalog, session);
  const { expected } = test;
  const compared = "rows" in expected && expected.rows[0]?.keys().map((name) => columnNamed(name, columns, model.name)) || columns;
  const list = compared.map((column) => (0, import_sql_stored_names_shared.quoteIn)(dialect, column.name)).join(", ");
  const expectedSql = "sql" in expected ? expected.sql : writer.expected(expected.rows, columns, model.name);
  const result = await session.send(
    `select 'actual', ${list} from (
${sql}
) actual union all select 'expected', ${list} from (
${expectedSql}
) expected`
  );
  const differing = differences(result, dialect);
  if (differing.length === 0) return { status: "pass", failures: 0 };
  const unexpected = differing.filter(([side]) => side === "actual").length;
  return {
    status: "fail",
    failures: 1,
    message: `\`${model.name}\` gives ${(0, import_words_shared.counted)(unexpected, "unexpected row")} and lacks ${(0, import_words_shared.counted)(differing.length - unexpected, "expected row")}.`,
    sample: { columns: ["row", ...compared.map((column) => column.name)], rows: differing.slice(0, 100) }
  };
}
