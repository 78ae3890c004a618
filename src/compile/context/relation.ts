import {
  builtin,
  Dict,
  PyModule,
  PyObject,
  str,
  TemplateError,
  truthy,
  type Value,
  variadic,
} from "../../jinja/index.ts";
import { asList } from "../../project/config.ts";
import { type Quoting, type RelationName, storedName } from "../../project/nodes.ts";
import { defaultQuoting } from "../../project/package.ts";
import { DIALECT_TITLES, type DialectName, warehouseOf } from "../../sql/dialect.ts";
import { quoteText } from "../../sql/quoting.ts";
import { quoteIn, quoteMark } from "../../sql/stored-names.ts";
import { nameParts } from "./node-object.ts";

const PARTS = ["database", "schema", "identifier"] as const;
type Part = (typeof PARTS)[number];
type Path = Readonly<Record<Part, string | null>>;

const EVERY_PART: Quoting = { database: true, schema: true, identifier: true };
const NO_PART: Quoting = { database: false, schema: false, identifier: false };
const TYPES = { Table: "table", View: "view", CTE: "cte", MaterializedView: "materialized_view", External: "external" };
const EPHEMERAL_PREFIX = "__dbt__cte__";
/** Postgres cuts longer names without a word. */
export const LONGEST_NAME = 63;

/** The rows of one microbatch. */
export interface EventWindow {
  readonly field: string;
  readonly start: string;
  readonly end: string;
}

/** How a project writes the names of relations. */
export interface Naming {
  readonly dialect: DialectName;
  readonly quoting: Quoting;
}

interface Fields extends Naming {
  readonly path: Path;
  readonly type: string | null;
  readonly included: Quoting;
  readonly window?: EventWindow | undefined;
}

export function optionalText(value: Value | undefined): string | null {
  return value === undefined || value === null || (value instanceof PyObject && !value.truthy()) ? null : str(value);
}

function withFlags(policy: Quoting, given: readonly (Value | undefined)[]): Quoting {
  const [database, schema, identifier] = PARTS.map((part, index) => {
    const flag = given[index] ?? null;
    return flag === null ? policy[part] : truthy(flag);
  });
  return { database: database === true, schema: schema === true, identifier: identifier === true };
}

function withPolicy(policy: Quoting, given: Value | undefined): Quoting {
  return given instanceof Dict
    ? withFlags(
        policy,
        PARTS.map((part) => given.get(part)),
      )
    : policy;
}

function withPath(path: Path, read: (part: Part) => Value | undefined): Path {
  const pick = (part: Part): string | null => (read(part) === undefined ? path[part] : optionalText(read(part)));
  return { database: pick("database"), schema: pick("schema"), identifier: pick("identifier") };
}

/** dbt's `Relation`: a name in the database, with how to write it. */
export class Relation extends PyObject {
  readonly typeName: string;

  constructor(readonly fields: Fields) {
    super();
    this.typeName = `${DIALECT_TITLES[fields.dialect]}Relation`;
  }

  /** `targetDatabase` is the database of a name that has none of its own. */
  static of(targetDatabase: string, name: RelationName, type: string | null = null): Relation {
    const { warehouse, database = targetDatabase, schema, identifier, quoting } = name;
    const path = { database, schema, identifier };
    return new Relation({ dialect: warehouse ?? "postgres", path, type, quoting, included: EVERY_PART });
  }

  static cte(name: string): Relation {
    const path = { database: null, schema: null, identifier: EPHEMERAL_PREFIX + name };
    return new Relation({ dialect: "postgres", path, type: TYPES.CTE, quoting: NO_PART, included: EVERY_PART });
  }

  with(changes: Partial<Fields>): Relation {
    return new Relation({ ...this.fields, ...changes });
  }

  renamed(identifier: string): Relation {
    return this.with({ path: { ...this.fields.path, identifier } });
  }

  /** The names in Postgres's catalog. A part that the relation lacks is empty. */
  get stored(): { schema: string; name: string } {
    const { dialect, path, quoting } = this.fields;
    const name = { database: path.database ?? undefined, schema: path.schema ?? "", identifier: path.identifier ?? "" };
    return storedName({ ...name, warehouse: warehouseOf(dialect), quoting });
  }

  render(): string {
    const { dialect, path, quoting, included } = this.fields;
    const written: string[] = [];
    for (const part of PARTS) {
      const name = path[part];
      if (name !== null && included[part]) written.push(quoting[part] ? quoteIn(dialect, name) : name);
    }
    return dialect === "databricks" ? written.join(".").toLowerCase() : written.join(".");
  }

  override toStr(): string {
    const { window } = this.fields;
    if (!window) return this.render();
    if (this.fields.dialect !== "postgres") {
      const [field, start, end] = [
        window.field,
        ...[window.start, window.end].map((moment) => `'${moment.slice(0, 19).replace("T", " ")}'`),
      ].map((text) => `cast(${text} as timestamp)`);
      return `(select * from ${this.render()} where ${field} >= ${start} and ${field} < ${end})`;
    }
    const filter = `${window.field} >= ${quoteText(window.start)} and ${window.field} < ${quoteText(window.end)}`;
    return `(select * from ${this.render()} where ${filter}) _dbt_et_filter_subq_${this.fields.path.identifier}`;
  }

  override toRepr(): string {
    return `<${this.typeName} ${this.render()}>`;
  }

  override equals(other: Value): boolean {
    return other instanceof Relation && other.render() === this.render() && other.fields.type === this.fields.type;
  }

  override hashKey(): unknown {
    return `relation ${this.render()}`;
  }

  /** dbt's relations claim to be mappings, and packages recognise them by that. */
  override isMapping(): boolean {
    return true;
  }

  override item(key: Value): Value | undefined {
    return typeof key === "string" ? this.attribute(key) : undefined;
  }

  override attribute(name: string): Value | undefined {
    return Object.hasOwn(ATTRIBUTES, name) ? ATTRIBUTES[name]?.(this) : undefined;
  }
}

export function asRelation(value: Value | undefined, caller: string): Relation {
  if (value instanceof Relation) return value;
  throw new TemplateError(`${caller} needs a relation, such as ref('orders'), but it got \`${str(value ?? null)}\`.`);
}

const OPTIONAL_PARTS = PARTS.map((part) => `${part}?`);
const part = (name: Part) => (relation: Relation) => relation.fields.path[name];
const isType = (type: string) => (relation: Relation) => relation.fields.type === type;

const ATTRIBUTES: Readonly<Record<string, (relation: Relation) => Value>> = {
  database: part("database"),
  schema: part("schema"),
  identifier: part("identifier"),
  project: part("database"),
  dataset: part("schema"),
  catalog: part("database"),
  name: part("identifier"),
  table: part("identifier"),
  type: ({ fields }) => fields.type,
  path: ({ fields }) => nameParts(fields.path),
  quote_policy: ({ fields }) => nameParts({ ...fields.quoting }),
  include_policy: ({ fields }) => nameParts({ ...fields.included }),
  quote_character: ({ fields }) => quoteMark(fields.dialect),
  is_table: isType(TYPES.Table),
  is_view: isType(TYPES.View),
  is_cte: isType(TYPES.CTE),
  is_materialized_view: isType(TYPES.MaterializedView),
  is_dynamic_table: () => false,
  is_streaming_table: () => false,
  is_iceberg_format: () => false,
  is_hive_metastore: () => builtin("is_hive_metastore", [], () => false),
  is_delta: ({ fields }) => fields.dialect === "databricks",
  can_be_renamed: ({ fields }) => fields.type !== null && fields.type !== TYPES.CTE,
  can_be_replaced: ({ fields }) => fields.type === TYPES.Table || fields.type === TYPES.View,
  ...Object.fromEntries(Object.entries(TYPES).map(([name, type]) => [name, () => type])),
  render: (relation) => builtin("render", [], () => relation.render()),
  quoted: ({ fields }) => builtin("quoted", ["identifier"], (name) => quoteIn(fields.dialect, str(name ?? null))),
  relation_max_name_length: ({ fields }) =>
    builtin("relation_max_name_length", [], () => (fields.dialect === "redshift" ? 127 : LONGEST_NAME)),
  include: (relation) =>
    builtin("include", OPTIONAL_PARTS, (...flags) =>
      relation.with({ included: withFlags(relation.fields.included, flags) }),
    ),
  quote: (relation) =>
    builtin("quote", OPTIONAL_PARTS, (...flags) =>
      relation.with({ quoting: withFlags(relation.fields.quoting, flags) }),
    ),
  without_identifier: (relation) =>
    builtin("without_identifier", [], () => relation.with({ path: { ...relation.fields.path, identifier: null } })),
  replace_path: (relation) =>
    variadic("replace_path", (_, kwargs) =>
      relation.with({ path: withPath(relation.fields.path, (name) => kwargs.get(name)) }),
    ),
  incorporate: (relation) =>
    variadic("incorporate", (_, kwargs) => {
      const { path, type, quoting, included } = relation.fields;
      const given = kwargs.get("path");
      return relation.with({
        path: given instanceof Dict ? withPath(path, (name) => given.get(name)) : path,
        type: kwargs.has("type") ? optionalText(kwargs.get("type")) : type,
        quoting: withPolicy(quoting, kwargs.get("quote_policy")),
        included: withPolicy(included, kwargs.get("include_policy")),
      });
    }),
  information_schema: (relation) =>
    builtin("information_schema", ["view_name?"], (view) => {
      const {
        dialect,
        path: { schema: dataset },
      } = relation.fields;
      // Each BigQuery dataset has a catalog of its own.
      const schema =
        dialect === "bigquery" && dataset ? `${quoteIn(dialect, dataset)}.INFORMATION_SCHEMA` : "information_schema";
      const path = { ...relation.fields.path, schema, identifier: optionalText(view) };
      return relation.with({
        path,
        type: TYPES.View,
        quoting: { ...NO_PART, database: relation.fields.quoting.database },
      });
    }),
  information_schema_only: (relation) =>
    builtin("information_schema_only", [], () =>
      relation.with({ path: { ...relation.fields.path, schema: null, identifier: null } }),
    ),
  to_dict: (relation) =>
    builtin("to_dict", ["omit_none?"], () => {
      const keys = ["path", "type", "quote_character", "include_policy", "quote_policy"];
      return new Dict(keys.map((key) => [key, relation.attribute(key) ?? null]));
    }),
  dbt_created: () => false,
  matches: (relation) =>
    builtin("matches", OPTIONAL_PARTS, (...given) =>
      PARTS.every((name, index) => [null, relation.fields.path[name]].includes(optionalText(given[index]))),
    ),
  get: (relation) =>
    builtin("get", ["key", "default?"], (key = null, fallback) =>
      key === "metadata" ? Dict.of({ type: relation.typeName }) : (relation.item(key) ?? fallback),
    ),
  create: ({ fields }) => relationFactory(fields),
};

function relationFactory({ dialect, quoting }: Naming): Value {
  const parameters = [...OPTIONAL_PARTS, "type?", "quote_policy?", "include_policy?"];
  return builtin("create", parameters, (database, schema, identifier, type, quotePolicy, includePolicy) => {
    const path = {
      database: optionalText(database),
      schema: optionalText(schema),
      identifier: optionalText(identifier),
    };
    const included = withPolicy(EVERY_PART, includePolicy);
    return new Relation({
      dialect,
      path,
      type: optionalText(type),
      quoting: withPolicy(quoting, quotePolicy),
      included,
    });
  });
}

/** `api.Relation`, which quotes as the project does. */
export function relationClass(naming: Naming): Value {
  return new PyModule("Relation", {
    ...TYPES,
    create: relationFactory(naming),
    get_default_quote_policy: builtin("get_default_quote_policy", [], () =>
      nameParts({ ...defaultQuoting(naming.dialect) }),
    ),
    add_ephemeral_prefix: builtin("add_ephemeral_prefix", ["name"], (name) => EPHEMERAL_PREFIX + str(name ?? null)),
    scd_args: builtin("scd_args", ["primary_key", "updated_at"], (key, updatedAt) => [
      ...asList(key),
      updatedAt ?? null,
    ]),
  });
}
