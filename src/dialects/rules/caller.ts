import { distance } from "fastest-levenshtein";
import { DIALECT_TITLES } from "../../sql/dialect.ts";
import { InvalidSql, UnsupportedSql } from "../../sql/errors.ts";
import { tokenize } from "../../sql/warehouse/lexer.ts";
import { wholeType } from "../../sql/warehouse/types.ts";
import type { Dialect } from "../dialect.ts";
import { kindOf, shapeOf, storageOf, type Type } from "../types.ts";
import { commonType, costOf, inComparisons } from "./coercion.ts";
import { gathered, needsGathering } from "./gathering.ts";
import { type Argument, instantiated, type Match, Overloads } from "./overloads.ts";
import { routine } from "./routines.ts";
import type { Call, Clauses, Value } from "./rule.ts";
import type { Overload } from "./signature.ts";
import { callSql, fill, parameterList, substituted } from "./template.ts";
import { comparable, nullOf } from "./values.ts";

/** Applies a warehouse's rules to values. */
export class Caller {
  readonly overloads: Overloads;
  private readonly title: string;

  constructor(readonly dialect: Dialect) {
    this.overloads = new Overloads(dialect);
    this.title = DIALECT_TITLES[dialect.name];
  }

  call(name: string, ...args: Value[]): Value {
    return this.apply(
      name,
      this.resolve(
        name,
        args.map((value) => ({ value })),
        {},
      ),
      {},
    );
  }

  /** The overloads that can stand in the call's place. */
  candidates(name: string, { over }: Clauses, inFrom = false): readonly Overload[] {
    return this.overloads.named(name).filter(({ form }) => {
      if (inFrom || form === "table") return inFrom && form === "table";
      return over ? form !== "scalar" : form !== "window";
    });
  }

  resolve(name: string, args: readonly Argument[], clauses: Clauses, inFrom = false): Match {
    const candidates = this.candidates(name, clauses, inFrom);
    const [best] = this.overloads.matches(candidates, args);
    if (best) return best;
    const all = this.overloads.named(name);
    if (all.length === 0) {
      const { lacks = {} } = this.dialect;
      if (Object.hasOwn(lacks, name))
        throw new InvalidSql(
          `${this.title} has no \`${name === "~~*" ? "ilike" : name}\`. Use \`${lacks[name]}\`.`,
          "42883",
        );
      const near = this.overloads.names.find((known) => known.length > 2 && distance(known, name) === 1);
      throw new UnsupportedSql(
        `\`${name}\` is not among the ${this.title} functions and operators that are translated.${near ? ` Did you mean \`${near}\`?` : ""}`,
      );
    }
    if (all.every(({ form }) => form === "window") && !inFrom && !clauses.over)
      throw new InvalidSql(`\`${name}\` needs an \`over\` clause.`, "42809");
    if (all.every(({ form }) => form === "scalar") && clauses.over)
      throw new InvalidSql(`\`${name}\` is no window or aggregate function, so it takes no \`over\`.`, "42809");
    if (candidates.length === 0) throw new UnsupportedSql(`\`${name}\` is not translated in this place.`);
    const types = args.map(({ value }) => (value.apply ? "a lambda" : this.dialect.nameOf(value.type))).join(", ");
    throw new InvalidSql(`${this.title} has no \`${name}\` for (${types}).`, "42883");
  }

  apply(name: string, { overload, args: fitted, variables }: Match, clauses: Clauses): Value {
    const args = fitted.map(({ value, pattern, type }) =>
      pattern === "part" ? asPart(value) : this.coerce(value, type),
    );
    const own = /^\$\d$/.test(overload.returns) ? args[Number(overload.returns[1]) - 1]?.type : undefined;
    const returns = own ?? instantiated(overload.returns, variables);
    const { form } = overload;
    if (form === "scalar" && (clauses.distinct || clauses.filter || clauses.orderBy?.length))
      throw new InvalidSql(`\`${name}\` is not an aggregate function.`, "42809");
    if (form === "window" && clauses.orderBy?.length)
      throw new UnsupportedSql(`\`order by\` among the arguments of \`${name}\` is not translated.`);
    if (form !== "aggregate" && form !== "ordered") return this.run(overload, name, args, returns, clauses);
    const kept = clauses.ignoreNulls && args[0] ? { ...clauses, filter: withValues(args[0], clauses.filter) } : clauses;
    if (!needsGathering(form, kept)) return this.run(overload, name, args, returns, kept);
    return gathered(args, kept, (inner, plain) => this.run(overload, name, inner, returns, plain));
  }

  /** A conversion that the warehouse makes by itself. A literal stays one, so that rules can read it. */
  coerce(value: Value, type: Type): Value {
    if (value.type === type || value.apply) return value;
    const converted = this.cast(value, type);
    return { ...converted, constant: value.constant, name: value.name };
  }

  cast(value: Value, type: Type): Value {
    if (value.type === "null") return nullOf(type);
    if (value.type === "unknown" || type === "unknown" || type === "null") return { sql: value.sql, type };
    if (value.type === type) return value;
    const { kind, precision, labels } = shapeOf(type);
    // A length, a width or a list of labels is kept to by the cast within the kind.
    if ((precision !== undefined || labels) && kind !== "decimal" && kind !== kindOf(value.type))
      return this.cast(this.cast(value, kind), type);
    const overload = this.overloads.cast(value.type, type);
    const isWidened = kindOf(value.type) === type && shapeOf(value.type).parts.length === 0;
    if (isWidened) return { sql: value.sql, type };
    if (overload) return { ...this.run(overload, "cast", [value], type, {}), type };
    const [from, to] = [value.type, type].map((own) => this.dialect.nameOf(own));
    throw new UnsupportedSql(`A cast from ${from} to ${to} is not translated.`);
  }

  /** `place` words the error, as in "The branches of `case`". */
  unify(values: readonly Value[], place = "These values", coercions = this.dialect.coercions): Value[] {
    const type = commonType(coercions, values);
    if (type !== undefined) return values.map((value) => this.coerce(value, type));
    const types = new Set(values.filter(({ type }) => type !== "null").map((value) => this.dialect.nameOf(value.type)));
    throw new InvalidSql(`${place} have no common type: ${[...types].join(", ")}.`, "42804");
  }

  /** As `unify`, and gives the SQL by which each is compared. */
  compared(values: readonly Value[], place: string): string[] {
    return this.unify(values, place, inComparisons(this.dialect.coercions)).map(comparable);
  }

  condition(value: Value): Value {
    const { coercions } = this.dialect;
    if (costOf(coercions, value, "bool") !== undefined || coercions.inConditions?.includes(kindOf(value.type)))
      return this.coerce(value, "bool");
    throw new InvalidSql(`A condition must be boolean, but this is ${this.dialect.nameOf(value.type)}.`, "42804");
  }

  attempt(values: readonly Value[], build: (values: Value[]) => Value): Value {
    const passed = values.filter((value) => value.constant === undefined && value.type !== "null");
    const inner = values.map((value) =>
      passed.includes(value) ? { ...value, sql: `$${passed.indexOf(value) + 1}` } : value,
    );
    const { sql, type } = build(inner);
    const body = `begin return ${sql}; exception when data_exception or raise_exception then return null; end`;
    const name = routine("try", `${parameterList(passed)} returns ${storageOf(type)}`, body);
    return { sql: `${callSql(name, passed)}::${storageOf(type)}`, type };
  }

  private typeOf(sql: string): Type {
    const source = { warehouse: this.dialect.name, sql };
    try {
      return this.dialect.typeOf(wholeType(source, tokenize(source)));
    } catch (error) {
      // The parser's place is within the text, not the statement.
      throw error instanceof InvalidSql ? new UnsupportedSql(`The type \`${sql}\` is not translated.`) : error;
    }
  }

  private run(
    { rule, form, parameters }: Overload,
    name: string,
    args: readonly Value[],
    returns: Type,
    clauses: Clauses,
  ): Value {
    const rest = (count: number): string =>
      Array.from({ length: count }, (_, place) => `$${place + 1}`)
        .slice(parameters.length - 1)
        .join(", ");
    const callWith = (own: Clauses): Call => ({
      name,
      args,
      returns,
      arg: (place) => args[place] ?? nullOf("null"),
      constant: (place) => {
        const constant = args[place]?.constant;
        if (constant !== undefined) return constant;
        throw new UnsupportedSql(`\`${name}\` is translated only where its argument ${place + 1} is a literal.`);
      },
      value: (type, template, ...given) => {
        const values = given.length > 0 ? given : args;
        const text = template.includes("$*") ? template.replaceAll("$*", () => rest(values.length)) : template;
        const isQuery = form === "table" && type === returns && text.startsWith("select");
        return isQuery || kindOf(type) === "columns"
          ? { sql: substituted(text, values), type }
          : fill(type, text, values, own);
      },
      with: (other) => callWith({ ...own, ...other }),
      call: (other, ...values) => this.call(other, ...values),
      aggregate: (other, more, ...values) => {
        const all = { ...own, ...more };
        return this.apply(
          other,
          this.resolve(
            other,
            values.map((value) => ({ value })),
            all,
          ),
          all,
        );
      },
      cast: (value, type) => this.cast(value, type),
      nameOf: (type) => this.dialect.nameOf(type),
      typeOf: (written) => this.typeOf(written),
      unify: (values) => this.unify(values, `The arguments of \`${name}\``),
      attempt: (values, build) => this.attempt(values, build),
      // V8 is many times slower to add properties to a spread than to spread last.
      ...own,
    });
    const call = callWith(clauses);
    return typeof rule === "string" ? call.value(returns, rule) : rule(call);
  }
}

function asPart(value: Value): Value {
  return { ...value, constant: value.constant?.toLowerCase() };
}

function withValues({ sql }: Value, filter: Value | undefined): Value {
  return { sql: `(${sql} is not null${filter ? ` and ${filter.sql}` : ""})`, type: "bool" };
}
