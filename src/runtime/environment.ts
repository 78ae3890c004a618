import { UserError, WithheldSetting } from "../errors.ts";
import type { Options } from "../options/options.ts";

/** Our own settings, the runner's, and the tokens of CI systems. */
const NEVER_SHOWN =
  /^(INPUT_|ACTIONS_|DBT_GATE_|STATE_|(GITHUB|GH|GH_ENTERPRISE|CI_JOB|CI_JOB_JWT|CI_DEPLOY|CI_REGISTRY|SYSTEM_ACCESS|BUILDKITE_AGENT_ACCESS|CIRCLE_OIDC)_?(TOKEN|PASSWORD)|CI_JOB_JWT|CI_REPOSITORY_URL$)/i;
/** A shorter secret, such as the password `postgres`, is also an ordinary word. */
const SHORTEST_SECRET = 12;

/** What must appear in no output. */
export function secretsOf({ postgresUrl, githubToken }: Options, environment: NodeJS.ProcessEnv): string[] {
  const password = postgresUrl === undefined ? undefined : /^[^/]*\/\/[^:/]*:(.*)@/.exec(postgresUrl)?.[1];
  const marked = Object.entries(environment).flatMap(
    ([name, value]) => (name.startsWith("DBT_ENV_SECRET") && value) || [],
  );
  const own = [githubToken, password].flatMap((secret) => (secret && secret.length >= SHORTEST_SECRET ? secret : []));
  return [...marked, ...own, ...(postgresUrl && password ? [postgresUrl] : [])];
}

/**
 * What `env_var()` reads. In the Action that is only `DBT_*` and what `allow-env` names. A variable that is set but
 * withheld is an error, because a silent default would check other SQL than production runs.
 */
export function environmentReader(
  options: Options,
  environment: NodeJS.ProcessEnv,
  inAction: boolean,
): (name: string) => string | undefined {
  const ours = [options.githubToken, options.postgresUrl].flatMap((secret) => secret ?? []);
  return (name) => {
    const value = Object.hasOwn(environment, name) ? environment[name] : undefined;
    if (value === undefined) return undefined;
    if (NEVER_SHOWN.test(name) || ours.some((secret) => value.includes(secret))) {
      throw new UserError(
        `Templates may not read \`${name}\`, which holds a token or a setting of the gate's own. Use another variable.`,
      );
    }
    if (!inAction || name.startsWith("DBT_") || options.allowEnv.includes(name)) return value;
    throw new WithheldSetting(`\`${name}\` is set, but templates may not read it. Name it in the \`allow-env\` input.`);
  };
}
