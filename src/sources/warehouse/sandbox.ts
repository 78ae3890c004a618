import type { Connection, QueryResult } from "../../database/types.ts";
import { columnTypeOf } from "../../dialects/columns.ts";
import { ROUTINE_SCHEMA } from "../../dialects/rules/routines.ts";
import type { Query } from "../../sql/index.ts";
import { quoteName } from "../../sql/quoting.ts";
import { withAnswers } from "../queries/answers.ts";
import type { Rehearsed } from "../queries/parsed-node.ts";
import { ownName, type Rehearsal, type SandboxSettings } from "../queries/sandbox.ts";
import { NOT_RUN, rowsDeletedBy } from "../queries/writes.ts";
import type { Schema } from "../schema/schema.ts";
import type { WarehouseLanguage } from "./language.ts";
import { layoutOfNode, layoutOfTable } from "./layouts.ts";
import { withDomains } from "./schema.ts";
import type { Layout } from "./translations.ts";

/**
 * A warehouse's project as templates find it while source columns are inferred. Each relation is an empty table with
 * the columns that the translator gives it, made when a question first names it, in a transaction that is rolled back.
 */
export class WarehouseSandbox implements Rehearsal {
  readonly questions: ((name: string) => boolean)[] = [];
  readonly asked: Query[] = [];
  private readonly relations = new Map<string, () => Layout | undefined>();
  private readonly layouts = new Map<string, Layout | undefined>();
  private readonly made = new Set<string>();
  private isOpen = false;

  private constructor(
    private readonly connection: Connection,
    private readonly language: WarehouseLanguage,
    private readonly namespaces: ReadonlySet<string>,
    { tables, warehouse }: Schema,
  ) {
    for (const table of tables)
      this.relations.set(table.name, () => warehouse && layoutOfTable(language.translations, warehouse, table));
  }

  static async with<T>(
    language: WarehouseLanguage,
    { connection, namespaces }: SandboxSettings,
    schema: Schema,
    work: (sandbox: Rehearsal) => Promise<T>,
  ): Promise<T> {
    const sandbox = new WarehouseSandbox(connection, language, namespaces, schema);
    try {
      return await work(sandbox);
    } finally {
      if (sandbox.isOpen) await connection.query("rollback");
    }
  }

  add(parsed: Rehearsed): void {
    const [{ translations }, { relation, queries }] = [this.language, parsed];
    const [query] = queries;
    if (!relation || !query || this.relations.has(relation)) return;
    this.relations.set(relation, () =>
      layoutOfNode(translations, parsed, translations.outcomeOf(query, this.layoutAt).layout),
    );
  }

  async query(sql: string): Promise<QueryResult> {
    const { parser, translator, translations } = this.language;
    const query = parser.query(sql);
    if (!query) {
      const deleted = rowsDeletedBy(sql, parser);
      if (deleted) this.asked.push(deleted);
      return NOT_RUN;
    }
    this.questions.push(() => false);
    const readsTable = translations.inputsOf(query).some((name) => this.relations.has(name));
    if (readsTable) this.asked.push(query);
    const translation = translator.query(query, { catalog: translations.catalogOf(this.layoutAt) });
    await this.make(translations.inputsOf(query));
    const routines = translation.routines.map(({ definition }) => definition);
    const result = await this.ask(
      [`create schema if not exists ${ROUTINE_SCHEMA}`, ...routines].join(";\n"),
      translation.sql,
    );
    return readsTable ? withAnswers(query, result) : result;
  }

  /** The adapter's own questions to Postgres's catalog, which name a table or else list a schema. */
  async stored(sql: string): Promise<QueryResult> {
    const isNamed = (name: string): boolean => sql.includes(`'${name}'`) || sql.includes(`."${name}"`);
    this.questions.push(isNamed);
    await this.make([...this.relations.keys()].filter((name) => isNamed(ownName(name))));
    return this.ask(sql);
  }

  async begin(): Promise<void> {}

  async commit(): Promise<void> {}

  private readonly layoutAt = (name: string): Layout | undefined => {
    if (!this.layouts.has(name) && this.relations.has(name)) {
      // A model that reads itself finds nothing.
      this.layouts.set(name, undefined);
      this.layouts.set(name, this.relations.get(name)?.());
    }
    return this.layouts.get(name);
  };

  private async ask(...statements: string[]): Promise<QueryResult> {
    try {
      for (const sql of statements.slice(0, -1)) await this.connection.query(sql);
      return await this.connection.query(statements.at(-1) ?? "");
    } finally {
      await this.connection.query("rollback to sound");
    }
  }

  private async make(names: readonly string[]): Promise<void> {
    if (!this.isOpen) {
      this.isOpen = true;
      const schemas = [...this.namespaces].map((name) => `create schema if not exists ${quoteName(name)}`);
      await this.connection.query(["begin", ...schemas, "savepoint sound"].join(";\n"));
    }
    for (const name of names) {
      const layout = this.made.has(name) ? undefined : this.layoutAt(name);
      if (!layout) continue;
      this.made.add(name);
      const types = new Map(layout.columns.map((column) => [column.name, columnTypeOf(column.type)]));
      const columns = [...types].map(([column, type]) => `${quoteName(column)} ${type}`);
      await this.ask(
        `${withDomains(`create table if not exists ${name} (${columns.join(", ")})`)}; release sound; savepoint sound`,
      );
    }
  }
}
