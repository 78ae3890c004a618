import { type ColumnInputs, keyOf, type NodeColumn } from "../../lineage/columns.ts";
import { nodeOf } from "../../project/project.ts";
import type { Binding, Call, Column, Expression } from "../../sql/index.ts";
import { declaredKeys } from "../keys.ts";
import { isNamedLikeKey } from "../rows/keys.ts";
import type { Role } from "../rows/measure.ts";

/** A `total` is an amount that a `sum` or `count` gives, and a `constant` is the same in every row. */
type Origin = Role | "total" | "constant";

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));
const NUMBERING = words(`row_number rank dense_rank ntile percent_rank cume_dist width_bucket nextval seq4 seq8
  monotonically_increasing_id hash hashtext farm_fingerprint xxhash64 fnv_hash crc32
  extract date_part year quarter month week weekofyear day dayofweek dayofmonth dayofyear hour`);
const AVERAGING = words("avg median percentile_cont percentile_disc stddev stddev_pop stddev_samp ratio_to_report");
const TOTALLING = words("sum count count_if countif approx_count_distinct");
const DIVIDING = words("safe_divide try_divide div0 div0null");
/** Functions whose result is one of the values of their first argument, or as good as that. */
const PICKING = words(`coalesce nullif ifnull nvl zeroifnull nullifzero round abs min max min_by max_by any_value
  first_value last_value nth_value lag lead`);

const LABEL_NAME =
  /(^|_)(rank|ranking|rn|row_?num|seq|sequence|number|no|code|zip)$|^(fiscal_)?(year|quarter|month|week)$/i;
const RATE_NAME = /(^|_)(rate|ratio|share|pct|percent|percentage)$|^(avg|average|mean|median|pct)_/i;
/** Deeper than any real chain of aliases, and well within the stack. */
const MOST_STEPS = 400;

/** What several values have in common, such as the branches of a `case`. */
function common(origins: readonly Origin[]): Origin {
  const [first = "constant", ...others] = origins.filter((origin) => origin !== "constant");
  return others.every((other) => other === first) ? first : "amount";
}

/** Tells by lineage which numbers add up. A rank is one under any name, and however far above it was made. */
export class Roles {
  private readonly known = new Map<Column | string, Origin>();
  private steps = 0;

  constructor(private readonly inputs: ColumnInputs) {}

  of(column: NodeColumn): Role {
    const origin = this.ofStored(column);
    return origin === "total" || origin === "constant" ? "amount" : origin;
  }

  private once(key: Column | string, find: () => Origin): Origin {
    const known = this.known.get(key);
    if (known) return known;
    // A recursive CTE's column meets itself.
    this.known.set(key, "amount");
    const origin = this.nested(find);
    this.known.set(key, origin);
    return origin;
  }

  private nested(find: () => Origin): Origin {
    if (this.steps > MOST_STEPS) return "amount";
    this.steps++;
    const origin = find();
    this.steps--;
    return origin;
  }

  private ofStored(stored: NodeColumn): Origin {
    return this.once(keyOf(stored), () => {
      const { bound } = this.inputs;
      const { table, name } = stored;
      const isKey = declaredKeys(bound.project, nodeOf(bound.project, table)).some(
        (key) => key.join().toLowerCase() === name.toLowerCase(),
      );
      if (isKey || isNamedLikeKey(stored)) return "identifier";
      const [query] = bound.queriesOf(table);
      const column = query?.output.columns.find((one) => one.name === name);
      const origin = query && column ? this.ofColumn(query, column) : "amount";
      if (origin !== "amount" && origin !== "constant") return origin;
      return LABEL_NAME.test(name) ? "identifier" : RATE_NAME.test(name) ? "rate" : "amount";
    });
  }

  private ofColumn(binding: Binding, column: Column): Origin {
    return this.once(column, () => {
      const { name, source } = column;
      if (source.kind === "stored") return this.ofStored({ table: source.table, name });
      if (source.kind === "read") return this.ofColumn(binding, source.column);
      if (source.kind === "merged") return common(source.columns.map((one) => this.ofColumn(binding, one)));
      return source.kind === "selected" ? this.ofExpression(binding, source.expression) : "amount";
    });
  }

  private ofExpression(binding: Binding, node: Expression | undefined): Origin {
    if (!node || node.kind === "literal") return "constant";
    const of = (part: Expression | undefined): Origin => this.ofExpression(binding, part);
    const column = binding.columnOf(node);
    if (column) return this.ofColumn(binding, column);
    if (node.kind === "cast") return of(node.operand);
    if (node.kind === "case") return common([...node.branches.map(({ result }) => result), node.otherwise].map(of));
    if (node.kind === "call") return ofCall(node, of);
    if (node.kind !== "operation") return "amount";
    const right = of(node.right);
    if (node.operator === "/" && right === "total") return "rate";
    // `rank - 1` is still a rank, but `id * 2.5` and a difference of two years are amounts.
    const other =
      right === "constant" ? node.left && this.nested(() => of(node.left)) : node.left?.kind === "literal" && right;
    return !other || (other === "identifier" && !["+", "-"].includes(node.operator)) ? "amount" : other;
  }
}

function ofCall({ name, args }: Call, of: (part: Expression | undefined) => Origin): Origin {
  if (NUMBERING.has(name)) return args.some(isDuration) ? "amount" : "identifier";
  if (AVERAGING.has(name) || (DIVIDING.has(name) && of(args[1]) === "total")) return "rate";
  if (TOTALLING.has(name)) return "total";
  return PICKING.has(name) ? of(args[0]) : "amount";
}

/** `extract(day from a - b)` is a length of time, and no part of a date. */
function isDuration(argument: Expression): boolean {
  return argument.kind === "operation" || (argument.kind === "call" && argument.name === "age");
}
