import { flagName, OPTION_SPECS } from "./options.ts";

/** The JSON Schema of `dbt-gate.yml`, which is published as `dbt-gate.schema.json`. */
export function configSchema(): object {
  const properties = OPTION_SPECS.filter(([, { notInFile }]) => !notInFile).map(([name, { type, about }]) => [
    flagName(name),
    { description: about, ...type.schema, ...(type.shape !== "list" && { default: type.fallback }) },
  ]);
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "dbt-gate.yml",
    description: "Options for the dbt-gate Action and CLI. An input, flag or variable wins over them.",
    type: "object",
    additionalProperties: false,
    properties: Object.fromEntries(properties),
  };
}
