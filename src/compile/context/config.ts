import {
  andThen,
  builtin,
  callValue,
  Dict,
  type Eventual,
  type Kwargs,
  PyObject,
  str,
  TemplateError,
  truthy,
  type Value,
} from "../../jinja/index.ts";
import { configDict, configValue } from "../../project/config.ts";
import type { Node } from "../../project/nodes.ts";

const READERS = ["get", "require", "meta_get", "meta_require"];

/** `config` while a project is read: it collects calls, and knows no values yet. */
export class CollectingConfig extends PyObject {
  readonly typeName = "Config";

  constructor(
    private readonly calls: Dict[],
    private readonly model: () => Value,
  ) {
    super();
  }

  override call(args: Value[], kwargs: Kwargs): Value {
    const [only] = args;
    const isOneDict = only instanceof Dict && args.length === 1 && kwargs.size === 0;
    if (!isOneDict && (args.length > 0 || kwargs.size === 0)) {
      throw new TemplateError(
        "config() takes either keyword arguments or one dict, such as config(materialized='table').",
      );
    }
    const given = isOneDict ? only.copy() : new Dict(kwargs);
    const twice = ["pre", "post"].find((moment) => given.has(`${moment}_hook`) && given.has(`${moment}-hook`));
    if (twice) throw new TemplateError(`config() has both \`${twice}_hook\` and \`${twice}-hook\`. Keep one.`);
    this.calls.push(given);
    return "";
  }

  override attribute(name: string): Value | undefined {
    if (name === "set")
      return builtin(name, ["name", "value"], (key = null, value = null) =>
        this.call([new Dict([[key, value]])], new Map()),
      );
    if (name === "model") return this.model();
    if (name.startsWith("persist_")) return builtin(name, [], () => false);
    return READERS.includes(name) ? builtin(name, ["name", "default?", "validator?"], () => "") : undefined;
  }
}

/** `config` while a node runs. */
export class SettledConfig extends PyObject {
  readonly typeName = "Config";

  constructor(
    private readonly node: Pick<Node, "kind" | "config">,
    private readonly model: () => Value,
  ) {
    super();
  }

  override call(): Value {
    return "";
  }

  private read(
    method: string,
    key: string,
    fallback: Value | undefined,
    validator: Value | undefined,
  ): Eventual<Value> {
    const found = method.startsWith("meta_") ? configDict(this.node, "meta").get(key) : configValue(this.node, key);
    if (found === undefined && method.endsWith("require"))
      throw new TemplateError(`The config \`${key}\` is required here. Set it.`);
    const value = found === undefined ? (fallback ?? null) : found;
    return validator && fallback !== null ? andThen(callValue(validator, [value]), () => value) : value;
  }

  override attribute(name: string): Value | undefined {
    if (name.endsWith("get") && READERS.includes(name)) {
      return builtin(name, ["name", "default?", "validator?"], (key = null, fallback = null, validator) =>
        this.read(name, str(key), fallback, validator),
      );
    }
    if (READERS.includes(name))
      return builtin(name, ["name", "validator?"], (key = null, validator) =>
        this.read(name, str(key), undefined, validator),
      );
    if (name === "model") return this.model();
    if (name === "set") return builtin(name, ["name", "value"], () => "");
    const part = { persist_relation_docs: "relation", persist_column_docs: "columns" }[name];
    return typeof part === "string"
      ? builtin(name, [], () => truthy(configDict(this.node, "persist_docs").get(part) ?? false))
      : undefined;
  }
}
