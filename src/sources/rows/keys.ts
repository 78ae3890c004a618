import { memoized } from "../../memoized.ts";
import type { Constraints } from "../constraints/constraints.ts";
import { isNamedAsKey } from "../constraints/keys.ts";
import { connected, type SourceColumn } from "../schema/tables.ts";

/** Says which columns are generated as keys, and which take their values from which. */
export class Keys {
  private readonly firsts = new Map<SourceColumn, SourceColumn | undefined>();

  constructor(private readonly constraints: Constraints) {}

  /** Whether no two rows get the same value: because a test says so, or by the column's name. */
  readonly isKey = memoized((column: SourceColumn): boolean => {
    const { key, links } = this.constraints.of(column);
    return key.unique || (isNamedAsKey(column) && !links.parent && !key.deduplicated && !this.isPartOfKey(column));
  });

  /** The column and all that a chain of joins leads to. */
  readonly joinedWith = memoized((column: SourceColumn): readonly SourceColumn[] =>
    connected(column, (one) => this.constraints.of(one).links.joined),
  );

  /** The generated or given column that this one takes its values from, so that joins on it find rows. */
  readonly leaderOf = memoized((column: SourceColumn): SourceColumn | undefined => {
    const { joined, parent } = this.constraints.of(column).links;
    const served = joined.find((other) => this.leadsItsParent(other, column));
    if (served) return served;
    if (parent) return this.leadsItsParent(column, parent) ? undefined : parent;
    const leader = this.firstOfJoined(column);
    return leader === column ? undefined : leader;
  });

  parentOf(column: SourceColumn | undefined): SourceColumn | undefined {
    return column && this.constraints.of(column).links.parent;
  }

  isPartOfKey(column: SourceColumn): boolean {
    return this.constraints.ofTable(column.table).uniqueSets.some((set) => set.includes(column));
  }

  /** Whether the last row has the second one's value again, for SQL that expects rows that are alike. */
  repeatsInLastRow(column: SourceColumn): boolean {
    const { key, format } = this.constraints.of(column);
    const { hasTwins } = this.constraints.ofTable(column.table);
    if (hasTwins === false || this.isKey(column) || format.members.size > 0) return false;
    if (this.parentOf(this.leaderOf(column)) === column) return false;
    return key.deduplicatedJointly || (hasTwins === true && !key.deduplicated && !this.isPartOfKey(column));
  }

  /** The best leader among the columns that are joined with this one. A group can span hundreds of tables. */
  private firstOfJoined(column: SourceColumn): SourceColumn | undefined {
    if (this.firsts.has(column)) return this.firsts.get(column);
    const group = this.joinedWith(column);
    const parents = new Set(group.map((member) => this.parentOf(member)));
    const rank = memoized(
      (member: SourceColumn): number =>
        (this.parentOf(member) ? 0 : 16) +
        (parents.has(member) ? 8 : 0) +
        (this.isKey(member) ? 4 : 0) +
        (member.table.given || this.constraints.of(member).domain.accepted ? 2 : 0) +
        (isNamedAsKey(member) ? 1 : 0),
    );
    const [first] = group.toSorted((left, right) => rank(right) - rank(left) || (left.label < right.label ? -1 : 1));
    for (const member of group) this.firsts.set(member, first);
    return first;
  }

  /** Where each key must be among another column's repeating values, as each order has items, the key leads. */
  private leadsItsParent(child: SourceColumn, parent: SourceColumn): boolean {
    const { key, links } = this.constraints.of(child);
    return links.parent === parent && key.unique && !this.isKey(parent) && !parent.table.given;
  }
}
