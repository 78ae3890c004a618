import { describeLocation, UserError } from "../errors.ts";
import { type Block, scanBlocks } from "../jinja/index.ts";
import type { Finder, FoundFile } from "./discovery.ts";
import { type Refusals, STRICT } from "./refusals.ts";

export interface Macro {
  /** As templates call it: a generic test is `test_NAME`, a materialization `materialization_NAME_ADAPTER`. */
  readonly name: string;
  readonly package: string;
  readonly block: Block;
}

/** By package and then by name. */
export type Macros = ReadonlyMap<string, ReadonlyMap<string, Macro>>;

function callableName(block: Block): string | undefined {
  if (block.kind === "test") return `test_${block.name}`;
  if (block.kind === "materialization") return `materialization_${block.name}_${block.adapter}`;
  return block.kind === "macro" ? block.name : undefined;
}

export function collectMacros(
  packageName: string,
  blocks: Iterable<Block>,
  refusals: Refusals = STRICT,
): Map<string, Macro> {
  const macros = new Map<string, Macro>();
  for (const block of blocks) {
    const name = callableName(block);
    if (name === undefined) continue;
    const earlier = macros.get(name);
    if (earlier) {
      const problem = `The macro \`${name}\` is also defined in ${describeLocation(earlier.block)}. Rename or remove one.`;
      refusals.add(new UserError(problem, { file: block.file, line: block.line }));
    }
    macros.set(name, { name, package: packageName, block });
  }
  return macros;
}

export function isGenericTestFile(file: FoundFile): boolean {
  return file.directories[0] === "generic";
}

export function readMacros(packageName: string, find: Finder, refusals: Refusals): Map<string, Macro> {
  const blocksOf = ({ owner, path, shown }: FoundFile): Block[] =>
    refusals.attempt(() => scanBlocks(owner.files.text(path), shown)) ?? [];
  const inMacroFolders = find(["macro"], ".sql");
  const seen = new Set(inMacroFolders.map((file) => file.path));
  const genericTests = find(["test"], ".sql")
    .filter((file) => isGenericTestFile(file) && !seen.has(file.path))
    .flatMap(blocksOf)
    .filter((block) => block.kind === "test");
  return collectMacros(packageName, [...inMacroFolders.flatMap(blocksOf), ...genericTests], refusals);
}
