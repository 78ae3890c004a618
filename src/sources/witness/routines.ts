import { orRefusal } from "../../database/refusals.ts";
import type { Database } from "../../database/types.ts";
import type { Trees } from "../../findings/trees.ts";
import { POSTGRES, type Semantics } from "../../sql/binder/semantics.ts";
import {
  type Binding,
  bind,
  type Call,
  type Column,
  type Expression,
  isQuery,
  isRoutine,
  nodesIn,
  type Query,
  storedType,
} from "../../sql/index.ts";
import { tokensOf } from "../../sql/lexer.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import { isMoment, kindOfType } from "../kinds.ts";
import { formatMoment } from "../rows/values.ts";
import { MATCHES } from "./hints.ts";

interface Signature {
  readonly returns: string;
  readonly returnsSet: boolean;
  readonly isStrict: boolean;
  readonly parameters: readonly { readonly name: string | null; readonly type: string }[];
  /** Only of a function in SQL. */
  readonly source: string | null;
}

/** A function that is one expression of its parameters. */
export interface Body {
  readonly expression: Expression;
  readonly binding: Binding;
  /** The place of the argument that each name in it stands for. */
  readonly places: ReadonlyMap<Column, number>;
}

export interface Routine extends Pick<Signature, "returnsSet" | "isStrict"> {
  /** Its name without the hash. */
  readonly stem: string;
  readonly body: Body | undefined;
  /** Of one that reads a moment out of a text by a format that is built into it. */
  readonly template: string | undefined;
}

const SIGNATURES = `
  select proname, json_build_object(
    'returns', prorettype::regtype::text, 'returnsSet', proretset, 'isStrict', proisstrict,
    'source', case when lanname = 'sql' then prosrc end,
    'parameters', array(
      select json_build_object('name', proargnames[place], 'type', type::regtype::text)
      from unnest(proargtypes) with ordinality own (type, place) order by place))
  from pg_catalog.pg_proc join pg_catalog.pg_language on pg_language.oid = prolang
  where pronamespace = to_regnamespace('dbt_gate')`;

/** Its day cannot pass for a month. */
const SOME_MOMENT = Date.UTC(2024, 2, 25, 9, 30);
const DAYS = [
  "YYYY-MM-DD",
  "MM/DD/YYYY",
  "DD/MM/YYYY",
  "YYYYMMDD",
  "YYYY/MM/DD",
  "DD-MM-YYYY",
  "MM-DD-YYYY",
  "DD.MM.YYYY",
];
const TEMPLATES = [
  ...DAYS.flatMap((day) => [`${day} HH24:MI:SS`, day]),
  ...[
    'YYYY-MM-DD"T"HH24:MI:SS',
    'YYYY-MM-DD"T"HH24:MI:SS"Z"',
    'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"',
    "MM/DD/YYYY HH12:MI:SS AM",
  ],
  ...["Mon DD, YYYY", "DD Mon YYYY", "DD-Mon-YYYY", "MM/DD/YY", "YYYY-MM", "YYYYMM", "Mon YYYY"],
];

/** The tree has no node for `$1`, so that becomes a name. */
const PARAMETER = "dbt_gate_";

function withNamedParameters(source: string): string {
  const signs = [...tokensOf(source)].filter(({ text }) => text === "$");
  return signs.reduceRight((sql, { start, end }) => sql.slice(0, start) + PARAMETER + sql.slice(end), source);
}

/** The functions that the translation of a warehouse's SQL has installed. Most of its dates, casts and JSON go through them. */
export class Routines {
  /** Postgres's, with the types of their results. */
  readonly semantics: Semantics = {
    ...POSTGRES,
    typeOf: (node, parts) => {
      const signature = node.kind === "call" && isRoutine(node) ? this.signatures.get(node.name) : undefined;
      return signature ? storedType(signature.returns) : POSTGRES.typeOf(node, parts);
    },
  };
  private signatures = new Map<string, Signature>();
  private readonly known = new Map<string, Routine>();

  constructor(
    private readonly database: Database,
    private readonly trees: Trees,
  ) {}

  /** Nothing for another function, or for one in a query that was not given to `learn`. */
  of(call: Call): Routine | undefined {
    return isRoutine(call) ? this.known.get(call.name) : undefined;
  }

  async learn(query: Query): Promise<void> {
    for (const node of nodesIn(query)) {
      if (node.kind !== "call" || !isRoutine(node) || this.known.has(node.name)) continue;
      if (!this.signatures.has(node.name)) {
        const { rows } = await this.database.withConnection((connection) => connection.query(SIGNATURES));
        this.signatures = new Map(rows.map(([name, json]) => [name ?? "", JSON.parse(json ?? "") as Signature]));
      }
      const signature = this.signatures.get(node.name);
      const stem = node.name.slice(0, node.name.lastIndexOf("_"));
      const { returnsSet = false, isStrict = false } = signature ?? {};
      const body = signature && (await this.bodyOf(signature));
      const template = signature && !body ? await this.templateOf(node.name, signature) : undefined;
      this.known.set(node.name, { stem, returnsSet, isStrict, body, template });
    }
  }

  /** The first template in which it reads one moment back. A second text is a zone. */
  private async templateOf(name: string, { parameters, returns }: Signature): Promise<string | undefined> {
    const readsText = [1, 2].includes(parameters.length) && parameters.every(({ type }) => type === "text");
    if (!readsText || !isMoment(kindOfType(returns))) return undefined;
    return this.database.withConnection(async (connection) => {
      for (const template of TEMPLATES) {
        const args = [formatMoment(SOME_MOMENT, "timestamp", template), "UTC"].slice(0, parameters.length);
        const sql = `select date_part('month', dbt_gate.${quoteName(name)}(${args.map(quoteText)}))`;
        const result = await orRefusal(connection.query(sql));
        if ("rows" in result && Number(result.rows[0]?.[0]) === new Date(SOME_MOMENT).getUTCMonth() + 1)
          return template;
      }
      return undefined;
    });
  }

  /** Nothing for one with a subquery, or one that picks its way by patterns, as a cast of text does. */
  private async bodyOf({ source, parameters }: Signature): Promise<Body | undefined> {
    const query = source === null ? undefined : await this.trees.of(withNamedParameters(source));
    const expression = query?.kind === "select" && query.from.length === 0 ? query.items[0]?.expression : undefined;
    const isPlain =
      expression &&
      !nodesIn(expression).some(
        (node) => isQuery(node) || (node.kind === "operation" && MATCHES.includes(node.operator)),
      );
    if (!query || !isPlain) return undefined;
    await this.learn(query);
    const places = new Map<Column, number>();
    for (const [place, { name, type }] of parameters.entries())
      for (const own of [`${PARAMETER}${place + 1}`, ...(name ? [name] : [])])
        places.set({ name: own, type: storedType(type), source: { kind: "computed", expressions: [] } }, place);
    return { expression, binding: bind(query, () => undefined, this.semantics, [...places.keys()]), places };
  }
}
