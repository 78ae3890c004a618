import {
  andThen,
  builtin,
  callValue,
  Dict,
  type Eventual,
  equals,
  PyModule,
  PyObject,
  type RenderOptions,
  repr,
  str,
  TemplateError,
  typeName,
  type Value,
  variadic,
} from "../../jinja/index.ts";
import { configList } from "../../project/config.ts";
import { TEST_ARGUMENTS } from "../../project/generic-tests.ts";
import type { Reference, RelationNode } from "../../project/nodes.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import { quoteText } from "../../sql/quoting.ts";
import type { Session } from "../invocation.ts";
import { Adapter } from "./adapter.ts";
import { baseMember, projectEnv } from "./base-members.ts";
import { columnClass } from "./column-class.ts";
import { defaultAliasName, defaultSchemaName } from "./default-names.ts";
import { exceptions } from "./exceptions.ts";
import { asModel, asObject } from "./node-object.ts";
import { nodeView } from "./node-view.ts";
import { referenceCalls } from "./references.ts";
import { Relation, relationClass } from "./relation.ts";
import { Response, type StoredResult, storedResultView } from "./responses.ts";
import { Resolving } from "./runtime-config.ts";
import { type Environment, LazyDict, type Members, memberOf, Scope } from "./scope.ts";
import { EMPTY_TABLE, Table } from "./table.ts";
import { varLayers } from "./vars.ts";

/** An argument of a generic test that is one of these calls needs no curly brackets. */
const BARE_CALL = /^\s*(env_var|ref|var|source|doc)\s*\(.+\)\s*$/;

/** The names that a node's templates have, whether the project is being read or run. */
export abstract class NodeScope extends Scope {
  readonly results = new Map<string, StoredResult>();
  abstract readonly session: Session | undefined;

  constructor(
    environment: Environment,
    readonly node: RelationNode,
    options: RenderOptions,
    packageName = node.package,
  ) {
    super(environment, packageName, options);
  }

  abstract resolve(reference: Reference): Value;
  abstract warn(message: string): void;

  get relation(): Relation {
    return Relation.of(this.environment.invocation.database, this.node.relation);
  }

  nodeObject(): Dict {
    return asObject(nodeView(this.node, this.environment.invocation.database));
  }

  get vars(): Dict[] {
    const { invocation, library } = this.environment;
    return varLayers(invocation.vars, library.workspace, this.packageName);
  }

  member(name: string): Value | undefined {
    const own = memberOf(MEMBERS, name, this);
    const { invocation, library } = this.environment;
    return own === undefined ? baseMember(name, invocation, projectEnv(invocation, library.workspace.dotenv)) : own;
  }

  /** Renders a generic test's arguments, which its template then finds by name. */
  prepareArguments(): Eventual<void> {
    if (this.node.kind !== "test" || !this.node.generic) return;
    return andThen(this.renderArgument(this.node.generic.arguments, this.node.generic.subject), (rendered) =>
      this.define(TEST_ARGUMENTS, rendered),
    );
  }

  /** What the argument `model` renders to. Each subject has its own text, which would be thousands to parse. */
  private testedRelation(subject: Reference): Eventual<Value> {
    const names = subject.to === "source" ? [subject.source, subject.name] : [subject.name];
    const version = new Map(subject.to === "ref" && subject.version != null ? [["version", str(subject.version)]] : []);
    const isWhole =
      !this.node.config.has("where") && this.environment.library.isBuiltIn("get_where_subquery", this.packageName);
    const relation = callValue(this.lookup(subject.to) ?? null, names, version);
    return isWhole ? relation : andThen(relation, (whole) => this.call("get_where_subquery", whole));
  }

  /** `subject` is given for the arguments as a whole. */
  private renderArgument(value: Value, subject?: Reference): Eventual<Value> {
    if (typeof value === "string") return this.renderValue(BARE_CALL.test(value) ? `{{ ${value} }}` : value);
    if (Array.isArray(value)) return inOrder(value, (item) => this.renderArgument(item));
    if (!(value instanceof Dict)) return value;
    const entries = value.entries();
    const rendered = inOrder(entries, ([key, item]) => {
      if (subject && key === "model") return this.testedRelation(subject);
      return subject && key === "column_name" ? item : this.renderArgument(item);
    });
    return andThen(rendered, (items) => new Dict(entries.map(([key], index) => [key, items[index] ?? null])));
  }
}

function inOrder<T>(items: readonly T[], render: (item: T) => Eventual<Value>): Eventual<Value[]> {
  return items.reduce<Eventual<Value[]>>(
    (earlier, item) =>
      andThen(earlier, (done) =>
        andThen(render(item), (value) => {
          done.push(value);
          return done;
        }),
      ),
    [],
  );
}

function validator(allowed: Value): Value {
  const options = allowed instanceof PyObject && allowed.iterate ? [...allowed.iterate()] : [allowed];
  return builtin("validator", ["value"], (value = null) => {
    // A type such as `basestring` is undefined in templates, and then allows anything.
    if (options.length === 0 || options.some((option) => typeName(option) === "Undefined" || equals(option, value)))
      return null;
    throw new TemplateError(`The config value ${repr(value)} must be one of ${options.map(repr).join(", ")}.`);
  });
}

const MEMBERS: Members<NodeScope> = {
  execute: ({ session }) => session !== undefined,
  adapter: (scope) => new Adapter(scope, scope.session),
  api: ({ environment }) =>
    new PyModule("api", {
      Relation: relationClass(environment.library),
      Column: columnClass(environment.invocation.adapter.columns),
    }),
  column: ({ environment }) => columnClass(environment.invocation.adapter.columns),
  project_name: ({ environment }) => environment.library.workspace.root.name,
  this: (scope) => scope.relation,
  model: ({ node, environment }) => asModel(nodeView(node, environment.invocation.database)),
  database: ({ node, environment }) => node.relation.database ?? environment.invocation.database,
  schema: ({ node }) => node.relation.schema,
  pre_hooks: ({ node }) => [...configList(node, "pre-hook")],
  post_hooks: ({ node }) => [...configList(node, "post-hook")],
  sql: () => null,
  compiled_code: () => null,
  defer_relation: () => null,
  sql_now: () => "now()",
  context: (scope) =>
    new LazyDict(
      (name) => scope.lookup(name),
      undefined,
      (name, value) => scope.define(name, value),
    ),
  builtins: (scope) => new LazyDict((name) => scope.member(name)),
  exceptions: (scope) => exceptions((message) => scope.warn(message)),
  validation: () => Dict.of({ any: new Validators() }),
  render: (scope) => builtin("render", ["string"], (text = null) => scope.renderText(str(text))),
  write: () => builtin("write", ["payload"], () => ""),
  ref: (scope) => new Resolving(referenceCalls((reference) => scope.resolve(reference)).ref, scope.environment),
  source: (scope) => new Resolving(referenceCalls((reference) => scope.resolve(reference)).source, scope.environment),
  function: (scope) => referenceCalls((reference) => scope.resolve(reference)).function,
  dbt_gate_literal: () => builtin("dbt_gate_literal", ["text"], (text = null) => quoteText(str(text))),
  dbt_gate_absent: () =>
    variadic("dbt_gate_absent", ([name = null]) => {
      throw new UnsupportedSql(`dbt's macro \`${str(name)}\` is not supported.`);
    }),
  dbt_gate_notice: ({ environment }) =>
    builtin(
      "dbt_gate_notice",
      ["message"],
      (message = null) => environment.invocation.notice({ message: str(message) }) ?? null,
    ),
  dbt_gate_default_schema: ({ environment }) =>
    builtin("dbt_gate_default_schema", ["custom"], (custom = null) =>
      defaultSchemaName(environment.invocation.dialect, custom),
    ),
  dbt_gate_default_alias: () =>
    builtin("dbt_gate_default_alias", ["custom", "name", "version"], (custom = null, name = null, version) =>
      defaultAliasName(custom, str(name), version),
    ),
  metric: () => variadic("metric", (args) => args.at(-1) ?? null),
  load_result: ({ results }) =>
    builtin("load_result", ["name"], (name = null) => {
      const stored = results.get(str(name));
      if (!stored) return null;
      if (stored.wasLoaded && name !== "main")
        throw new TemplateError(
          `dbt gives the result \`${str(name)}\` only once. Keep it in a variable with {% set %}.`,
        );
      results.set(str(name), { ...stored, wasLoaded: true });
      return storedResultView(stored);
    }),
  store_result: ({ results }) =>
    builtin("store_result", ["name", "response", "agate_table?"], (name = null, response = null, table) => {
      results.set(str(name), { response, table: table instanceof Table ? table : EMPTY_TABLE });
      return "";
    }),
  store_raw_result: ({ results }) =>
    builtin(
      "store_raw_result",
      ["name", "message?", "code?", "rows_affected?", "agate_table?"],
      (name = null, message = "", code = null, rows = null, table) => {
        results.set(str(name), {
          response: new Response(str(message), code, rows),
          table: table instanceof Table ? table : EMPTY_TABLE,
        });
        return "";
      },
    ),
  try_or_compiler_error: () =>
    variadic("try_or_compiler_error", ([message = null, action = null, ...args], kwargs) => {
      try {
        return callValue(action, args, kwargs);
      } catch (error) {
        throw error instanceof TemplateError ? new TemplateError(str(message)) : error;
      }
    }),
};

/** `validation.any[a, b]`. */
class Validators extends PyObject {
  readonly typeName = "Validators";

  override item(allowed: Value): Value {
    return validator(allowed);
  }
}
