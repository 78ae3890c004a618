import { isContained } from "../../sql/containment.ts";
import { type Binding, bind, differences, nodesIn, normalize, type Query, type StoredTable } from "../../sql/index.ts";
import type { Demand } from "./loosening.ts";
import { idOf, type Tables, tablesIn } from "./tables.ts";

export interface QueryComparison {
  /** What the head's query is proven to find, against the base's. */
  readonly finds: "as much" | "less" | "unknown";
  readonly readsTables: boolean;
  /** The clauses in which the two differ. */
  readonly clauses: readonly string[];
}

/** The base's name for each of the head's columns that has a new one. */
type FormerNames = ReadonlyMap<string, string>;

const MOST_RENAMINGS = 24;
const CLAUSES: Readonly<Record<string, string>> = {
  from: "from",
  on: "on",
  where: "where",
  groupBy: "group by",
  having: "having",
  limit: "limit",
  offset: "offset",
};

const namesIn = (query: Query): Set<string> =>
  new Set(nodesIn(query).flatMap((node) => (node.kind === "column" ? node.name : [])));

const unionBranches = (query: Query): number =>
  nodesIn(query).flatMap((node) => (node.kind === "set-operation" && node.operator === "union" ? node.operands : []))
    .length;

/** Ways to take each name that is gone for one that has come, the one in their own order first. */
function renamings([first, ...rest]: readonly string[], come: readonly string[]): FormerNames[] {
  if (first === undefined) return [new Map()];
  const found: FormerNames[] = [];
  for (const name of come) {
    if (found.length >= MOST_RENAMINGS || rest.length >= come.length) break;
    const left = come.filter((other) => other !== name);
    found.push(...renamings(rest, left).map((others) => new Map([[name, first], ...others])));
  }
  return found;
}

function clausesOf(before: Binding, after: Binding): string[] {
  const paths = differences(normalize(before), normalize(after)).map(({ path }) => path);
  return [...new Set(paths.flatMap((path) => path.flatMap((key) => CLAUSES[key] ?? []).slice(-1)))];
}

/** Compares two versions of a test's query, which both read the head's tables. */
export class QueryComparer {
  constructor(
    private readonly tables: Tables,
    /** The base's version of each of the head's tables that it built for itself. */
    private readonly baseTables: ReadonlyMap<string, string>,
  ) {}

  async compare(before: Query, after: Query, demand: Demand): Promise<QueryComparison> {
    const ids = [before, after].flatMap(tablesIn).map(idOf);
    await this.tables.load([...ids, ...ids.flatMap((id) => this.baseTables.get(id) ?? [])]);
    const [plain, now] = [this.bound(before), this.bound(after)];
    const gone = new Set(plain.unresolved.flatMap(({ kind, name }) => (kind === "column" ? name : [])));
    const renamed = renamings([...gone], this.newColumns(before, after)).map((names) => this.bound(before, names));
    const versions = renamed.length > 0 ? renamed : [plain];
    const keeps = (was: Binding): boolean =>
      isContained(was, now, demand) && (!demand.isExact || isContained(now, was, demand));
    const readsTables = tablesIn(before).some((table) => plain.rangeOf(table)?.cte === undefined);
    if (versions.some(keeps)) return { finds: "as much", readsTables, clauses: [] };
    // The proof does not split an `or` over the branches of a union, so its absence says nothing there.
    const mayBeSplit = unionBranches(after) > unionBranches(before);
    const isNarrower = !demand.isExact && !mayBeSplit && versions.some((was) => isContained(now, was, demand));
    return { finds: isNarrower ? "less" : "unknown", readsTables, clauses: clausesOf(plain, now) };
  }

  /** The columns that only the head's query names, and that the base's tables are not known to have had. */
  private newColumns(before: Query, after: Query): string[] {
    const namesOf = (table: StoredTable | undefined): string[] => table?.columns.map(({ name }) => name) ?? [];
    const added = tablesIn(after).flatMap((table) => {
      const earlier = new Set(namesOf(this.tables.get(this.baseTables.get(idOf(table)))));
      return namesOf(this.tables.get(idOf(table))).filter((name) => !earlier.has(name));
    });
    const [known, isAdded] = [namesIn(before), new Set(added)];
    return [...namesIn(after)].filter((name) => isAdded.has(name) && !known.has(name));
  }

  private bound(query: Query, former: FormerNames = new Map()): Binding {
    return bind(query, (reference) => {
      const table = this.tables.get(idOf(reference));
      const columns = table?.columns.map(({ name, type }) => ({ name: former.get(name) ?? name, type }));
      return table && columns && { ...table, columns };
    });
  }
}
