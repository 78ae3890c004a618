import fc from "fast-check";

const filled = (templates, ...parts) =>
  fc
    .tuple(fc.constantFrom(...templates), ...parts)
    .map(([template, ...values]) => template.replace(/\$(\d)/g, (_, place) => values[place - 1]));

const LEAVES = [
  ..."id o.customer_id status amount weight placed_at paid tags details name score born seen_at tier code".split(" "),
  ...["1", "2.5", "null", "'2'", "'2024-01-31'", "true", "interval '1 day'", "3000000000"],
];

const TEMPLATES = [
  ...["+", "-", "*", "/", "%", "^", "||", "=", "<", "->", "->>"].map((operator) => `($1 ${operator} $2)`),
  ..."coalesce nullif greatest round power mod concat left date_trunc array_append to_char"
    .split(" ")
    .map((name) => `${name}($1, $2)`),
  ..."abs floor round sqrt length upper date to_jsonb ln sign trunc".split(" ").map((name) => `${name}($1)`),
  ..."sum avg min max count stddev array_agg".split(" ").map((name) => `${name}($1) over (partition by o, c)`),
  ..."text int numeric date varchar(3) float".split(" ").map((type) => `($1)::${type}`),
  "(- $1)",
  "case when paid then $1 else $2 end",
  "array[$1, $2]",
  "(select $1 union all select $2 order by 1 limit 1)",
];

/** Most of these mix types that Postgres refuses. The others try its rules for choosing a type. */
export const anyExpression = fc.letrec((tie) => ({
  part: fc.oneof({ maxDepth: 1 }, { weight: 4, arbitrary: fc.constantFrom(...LEAVES) }, tie("whole")),
  whole: filled(TEMPLATES, tie("part"), tie("part")),
})).whole;

const number = fc.constantFrom("id", "tier", "amount", "weight", "1", "2", "1.1", "null", "id + tier", "2 * id");
const comparison = filled(
  [
    ...["=", "<>", "<", "<=", ">", ">=", "is distinct from"].map((operator) => `$1 ${operator} $2`),
    "$1 in ($2, $3)",
    "$1 not in ($2)",
    "$1 between $2 and $3",
    "$1 not between $2 and $3",
    "$1 is null",
    "$1 in (select tier from customers)",
    "status = 'paid'",
    "status <> 'open'",
    "status like 'p%'",
    "paid",
    "true",
    "false",
  ],
  number,
  number,
  number,
);

export const condition = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    comparison,
    filled(["($1) and ($2)", "($1) or ($2)"], tie("condition"), tie("condition")),
    filled(["not ($1)", "not ($1)", "($1) = false", "($1) <> false", "($1) is not true"], tie("condition")),
  ),
})).condition;

const rowsOf = (...columns) =>
  fc
    .array(fc.tuple(fc.tuple(...columns.map((values) => fc.constantFrom("null", ...values))), fc.boolean()), {
      maxLength: 7,
      size: "max",
    })
    .map((rows) => rows.flatMap(([cells, isRepeated]) => Array(isRepeated ? 2 : 1).fill(`(${cells})`)));

const insert = (table, rows) => (rows.length > 0 ? `insert into ${table} values ${rows};` : "");

/** SQL that gives `orders` and `customers` other rows. The values are few, so that many meet. */
export const tableRows = fc
  .tuple(
    rowsOf(
      [0, 1, 2],
      [1, 2, 9],
      ["'paid'", "''"],
      [-4, 0, 1],
      [1, "'NaN'"],
      ["'2024-01-31'"],
      [true, false],
      ["'{paid}'", "'{b,NULL}'"],
    ),
    rowsOf([1, 2, 3], ["'Ann'", "'bö'"], [0.5], ["'1990-02-28'"], ["'2024-03-01'"], [1, 2]),
  )
  .map(
    ([orders, customers]) =>
      `truncate orders, customers; ${insert("orders", orders)} ${insert("customers", customers)}`,
  );

/** Steps from a query with the columns `a` and `b` to another. Many pairs of them commute, and many only nearly. */
const STEPS = [
  "select * from ($1) s",
  "with s as ($1) select a, b from s",
  "select b as a, a as b from ($1) s",
  "select a, 1::bigint as b from ($1) s",
  "select coalesce(a, 1) as a, b from ($1) s",
  "select * from ($1) s where a = 1",
  "select * from ($1) s where not (b <> 1)",
  "select * from ($1) s where b is null",
  "select distinct a, b from ($1) s",
  "select a, b from ($1) s group by b, a",
  "select a, count(*) as b from ($1) s group by a",
  "select count(b) as a, count(*) as b from ($1) s",
  "select a, rank() over (order by b) as b from ($1) s",
  "select * from ($1) s order by a, b limit 2",
  "select * from ($1) s where a in (select tier from customers)",
  ...["join", "left join", "right join", "full join"].flatMap((join) => [
    `select a, customer_id as b from ($1) s ${join} customers on a = tier`,
    `select a, b from customers ${join} ($1) s on a = tier`,
  ]),
  ...["union all", "union", "except"].map((operator) => `($1) ${operator} select 1::bigint as a, 2::bigint as b`),
];

export const anyQuery = fc
  .array(fc.constantFrom(...STEPS), { minLength: 1, maxLength: 3, size: "max" })
  .map((steps) =>
    steps.reduce((inner, step) => step.replace("$1", inner), "select id::bigint as a, customer_id as b from orders"),
  );
