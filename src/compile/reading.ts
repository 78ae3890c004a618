import { type Location, UserError } from "../errors.ts";
import {
  builtin,
  type Call,
  type Context,
  callValue,
  type Dict,
  type Eventual,
  renderNative,
  renderTemplate,
  str,
  TemplateError,
  references as usesIn,
  type Value,
  variadic,
} from "../jinja/index.ts";
import { configDict, configValue } from "../project/config.ts";
import type { Docs } from "../project/docs.ts";
import type { Dotenv, ReadEnv } from "../project/dotenv.ts";
import { projectFlag } from "../project/flags.ts";
import { hasCode, type Model, type Reference, type RelationNode, type SqlNode } from "../project/nodes.ts";
import type { Workspace } from "../project/project.ts";
import { STRICT } from "../project/refusals.ts";
import { hasJinja } from "../project/section.ts";
import type { Inspection, RenderSetting, Templates, WorkspaceTemplates } from "../project/templates.ts";
import type { DialectName } from "../sql/dialect.ts";
import { homeSchema } from "../sql/stored-names.ts";
import { didYouMean } from "../suggest.ts";
import { BUILT_IN_PACKAGE } from "./built-in-macros.ts";
import { baseMember, projectEnv } from "./context/base-members.ts";
import { defaultAliasName, defaultSchemaName } from "./context/default-names.ts";
import { ParseScope } from "./context/parse-scope.ts";
import { referenceCalls } from "./context/references.ts";
import type { Environment } from "./context/scope.ts";
import { Var, varLayers } from "./context/vars.ts";
import { DBT_VERSION, type Invocation } from "./invocation.ts";
import { Library } from "./library.ts";
import { locating } from "./places.ts";
import { DBT_METHODS, dbtCallsIn } from "./python-calls.ts";
import type { Place } from "./required-settings.ts";
import { type TemplateCache, templateOf } from "./template-cache.ts";

/** Without a session no template can wait. */
function atOnce<T>(result: Eventual<T>): T {
  if (result instanceof Promise) throw new Error("A template waited while the project was being read");
  return result;
}

/**
 * Runs a template of the project. It gives `fallback` if it fails for want of a setting, which is reported later, or if
 * reading goes on past refusals. The node `stops` then cannot run.
 */
function rendering<T>(invocation: Invocation, place: Place, render: () => T, fallback: T, stops?: string): T {
  const { required, refusals = STRICT } = invocation;
  const located = (): T => locating(place.location, render);
  const read = (): [T] => [required ? required.rendering(place, located, fallback) : located()];
  const [rendered] = refusals.attempt(read, stops) ?? [fallback];
  return rendered;
}

function settingsRenderer(
  invocation: Invocation,
  templates: TemplateCache,
  readEnv: ReadEnv,
  names: Readonly<Record<string, Value>>,
): RenderSetting {
  const context: Context = {
    lookup: (name) => (Object.hasOwn(names, name) ? names[name] : baseMember(name, invocation, readEnv)),
  };
  return (text, location) =>
    rendering(invocation, { location }, () => atOnce(renderNative(templates.snippet(text), context)), text);
}

/** Renders an entry of `packages.yml`, the one place where `read` may give a secret. */
export function packageEntryRenderer(
  invocation: Invocation,
  templates: TemplateCache,
  read: ReadEnv,
  fileVars: Dict,
): RenderSetting {
  return settingsRenderer(invocation, templates, read, { var: new Var([invocation.vars, fileVars]) });
}

/** The calls in any branch of a node's template. One that does not parse has been refused, and has none. */
function callsIn(node: SqlNode, templates: TemplateCache): readonly Call[] {
  try {
    return usesIn(templateOf(node, templates)).calls;
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** The parents that can be told without running the template. */
function spelledReferences(node: SqlNode, templates: TemplateCache): Reference[] {
  return callsIn(node, templates).flatMap(({ callee, literalArgs, literalKeywords }): Reference[] => {
    const [first, name] = literalArgs;
    if (first === undefined || literalArgs.includes(undefined) || literalKeywords.size > 0) return [];
    if (callee === "source") return name === undefined ? [] : [{ to: "source", source: first, name }];
    return callee === "ref" ? [{ to: "ref", name: name ?? first, package: name && first }] : [];
  });
}

const READS_SETTING = /\b(env_)?var\s*\(/;
const RUN_ONLY_BRANCH = /\b(execute|is_incremental)\b/;

const NO_NAMES: Context = { lookup: () => undefined };

function docFunction(docs: Docs, searchOrder: readonly string[], templates: TemplateCache): Value {
  return builtin("doc", ["name", "name_in_package?"], (first = null, second) => {
    const name = str(second ?? first);
    const packages = second === undefined ? [...searchOrder, ...docs.keys()] : [str(first)];
    const text = packages.map((owner) => docs.get(owner)?.get(name)).find((found) => found !== undefined);
    if (text !== undefined)
      return (hasJinja(text) ? atOnce(renderTemplate(templates.snippet(text), NO_NAMES)) : text).trim();
    const known = [...docs.values()].flatMap((blocks) => [...blocks.keys()]);
    throw new TemplateError(
      `There is no docs block \`${name}\`.${didYouMean(name, known) || " Add it to a .md file."}`,
    );
  });
}

/** The words that a warehouse's adapter also takes for the parts of a name. */
const NAME_ALIASES: Partial<Record<DialectName, Readonly<Record<string, string>>>> = {
  bigquery: {
    database: "project",
    schema: "dataset",
    target_database: "target_project",
    target_schema: "target_dataset",
  },
  databricks: { database: "catalog", target_database: "target_catalog" },
};

type NamePart = "database" | "schema" | "alias";

class Reading implements WorkspaceTemplates {
  /** Whether each package's nodes are named by macros of the project's own. */
  private readonly ownNaming = new Map<string, boolean>();

  constructor(
    private readonly environment: Environment,
    private readonly docs: Docs,
  ) {}

  get lacksSettings(): boolean {
    return this.environment.invocation.required?.isRefused ?? false;
  }

  private varOf(packageName: string): Var {
    const { invocation, library } = this.environment;
    return new Var(varLayers(invocation.vars, library.workspace, packageName), { required: invocation.required });
  }

  private renderingIn<T>({ id, location }: RelationNode, render: () => T, fallback: T): T {
    return rendering(this.environment.invocation, { location, node: id }, render, fallback);
  }

  private rendererWith(names: Readonly<Record<string, Value>>): RenderSetting {
    const { invocation, templates, library } = this.environment;
    return settingsRenderer(invocation, templates, projectEnv(invocation, library.workspace.dotenv), names);
  }

  propertiesRenderer(packageName: string): RenderSetting {
    const { templates, library } = this.environment;
    const project = library.workspace.root.name;
    const names = {
      var: this.varOf(packageName),
      doc: docFunction(this.docs, [project, packageName], templates),
      project_name: project,
    };
    return this.rendererWith(names);
  }

  inspectCode(node: RelationNode): Inspection {
    const scope = new ParseScope(this.environment, node);
    const generic = node.kind === "test" ? node.generic : undefined;
    if (generic) scope.references.push(generic.subject);
    if (!hasCode(node)) return scope;
    if (generic && this.needsNoRendering(node, generic)) {
      scope.macros.add(`macro.${BUILT_IN_PACKAGE}.test_${generic.name}`);
      return scope;
    }
    if (node.kind === "model" && node.language === "python") return this.inspectPython(node);
    const { templates, invocation } = this.environment;
    const { source } = node.code;
    const render = (): boolean => {
      atOnce(scope.prepareArguments());
      if (hasJinja(source)) atOnce(renderTemplate(templateOf(node, templates), scope, scope.options));
      return true;
    };
    if (!rendering(invocation, { location: node.location, node: node.id }, render, false, node.id))
      scope.references.push(...spelledReferences(node, templates));
    if (READS_SETTING.test(source) && RUN_ONLY_BRANCH.test(source)) {
      invocation.required?.searchLater(
        { location: node.location, node: node.id },
        () => callsIn(node, templates),
        (kind, name) => callValue(new ParseScope(this.environment, node).member(kind) ?? null, [name]),
      );
    }
    return scope;
  }

  /** A Python model cannot run here, but what is around it must know its config and its place in the graph. */
  private inspectPython(node: Model): Inspection {
    const scope = new ParseScope(this.environment, node);
    // As in dbt, a project's own `ref` macro has no say.
    const context: Context = { lookup: (name) => (DBT_METHODS.includes(name) ? scope.member(name) : undefined) };
    for (const { expression, line } of dbtCallsIn(node.code.source)) {
      const render = (): string =>
        atOnce(renderTemplate(this.environment.templates.snippet(`{{ ${expression} }}`), context));
      this.environment.library.workspace.refusals.attempt(() =>
        locating({ file: node.code.file, line: node.code.line + line }, render),
      );
    }
    return scope;
  }

  /** As in dbt, the two most common tests are known to refer to nothing but their subject. */
  private needsNoRendering(
    node: RelationNode,
    { name, namespace }: { name: string; namespace: string | undefined },
  ): boolean {
    return (
      (name === "unique" || name === "not_null") &&
      namespace === undefined &&
      !this.environment.library.own(`test_${name}`, node.package)
    );
  }

  inspectSnippets(node: RelationNode, snippets: readonly string[]): readonly Reference[] {
    const scope = new ParseScope(this.environment, node);
    for (const snippet of snippets) this.renderingIn(node, () => atOnce(scope.renderText(snippet)), "");
    return scope.references;
  }

  inspectExpression(expression: string, packageName: string, location: Location): readonly Reference[] {
    const references: Reference[] = [];
    const calls = referenceCalls((reference) => references.push(reference) && "");
    const names = { ...calls, var: this.varOf(packageName), metric: variadic("metric", () => "") };
    this.rendererWith(names)(`{{ ${expression} }}`, location);
    return references;
  }

  nameRelation(node: RelationNode): { database?: string; schema: string; identifier: string } {
    const placed = (part: "database" | "schema"): string => {
      const fixed = node.kind === "snapshot" ? this.configured(node, `target_${part}`) : null;
      return fixed === null ? this.generateName(part, node) : str(fixed);
    };
    const name = { schema: placed("schema"), identifier: this.generateName("alias", node) };
    return this.environment.invocation.dialect === "postgres" ? name : { ...name, database: placed("database") };
  }

  namePointer(node: RelationNode): string {
    const custom = configDict(node, "latest_version_pointer").get("alias") ?? null;
    const macro = this.environment.library.own("generate_latest_version_pointer_alias", node.package);
    if (!macro) return str(custom ?? node.name).trim();
    const scope = new ParseScope(this.environment, node);
    return locating(node.location, () =>
      str(atOnce(callValue(scope.bind(macro), [custom, scope.nodeObject()]))).trim(),
    );
  }

  private configured(node: RelationNode, key: string): Value {
    const alias = NAME_ALIASES[this.environment.invocation.dialect]?.[key];
    return (alias && node.config.get(alias)) ?? configValue(node, key) ?? null;
  }

  private defaultName(part: NamePart, custom: Value, node: RelationNode): string {
    const { database, dialect } = this.environment.invocation;
    if (part === "database") return str(custom ?? database).trim();
    if (part === "schema") return defaultSchemaName(dialect, custom);
    return defaultAliasName(custom, node.name, node.kind === "model" ? node.version : null);
  }

  private generateName(part: NamePart, node: RelationNode): string {
    const { library } = this.environment;
    const name = `generate_${part}_name`;
    const custom = this.configured(node, part);
    const key = `${node.package}.${name}`;
    if (!this.ownNaming.has(key)) this.ownNaming.set(key, library.isOverridden(name, node.package));
    const macro = this.ownNaming.get(key) ? library.find(name, node.package) : undefined;
    const byDefault = this.defaultName(part, custom, node);
    if (!macro) return byDefault;
    const scope = new ParseScope(
      this.environment,
      node,
      library.workspace.packages.has(macro.package) ? macro.package : undefined,
    );
    scope.isNaming = true;
    const generate = (): Value => atOnce(callValue(scope.bind(macro), [custom, scope.nodeObject()]));
    const generated = this.renderingIn(node, generate, byDefault);
    const needsSchema = projectFlag(library.workspace.root, "require_valid_schema_from_generate_schema_name");
    if (generated === null && part === "schema" && needsSchema)
      library.workspace.refusals.add(
        new UserError(`\`${name}\` gives \`${node.name}\` no schema. Let it return one.`, node.location),
      );
    return str(generated).trim();
  }
}

/** The Jinja that reading a project needs. */
export function readingTemplates(
  invocation: Invocation,
  templates: TemplateCache,
  fileVars: Dict,
  dotenv: Dotenv,
): Templates {
  return {
    renderProjectSetting: settingsRenderer(invocation, templates, projectEnv(invocation, dotenv), {
      var: new Var([invocation.vars, fileVars], { required: invocation.required }),
    }),
    dialect: invocation.dialect,
    defaultSchema: homeSchema(invocation.dialect),
    dbtVersion: DBT_VERSION,
    refusals: invocation.refusals ?? STRICT,
    in: (workspace: Workspace, docs: Docs) =>
      new Reading({ invocation, templates, library: new Library(workspace, invocation.adapter) }, docs),
  };
}
