// One grammar reads all five warehouses. These are the forms in it that some of them refuse.
import { groupBy } from "../../group.ts";
import { DIALECT_TITLES, type WarehouseName } from "../dialect.ts";
import { InvalidSql } from "../errors.ts";
import { endsOperand } from "./keywords.ts";
import { isQuery, isSetOperator, startsClause, startsLimit } from "./outline.ts";
import { hasPhrase, inBrackets, isName, keyAt, type Source, type Token, wordOf, wordSet } from "./tokens.ts";

/** A token among those of its brackets. */
interface Place {
  readonly source: Source;
  readonly tokens: readonly Token[];
  readonly index: number;
  /** The word before the brackets, such as a function's name. */
  readonly owner: string;
}

interface Form {
  /** Its first word or sign. */
  readonly key: string;
  readonly lackedBy: readonly WarehouseName[];
  readonly isAt: (place: Place) => boolean;
  /** Goes on from "BigQuery has no". */
  readonly words: string;
}

const WAREHOUSE_OF: Readonly<Record<string, WarehouseName>> = {
  bq: "bigquery",
  sf: "snowflake",
  dbx: "databricks",
  rs: "redshift",
  duck: "duckdb",
};

/** Redshift and DuckDB take any word after `as`, and Spark reserves none. */
const NO_ALIASES: Partial<Record<WarehouseName, ReadonlySet<string>>> = {
  bigquery: wordSet(
    `all and any array asc at between by case cast collate contains create cross cube current default define desc distinct else
    end enum escape except exclude exists extract false fetch following for full group grouping groups hash having if ignore in
    inner intersect interval into is join lateral left like limit lookup merge natural new no not null nulls of on or order outer
    over partition preceding proto range recursive respect right rollup rows set some struct tablesample then to treat true
    unbounded union unnest using when where window within`,
  ),
  snowflake: wordSet(
    `all alter and any between by check column connect create current delete distinct drop else exists for grant group having in
    increment insert intersect into is like minus not null of on or order qualify revoke row rows sample set some start table
    tablesample then to trigger union unique update values whenever where`,
  ),
};

const PICKS_ROW = wordSet("first_value last_value nth_value lag lead");

/** A form that starts with the phrase, and of which `isAt` may ask more. */
function form(phrase: string, lackedBy: string, words: string, isAt: Form["isAt"] = () => true): Form {
  return {
    key: phrase.split(" ")[0] ?? "",
    lackedBy: lackedBy.split(" ").flatMap((short) => WAREHOUSE_OF[short] ?? []),
    isAt: (place) => hasPhrase(place.tokens, place.index, phrase) && isAt(place),
    words,
  };
}

const before = ({ tokens, index }: Place, count = 1): string => keyAt(tokens, index - count);
const after = ({ tokens, index }: Place, count = 1): Token | undefined => tokens[index + count];
const followsOperand = ({ tokens, index }: Place): boolean => endsOperand(tokens[index - 1]);
const isInCall = ({ source, tokens, owner }: Place): boolean => owner !== "" && !isQuery(source, tokens);
const isLimit = ({ tokens, index }: Place): boolean => startsLimit(tokens, index);

function beforeQuery(place: Place): boolean {
  return isQuery(place.source, inBrackets(after(place)) ?? []);
}

const knownOperators = new WeakMap<readonly Token[], readonly number[]>();

/** The set operators of the query that the place is in, by their indexes. A pipe's have rules of their own. */
function setOperators({ source, tokens }: Place): readonly number[] {
  const indexes =
    knownOperators.get(tokens) ??
    (tokens.some(({ key }) => key === "|>")
      ? []
      : tokens.flatMap((_, index) => (isSetOperator(source, tokens, index) ? [index] : [])));
  knownOperators.set(tokens, indexes);
  return indexes;
}

const beforeSetOperator = (place: Place): boolean => (setOperators(place).at(-1) ?? -1) > place.index;

function mixesSetOperators(place: Place): boolean {
  const { tokens, index } = place;
  const all = setOperators(place);
  const spelling = (at: number): string => `${keyAt(tokens, at)} ${keyAt(tokens, at + 1)}`;
  return all[0] === index && all.some((at) => spelling(at) !== spelling(index));
}

/** `t (a, b)` after a subquery, or before a CTE's `as`. */
function namesColumns(place: Place): boolean {
  const { source, tokens, index } = place;
  const name = tokens[index - 1];
  if (!isName(name) || !endsOperand(name) || !tokens[index]?.items?.every((item) => isName(item) || item.key === ","))
    return false;
  const ofCte =
    keyAt(tokens, 0) === "with" && after(place)?.key === "as" && ["with", "recursive", ","].includes(before(place, 2));
  if (ofCte) return isQuery(source, inBrackets(after(place, 2)) ?? []);
  if (before(place, 2) === "as") return isQuery(source, inBrackets(tokens[index - 3]) ?? []);
  const isAlias = !["pivot", "unpivot", "except", "over", "replace"].includes(name.key);
  return isAlias && ["from", "join"].includes(before(place, 3)) && isQuery(source, inBrackets(tokens[index - 2]) ?? []);
}

const FORMS = [
  form("::", "bq", "`::`. Use `cast`"),
  form("==", "bq sf rs", "`==`. Use `=`"),
  form("safe_cast (", "sf dbx rs duck", "`safe_cast`. Use `try_cast`"),
  form("try_cast (", "bq", "`try_cast`. Use `safe_cast`"),
  form("distinct on (", "bq sf dbx rs", "`distinct on`. Use `row_number()`"),
  form("top", "bq dbx duck", "`top`. Use `limit`", (at) => before(at) === "select" && after(at)?.kind === "number"),
  form("fetch", "bq dbx", "`fetch`. Use `limit`", isLimit),
  form("offset", "bq", "`offset` without `limit`", (at) => {
    return after(at)?.kind === "number" && isLimit(at) && !at.tokens.some(({ key }) => key === "limit");
  }),
  form("exclude (", "bq dbx", "`* exclude`. Use `* except`", (at) => before(at) === "*"),
  form("except (", "sf duck", "`* except`. Use `* exclude`", (at) => before(at) === "*" && !beforeQuery(at)),
  form("filter (", "bq sf rs", "`filter` clause. Put a `case` in the aggregate's argument", (at) => {
    return keyAt(after(at)?.items ?? [], 0) === "where";
  }),
  form("within group", "bq", "`within group`. Put `order by` in the aggregate's brackets"),
  form("within group", "duck", "`within group` for this aggregate. Put `order by` in its brackets", (at) => {
    return ["listagg", "string_agg", "array_agg"].includes(before(at, 2));
  }),
  form("order by", "sf dbx rs", "`order by` among an aggregate's arguments. Use `within group (order by …)`", (at) => {
    return isInCall(at) && ["listagg", "string_agg", "array_agg", "collect_list"].includes(at.owner);
  }),
  form("order by all", "bq", "`order by all`"),
  form("order by", "bq dbx rs duck", "`order by` before a set operator. Put that query in brackets", beforeSetOperator),
  form("limit", "bq dbx rs duck", "`limit` before a set operator. Put that query in brackets", (at) => {
    return isLimit(at) && beforeSetOperator(at);
  }),
  ...["union", "intersect", "except"].map((operator) =>
    form(operator, "bq", "mix of set operators without brackets", mixesSetOperators),
  ),
  ...["intersect", "except"].map((operator) => form(`${operator} all`, "sf rs", `\`${operator} all\``)),
  form("minus select", "bq duck", "`minus`. Use `except distinct`"),
  ...["any", "some", "all"].map((word) =>
    form(`${word} (`, "bq dbx", `\`${word}\` of a subquery. Use \`in\` or \`exists\``, (at) => {
      return ["=", "<>", "!=", "<", "<=", ">", ">="].includes(before(at)) && beforeQuery(at);
    }),
  ),
  form("natural", "bq", "natural join. Use `using`", (at) =>
    [1, 2, 3].some((count) => after(at, count)?.key === "join"),
  ),
  ...["semi", "anti"].map((word) => form(`left ${word} join`, "bq duck", `\`left ${word} join\`. Use \`exists\``)),
  form("lateral (", "bq rs", "`lateral`"),
  form(
    "values (",
    "bq",
    "`values` in a query. Use `union all` or `unnest`",
    (at) => at.index === 0 || before(at) === "from",
  ),
  form("(", "bq", "list of column names after a table's name. Name them in its query", namesColumns),
  form("groups between", "bq sf dbx rs", "`groups` frame", (at) => at.owner === "over" && followsOperand(at)),
  form("ignore nulls over", "bq duck", "`ignore nulls` after a function's brackets. Put it inside them"),
  form("ignore nulls", "dbx", "`ignore nulls` inside this function's brackets. Put it after them", (at) => {
    return isInCall(at) && PICKS_ROW.has(at.owner) && !after(at, 2) && before(at) !== "(";
  }),
  form("from", "bq", "`from` in this function. Use commas", (at) => {
    return isInCall(at) && ["substring", "substr", "trim"].includes(at.owner) && startsClause(at.tokens, at.index);
  }),
  form(
    "from",
    "bq dbx",
    "date part in quotes",
    (at) => at.owner === "extract" && at.index === 1 && at.tokens[0]?.kind === "string",
  ),
];

const FORMS_BY_KEY = groupBy(FORMS, ({ key }) => key);

function refuse({ warehouse }: Source, token: Token, words: string): never {
  throw new InvalidSql(`syntax error: ${DIALECT_TITLES[warehouse]} ${words}`, "42601", token.at);
}

/** Throws for the first form that only other warehouses have. */
export function refuseForeignSyntax(source: Source, tokens: readonly Token[], owner = ""): void {
  const reserved = NO_ALIASES[source.warehouse];
  for (const [index, token] of tokens.entries()) {
    for (const { lackedBy, isAt, words } of FORMS_BY_KEY.get(token.key) ?? [])
      if (lackedBy.includes(source.warehouse) && isAt({ source, tokens, index, owner }))
        refuse(source, token, `has no ${words}`);
    const isAlias = keyAt(tokens, index - 1) === "as" && [",", "from"].includes(keyAt(tokens, index + 1));
    if (isAlias && reserved?.has(wordOf(token))) refuse(source, token, `reserves \`${token.value}\`. Quote it`);
    if (token.items) refuseForeignSyntax(source, token.items, wordOf(tokens[index - 1]));
  }
}
