import type { Connection } from "../../database/types.ts";
import type { ProjectFunction, Translator } from "../../dialects/index.ts";
import { type FunctionDefinition, readDefinition } from "../../dialects/statements/functions.ts";
import { statementsOf } from "../../dialects/statements/read.ts";
import type { Text } from "../../dialects/statements/text.ts";
import { SqlProblem, UnsupportedSql } from "../../sql/errors.ts";
import { qualifiedName, quoteText } from "../../sql/quoting.ts";
import { storedTable } from "../../sql/stored-names.ts";
import type { Call } from "../../sql/tree.ts";
import { rewrite } from "../../sql/walk.ts";
import { IS_PROJECT_SCHEMA } from "../base/objects.ts";

const MARK = "select 'dbt_gate', '";
const STORED = `
  select case when pronamespace = pg_catalog.pg_my_temp_schema() then 'pg_temp' else nspname::text end, proname, prosrc
  from pg_catalog.pg_proc join pg_catalog.pg_namespace on pg_namespace.oid = pronamespace
  where pg_proc.oid >= 16384 and starts_with(prosrc, ${quoteText(MARK)})
    and (${IS_PROJECT_SCHEMA} or pronamespace = pg_catalog.pg_my_temp_schema())`;

export type FunctionLookup = (call: Call) => ProjectFunction | undefined;

/**
 * The project's SQL functions, whose bodies the translator writes out in each call. The statement that defined one is
 * kept in a Postgres function of its name, so it is rolled back, kept, and set aside for the base like any other object.
 */
export class Functions {
  constructor(
    private readonly translator: Translator,
    /** False while the database is known to have none. */
    private mayExist: boolean,
  ) {}

  /** Throws for a body that the warehouse would refuse. One that cannot be translated only fails its callers. */
  storingSql(schema: string, definition: FunctionDefinition, statement: Text): string {
    try {
      this.parsed(definition, definition.parameters.length);
    } catch (error) {
      if (!(error instanceof UnsupportedSql)) throw error;
    }
    this.mayExist = true;
    const signature = `${qualifiedName(schema, definition.name.stored)} (${definition.parameters.map(() => '"char"')})`;
    const body = `${MARK}${Buffer.from(statement.sql).toString("hex")}'`;
    return `create or replace function ${signature} returns record language sql immutable as ${quoteText(body)}`;
  }

  /** Those that the connection sees now, if it sees any. */
  async read(connection: Connection): Promise<FunctionLookup | undefined> {
    const rows = this.mayExist ? (await connection.query(STORED)).rows : [];
    if (rows.length === 0) return undefined;
    return (call) => {
      const [schema, database] = call.schema?.split(".").reverse() ?? [];
      const wanted = storedTable(this.translator.dialect.name, { database, schema, name: call.name }).schema;
      const schemas = wanted === undefined ? ["pg_temp", "public"] : [wanted];
      const overloads = schemas
        .flatMap((place) => rows.filter(([own, name]) => own === place && name === call.name))
        .flatMap(([, , source]) => this.definitionIn(source ?? "") ?? []);
      const definition = overloads.find(({ parameters }) => parameters.length === call.args.length) ?? overloads[0];
      try {
        return definition && this.parsed(definition, call.argNames?.some(Boolean) ? Infinity : call.args.length);
      } catch (error) {
        if (error instanceof SqlProblem) error.at = call.at;
        throw error;
      }
    };
  }

  private definitionIn(source: string): FunctionDefinition | undefined {
    const [cursor] = statementsOf(
      Buffer.from(source.slice(MARK.length, -1), "hex").toString(),
      this.translator.dialect.name,
    );
    cursor?.until("function", "macro");
    cursor?.next();
    return cursor && readDefinition(cursor, false);
  }

  /** The parameters beyond the `given` ones take their defaults. */
  private parsed({ parameters, returns, body }: FunctionDefinition, given: number): ProjectFunction {
    const { parser } = this.translator;
    const omitted = parameters.slice(given).filter(({ fallback }) => fallback);
    const defaults = new Map(
      omitted.map(({ name, fallback }) => [name, fallback?.read((sql) => parser.expression(sql))]),
    );
    return {
      parameters: parameters
        .filter(({ name }) => !defaults.has(name))
        .map(({ name, type }) => ({ name, type: type?.read((sql) => parser.type(sql)) })),
      returns: returns?.read((sql) => parser.type(sql)),
      body: rewrite(
        body.read((sql) => parser.expression(sql)),
        (node) => (node.kind === "column" && node.qualifier.length === 0 && defaults.get(node.name)) || node,
      ),
    };
  }
}
