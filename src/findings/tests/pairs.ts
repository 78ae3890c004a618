import { groupBy } from "../../group.ts";
import { repr } from "../../jinja/index.ts";
import { configText } from "../../project/config.ts";
import { type DataTest, type GenericCall, isTest, type UnitTest } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { isAlike } from "../../select/renames.ts";

export type Test = DataTest | UnitTest;

/** A test of the base that the head changes or lacks. */
export interface TestPair {
  readonly before: Test;
  /** Absent when the test is removed. */
  readonly after: Test | undefined;
  /** The head's ids of what the base's test reads. */
  readonly reads: readonly string[];
  /** The head's new data tests that read the same nodes. One may take this one's place, as on a renamed column. */
  readonly newTests: readonly DataTest[];
}

type Sign = (test: Test, subject: string) => string | undefined;

const kindOf = (test: Test): string => (test.kind === "test" ? (test.generic?.name ?? "singular") : "unit");
const sameKind: Sign = (test, subject) => `${kindOf(test)} ${subject}`;
const columnOf = (test: Test): string | undefined =>
  test.kind === "test" ? test.generic?.column?.replaceAll('"', "").toLowerCase() : undefined;
const sameColumn: Sign = (test, subject) => `${sameKind(test, subject)} ${columnOf(test)}`;

function argumentsOf({ arguments: given }: GenericCall): string {
  const own = given.entries().filter(([key]) => key !== "model");
  return own
    .map((entry) => repr([...entry]))
    .sort()
    .join();
}

/** What a generic test of the project's own does, whatever it is called. */
function bodyOf({ macros }: Project, test: Test): string | undefined {
  if (test.kind !== "test" || !test.generic) return undefined;
  const { name } = test.generic;
  const macro = macros.get(test.package)?.get(`test_${name}`);
  return macro && `${macro.block.source.replace(name, "")} ${argumentsOf(test.generic)}`;
}

const sameCheck: Sign = (test, subject) => {
  if (test.kind === "unit_test")
    return `${subject} ${"sql" in test.expected ? test.expected.sql : repr([...test.expected.rows])}`;
  if (!test.generic) return test.code.source;
  return `${sameKind(test, subject)} ${argumentsOf(test.generic)}`;
};

const sameInAll: Sign = (test, subject) =>
  JSON.stringify([
    sameCheck(test, subject),
    ...["where", "severity", "warn_if", "error_if"].map((key) => configText(test, key)),
  ]);

/** dbt passes over an empty file. */
function testsOf({ nodes }: Project): Test[] {
  return [...nodes.values()].filter(isTest).filter((test) => test.kind !== "test" || test.code.source !== "");
}

/**
 * Finds each test of the base in the head. A test's id holds its name and a hash of its arguments, so a renamed or
 * edited one is known by what it checks instead. Tests that go with their model are left out.
 */
export function pairTests(
  head: Project,
  base: Project,
  changes: { has(id: string): boolean },
  renames: ReadonlyMap<string, string>,
): TestPair[] {
  const successors = new Map([...renames].map(([now, before]) => [before, now]));
  const inHead = (id: string): string => successors.get(id) ?? id;
  const subjectsOf = (test: Test): readonly string[] =>
    test.kind === "test" && test.attachedTo !== undefined ? [test.attachedTo] : test.parents;
  const signOf = (sign: Sign, test: Test): string | undefined => sign(test, subjectsOf(test).map(inHead).sort().join());
  const earlier = testsOf(base).filter(
    (test) =>
      (changes.has(test.id) || !head.nodes.has(test.id)) && subjectsOf(test).every((id) => head.nodes.has(inHead(id))),
  );
  if (earlier.length === 0) return [];

  const current = testsOf(head);
  const byId = new Map(current.map((test) => [test.id, test]));
  const fresh = new Set(current.filter(({ id }) => !base.nodes.has(id)));
  const partners = new Map<Test, Test | undefined>(earlier.map((test) => [test, byId.get(test.id)]));
  const sameName: Sign = (test, subject) => `${sameKind(test, subject)} ${test.name}`;
  const sameBody: Sign = (test, subject) =>
    `${subject} ${bodyOf(fresh.has(test) ? head : base, test) ?? sameCheck(test, subject)}`;
  for (const sign of [sameInAll, sameCheck, sameName, sameColumn, sameBody]) {
    // A test that was there twice loses nothing by being there once.
    const candidates = groupBy(sign === sameInAll ? current : fresh, (test) => signOf(sign, test));
    for (const test of earlier.filter((one) => !partners.get(one))) {
      const partner = candidates
        .get(signOf(sign, test))
        ?.find(
          (other) => sign === sameInAll || (fresh.has(other) && (kindOf(test) !== "singular" || isAlike(test, other))),
        );
      partners.set(test, partner);
      if (partner) fresh.delete(partner);
    }
  }
  const readsOf = (test: Test): string => test.parents.map(inHead).sort().join();
  const added = current.filter((test): test is DataTest => test.kind === "test" && !base.nodes.has(test.id));
  const newTests = groupBy(added, readsOf);
  return earlier.map((before) => ({
    before,
    after: partners.get(before),
    reads: before.parents.map(inHead).filter((id) => head.nodes.has(id)),
    newTests: newTests.get(readsOf(before)) ?? [],
  }));
}
