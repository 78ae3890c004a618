import { builtin, Dict, str, TemplateError, truthy, type Value } from "../../jinja/index.ts";
import { dataFunctions, pythonModules, utcDateTime } from "../../jinja/modules/index.ts";
import type { Dotenv, ReadEnv } from "../../project/dotenv.ts";
import { homeSchema } from "../../sql/stored-names.ts";
import { DBT_VERSION, type Invocation } from "../invocation.ts";
import { missingMessage } from "../required-settings.ts";
import { flagsModule, invocationArguments } from "./flags.ts";
import { type Members, memberOf } from "./scope.ts";

const SECRET_PREFIX = "DBT_ENV_SECRET";

/** Stands for a missing variable while the search for others goes on. It survives `| int` and `| as_number`. */
const PLACEHOLDER = "1";

export function envVar(read: ReadEnv, invocation?: Invocation): Value {
  return builtin("env_var", ["var", "default?"], (given = null, fallback = null) => {
    const name = str(given);
    const value = read(name) ?? fallback;
    if (value !== null) {
      if (fallback === null && invocation?.required && invocation.readEnv(name) !== undefined)
        invocation.required.note("env_var", name, "set");
      return value;
    }
    if (invocation?.required?.note("env_var", name, "missing")) return PLACEHOLDER;
    throw new TemplateError(missingMessage({ kind: "env_var", name }));
  });
}

export function readPublicEnv(invocation: Invocation, name: string): string | undefined {
  if (!name.startsWith(SECRET_PREFIX)) return invocation.readEnv(name);
  throw new TemplateError(
    `\`${name}\` is a secret, which only an entry of packages.yml may read. Use a variable that is not secret.`,
  );
}

/** What `env_var()` gives anywhere but in `packages.yml`. */
export function projectEnv(invocation: Invocation, dotenv: Dotenv): ReadEnv {
  return (name) => dotenv.read(name, (wanted) => readPublicEnv(invocation, wanted));
}

/** There is no profile, so what describes a connection is a stand-in that leaks nothing. */
function target({ dialect, adapter, targetName, database, threads }: Invocation): Dict {
  const schema = homeSchema(dialect);
  return Dict.of({
    name: targetName,
    target_name: targetName,
    profile_name: "dbt_gate",
    type: dialect,
    database,
    schema,
    threads,
    ...adapter.target(database, schema),
  });
}

const MEMBERS: Members<Invocation> = {
  target,
  dbt_version: () => DBT_VERSION,
  invocation_id: ({ id }) => id,
  thread_id: () => "MainThread",
  run_started_at: ({ startedAt }) => utcDateTime(startedAt),
  modules: pythonModules,
  dbt_metadata_envs: () => new Dict(),
  flags: flagsModule,
  invocation_args_dict: invocationArguments,
  log: (invocation) =>
    builtin("log", ["msg", "info?"], (text = null, info = false) => {
      if (truthy(info)) invocation.log(str(text));
      return "";
    }),
  print: (invocation) =>
    builtin("print", ["msg"], (text = null) => {
      invocation.log(str(text));
      return "";
    }),
};

let functions: Record<string, Value> | undefined;

/** The names that every template has, even in `dbt_project.yml`. */
export function baseMember(name: string, invocation: Invocation, readEnv: ReadEnv): Value | undefined {
  if (name === "env_var") return envVar(readEnv, invocation);
  functions ??= dataFunctions();
  return Object.hasOwn(functions, name) ? functions[name] : memberOf(MEMBERS, name, invocation);
}
