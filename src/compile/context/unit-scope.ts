import { Dict, PyObject, str, TemplateError, type Value, variadic } from "../../jinja/index.ts";
import type { Model, Reference, UnitTest } from "../../project/nodes.ts";
import { showReference } from "../../project/resolver.ts";
import { BUILT_IN_PACKAGE } from "../built-in-macros.ts";
import type { Session } from "../invocation.ts";
import { envVar, projectEnv } from "./base-members.ts";
import type { Relation } from "./relation.ts";
import { type RunEnvironment, RunScope } from "./run-scope.ts";

/** A model's names in a unit test: its parents are the test's inputs, and the test's overrides apply. */
export class UnitScope extends RunScope {
  /** `inputs` has the stand-in for each node, by id. */
  constructor(
    environment: RunEnvironment,
    model: Model,
    private readonly test: UnitTest,
    private readonly inputs: ReadonlyMap<string, Relation>,
    session: Session,
  ) {
    super(environment, { ...model, config: new Dict([...model.config.entries(), ["materialized", "unit"]]) }, session);
    this.define("this", inputs.get(model.id) ?? null);
    for (const [name, value] of test.overrides.macros.entries()) this.override(str(name), value);
  }

  private override(name: string, value: Value): void {
    const [first = name, second] = name.split(".");
    const [packageName, macro] = second === undefined ? [BUILT_IN_PACKAGE, first] : [first, second];
    const replace = (original: Value | undefined): Value =>
      original instanceof PyObject && original.call ? variadic(macro, () => value) : value;
    if (packageName === BUILT_IN_PACKAGE) this.define(macro, replace(this.lookup(macro)));
    const namespace = this.lookup(packageName);
    if (namespace instanceof Dict && namespace.has(macro)) namespace.set(macro, replace(namespace.get(macro)));
  }

  override get vars(): Dict[] {
    return [this.test.overrides.vars, ...super.vars];
  }

  override resolve(reference: Reference): Value {
    if (reference.to === "function") return super.resolve(reference);
    const input = this.inputs.get(this.target(reference).id);
    if (input) return input;
    throw new TemplateError(
      `The unit test \`${this.test.name}\` gives no rows for \`${showReference(reference)}\`. Add it under \`given\`.`,
      this.test.location,
    );
  }

  override member(name: string): Value | undefined {
    if (name !== "env_var") return super.member(name);
    const readEnv = projectEnv(this.environment.invocation, this.environment.project.dotenv);
    return envVar((variable) => {
      const given = this.test.overrides.envVars.get(variable);
      return given === undefined ? readEnv(variable) : str(given);
    });
  }
}
