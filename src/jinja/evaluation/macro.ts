import { Dict } from "../python/dict.ts";
import { Tuple } from "../python/tuple.ts";
import { missingValue } from "../python/undefined.ts";
import { type Eventual, type Kwargs, PyObject, TemplateError, type Value } from "../values.ts";
import { Frame, type Routine, type Surroundings } from "./frame.ts";

export const IMPLICIT_PARAMETERS = ["caller", "kwargs", "varargs"] as const;
export type ImplicitParameter = (typeof IMPLICIT_PARAMETERS)[number];

/** A routine that takes arguments. Its first slots hold `parameters`, and the next ones `implicit`. */
export interface Definition {
  readonly name: string;
  readonly parameters: readonly string[];
  /** A macro has these by mentioning them. */
  readonly implicit: readonly ImplicitParameter[];
  readonly routine: Routine;
}

function refusal({ name, parameters }: Definition, problem: string): TemplateError {
  return new TemplateError(`Macro '${name}' ${problem}. Its parameters are (${parameters.join(", ")}).`);
}

function bind(definition: Definition, args: readonly Value[], kwargs: Kwargs): (Value | undefined)[] {
  const { parameters, implicit } = definition;
  if (args.length > parameters.length && !implicit.includes("varargs")) {
    throw refusal(definition, `takes not more than ${parameters.length} argument(s)`);
  }
  const slots: (Value | undefined)[] = args.slice(0, parameters.length);
  if (kwargs.size === 0 && implicit.length === 0) return slots;
  const extra: [string, Value][] = [];
  for (const [keyword, value] of kwargs) {
    const index = parameters.indexOf(keyword);
    if (index >= args.length) slots[index] = value;
    else if (keyword === "caller" && implicit.includes("caller")) continue;
    else if (implicit.includes("kwargs")) extra.push([keyword, value]);
    else if (keyword === "caller") throw refusal(definition, "does not use caller(), so {% call %} cannot call it");
    else if (index === -1) throw refusal(definition, `takes no keyword argument '${keyword}'`);
    else throw refusal(definition, `got two values for '${keyword}'`);
  }
  for (const [index, name] of implicit.entries()) {
    let value: Value;
    if (name === "kwargs") value = new Dict(extra);
    else if (name === "varargs") value = new Tuple(args.slice(parameters.length));
    else value = kwargs.get(name) ?? missingValue(name, "No caller defined. Call this macro with {% call %}.");
    slots[parameters.length + index] = value;
  }
  return slots;
}

export function invoke(definition: Definition, around: Surroundings, args: Value[], kwargs: Kwargs): Eventual<Value> {
  return new Frame(definition.routine, around, bind(definition, args, kwargs)).run();
}

/** A routine that sees the variables of the frame in which it was defined, such as the body of a call block. */
export class Closure extends PyObject implements Surroundings {
  readonly typeName = "Macro";
  readonly context: Surroundings["context"];
  readonly options: Surroundings["options"];

  constructor(
    private readonly definition: Definition,
    readonly outer: Frame,
  ) {
    super();
    this.context = outer.context;
    this.options = outer.options;
  }

  override attribute(name: string): Value | undefined {
    if (name === "name") return this.definition.name;
    return name === "arguments" ? new Tuple(this.definition.parameters) : undefined;
  }

  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    return invoke(this.definition, this, args, kwargs);
  }

  override toRepr(): string {
    return `<Macro '${this.definition.name}'>`;
  }
}
