import { diffArrays } from "diff";
import { type Location, UserError } from "../../errors.ts";
import { inputsOf } from "../../project/inputs.ts";
import { type Code, hasCode, hasRelation, type Node } from "../../project/nodes.ts";
import { PROJECT_FILE } from "../../project/package.ts";
import type { Project } from "../../project/project.ts";
import { changedMacros } from "../../select/reach.ts";
import type { ProjectDiff } from "../project-diff.ts";
import { readSettings } from "../unchecked/yaml-settings.ts";

/** A line of the head that is new, or the line that follows removed ones. */
export interface EditedLine {
  readonly location: Location;
  /** As the head has it, with single spaces. Empty for a removal and for a setting. */
  readonly code: string;
  /** What to look for names in: the line, what it replaces, or a setting's path. */
  readonly text: string;
}

/** Past this many edited lines a file is rewritten, and its diff would take long. */
const MOST_EDITS = 1000;

const isComment = (line: string): boolean => line === "" || /^(--|\{#|#)/.test(line);
/** A comma that comes or goes with a neighbour is no edit. */
export const linesOf = (source: string): string[] =>
  source.split("\n").map((line) =>
    line
      .trim()
      .replace(/\s+/g, " ")
      .replace(/^, ?|,$/g, ""),
  );

function editsIn(was: string, { source, file, line: first }: Code): EditedLine[] {
  if (was === source) return [];
  const [before, after] = [linesOf(was), linesOf(source)];
  const last = after.findLastIndex((line) => line !== "");
  const at = (index: number): Location => ({ file, line: first + Math.max(0, Math.min(index, last)) });
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ location: at(after.findIndex((line, index) => line !== before[index])), code: "", text: "" }];
  const edits: EditedLine[] = [];
  let start = 0;
  for (const [index, { added, removed, value }] of parts.entries()) {
    const lines = value.flatMap((code, offset) => (isComment(code) ? [] : { code, offset }));
    const next = parts[index + 1];
    const isReplaced = next?.added && !next.value.every(isComment);
    if (removed && lines.length > 0 && !isReplaced)
      edits.push({ location: at(start), code: "", text: value.join(" ") });
    const replaced = parts[index - 1]?.removed ? (parts[index - 1]?.value ?? []) : [];
    for (const { code, offset } of added ? lines : []) {
      // The last new line stands for all the old ones that are left.
      const old = replaced.slice(offset, offset === value.length - 1 ? undefined : offset + 1);
      edits.push({ location: { file, line: first + start + offset }, code, text: [code, ...old].join(" ") });
    }
    if (!removed) start += value.length;
  }
  return edits;
}

/** A file that one side cannot read, such as a seed in another encoding, costs a finding only its line. */
function unlessUnreadable(find: () => EditedLine[]): EditedLine[] {
  try {
    return find();
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** The edit that names the most of `names`, and of those the first. */
export function naming(edits: readonly EditedLine[], names: readonly string[]): EditedLine | undefined {
  return edits.toSorted((left, right) => mentions(right, names) - mentions(left, names))[0];
}

export function mentions({ text }: EditedLine, names: readonly string[]): number {
  const words = text.toLowerCase().split(/[^\p{L}\p{N}_]+/u);
  return names.filter((name) => words.includes(name.toLowerCase())).length;
}

/** Finds the lines whose edits change a node. */
export class EditedLines {
  private readonly macros: ReturnType<typeof changedMacros>;
  private readonly settings = new Map<string, EditedLine[]>();

  constructor(
    private readonly head: Project,
    private readonly base: Project,
    private readonly changes: ProjectDiff["changes"],
  ) {
    this.macros = changedMacros(head, base).filter(
      (macro) => head.macros.get(macro.package)?.get(macro.name) === macro,
    );
  }

  /** In its SQL, the ephemeral models and macros that it reads, its rows, its vars and its YAML. */
  of(node: Node, former: Node | undefined): EditedLine[] {
    const inlined = inputsOf(this.head, node).ephemerals.filter(({ id }) => this.changes.has(id));
    const inCode = (now: Node, was: Node | undefined): EditedLine[] =>
      hasCode(now) ? editsIn(was && hasCode(was) ? was.code.source : "", now.code) : [];
    return [
      ...inCode(node, former),
      ...inlined.flatMap((one) => inCode(one, this.base.nodes.get(one.id))),
      ...[node, ...inlined].flatMap((one) => [...this.inMacros(one), ...unlessUnreadable(() => this.inYaml(one))]),
      ...unlessUnreadable(() => this.inRows(node)),
    ];
  }

  private inMacros({ id, macros: called = [] }: Node): EditedLine[] {
    const reason = this.changes.get(id)?.reason ?? "";
    return this.macros
      .filter(
        ({ name, package: owner, block }) => reason.includes(block.file) || called.includes(`macro.${owner}.${name}`),
      )
      .flatMap(({ name, package: owner, block }) =>
        editsIn(this.base.macros.get(owner)?.get(name)?.block.source ?? "", block),
      );
  }

  private inRows(node: Node): EditedLine[] {
    const [now, was] = [this.head.root.files, this.base.root.files];
    const file = node.kind === "seed" ? node.location.file : this.head.fixtures.get(node.id);
    if (file === undefined || !this.changes.has(node.id) || !now.has(file) || !was.has(file)) return [];
    return editsIn(was.text(file), { source: now.text(file), file, line: 1 });
  }

  private inYaml(node: Node): EditedLine[] {
    const change = this.changes.get(node.id);
    if (!change || change.aspects.includes("new")) return [];
    const inProject = this.editedSettings(PROJECT_FILE).filter(({ text }) => {
      const [, section, ...keys] = text.split("/");
      if (section === "vars") return keys.some((key) => change.reason.includes(`\`${key}\``));
      const isAbove = keys.length === 1 || keys.slice(0, -1).every((key, depth) => key === node.fqn[depth]);
      return section === `${node.kind}s` && change.aspects.some((aspect) => aspect !== "body") && isAbove;
    });
    const file = hasRelation(node) && node.package === this.head.root.name ? node.propertiesPath : undefined;
    const own = file === undefined ? [] : this.editedSettings(file);
    const isOwn = ({ text }: EditedLine): boolean =>
      text.startsWith(`/${node.kind}s/${node.name}/`) && !text.includes("/data_tests");
    return [...own.filter(isOwn), ...inProject];
  }

  /** Each has its path as its text. A removed setting is placed at what is left of its entry. */
  private editedSettings(file: string): EditedLine[] {
    const known = this.settings.get(file);
    if (known) return known;
    const [now, was] = [readSettings(this.head, [file]).byPath, readSettings(this.base, [file]).byPath];
    const edits = [...new Set([...now.keys(), ...was.keys()])].flatMap((path) => {
      const [setting, old] = [now.get(path), was.get(path)];
      if (setting?.texts.join("\n") === old?.texts.join("\n")) return [];
      const entries = path.split("/").map((_, depth, keys) => `${keys.slice(0, keys.length - depth).join("/")}/name`);
      const { location } = setting ?? entries.map((entry) => now.get(entry)).find(Boolean) ?? { location: { file } };
      return { location, code: "", text: path };
    });
    this.settings.set(file, edits);
    return edits;
  }
}
