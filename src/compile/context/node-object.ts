import { builtin, Dict, PyText, repr, str, type Value } from "../../jinja/index.ts";
import { DeferredDict } from "./deferred-dict.ts";

const DICT_METHODS = ["get", "items", "keys", "values", "copy", "update", "pop"];

function withoutNones(dict: Dict): Dict {
  return new Dict(dict.entries().filter(([, value]) => value !== null));
}

/** A member of one of dbt's enumerations: text that also has a `value`. */
export class Choice extends PyText {
  readonly typeName = "StrEnum";

  override attribute(name: string): Value | undefined {
    return name === "value" ? this.text : undefined;
  }

  override toRepr(): string {
    return repr(this.text);
  }
}

function toDict(dict: Dict, name: string): Value | undefined {
  return name === "to_dict" ? builtin(name, ["omit_none?"], () => new Dict(dict.entries())) : undefined;
}

class Serializable extends Dict {
  override attribute(name: string): Value | undefined {
    return toDict(this, name);
  }
}

/** A mapping that also has `to_dict()`, as dbt's own objects do. */
export function serializable(dict: Dict): Dict {
  return new Serializable(dict.entries());
}

/** dbt's config object gives None for any key that is not set. */
class ConfigObject extends Serializable {
  override attribute(name: string): Value | undefined {
    if (DICT_METHODS.includes(name)) return undefined;
    return super.attribute(name) ?? this.get(name.replace(/^(pre|post)_hook$/, "$1-hook")) ?? null;
  }
}

class NodeObject extends DeferredDict {
  override attribute(name: string): Value | undefined {
    return toDict(this, name);
  }
}

/** A node's view as the object that `results`, `config.model` and the naming macros get. */
export function asObject(view: Dict): Dict {
  const get = (key: Value): Value | undefined => {
    const value = view.get(key);
    if (key === "resource_type") return new Choice(str(value ?? null));
    return key === "config" && value instanceof Dict ? new ConfigObject(value.entries()) : value;
  };
  return new NodeObject({ keys: () => view.keys(), get });
}

/** A node's view as `model`, which leaves out what is None. `added` has the fields of a node that runs. */
export function asModel(view: Dict, added: Readonly<Record<string, Value>> = {}): Dict {
  const get = (key: Value): Value | undefined => {
    if (typeof key === "string" && Object.hasOwn(added, key)) return added[key];
    const value = view.get(key) ?? undefined;
    return key === "config" && value instanceof Dict ? withoutNones(value) : value;
  };
  return new DeferredDict({ keys: () => [...new Set([...view.keys(), ...Object.keys(added)])], get });
}

class NameParts extends Serializable {
  override attribute(name: string): Value | undefined {
    if (name === "get_part") return builtin(name, ["key"], (part = null) => this.get(part));
    if (name !== "replace_dict") return super.attribute(name);
    return builtin(
      name,
      ["dct"],
      (changes) => new NameParts([...this.entries(), ...(changes instanceof Dict ? changes.entries() : [])]),
    );
  }
}

/** A relation's path or policy: a value for each of `database`, `schema` and `identifier`. */
export function nameParts(parts: Readonly<Record<string, Value>>): Dict {
  return new NameParts(Object.entries(parts));
}
