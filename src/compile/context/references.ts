import { repr, str, TemplateError, type Value, variadic } from "../../jinja/index.ts";
import type { Reference } from "../../project/nodes.ts";

function oneOrTwoNames(call: string, args: readonly Value[]): [string, string | undefined] {
  const wrong = args.find((name) => typeof name !== "string");
  if (wrong !== undefined)
    throw new TemplateError(`The arguments of ${call}() must be text in quotes, but one is ${repr(wrong)}.`);
  const [first, second, extra] = args.map(str);
  if (first === undefined || extra !== undefined)
    throw new TemplateError(`${call}() takes one or two names, but got ${args.length}.`);
  return [first, second];
}

function packageAndName(call: string, args: readonly Value[]): { package: string | undefined; name: string } {
  const [first, second] = oneOrTwoNames(call, args);
  return second === undefined ? { package: undefined, name: first } : { package: first, name: second };
}

/** dbt's `ref`, `source` and `function`, which give what `resolve` makes of their arguments. */
export function referenceCalls(resolve: (reference: Reference) => Value): Record<Reference["to"], Value> {
  return {
    ref: variadic("ref", (args, kwargs) =>
      resolve({ to: "ref", ...packageAndName("ref", args), version: kwargs.get("version") ?? kwargs.get("v") ?? null }),
    ),
    source: variadic("source", (args) => {
      const [source, name] = oneOrTwoNames("source", args);
      if (name === undefined) throw new TemplateError("source() takes the source's name and then the table's name.");
      return resolve({ to: "source", source, name });
    }),
    function: variadic("function", (args) => resolve({ to: "function", ...packageAndName("function", args) })),
  };
}
