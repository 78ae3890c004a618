import { builtInImplementation, builtInMacros } from "../compile/built-in-macros.ts";
import { findVar, varLayers } from "../compile/context/vars.ts";
import { type TemplateCache, templateOf } from "../compile/template-cache.ts";
import { UserError } from "../errors.ts";
import {
  type Block,
  Dict,
  fingerprint,
  type References,
  references,
  repr,
  str,
  type Template,
  type Value,
} from "../jinja/index.ts";
import { configText } from "../project/config.ts";
import type { Macro } from "../project/macros.ts";
import { hasCode, type Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { hasJinja } from "../project/section.ts";
import { adapterChain, type DialectName, dispatchedName } from "../sql/dialect.ts";
import { LABELS } from "./differences.ts";

/** What a template uses: a macro's bare name, `var NAME`, `env NAME`, or one of these. */
const ANY_MACRO = "any macro";
const ANY_VAR = "any var";
const ANY_ENV = "any env";
const ANYTHING = [ANY_MACRO, ANY_VAR, ANY_ENV];
export const OWN_LABELS = "own labels";
export const OWN_NODE = "own node";
export const WHOLE_GRAPH = "whole graph";
/** Two packages may have macros of one name, so the graph that one's macro reads counts only for that package's users. */
export const graphReadIn = (packageName: string): string => `${WHOLE_GRAPH} in ${packageName}`;

/** The built-in macros that running each kind of node calls, which a project may replace. */
const TABLE_MACROS =
  `run_hooks apply_grants persist_docs create_indexes get_create_sql should_full_refresh drop_relation
  rename_relation truncate_relation make_intermediate_relation make_temp_relation get_columns_in_relation alter_column_type`.split(
    /\s+/,
  );
const CALLED_FOR: Readonly<Record<string, readonly string[]>> = {
  view: [...TABLE_MACROS, "get_create_view_as_sql"],
  table: TABLE_MACROS,
  seed: TABLE_MACROS,
  materialized_view: [...TABLE_MACROS, "refresh_materialized_view"],
  incremental: [...TABLE_MACROS, "process_schema_changes", "get_incremental_default_sql"],
  snapshot: [...TABLE_MACROS, "build_snapshot_table", "dbt_gate_snapshot_update"],
  test: ["get_test_sql", "get_create_sql"],
};

/** Only with one of these can a template get at a node's properties. */
const PROPERTY_WORDS = new Set(["model", "graph"]);

function groupByBareName(dialect: DialectName, projects: readonly Project[]): Map<string, Macro[]> {
  const groups = new Map<string, Macro[]>();
  for (const macro of projects.flatMap((project) => [...project.macros.values()].flatMap((own) => [...own.values()]))) {
    const name = dispatchedName(dialect, macro.name);
    groups.set(name, [...(groups.get(name) ?? []), macro]);
  }
  return groups;
}

/** The macros that are new, gone or edited. */
export function changedMacros(head: Project, base: Project): Macro[] {
  const differing = (own: Project, other: Project): Macro[] =>
    [...own.macros.values()]
      .flatMap((macros) => [...macros.values()])
      .filter(({ name, package: owner, block }) => {
        const source = other.macros.get(owner)?.get(name)?.block.source;
        return source !== block.source && (source === undefined || fingerprint(source) !== fingerprint(block.source));
      });
  return [...differing(base, head), ...differing(head, base)];
}

function stringsIn(value: Value | undefined, found: string[] = []): string[] {
  if (typeof value === "string") found.push(value);
  else if (value instanceof Dict) for (const item of value.values()) stringsIn(item, found);
  else if (Array.isArray(value)) for (const item of value) stringsIn(item, found);
  return found;
}

function usesOf(
  dialect: DialectName,
  { names, attributes, calls }: References,
  isPackage: (name: string) => boolean,
  isBuiltIn: boolean,
): string[] {
  const paths = [...attributes].map((path) => path.split("."));
  const uses = [
    ...names,
    ...paths.flatMap(([owner = "", name = ""]) => (isPackage(owner) || owner === "dbt" ? name : [])),
  ].map((name) => dispatchedName(dialect, name));
  for (const { callee, literalArgs, literalKeywords } of calls) {
    const first = literalArgs[0] ?? literalKeywords.get("macro_name") ?? literalKeywords.get("var_name");
    if (callee === "adapter.dispatch") uses.push(first ?? ANY_MACRO);
    else if (callee.startsWith("adapter.")) uses.push(callee.slice("adapter.".length));
    if (/^(builtins\.)?var(\.has_var)?$/.test(callee)) uses.push(first === undefined ? ANY_VAR : `var ${first}`);
    if (/^(builtins\.)?env_var$/.test(callee)) uses.push(first === undefined ? ANY_ENV : `env ${first}`);
    const readsConfig = !isBuiltIn && /^config\.(get|require)$/.test(callee);
    if (readsConfig && (first === undefined || LABELS.includes(first))) uses.push(OWN_LABELS);
  }
  if (isBuiltIn) return uses;
  const isIndexed = (owner: string): boolean => !paths.some(([first, name]) => first === owner && name !== "get");
  if (names.has("context") || names.has("render") || [...names].some((name) => isPackage(name) && isIndexed(name)))
    uses.push(...ANYTHING);
  if (names.has("var") && !calls.some(({ callee }) => callee.startsWith("var"))) uses.push(ANY_VAR);
  if (names.has("env_var") && !calls.some(({ callee }) => callee === "env_var")) uses.push(ANY_ENV);
  if (names.has("model") || attributes.has("config.model")) uses.push(OWN_NODE);
  if (names.has("graph")) uses.push(WHOLE_GRAPH);
  return uses;
}

/**
 * Follows what templates use, through macros and vars and in every branch. Macros are matched by name alone,
 * whatever their package, so this may find too much but never too little.
 */
export class Reach {
  private readonly macros: Map<string, Macro[]>;
  private readonly changedVariables: readonly string[];
  private readonly direct = new Map<Template | Block, string[]>();
  private readonly closures = new Map<string, ReadonlySet<string>>();
  private readonly leadsToProperties = new Map<string, boolean>();
  private templateVars: boolean | undefined;

  constructor(
    private readonly head: Project,
    private readonly base: Project,
    private readonly commandLineVars: Dict,
    private readonly templates: TemplateCache,
  ) {
    this.macros = groupByBareName(head.dialect, [head, base]);
    this.changedVariables = head.dotenv.differencesFrom(base.dotenv);
  }

  /** Why a use counts as changed, by use, for the nodes of one package. */
  changedUses(packageName: string, macros: readonly Macro[]): Map<string, string> {
    const changed = new Map<string, string>();
    for (const { name, block } of macros) {
      changed.set(
        dispatchedName(this.head.dialect, name),
        `calls \`${name.replace(/^test_/, "")}\`, changed in ${block.file}`,
      );
      changed.set(ANY_MACRO, `picks macros at run time, and \`${name}\` changed in ${block.file}`);
    }
    const [now = [], before = []] = [this.head, this.base].map((project) =>
      varLayers(this.commandLineVars, project, packageName),
    );
    for (const name of new Set([...now, ...before].flatMap((layer) => layer.keys().map(str)))) {
      const [left, right] = [findVar(now, name), findVar(before, name)].map((value) =>
        value === undefined ? value : repr(value),
      );
      if (left === right) continue;
      changed.set(`var ${name}`, `reads the var \`${name}\`, which changed`);
      changed.set(ANY_VAR, `picks vars at run time, and \`${name}\` changed`);
    }
    for (const name of this.changedVariables) {
      changed.set(`env ${name}`, `reads \`${name}\`, which changed in .env`);
      changed.set(ANY_ENV, `picks environment variables at run time, and \`${name}\` changed in .env`);
    }
    return changed;
  }

  /**
   * Everything that the node can use, in groups that many nodes share. With `onlyProperties`, texts that cannot lead to
   * `model` or `graph` are left out, which spares parsing nearly all of them.
   */
  usesOf(node: Node, onlyProperties = false): ReadonlySet<string>[] {
    const settings = [
      ...stringsIn(node.config),
      ...(node.kind === "source" ? [node.loadedAtQuery ?? ""] : []),
      // An argument may be a call without curly brackets.
      ...(node.kind === "test"
        ? stringsIn(node.generic?.arguments).map((text) => (/^\s*(env_)?var\s*\(/.test(text) ? `{{ ${text} }}` : text))
        : []),
    ];
    const counts = (text: string): boolean => !onlyProperties || this.mayReadProperties(text);
    const isJinja = hasCode(node) && !(node.kind === "model" && node.language === "python");
    const written = [
      ...(isJinja && counts(node.code.source) ? this.within(templateOf(node, this.templates)) : []),
      ...settings.filter(counts).flatMap((text) => this.withinText(text)),
    ];
    return [this.usesToBuild(node), ...written.map((use) => this.closure(use))];
  }

  /** What the node's materialization, config and hooks can use. */
  usesBesideCode(node: Node): ReadonlySet<string>[] {
    const written = stringsIn(node.config).flatMap((text) => this.withinText(text));
    return [this.usesToBuild(node), ...written.map((use) => this.closure(use))];
  }

  /** What the node's materialization uses. */
  private usesToBuild(node: Node): ReadonlySet<string> {
    const materialized = configText(node, "materialized") ?? "";
    const [incremental, snapshot] = [configText(node, "incremental_strategy"), configText(node, "strategy")];
    return this.closure(`build ${materialized} ${incremental} ${snapshot}`, () => [
      ...(CALLED_FOR[materialized] ?? []),
      ...adapterChain(this.head.dialect).map((adapter) => `materialization_${materialized}_${adapter}`),
      ...(materialized === "incremental" && this.head.dialect !== "postgres" ? ["get_incremental_merge_sql"] : []),
      `get_incremental_${incremental?.replace("+", "_")}_sql`,
      `snapshot_${snapshot?.split(".").at(-1)}_strategy`,
    ]);
  }

  /** Judges by the words alone: each may be the name of a macro, or of a var that holds a template. */
  private mayReadProperties(text: string): boolean {
    if (!hasJinja(text)) return false;
    return (text.match(/[\p{L}\p{N}_]+/gu) ?? []).some((word) => {
      const leads = this.leadsToProperties.get(word) ?? this.mayLeadToProperties(word);
      this.leadsToProperties.set(word, leads);
      return leads;
    });
  }

  private mayLeadToProperties(word: string): boolean {
    if (PROPERTY_WORDS.has(word) || (word === "var" && this.hasTemplateVars())) return true;
    const name = dispatchedName(this.head.dialect, word);
    if (!this.macros.has(name) && !builtInMacros().has(name) && !builtInImplementation(name)) return false;
    return [...this.closure(name)].some((use) => use === OWN_NODE || use.startsWith(WHOLE_GRAPH));
  }

  private hasTemplateVars(): boolean {
    this.templateVars ??= [...this.head.packages.keys()].some((owner) =>
      varLayers(this.commandLineVars, this.head, owner)
        .flatMap((value) => stringsIn(value))
        .some(hasJinja),
    );
    return this.templateVars;
  }

  private closure(start: string, first = (): string[] => [start]): ReadonlySet<string> {
    const known = this.closures.get(start);
    if (known) return known;
    const reached = new Set(first());
    for (const use of reached) for (const next of this.below(use)) reached.add(next);
    this.closures.set(start, reached);
    return reached;
  }

  private below(use: string): string[] {
    if (use.startsWith("var ")) {
      const values = [...this.head.packages.keys()].map((owner) =>
        findVar(varLayers(this.commandLineVars, this.head, owner), use.slice(4)),
      );
      return values.flatMap((value) => stringsIn(value)).flatMap((text) => this.withinText(text));
    }
    const builtIn = builtInMacros().get(use) ?? builtInImplementation(use);
    return [
      ...(this.macros.get(use) ?? []).flatMap((macro) => this.withinMacro(macro)),
      ...(builtIn ? this.within(builtIn.block, true) : []),
    ];
  }

  private withinMacro({ package: owner, block }: Macro): string[] {
    return this.within(block).map((use) =>
      use === WHOLE_GRAPH && owner !== this.head.root.name ? graphReadIn(owner) : use,
    );
  }

  private withinText(text: string): string[] {
    return hasJinja(text) ? orAnything(() => this.within(this.templates.snippet(text))) : [];
  }

  private within(subject: Template | Block, isBuiltIn = false): string[] {
    const uses =
      this.direct.get(subject) ??
      orAnything(() =>
        usesOf(
          this.head.dialect,
          references(subject),
          (name) => this.head.macros.has(name) || this.base.macros.has(name),
          isBuiltIn,
        ),
      );
    this.direct.set(subject, uses);
    return uses;
  }
}

/** What does not parse could use anything. */
function orAnything(find: () => string[]): string[] {
  try {
    return find();
  } catch (error) {
    if (error instanceof UserError) return ANYTHING;
    throw error;
  }
}
