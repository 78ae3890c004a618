import { readsClock } from "../../../findings/noise/sources.ts";
import {
  type Binding,
  type Call,
  type Cast,
  isBuiltIn,
  isRoutine,
  isVolatile,
  type Operation,
  returnsSet,
  type SqlNode,
} from "../../../sql/index.ts";
import { kindOfType } from "../../kinds.ts";
import { DAY } from "../../magnitude.ts";
import { SECOND } from "../pool.ts";
import type { Body, Routine, Routines } from "../routines.ts";
import type { Family } from "./data.ts";
import { isExact, PARTS } from "./evaluate.ts";
import { questionFor } from "./oracle.ts";
import type { Reader } from "./reader.ts";
import type { Term, Terms } from "./terms.ts";

const EXTREMES = new Map(Object.entries({ greatest: ">", int8larger: ">", least: "<", int8smaller: "<" }));

export const unnests = (node: SqlNode, routines: Routines): boolean =>
  returnsSet(node) || (node.kind === "call" && routines.of(node)?.returnsSet === true);

/** What a call needs of the reader of its expression. */
interface Caller {
  lookUpName(call: SqlNode): string;
  readBody(body: Body, args: readonly Term[]): Term;
}

/** Turns the calls that read one row into terms. */
export class CallReader {
  private readonly terms: Terms;

  constructor(
    private readonly binding: Binding,
    private readonly reader: Reader,
    private readonly around: Caller,
  ) {
    this.terms = reader.terms;
  }

  read(node: Call, args: readonly Term[], family: Family): Term {
    const { terms } = this;
    const { name } = node;
    const [first, second] = args;
    if (readsClock(node))
      return terms.literal(this.reader.settings.now - (name === "current_date" ? DAY / 2 : 0), "moment");
    if (!first || name === "generate_series") return terms.variable(`call ${name}`, family);
    if (unnests(node, this.reader.settings.routines)) {
      const array = first.family === "json" ? first : terms.call(name, "json", args);
      const lookUp = this.around.lookUpName(node);
      return terms.as(family, terms.make({ op: "item", name: lookUp, args: [array], family: "json" }));
    }
    const routine = this.reader.settings.routines.of(node);
    if (routine) return this.routine(node, routine, args, family);
    if (name === "coalesce") return terms.coalesce(args);
    if (name === "like_escape") return first;
    const unit = String(first.value).toLowerCase();
    if ((name === "extract" || name === "date_part") && PARTS.has(unit) && second?.family === "moment")
      return terms.call("part of", "number", [terms.literal(unit, "text"), second]);
    if (/^(jsonb?_(typeof|array_length)|array_length|cardinality)$/.test(name))
      return terms.call(family === "text" ? "typeof" : "array_length", family, [terms.as("json", first)]);
    if (name.endsWith("_build_array") && args.every(({ op }) => op === "literal"))
      return terms.literal(
        args.map(({ value }) => value),
        "json",
      );
    if (name === "to_jsonb" && first.op === "literal") return terms.literal(first.value, "json");
    if (name === "num_nulls")
      return terms.cases(
        [
          [
            terms.connective(
              "or",
              args.map((arg) => terms.isNull(arg)),
            ),
            terms.literal(1),
          ],
        ],
        terms.literal(0),
      );
    if (name === "timezone" && second && first.op === "literal")
      return terms.call(
        this.binding.typeOf(node) === "timestamp with time zone" ? "from local" : "to local",
        "moment",
        [first, terms.as("moment", second)],
      );
    if (name === "substring" && second?.family === "number") return terms.call("substr", family, args);
    if (name.endsWith("trim") && String(second?.value).trim() === "") return terms.call(name, family, [first]);
    if (name === "concat" || name === "concat_ws") {
      const parts =
        name === "concat" ? args : args.flatMap((arg, place) => (place > 1 ? [first, arg] : place ? arg : []));
      const texts = parts.map((arg) => terms.coalesce([terms.as("text", arg), terms.literal("", "text")]));
      return texts.reduce((left, right) => terms.call("||", "text", [left, right]), texts.shift() ?? first);
    }
    if (name === "nullif" && second)
      return terms.cases([[terms.compare("=", first, second), terms.literal(null)]], first);
    const better = EXTREMES.get(name);
    if (better)
      return args.reduce((best, next) => {
        const isBetter = terms.compare(better, next, best);
        return terms.cases([[terms.connective("or", [isBetter, terms.isNull(best)]), next]], best);
      });
    if (first.value === "epoch" && second)
      return terms.arithmetic("/", this.milliseconds(second), terms.literal(SECOND));
    return this.otherCall(node, args, family);
  }

  private milliseconds(term: Term): Term {
    return term.family === "moment" ? this.terms.call("epoch", "number", [term]) : term;
  }

  /** One of the translation's functions. Most are read by their bodies, and these by their names. */
  private routine(
    node: Call,
    { stem, body, isStrict, template }: Routine,
    args: readonly Term[],
    family: Family,
  ): Term {
    const { terms } = this;
    const [first = terms.literal(null), second] = args;
    const micros = terms.literal(1000);
    if (stem === "fail" || stem === "unsupported") return terms.literal(null);
    if (stem === "checked" || stem === "exact" || stem === "in_range") return first;
    // A moment with its offset is stored as a text, and stays a moment.
    if (stem === "zoned" && first.family === "moment") return first;
    if (stem === "round_float") return terms.call("round", "number", args);
    if (stem === "characters" || stem === "parts") return terms.call("string_to_array", "json", args);
    if (stem === "part" && first.name === "string_to_array" && second)
      return terms.call("split_part", "text", [...first.args, second]);
    if (stem === "micros") return terms.arithmetic("*", this.milliseconds(first), micros);
    // A moment that is stored as a number stays one.
    if (stem === "from_micros")
      return first.family === "moment" ? first : terms.call("epoch", "moment", [terms.arithmetic("/", first, micros)]);
    if (template !== undefined && !template.startsWith("YYYY-MM-DD HH") && template !== "YYYY-MM-DD")
      return terms.call("to_timestamp", "moment", [first, terms.literal(template, "text")]);
    // Texts, numbers and JSON are read and written in many ways, which agree on ordinary values.
    const isCast =
      (!second || template !== undefined) &&
      first.family !== family &&
      (first.family !== "moment" || family === "text");
    if (isCast && (!body || first.family === "json" || family === "json")) return terms.as(family, first);
    if (!body) return this.otherCall(node, args, family);
    const result = this.around.readBody(body, args);
    const areGiven = terms.and(...args.map((arg) => terms.not(terms.isNull(arg))));
    return isStrict && result.op === "case" ? terms.provided(areGiven, result) : result;
  }

  private otherCall(node: Call, args: readonly Term[], family: Family): Term {
    const { terms } = this;
    const { name } = node;
    const [first = terms.literal(null), second] = args;
    if (first.family === "json" && family === "json" && !second) return first;
    const keys = args.slice(1).map(({ op, value }) => (op === "literal" ? value : undefined));
    const isPath = keys.every(
      (key) => typeof key === "string" || (Number.isInteger(key) && Math.abs(Number(key)) < 100),
    );
    // A function of JSON and some literals most likely takes a part out of it.
    if (first.family === "json" && second && isPath && (family === "json" || name.includes("path")))
      return terms.as(
        family,
        keys.reduce((whole: Term, key) => terms.member(whole, key as string | number), first),
      );
    return this.unknown(node, name, family, args);
  }

  /** A call whose value Postgres can be asked for, unless that may change from one time to the next. */
  unknown(node: Call | Cast | Operation, name: string, family: Family, args: readonly Term[]): Term {
    const isSteady =
      node.kind !== "call" || isRoutine(node) || (isBuiltIn(node) && !isVolatile(node) && name !== "age");
    const isOpen =
      isSteady &&
      !isExact({ name }) &&
      (family === "boolean" || ![undefined, "interval"].includes(kindOfType(this.binding.typeOf(node))));
    return this.terms.call(name, family, args, isOpen ? questionFor(node, args, family, this.binding) : undefined);
  }
}
