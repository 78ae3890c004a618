import {
  builtin,
  callValue,
  Dict,
  type Eventual,
  type Kwargs,
  PyObject,
  str,
  TemplateError,
  type Value,
} from "../../jinja/index.ts";
import type { Package } from "../../project/package.ts";
import type { Workspace } from "../../project/project.ts";
import { missingMessage, type RequiredSettings } from "../required-settings.ts";

/** Where a package's templates find vars, from the strongest place to the weakest. */
export function varLayers(commandLine: Dict, workspace: Workspace, packageName: string): Dict[] {
  const layersOf = (owner: Package | undefined): Dict[] => {
    const scoped = owner?.vars.get(packageName);
    return owner ? [...(scoped instanceof Dict ? [scoped] : []), owner.vars] : [];
  };
  return [commandLine, ...layersOf(workspace.root), ...layersOf(workspace.packages.get(packageName))];
}

export function findVar(layers: readonly Dict[], name: string): Value | undefined {
  return layers.find((layer) => layer.has(name))?.get(name);
}

export interface VarRules {
  /** What a var that is text gives; nodes render the Jinja in it. */
  readonly render?: (text: string) => Eventual<Value>;
  /** While a project is read, a missing var is None, and fails its node only when that runs. */
  readonly lenient?: boolean;
  readonly required?: RequiredSettings | undefined;
}

/** dbt's `var`. */
export class Var extends PyObject {
  readonly typeName = "Var";
  private readonly read = builtin("var", ["var_name", "default?"], (name = null, fallback) =>
    this.valueFor(str(name), fallback),
  );

  constructor(
    private readonly layers: readonly Dict[],
    private readonly rules: VarRules = {},
  ) {
    super();
  }

  private valueFor(name: string, fallback: Value | undefined): Eventual<Value> {
    const { render, lenient, required } = this.rules;
    const value = findVar(this.layers, name);
    if (value !== undefined) {
      // The first layer is the command line's.
      if (required && fallback === undefined && findVar(this.layers.slice(1), name) === undefined)
        required.note("var", name, "set");
      return typeof value === "string" && render ? render(value) : value;
    }
    if (fallback !== undefined) return fallback;
    if (required?.note("var", name, lenient ? "canWait" : "missing") || lenient) return null;
    throw new TemplateError(missingMessage({ kind: "var", name }));
  }

  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    return callValue(this.read, args, kwargs);
  }

  override attribute(name: string): Value | undefined {
    return name === "has_var"
      ? builtin(name, ["var_name"], (key = null) => findVar(this.layers, str(key)) !== undefined)
      : undefined;
  }
}
