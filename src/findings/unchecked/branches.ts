import type { Compiler } from "../../compile/compiler.ts";
import { templateOf } from "../../compile/template-cache.ts";
import { UserError } from "../../errors.ts";
import { type Block, type Branch, branches, fingerprint, type Template } from "../../jinja/index.ts";
import type { Macro } from "../../project/macros.ts";
import type { DataTest, Model, Node, Snapshot } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { changedMacros, Reach } from "../../select/reach.ts";
import { adapterChain, dispatchedName } from "../../sql/dialect.ts";
import type { ProjectDiff } from "../project-diff.ts";

export type Subject = Model | Snapshot | DataTest;

export const isSubject = (node: Node | undefined): node is Subject =>
  node?.kind === "model" || node?.kind === "snapshot" || (node?.kind === "test" && !node.generic);

/** One version of the project, whose compiler records the branches that run. */
export interface Side {
  readonly compiler: Compiler;
  /** Renders the node unless this run has. False when it does not render. */
  render(node: Subject): Promise<boolean>;
}

/** A part of a change that no rendering reached. */
export interface Unreached {
  readonly how: "edited" | "deleted" | "uses";
  readonly branch: Branch;
}

/** A template or a macro, with its text. */
interface Text {
  readonly tree: Template | Block;
  readonly source: string;
}

/** Such a branch is rendered while the project is read. */
const isForParsing = ({ kind, condition }: Branch): boolean =>
  kind === "else" ? /^\W*(if\W+)?execute\W*$/.test(condition) : /^\W*(if\W+)?not\W+execute\W*$/.test(condition);

const wordsOf = (canonical: string): string[] => canonical.replace(/\\[nrt]/g, " ").match(/[\p{L}\p{N}_]+/gu) ?? [];

function branchesOf(text: Text | undefined): Branch[] {
  try {
    return text ? branches(text.tree).filter((branch) => !isForParsing(branch)) : [];
  } catch (error) {
    // The model's own result reports a template that does not parse.
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** Each item of `others` takes one equal item away. */
export function without<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const left = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), left - 1);
    return left <= 0;
  });
}

function onlyIn(own: Text | undefined, other: Text | undefined): Branch[] {
  const keyOf = ({ kind, condition, content }: Branch): string => JSON.stringify([kind, condition, content]);
  return without(branchesOf(own), branchesOf(other), keyOf);
}

/** What a branch held may stay without its condition. The rehearsal shows what the loss of an incremental filter does. */
function deleted(now: Text | undefined, before: Text | undefined): Branch[] {
  const timesIn = (text: Text | undefined, { content }: Branch): number =>
    ` ${wordsOf(fingerprint(text?.source ?? "")).join("  ")} `.split(` ${wordsOf(content).join("  ")} `).length;
  return onlyIn(before, now).filter(
    (branch) =>
      !branch.condition.includes("is_incremental") &&
      wordsOf(branch.content).length > 0 &&
      timesIn(now, branch) < timesIn(before, branch),
  );
}

/** A package's branches for other warehouses and settings are its maker's to test. */
const ownMacro = ({ macros, root }: Project, name: string): Macro | undefined => macros.get(root.name)?.get(name);
const macroText = (macro: Macro | undefined): Text | undefined =>
  macro && { tree: macro.block, source: macro.block.source };

/** Finds the parts of a change that lie in Jinja branches which did not run. */
export class BranchCheck {
  private macroEdits: { reach: Reach; macros: Macro[] } | undefined;

  constructor(
    private readonly diff: ProjectDiff,
    private readonly head: Side,
    private readonly base: Side,
  ) {}

  async of(node: Subject): Promise<Unreached | undefined> {
    const before = this.counterpartOf(node);
    const aspects = this.diff.changes.get(node.id)?.aspects ?? [];
    const viaMacros = aspects.includes("macros") || aspects.includes("new");
    const texts = [[this.textOf(node), before && this.textOf(before)], ...(viaMacros ? this.macroTexts(node) : [])];
    const edited = texts.flatMap(([now, was]) => onlyIn(now, was));
    const gone = before ? texts.flatMap(([now, was]) => deleted(now, was)) : [];
    const missed = await this.firstMissed(this.head, edited);
    if (missed) return { how: "edited", branch: missed };
    const lost =
      before && gone.length > 0 && (await this.base.render(before)) && (await this.firstMissed(this.base, gone));
    if (lost) return { how: "deleted", branch: lost };
    const user = aspects.includes("macros") ? this.soleUser(node) : undefined;
    return user && { how: "uses", branch: user };
  }

  private counterpartOf({ id }: Node): Subject | undefined {
    const before = this.diff.base?.nodes.get(this.diff.renames.get(id) ?? id);
    return isSubject(before) ? before : undefined;
  }

  private textOf(node: Subject): Text {
    return { tree: templateOf(node, this.head.compiler.templates), source: node.code.source };
  }

  /** A macro's branch may be there for another model, which another shard runs. */
  private async firstMissed(side: Side, candidates: readonly Branch[]): Promise<Branch | undefined> {
    const isMissed = (branch: Branch): boolean => !side.compiler.coverage?.reached(branch);
    if (!candidates.some(isMissed)) return undefined;
    for (const id of this.diff.changes.keys()) {
      const node = this.diff.head.nodes.get(id);
      const version = node && side === this.base ? this.counterpartOf(node) : node;
      if (isSubject(version)) await side.render(version);
    }
    return candidates.find(isMissed);
  }

  private get edits(): { reach: Reach; macros: Macro[] } {
    const { project, invocation, templates } = this.head.compiler;
    const base = this.base.compiler.project;
    this.macroEdits ??= {
      reach: new Reach(project, base, invocation.vars, templates),
      macros: changedMacros(project, base),
    };
    return this.macroEdits;
  }

  /** Both versions of each changed macro of the project that the model can call. */
  private macroTexts(node: Subject): (Text | undefined)[][] {
    const { reach, macros } = this.edits;
    if (macros.length === 0) return [];
    const uses = [node, this.counterpartOf(node) ?? node].flatMap((version) => reach.usesOf(version));
    return [...new Set(macros.map(({ name }) => name))]
      .filter((name) => uses.some((group) => group.has(dispatchedName(this.head.compiler.project.dialect, name))))
      .map((name) => [this.head, this.base].map(({ compiler }) => macroText(ownMacro(compiler.project, name))));
  }

  /** A branch that did not run and names a changed macro or var, when nothing that ran does. */
  private soleUser(node: Subject): Branch | undefined {
    const { project, coverage } = this.head.compiler;
    const { reach, macros } = this.edits;
    const textsNamed = (word: string): Text[] =>
      [word, ...adapterChain(project.dialect).map((adapter) => `${adapter}__${word}`)].flatMap(
        (name) => macroText(ownMacro(project, name)) ?? [],
      );
    const idle: Branch[] = [];
    const wordsThatRan = (text: Text): string[] => {
      const missed = branchesOf(text).filter((branch) => !coverage?.reached(branch));
      idle.push(...missed);
      const unused = missed.flatMap(({ content }) => wordsOf(content));
      return without(wordsOf(fingerprint(text.source)), unused, String);
    };
    const ran = new Set(wordsThatRan(this.textOf(node)));
    for (const word of ran) for (const next of textsNamed(word).flatMap(wordsThatRan)) ran.add(next);
    if (idle.length === 0) return undefined;
    const uses = reach.usesOf(node);
    const changed = [...reach.changedUses(node.package, macros).keys()]
      .filter((use) => uses.some((group) => group.has(use)))
      .map((use) => use.replace(/^var /, ""))
      .filter((name) => !ran.has(name));
    return idle.find(({ content }) => {
      const named = new Set(wordsOf(content));
      for (const word of named)
        for (const { source } of textsNamed(word)) for (const next of wordsOf(source)) named.add(next);
      return changed.some((name) => named.has(name));
    });
  }
}
