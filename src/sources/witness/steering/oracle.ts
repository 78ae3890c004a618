import type { Connection } from "../../../database/types.ts";
import {
  type Binding,
  childrenOf,
  type Expression,
  emit,
  mapChildren,
  type SqlNode,
  selectOf,
} from "../../../sql/index.ts";
import { quoteText } from "../../../sql/quoting.ts";
import { kindOfType } from "../../kinds.ts";
import { isExpression } from "../edit.ts";
import { valuesOf } from "../harness.ts";
import { call, verbatim } from "../instrument.ts";
import { converted, type Datum, type Family, familyOf, isGiven, isSame, jsonOf } from "./data.ts";
import type { Question, Term } from "./terms.ts";
import type { World } from "./world.ts";

/** How many values are asked for at once, and in one search. */
const MOST_ASKED = { once: 24, all: 600 };

/** How to ask for the value of a call, an operator or a cast. `args` are the terms for its operands. */
export function questionFor(
  node: Expression,
  args: readonly Term[],
  family: Family,
  binding: Binding,
): Question | undefined {
  const operands = childrenOf(node).filter(isExpression);
  const types = operands.map((operand) => binding.typeOf(operand));
  const canBeWritten = types.every((type, place) => {
    const kind = kindOfType(type);
    const isWritable = kind && kind !== "interval" && kind !== "text[]" && familyOf(kind) === args[place]?.family;
    return isWritable || operands[place]?.kind === "literal";
  });
  if (!canBeWritten || operands.length !== args.length) return undefined;
  const sqlFor = (values: readonly Datum[]): string => {
    const filled = mapChildren(node, (operand: SqlNode) => {
      const place = operands.indexOf(operand as Expression);
      const [value, arg] = [values[place], args[place]];
      if (!arg || operand.kind === "literal") return operand;
      const text = arg.family === "json" ? jsonOf(value) : String(converted(value, arg.family, "text"));
      return verbatim(`${quoteText(text)}::${types[place]}`);
    });
    return emit(selectOf([family === "json" ? call("to_jsonb", filled) : filled]));
  };
  return { sqlFor, answers: new Map() };
}

/** Asks Postgres what the functions that steering does not know give for the arguments that they have. */
export class Oracle {
  private left = MOST_ASKED.all;

  constructor(private readonly connection: Connection) {}

  /** Puts the true values of the terms in the place of those that were guessed, and says whether it changed any. */
  async correct(world: World, terms: readonly Term[]): Promise<boolean> {
    const open = terms
      .flatMap((term) => {
        const values = term.args.map(world.datumOf);
        const isOpen = values.every(isGiven) && !world.freed.has(term);
        return term.question && isOpen ? { term, ...term.question, values, key: jsonOf(values) } : [];
      })
      .filter(({ answers, key }) => !answers.has(key))
      .slice(0, Math.min(MOST_ASKED.once, this.left));
    this.left -= open.length;
    const texts = await valuesOf(
      this.connection,
      open.map(({ sqlFor, values }) => sqlFor(values)),
    );
    let hasChanged = false;
    for (const [place, { term, answers, key, values }] of open.entries()) {
      const [guess, answer] = [world.datumOf(term), converted(texts[place] ?? null, "text", term.family)];
      answers.set(key, answer);
      // An earlier answer may have changed the arguments.
      if (jsonOf(term.args.map(world.datumOf)) !== jsonOf(values) || isSame(guess, answer)) continue;
      hasChanged = world.set(term, answer);
    }
    return hasChanged;
  }
}
