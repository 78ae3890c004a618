import { Dict, type Value } from "../index.ts";
import { datetimeMembers } from "./datetime/module.ts";
import { pytzMembers } from "./datetime/pytz.ts";
import { itertoolsMembers } from "./itertools.ts";
import { reMembers } from "./re/module.ts";

let members: Record<string, Record<string, Value>> | undefined;

/** dbt's `modules`: a dict of dicts. They are new on each call, as a template can change them. */
export function pythonModules(): Value {
  members ??= { pytz: pytzMembers(), datetime: datetimeMembers(), re: reMembers(), itertools: itertoolsMembers() };
  return new Dict(Object.entries(members).map(([name, module]) => [name, Dict.of(module)]));
}
