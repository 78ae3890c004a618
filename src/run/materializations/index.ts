import { UserError } from "../../errors.ts";
import { builtin, callValue, Dict, type Value } from "../../jinja/index.ts";
import { configText } from "../../project/config.ts";
import { adapterChain, DIALECT_TITLES } from "../../sql/dialect.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import { didYouMean } from "../../suggest.ts";
import { buildIncremental } from "./incremental.ts";
import type { Job } from "./job.ts";
import { buildLatestPointer } from "./pointer.ts";
import { buildFunction, buildMaterializedView, buildTable, buildView } from "./simple.ts";
import { buildSnapshot } from "./snapshot.ts";
import { buildTest } from "./test.ts";

const BUILT_IN = new Map<string, (job: Job) => Promise<void>>([
  ["view", buildView],
  ["table", buildTable],
  ["incremental", buildIncremental],
  ["materialized_view", buildMaterializedView],
  ["snapshot", buildSnapshot],
  ["seed", async (job) => (await import("./seed.ts")).buildSeed(job)],
  ["function", buildFunction],
  ["test", buildTest],
]);

function builtInNamed({ compiler: { invocation } }: Job, name: string): ((job: Job) => Promise<void>) | undefined {
  const { materializations } = invocation.adapter;
  const same = Object.hasOwn(materializations, name) ? materializations[name] : name;
  if (same) return BUILT_IN.get(same);
  return () => Promise.reject(new UnsupportedSql(`The materialization \`${name}\` is not supported.`));
}

/** A built-in materialization as the macro that a project's own can wrap, such as `materialization_table_default`. */
function asMacro(job: Job, macroName: string): Value | undefined {
  const [, name, adapter = ""] = /^materialization_(\w+)_([a-z]+)$/.exec(macroName) ?? [];
  const build =
    name && adapterChain(job.compiler.invocation.dialect).includes(adapter) ? builtInNamed(job, name) : undefined;
  return build && builtin(macroName, [], () => build(job).then(() => Dict.of({ relations: [job.scope.relation] })));
}

export async function materialize(job: Job): Promise<void> {
  const { scope, node } = job;
  const name = configText(node, "materialized") ?? "view";
  const builtIn = name === "seed" && node.kind !== "seed" ? undefined : builtInNamed(job, name);
  const own = job.compiler.library.materialization(name, builtIn !== undefined);
  if (own) {
    scope.natives = (macroName) => asMacro(job, macroName);
    const returned = await callValue(scope.bind(own), []);
    if (job.compiler.invocation.adapter.autocommits) await job.session.commit();
    if (node.kind !== "test") job.warehouse.add(node.relation);
    const place = { file: own.block.file, line: own.block.line };
    if (node.kind !== "test" && !(returned instanceof Dict && Array.isArray(returned.get("relations"))))
      throw new UserError(`The materialization \`${name}\` must end with \`return({'relations': [...]})\`.`, place);
    if (!scope.results.has("main"))
      throw new UserError(`The materialization \`${name}\` must run its SQL in \`statement('main')\`.`, place);
  } else if (builtIn) {
    await builtIn(job);
  } else {
    const { dialect, adapter } = job.compiler.invocation;
    const known = [
      "view",
      "table",
      "incremental",
      "materialized_view",
      "ephemeral",
      ...Object.keys(adapter.materializations),
    ];
    const advice =
      didYouMean(name, known) ||
      ` Add it to the project's macros, or choose another when \`target.type\` is ${dialect}.`;
    throw new UserError(`${DIALECT_TITLES[dialect]} has no materialization \`${name}\`.${advice}`);
  }
  await buildLatestPointer(job);
}
