import { cpSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { idsIn } from "../../src/github/accepted-ids.ts";
import { push, runAction } from "../support/action.ts";
import { cli, PROJECT } from "../support/gate.ts";
import { startGitHub } from "../support/github.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const parcels = (weight = "n", fee = "n") => ({
  "models/parcels.sql": `select n as parcel_id, ${weight} as weight, ${fee} as fee from generate_series(1, 6) n`,
});
const FILES = {
  ...PROJECT,
  ...parcels(),
  "models/loads.sql": "select sum(weight) as weight from {{ ref('parcels') }}",
  "models/takings.sql": "select sum(fee) as fee from {{ ref('parcels') }}",
  "dbt-gate.yml": "block-on: [value-shift]\n",
};
const named = ({ node, column }) => `${node.split(".")[2]}.${column}`;
const blocked = ({ report }) => report.findings.filter(({ blocks }) => blocks).map(named);
const idOf = ({ report }, name) => report.findings.find((finding) => named(finding) === name).id;

async function start(files = FILES) {
  const [origin, github] = [makeRepository(files), await startGitHub()];
  const run = (event, more = {}) => runAction(origin, github, { ...event, ...more });
  return { origin, github, run, pushed: (edits, options = {}) => push(origin, github, edits, options) };
}

test("a line in the description accepts one finding and what follows from it, until its edit changes", async () => {
  const { github, run, pushed } = await start();
  const event = pushed(parcels("n * 2"));
  const first = await run(event);
  const id = idOf(first, "parcels.weight");
  expect([first.code, blocked(first)]).toEqual([1, ["loads.weight", "parcels.weight"]]);
  expect(github.comments[0].body).toContain(`dbt-gate: accept ${id}\n`);

  github.pull = { body: `Weights are in half kilos now.\r\n\r\ndbt-gate: accept ${id}` };
  const edited = await run({ ...event, payload: { ...event.payload, action: "edited" } });
  expect([edited.code, edited.outputs.verdict]).toEqual([0, "warn"]);
  expect(github.comments[0].body).toContain(`Accepted by the description: \`${id}\``);

  const further = await run(
    pushed({ "models/parcels.sql": `-- Half kilos\n${parcels("n*2", "n + 1")["models/parcels.sql"]}` }),
  );
  expect(idOf(further, "parcels.weight")).toBe(id);
  expect(blocked(further)).toEqual(["parcels.fee", "takings.fee"]);

  expect(blocked(await run(pushed(parcels("n * 3"))))).toEqual(["loads.weight", "parcels.weight"]);
  expect(github.comments[0].body).toContain(`No finding here has the id \`${id}\``);
});

test("a fork, or a team that wants a reviewer, needs the line in an approval by someone who may write", async () => {
  const { github, run, pushed } = await start();
  const event = pushed(parcels("n * 2"), { fork: true });
  const body = `dbt-gate: accept ${idOf(await run(event), "parcels.weight")}`;
  const review = (login, state) => ({ user: { login }, state, body });
  github.pull = { body };
  github.writers = ["lead", "peer"];
  github.reviews = [review("passer-by", "APPROVED"), review("peer", "COMMENTED"), review("lead", "DISMISSED")];
  expect((await run(event)).code).toBe(1);
  const own = pushed({});
  expect((await run(own, { inputs: { "accept-by": "reviewer" } })).code).toBe(1);
  expect(github.comments[0].body).toContain("approving review");
  github.reviews.push(review("lead", "APPROVED"));
  expect((await run(own, { inputs: { "accept-by": "reviewer" } })).code).toBe(0);
  expect((await run(own, { inputs: { "accept-by": "nobody" } })).code).toBe(1);
});

test("a contract that dbt refuses blocks until it is accepted, also across shards, and not after it has landed", async () => {
  const contract = (columns) => ({
    "models/rates_v1.sql": `select ${columns.map((name) => `1 as ${name}`)}`,
    "models/rates.yml": `models:
  - name: rates
    config: {contract: {enforced: true}}
    columns: [${columns.map((name) => `{name: ${name}, data_type: integer}`)}]
    versions: [{v: 1}]`,
  });
  const settings = { "dbt-gate.yml": "block-on: column-removed\nstatus-context: gate\n" };
  const { origin, github, run, pushed } = await start({ ...FILES, ...contract(["zone", "pence"]), ...settings });
  const event = pushed({ ...contract(["zone"]), ...parcels("n * 2") });
  const merge = makeFolder();
  for (const index of [1, 2]) {
    const { outputs } = await run(event, { inputs: { shard: `${index}/2` } });
    cpSync(outputs["report-dir"], join(merge, String(index)), { recursive: true });
  }
  const refused = await run(event, { inputs: { merge } });
  const breaking = refused.report.findings.filter(({ kind }) => kind === "breaking-change");
  expect([refused.code, breaking]).toMatchObject([1, [{ refused_by_dbt: true, blocks: true }]]);
  expect(github.statuses).toMatchObject([{ context: "gate", state: "failure" }]);
  expect((await cli(makeFolder(), ["merge", merge, "--accept", breaking[0].id])).code).toBe(0);
  github.pull = { body: `dbt-gate: accept ${breaking[0].id}` };
  expect((await run(event, { inputs: { merge } })).code).toBe(0);

  const before = origin.git("rev-parse", "main");
  const landed = { event: "push", sha: event.sha, payload: { before }, inputs: { "block-on": "fan-out" } };
  expect((await run(landed)).outputs.verdict).toBe("warn");
});

test("a re-run takes no line from its old payload", async () => {
  const { github, run, pushed } = await start();
  const event = pushed(parcels("n * 2"));
  event.payload.pull_request.body = `dbt-gate: accept ${idOf(await run(event), "parcels.weight")}`;
  github.pull = { body: null };
  expect((await run(event)).code).toBe(1);
  github.fail(/pulls/, { status: 403, times: 9 });
  expect((await run(event, { env: { GITHUB_RUN_ATTEMPT: "2" } })).code).toBe(1);
});

describe("the lines of a description", () => {
  const [one, two] = ["0123456789", "abcdef0123"];

  test.each([
    [`dbt-gate: accept ${one} ${two}`, [one, two]],
    [`- [x] DBT-Gate: Accept \`${one}\`, ${two.toUpperCase()} as finance agreed`, [one, two]],
    [`\`\`\`\ncode\n\`\`\`\ndbt-gate: accept ${one}\ndbt-gate: accept ${two}.`, [one, two]],
    [`dbt-gate: accept ${one} but not ${two}`, [one]],
    [`<!--\ndbt-gate: accept ${one}\n-->`, []],
    [`~~~\ndbt-gate: accept ${one}\n~~~`, []],
    [`> dbt-gate: accept ${one}`, []],
    [`- [ ] dbt-gate: accept ${one}`, []],
    [`Do not write dbt-gate: accept ${one}`, []],
  ])("%j", (text, ids) => expect(idsIn(text)).toEqual(ids));

  test("nothing in a hidden comment counts, whatever stands around it", () => {
    const around = fc.string({ unit: fc.constantFrom("\n", " ", "`", "~~~", "a", ">", "- ") });
    const hidden = (before, after) => `${before}<!--\ndbt-gate: accept ${one}\n-->${after}`;
    fc.assert(
      fc.property(around, around, (before, after) => idsIn(hidden(before, after)).length === 0),
      { seed: 1 },
    );
  });
});
