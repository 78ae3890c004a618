export { PyDate, PyDateTime, PyTime } from "./datetime/date.ts";
export { dateFromPostgres, dateTimeFromPostgres, timeDeltaFromPostgres, timeFromPostgres } from "./datetime/parse.ts";
export { TimeDelta } from "./datetime/timedelta.ts";
export { parseJson } from "./json.ts";
export { lineOf, parseYaml } from "./yaml.ts";
