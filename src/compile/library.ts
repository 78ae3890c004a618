import { TemplateError } from "../jinja/index.ts";
import { memoized } from "../memoized.ts";
import { projectFlag } from "../project/flags.ts";
import type { Macro } from "../project/macros.ts";
import type { Quoting } from "../project/nodes.ts";
import { defaultQuoting, dispatchOrders, readQuoting } from "../project/package.ts";
import { isStorageMacro } from "../project/package-checks.ts";
import type { Workspace } from "../project/project.ts";
import { adapterChain, DIALECT_TITLES, type DialectName, dispatchedName } from "../sql/dialect.ts";
import { absentMacro } from "./absent-macros.ts";
import type { AdapterTraits } from "./adapter-traits.ts";
import { BUILT_IN_PACKAGE, dispatcherFor, macroLayers } from "./built-in-macros.ts";

/** Which macro a name means, by dbt's order of look-up. */
export class Library {
  readonly dialect: DialectName;
  /** How the project quotes the names of its relations. */
  readonly quoting: Quoting;
  private readonly layers: readonly ReadonlyMap<string, Macro>[];
  private readonly adapters: readonly string[];
  private readonly orders: ReadonlyMap<string, readonly string[]>;
  private readonly materializations = new Map<string, Macro | undefined>();

  constructor(
    readonly workspace: Workspace,
    adapter: AdapterTraits,
  ) {
    this.layers = macroLayers(adapter);
    const { dialect } = workspace;
    this.dialect = dialect;
    this.quoting = readQuoting(workspace.root.settings, defaultQuoting(dialect));
    this.adapters = adapterChain(dialect);
    this.orders = dispatchOrders(workspace.root);
  }

  isPackage(name: string): boolean {
    return name === BUILT_IN_PACKAGE || this.workspace.macros.has(name);
  }

  namesIn(packageName: string): string[] {
    const owners = packageName === BUILT_IN_PACKAGE ? this.layers : [this.workspace.macros.get(packageName)];
    return [...new Set(owners.flatMap((macros) => [...(macros?.keys() ?? [])]))];
  }

  inPackage(packageName: string, name: string): Macro | undefined {
    return packageName === BUILT_IN_PACKAGE ? this.builtIn(name) : this.workspace.macros.get(packageName)?.get(name);
  }

  /** A macro of the asker's package or of the root project. */
  own(name: string, asker: string): Macro | undefined {
    const macro = this.inPackage(asker, name) ?? this.inPackage(this.workspace.root.name, name);
    return macro?.package === this.workspace.root.name && isStorageMacro(this.dialect, name) ? undefined : macro;
  }

  find(name: string, asker: string): Macro | undefined {
    return this.own(name, asker) ?? this.builtIn(name);
  }

  /** Whether the project or its dispatch order replaces the built-in `name`. */
  isOverridden(name: string, asker: string): boolean {
    return this.own(name, asker) !== undefined || this.hasOwnImplementation(name);
  }

  /** Whether `name` means a built-in macro, with no part of it replaced. */
  isBuiltIn(name: string, asker: string): boolean {
    return this.builtIn(name) !== undefined && !this.isOverridden(name, asker);
  }

  /** `namespace` may be the search order itself. */
  dispatch(name: string, namespace: string | string[] | undefined, asker: string): Macro {
    const isStorage = namespace === BUILT_IN_PACKAGE && isStorageMacro(this.dialect, name);
    const order = isStorage || Array.isArray(namespace) ? [namespace].flat() : this.searchOrder(namespace);
    const found = this.search(name, order, asker);
    if (found) return found;
    const where = namespace === undefined ? "" : ` in the namespace \`${namespace}\``;
    throw new TemplateError(
      `adapter.dispatch found no \`${name}\` for ${DIALECT_TITLES[this.dialect]}${where}. Add \`${this.dialect}__${name}\` or \`default__${name}\`.`,
    );
  }

  /** A package may add materializations, but only the root project replaces a built-in one unless a flag allows it. */
  materialization(name: string, isBuiltIn: boolean): Macro | undefined {
    if (!this.materializations.has(name)) this.materializations.set(name, this.findMaterialization(name, isBuiltIn));
    return this.materializations.get(name);
  }

  private findMaterialization(name: string, isBuiltIn: boolean): Macro | undefined {
    const { root, macros } = this.workspace;
    const rootOnly = projectFlag(root, "require_explicit_package_overrides_for_builtin_materializations");
    const packages = isBuiltIn && rootOnly ? [root.name] : [...macros.keys()];
    return this.adapters
      .flatMap((adapter) => packages.map((owner) => this.inPackage(owner, `materialization_${name}_${adapter}`)))
      .find(Boolean);
  }

  private searchOrder(namespace: string | undefined): readonly (string | undefined)[] {
    if (namespace === undefined) return [undefined];
    return (
      this.orders.get(namespace) ?? (this.isPackage(namespace) ? [this.workspace.root.name, namespace] : [undefined])
    );
  }

  private search(name: string, order: readonly (string | undefined)[], asker: string): Macro | undefined {
    for (const packageName of order) {
      for (const adapter of this.adapters) {
        const full = `${adapter}__${name}`;
        const macro = packageName === undefined ? this.find(full, asker) : this.inPackage(packageName, full);
        // A built-in that only stands in for this adapter's must not hide the project's `default__`.
        const standsIn = macro?.package === BUILT_IN_PACKAGE && macro.name !== full && adapter !== "default";
        if (macro && !standsIn) return macro;
      }
    }
    return undefined;
  }

  private readonly hasOwnImplementation = memoized((name: string): boolean => {
    if (isStorageMacro(this.dialect, name)) return false;
    const found = this.search(name, this.searchOrder(BUILT_IN_PACKAGE), this.workspace.root.name);
    return found !== undefined && found.package !== BUILT_IN_PACKAGE;
  });

  private readonly builtIn = memoized((name: string) => this.findBuiltIn(name));

  /** Each built-in implementation also answers to its bare name, and to the prefix of any adapter before its own. */
  private findBuiltIn(name: string): Macro | undefined {
    const bare = dispatchedName(this.dialect, name);
    const asked = this.adapters.findIndex((adapter) => name === `${adapter}__${bare}`);
    const prefixes = [...this.adapters.slice(Math.max(asked, 0)), "postgres"];
    const names = [name, ...prefixes.map((adapter) => `${adapter}__${bare}`)];
    const found = this.layers.flatMap((layer) => names.flatMap((candidate) => layer.get(candidate) ?? []))[0];
    const dispatches = found && name === bare && found.name !== name && this.hasOwnImplementation(name);
    return dispatches
      ? dispatcherFor(name, found.block)
      : (found ?? (name === bare ? absentMacro(this.dialect, name) : undefined));
  }
}
