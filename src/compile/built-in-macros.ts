import { type Block, macroParameters, scanBlocks } from "../jinja/index.ts";
import { collectMacros, type Macro } from "../project/macros.ts";
import type { AdapterTraits } from "./adapter-traits.ts";
import catalog from "./macros/catalog.sql";
import contracts from "./macros/contracts.sql";
import crossDatabase from "./macros/cross-database.sql";
import dates from "./macros/dates.sql";
import genericTests from "./macros/generic-tests.sql";
import grants from "./macros/grants.sql";
import incremental from "./macros/incremental.sql";
import naming from "./macros/naming.sql";
import relations from "./macros/relations.sql";
import snapshots from "./macros/snapshots.sql";
import statements from "./macros/statements.sql";

export const BUILT_IN_PACKAGE = "dbt";
/** The file of every built-in macro, which is no place to send a user. */
export const BUILT_IN_FILE = "<built-in>";

const SOURCES = [
  catalog,
  contracts,
  crossDatabase,
  dates,
  genericTests,
  grants,
  incremental,
  naming,
  relations,
  snapshots,
  statements,
];

function macrosIn(sources: readonly string[]): ReadonlyMap<string, Macro> {
  return collectMacros(
    BUILT_IN_PACKAGE,
    sources.flatMap((source) => scanBlocks(source, BUILT_IN_FILE)),
  );
}

const layers = new WeakMap<AdapterTraits, ReadonlyMap<string, Macro>[]>();

/** The built-in macros as an adapter has them: its own, those of all warehouses, and last Postgres's. */
export function macroLayers(adapter: AdapterTraits): ReadonlyMap<string, Macro>[] {
  const found = layers.get(adapter) ?? [...adapter.macros.map((source) => macrosIn([source])), builtInMacros()];
  layers.set(adapter, found);
  return found;
}

let cached: ReadonlyMap<string, Macro> | undefined;

export function builtInMacros(): ReadonlyMap<string, Macro> {
  cached ??= macrosIn(SOURCES);
  return cached;
}

/** The built-in `postgres__NAME` or `default__NAME`. */
export function builtInImplementation(name: string): Macro | undefined {
  const macros = builtInMacros();
  return macros.get(`postgres__${name}`) ?? macros.get(`default__${name}`);
}

/** The macro `name`, which fills in the implementation's defaults and then dispatches. */
export function dispatcherFor(name: string, implementation: Block): Macro | undefined {
  const header = implementation.source
    .slice(0, implementation.source.indexOf("%}") + 2)
    .replace(implementation.name, name);
  const call = `adapter.dispatch('${name}', '${BUILT_IN_PACKAGE}')(${macroParameters(implementation).join(", ")})`;
  const blocks = scanBlocks(`${header}{{ return(${call}) }}{% endmacro %}`, BUILT_IN_FILE);
  return collectMacros(BUILT_IN_PACKAGE, blocks).get(name);
}
