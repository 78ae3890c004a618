import { str, TemplateError, toList, type Value } from "../../jinja/index.ts";
import { warehouseOf } from "../../sql/dialect.ts";
import { shownName } from "../../sql/stored-names.ts";
import type { Session } from "../invocation.ts";
import { Column } from "./column.ts";
import { optionalText, Relation } from "./relation.ts";
import type { Scope } from "./scope.ts";
import { Table } from "./table.ts";

/** What the database holds, asked through the macros that a project may replace. */
export class Catalog {
  constructor(private readonly scope: Scope) {}

  async columnsOf(relation: Value): Promise<Column[]> {
    return toList(await this.scope.call("get_columns_in_relation", relation)).filter(
      (column) => column instanceof Column,
    );
  }

  /** One relation of the schema when `identifier` is given, and else all of them. */
  async relationsIn(schema: Relation, identifier: string | null, anyCase = false): Promise<Relation[]> {
    const found = await this.scope.call("dbt_gate_list_relations", schema.stored.schema, identifier, anyCase);
    if (!(found instanceof Table)) return [];
    return found.rows.map(([, name = null, schemaName = null, type = null]) => {
      const quoting = { database: true, schema: true, identifier: true };
      const { database, dialect } = this.scope.environment.invocation;
      if (dialect === "postgres")
        return Relation.of(database, { schema: str(schemaName), identifier: str(name), quoting }, str(type));
      const { fields } = schema.renamed(shownName(dialect, str(name)));
      return schema.with({ path: fields.path, type: str(type), quoting: { ...fields.quoting, identifier: true } });
    });
  }

  async find(relation: Relation): Promise<Relation | undefined> {
    const { name } = relation.stored;
    const [found] = name === "" ? [] : await this.relationsIn(relation, name);
    // A long name is stored in short, so the caller's is the one to keep.
    return found && relation.fields.dialect !== "postgres" ? relation.with({ type: found.fields.type }) : found;
  }

  /** dbt refuses to say that a relation is missing when one differs from it only in case. */
  async findExactly(relation: Relation): Promise<Relation | undefined> {
    const found = await this.find(relation);
    if (found) return found;
    const [similar] = await this.relationsIn(relation, relation.stored.name, true);
    if (!similar) return undefined;
    throw new TemplateError(
      `There is no ${relation.render()}, but there is ${similar.render()}. Write its name in that case.`,
    );
  }

  /** Makes the text columns of `target` as wide as those of `source`. */
  async widenColumns(source: Value, target: Value): Promise<void> {
    const wanted = await this.columnsOf(source);
    for (const column of await this.columnsOf(target)) {
      const wider = wanted.find((other) => other.name === column.name && column.canExpandTo(other));
      if (wider)
        await this.scope.call("alter_column_type", target, column.name, `character varying(${wider.stringSize})`);
    }
  }

  async hasSchema(database: Value, schema: Value, session: Session): Promise<boolean> {
    const names = await this.schemas(database, session);
    if (this.scope.environment.invocation.dialect === "postgres") return names.includes(schema);
    return names.some((name) => str(name).toLowerCase() === str(schema).toLowerCase());
  }

  async schemas(database: Value, session: Session): Promise<Value[]> {
    const warehouse = warehouseOf(this.scope.environment.invocation.dialect);
    if (warehouse)
      return (await import("./stored-catalog.ts")).storedSchemas(warehouse, session, optionalText(database));
    return toList(await this.scope.call("list_schemas", database)).flatMap(toList);
  }
}
