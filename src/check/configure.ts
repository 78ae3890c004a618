import { describeLocation, type UserError } from "../errors.ts";
import type { Files, WorkTree } from "../files/types.ts";
import { quoted } from "../findings/phrases.ts";
import { digestOf } from "../findings/releases/digest.ts";
import { readConfigFile } from "../options/config-file.ts";
import { CONFIG_FILE, flagName, OPTION_SPECS, type Options, type Settings, withSettings } from "../options/options.ts";
import { trustedSettings } from "../options/trust.ts";
import type { Finding, Problem, Report } from "../report/model.ts";
import type { BaseLookup } from "./base/find.ts";

/** The options of a check once `dbt-gate.yml` is read. */
export interface Configured {
  readonly options: Options;
  /** A mistake in the head's file, which would otherwise show only in the next pull request. */
  readonly error?: UserError | undefined;
  /** Adds what there is to say of the file. */
  told(report: Report): Report;
}

/** The Action takes its base from the event, so that no pull request chooses its own. */
export function withConfiguredBase(given: Options, workTree: WorkTree, inAction: boolean): Options {
  const { base } = readConfigFile(workTree).settings;
  return inAction || base === undefined ? given : withSettings(given, { base }, inAction);
}

function actionOptions(given: Options, settings: Settings): Report["action_options"] {
  const entries = OPTION_SPECS.filter(
    ([name, { only }]) => only === "action" && name in settings && !given.stated.has(name),
  ).map(([name]) => [flagName(name), [settings[name] ?? []].flat().map(String)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** All but `base`, which has been used by now. */
function settingsIn(files: Files | undefined): ReturnType<typeof readConfigFile> {
  if (!files) return { settings: {}, errors: [] };
  const { settings, errors } = readConfigFile(files);
  const { base: _, ...others } = settings;
  return { settings: others, errors };
}

/** A base that was due and cannot be had counts as one without the file. */
export function configure(given: Options, workTree: WorkTree, lookup: BaseLookup, inAction: boolean): Configured {
  const { settings: head, errors } = settingsIn(workTree);
  const files = lookup.base?.files;
  const { settings: base, errors: oldErrors } = settingsIn(files);
  const isJudged = files !== undefined || ("isMissed" in lookup && lookup.isMissed === true);
  const { settings, deferred, loosened } = trustedSettings(
    isJudged ? base : head,
    head,
    files?.has("dbt_project.yml") === false,
  );
  const place = workTree.has(CONFIG_FILE) ? { location: { file: CONFIG_FILE } } : {};
  const notices: Problem[] = oldErrors.map(({ message, location }) => ({
    message: `The base's \`${describeLocation(location ?? { file: CONFIG_FILE })}\` is not used. ${message}`,
  }));
  if (deferred.length > 0) {
    const message = `What \`${CONFIG_FILE}\` says of ${quoted(deferred.map(flagName))} is read from the base, so it counts once it is merged. To use it now, give it as an input or flag.`;
    notices.push({ message, ...place });
  }
  const narrowing = (["select", "exclude", "selector"] as const).filter(
    (name) => name in settings && !given.stated.has(name),
  );
  if (narrowing.length > 0)
    notices.push({ message: `\`${CONFIG_FILE}\` narrows the check, by its ${quoted(narrowing)}.` });
  const weakening = (project: string): Finding => ({
    id: digestOf(
      CONFIG_FILE,
      loosened.map((name) => [name, base[name], head[name]]),
    ),
    kind: "test-weakened",
    node: `file.${project}.${CONFIG_FILE}`,
    level: "warn",
    message: `The gate is weaker for later changes, by its ${quoted(loosened.map(flagName))}.`,
    ...place,
  });
  return {
    options: withSettings(given, settings, inAction),
    error: errors[0],
    told: (report) => ({
      ...report,
      notices: [...notices, ...report.notices],
      findings: [
        ...report.findings,
        ...(files && loosened.length > 0 && !report.error ? [weakening(report.project.name)] : []),
      ],
      action_options: inAction ? actionOptions(given, settings) : undefined,
    }),
  };
}
