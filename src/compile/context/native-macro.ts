import { builtin, callValue, type Eventual, type Kwargs, PyObject, type Value } from "../../jinja/index.ts";

/** A macro of dbt's that is written in TypeScript here, with the methods that a Jinja one has. */
export class NativeMacro extends PyObject {
  readonly typeName = "macro";

  constructor(
    private readonly name: string,
    private readonly body: Value,
  ) {
    super();
  }

  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    return callValue(this.body, args, kwargs);
  }

  override attribute(name: string): Value | undefined {
    if (name === "call_macro") return this;
    return name === "get_name" ? builtin(name, [], () => this.name) : undefined;
  }
}
