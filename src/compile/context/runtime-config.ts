import { callValue, Dict, type Eventual, type Kwargs, PyObject, type Value } from "../../jinja/index.ts";
import { ON_BY_DEFAULT } from "../../project/flags.ts";
import { packagesInstallPath } from "../../project/package.ts";
import { invocationArguments } from "./flags.ts";
import { serializable } from "./node-object.ts";
import type { Environment } from "./scope.ts";

/** The harmless part of dbt's settings object, which packages reach as `adapter.config` and `ref.config`. */
export function runtimeConfig({ invocation, library }: Environment): Dict {
  const { root, packages } = library.workspace;
  const dependencies = [...packages.values()].map(({ name, settings }): [string, Value] => [
    name,
    Dict.of({ project_name: name, version: settings.text("version") ?? null }),
  ]);
  const flags = root.settings.mapping("flags");
  const args = new Dict([
    ...invocationArguments(invocation).entries(),
    ["selector", null],
    ...[...ON_BY_DEFAULT].map((name): [string, Value] => [name, true]),
    ...flags.entries(),
  ]);
  return Dict.of({
    ...Object.fromEntries(Object.entries(root.folders).map(([kind, paths]) => [`${kind}_paths`, [...paths]])),
    args,
    flags,
    profile_name: root.settings.text("profile") ?? null,
    project_root: ".",
    target_path: "target",
    packages_install_path: packagesInstallPath(root),
    project_name: root.name,
    version: root.settings.text("version") ?? null,
    target_name: invocation.targetName,
    threads: invocation.threads,
    quoting: Dict.of({ ...library.quoting }),
    vars: serializable(root.vars),
    cli_vars: invocation.vars,
    dependencies: new Dict(dependencies),
  });
}

/** `ref` or `source`, which in dbt are objects that know the settings. */
export class Resolving extends PyObject {
  readonly typeName = "function";

  constructor(
    private readonly resolve: Value,
    private readonly environment: Environment,
  ) {
    super();
  }

  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    return callValue(this.resolve, args, kwargs);
  }

  override attribute(name: string): Value | undefined {
    return name === "config" ? runtimeConfig(this.environment) : undefined;
  }
}
