import { repr } from "../jinja/index.ts";
import type { Docs } from "./docs.ts";
import type { Workspace } from "./project.ts";

/** What reading one version of a project came to, so that reading the next does only the work that differs. */
export class Memory {
  private readonly known = new Map<string, { readonly inputs: readonly unknown[]; readonly value: unknown }>();

  /** The earlier value under `key` if each of its inputs is the very same, and else a new one. */
  recall<T>(key: string, inputs: readonly unknown[], compute: () => T): T {
    const earlier = this.known.get(key);
    if (earlier?.inputs.length === inputs.length && inputs.every((input, index) => input === earlier.inputs[index])) {
      return earlier.value as T;
    }
    const value = compute();
    this.known.set(key, { inputs, value });
    return value;
  }

  /** The memory of nodes, which is new when anything differs that any template can see while it is read. */
  within({ root, packages, macros, dotenv }: Workspace, docs: Docs): Memory {
    const inputs = [
      repr(root.vars),
      dotenv.origin,
      ...[...packages.values()].flatMap(({ directory, files }) => [directory, files.text("dbt_project.yml")]),
      ...[...macros.values()].flatMap((own) =>
        [...own.values()].flatMap(({ package: owner, block }) => [owner, block.source]),
      ),
      ...[...docs].flatMap(([owner, blocks]) => [owner, ...[...blocks].flat()]),
    ];
    return this.recall("nodes", inputs, () => new Memory());
  }
}
