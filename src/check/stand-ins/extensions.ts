import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection, Database } from "../../database/types.ts";
import type { Problem } from "../../report/model.ts";
import type { Outcome } from "../../run/outcome.ts";
import { quoteName } from "../../sql/quoting.ts";

/** The name in Postgres's words for a function, type or operator class that is missing. */
const MISSING = /^(?:function|type|operator class) "?(?:public\.)?(\w+)\b.* does not exist/;

/** The operators for the similarity of texts, which come with the function of that name. */
const MISSING_SIMILARITY =
  /^operator does not exist: (text|character varying|unknown) (<*%>*|<+->+) (text|character|unknown)/;

const NAMES = `select proname from pg_catalog.pg_proc union select typname from pg_catalog.pg_type
  union select opcname from pg_catalog.pg_opclass`;
const CREATABLE = "select distinct name from pg_catalog.pg_available_extension_versions where trusted order by 1";

/** Extensions that many teams have and that only a superuser can create, each with a type of its own and its names. */
const OUT_OF_REACH = [
  { title: "PostGIS", type: "geometry", names: /^(geometry|geography|box[23]d|st_\w+)$/ },
  { title: "pgvector", type: "vector", names: /^(vector|halfvec|sparsevec)$/ },
];

export function missingName({ refusal }: Outcome): string | undefined {
  const message = refusal?.message ?? "";
  return MISSING_SIMILARITY.test(message) ? "similarity" : MISSING.exec(message)?.[1];
}

async function listed(connection: Connection, sql: string): Promise<string[]> {
  return (await connection.query(sql)).rows.map(([name]) => name ?? "");
}

interface Survey {
  readonly known: ReadonlySet<string>;
  /** The extension that would bring each other name. */
  readonly providers: ReadonlyMap<string, string>;
}

/** Postgres lists an extension's contents only once it is created, so each is created and rolled back. */
async function survey(connection: Connection): Promise<Survey> {
  const known = new Set(await listed(connection, NAMES));
  const providers = new Map<string, string>();
  for (const extension of await listed(connection, CREATABLE)) {
    const made = await orRefusal(connection.query(`begin; create extension ${quoteName(extension)}; ${NAMES}`));
    await connection.query("rollback");
    for (const [name] of made instanceof SqlError ? [] : made.rows)
      if (name && !known.has(name)) providers.set(name, extension);
  }
  return { known, providers };
}

/** Supplies the extensions that a Postgres project uses and does not create, as its own database has them already. */
export class Extensions {
  private readonly tried = new Set<string>();
  private readonly created: string[] = [];
  private surveyed: Survey | undefined;

  get notices(): Problem[] {
    return this.created.map((name) => ({
      message: `The SQL needs the extension \`${name}\`, so it was created here. Production must have it too.`,
    }));
  }

  /** Creates those that the failures miss. Gives whether there were any. */
  async create(database: Database, failures: Iterable<Outcome>): Promise<boolean> {
    const names = [...failures].flatMap((outcome) => missingName(outcome) ?? []);
    if (names.length === 0) return false;
    const count = this.created.length;
    await database.withConnection(async (connection) => {
      this.surveyed ??= await survey(connection);
      for (const name of names) {
        const extension = this.surveyed.providers.get(name);
        if (extension === undefined || this.tried.has(extension)) continue;
        this.tried.add(extension);
        const made = await orRefusal(connection.query(`create extension ${quoteName(extension)}`));
        if (!(made instanceof SqlError)) this.created.push(extension);
      }
    });
    return this.created.length > count;
  }

  /** The failure as our own limit, if it misses an extension that cannot be created here. */
  explain(outcome: Outcome): Outcome {
    const name = missingName(outcome) ?? "";
    const lacked = OUT_OF_REACH.find(({ type, names }) => names.test(name) && this.surveyed?.known.has(type) === false);
    if (!lacked) return outcome;
    const message = `\`${name}\` needs ${lacked.title}, which this database does not have.`;
    return { ...outcome, message, unsupported: message };
  }
}
