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
