import { baseMember, projectEnv } from "../../compile/context/base-members.ts";
import { Var, varLayers } from "../../compile/context/vars.ts";
import { type Invocation, silenced } from "../../compile/invocation.ts";
import type { TemplateCache } from "../../compile/template-cache.ts";
import { UserError } from "../../errors.ts";
import {
  choicesOf,
  Dict,
  references,
  renderTemplate,
  repr,
  str,
  type Template,
  type Value,
  variadic,
} from "../../jinja/index.ts";
import { hasRelation } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { hasJinja } from "../../project/section.ts";
import type { Finding } from "../../report/model.ts";
import type { ProjectDiff } from "../project-diff.ts";
import { without } from "./branches.ts";
import { readSettings, type Setting } from "./yaml-settings.ts";

/** This run with another target, or with another value for one var or environment variable. */
interface Variant {
  /** Part of a sentence. */
  readonly when: string;
  readonly invocation: Invocation;
}

const OTHER_TARGET = "prod";

/** The runs in which a template may choose otherwise than it does here. */
function variantsFor(template: Template, here: Invocation): Variant[] {
  const { chooses, constants } = choicesOf(template);
  const { names, calls } = references(template);
  const namesIn = (callee: string): string[] =>
    calls.flatMap((call) => (call.callee === callee && call.literalArgs[0]) || []);
  const values: Value[] = chooses ? [...constants, true, false] : [];
  const targets = chooses && names.has("target") ? [OTHER_TARGET, ...constants.map(str)] : [];
  const withVar = (name: string, value: Value | undefined): Variant => {
    const others = here.vars.entries().filter(([key]) => key !== name);
    const vars = new Dict(value === undefined ? others : [...others, [name, value]]);
    return { when: `another value of the var \`${name}\``, invocation: { ...here, vars } };
  };
  const withEnv = (name: string, value: Value | undefined): Variant => {
    const readEnv = (wanted: string): string | undefined =>
      wanted === name ? (value === undefined ? undefined : str(value)) : here.readEnv(wanted);
    return { when: `another value of the environment variable \`${name}\``, invocation: { ...here, readEnv } };
  };
  return [
    ...targets.map((targetName) => ({ when: "another `target`", invocation: { ...here, targetName } })),
    ...namesIn("var").flatMap((name) => [undefined, ...values].map((value) => withVar(name, value))),
    ...namesIn("env_var").flatMap((name) => [undefined, ...values].map((value) => withEnv(name, value))),
  ];
}

/** The Jinja of one commit's YAML. */
class Renderer {
  constructor(
    private readonly project: Project,
    private readonly templates: TemplateCache,
  ) {}

  variants(texts: readonly string[], here: Invocation): Variant[] {
    return texts.filter(hasJinja).flatMap((text) => orElse(() => variantsFor(this.templates.snippet(text), here), []));
  }

  /** A hook's macros and `this` stand for themselves, and so does all of a text that does not render. */
  words(texts: readonly string[], invocation: Invocation): string[] {
    const { project } = this;
    const lookup = (name: string): Value =>
      name === "var"
        ? new Var(varLayers(invocation.vars, project, project.root.name))
        : (baseMember(name, invocation, projectEnv(invocation, project.dotenv)) ??
          variadic(name, (args) => `${name}${repr(args)}`));
    const render = (text: string): string => String(renderTemplate(this.templates.snippet(text), { lookup }));
    return texts.flatMap(
      (text) =>
        orElse(() => render(text), text)
          .toLowerCase()
          .match(/\S+/g) ?? [],
    );
  }
}

function orElse<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return fallback;
    throw error;
  }
}

/** The changed files that set up the project or its nodes, if any of them holds Jinja. */
function filesToRead(projects: readonly Project[], changed: Iterable<string>): string[] {
  const yaml = [...changed].filter((path) => path.endsWith(".yml") || path.endsWith(".yaml"));
  if (yaml.length === 0) return [];
  const nodes = projects.flatMap(({ nodes, disabled }) => [...nodes.values(), ...disabled]).filter(hasRelation);
  const used = new Set(["dbt_project.yml", ...nodes.flatMap((node) => [node.location.file, node.propertiesPath])]);
  const paths = yaml.filter((path) => used.has(path));
  const holdsJinja = ({ root: { files } }: Project): boolean =>
    paths.some((path) => files.has(path) && hasJinja(files.text(path)));
  return projects.some(holdsJinja) ? paths : [];
}

/** The edits to YAML whose effect under another target, var or environment is not the one that this run saw. */
export function untriedSettings(
  { head, base }: ProjectDiff,
  changed: Iterable<string>,
  invocation: Invocation,
  templates: TemplateCache,
): Finding[] {
  const paths = base ? filesToRead([head, base], changed) : [];
  const was = base && paths.length > 0 && orElse(() => readSettings(base, paths), undefined);
  if (!base || !was) return [];
  const now = readSettings(head, paths);
  const [ofBase, ofHead, here] = [new Renderer(base, templates), new Renderer(head, templates), silenced(invocation)];
  const movedTexts = (own: typeof now, other: typeof now): string[] =>
    [...own.byPath].flatMap(([path, { key, texts }]) => (other.byPath.has(path) ? [] : `${key} ${texts}`));
  const [gone, come] = [new Set(movedTexts(was, now)), new Set(movedTexts(now, was))];
  const isMoved = ({ key, texts }: Setting): boolean => gone.has(`${key} ${texts}`) && come.has(`${key} ${texts}`);

  return [...new Map([...was.byPath, ...now.byPath])].flatMap(([path, setting]): Finding[] => {
    // What is new takes nothing away, and what is removed is reported as that.
    if (!was.entries.has(setting.entry) || !now.entries.has(setting.entry) || isMoved(setting)) return [];
    const [before, after] = [was.byPath.get(path)?.texts ?? [], now.byPath.get(path)?.texts ?? []];
    const [removed, added] = [without(before, after, String), without(after, before, String)];
    const variants = [...ofBase.variants(removed, here), ...ofHead.variants(added, here)];
    if (variants.length === 0) return [];
    const effectIn = (run: Invocation): string[] => {
      const [old, fresh] = [ofBase.words(removed, run), ofHead.words(added, run)];
      return [...without(old, fresh, String).map((word) => `-${word}`), ...without(fresh, old, String)];
    };
    const seen = effectIn(here);
    const unseen = variants.find((variant) => without(effectIn(variant.invocation), seen, String).length > 0);
    if (!unseen) return [];
    const { key, location } = setting;
    const message = `The edit to \`${key}\` has another effect under ${unseen.when}. Run a check with that too.`;
    const place = head.root.files.has(location.file) && { location };
    return [{ kind: "unchecked", node: `file.${head.root.name}.${location.file}`, level: "warn", message, ...place }];
  });
}
