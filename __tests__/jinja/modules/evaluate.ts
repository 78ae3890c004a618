import { builtin, parseTemplate, renderTemplate } from "../../../src/jinja/index.ts";
import { Decimal, dataFunctions, pythonModules } from "../../../src/jinja/modules/index.ts";

/** Prints a Jinja expression that may use dbt's data functions, `modules`, short names for those, and `D("1.50")`. */
export function evaluate(expression: string, values = {}) {
  const modules = pythonModules();
  const names = new Map([
    ...Object.entries({ ...dataFunctions(), modules, D: builtin("D", ["text"], Decimal.parse), ...values }),
    ...modules.entries(),
    ...modules.get("datetime").entries(),
  ]);
  return renderTemplate(parseTemplate(`{{ ${expression} }}`, "case.sql"), { lookup: (name) => names.get(name) });
}
