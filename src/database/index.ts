export { qualifiedName, quoteName, quoteText } from "../sql/quoting.ts";
export { DatabaseUnavailable, OutsideAllowList, SqlError, type SqlErrorFields } from "./errors.ts";
export { dropKeptDatabase, hasKeptDatabase } from "./kept.ts";
export { planDatabase } from "./plan.ts";
export { runScript, ScriptFailed } from "./script/run.ts";
export type * from "./types.ts";
