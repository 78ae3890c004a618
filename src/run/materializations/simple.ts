import { UserError } from "../../errors.ts";
import { str, truthy } from "../../jinja/index.ts";
import { configText } from "../../project/config.ts";
import { quoteText } from "../../sql/quoting.ts";
import type { Job } from "./job.ts";

export async function buildView(job: Job): Promise<void> {
  const [target, existing] = [job.target("view"), await job.existing()];
  await job.withHooks(target, () =>
    job.create(target, existing, (relation) => job.text("get_create_view_as_sql", relation, job.sql)),
  );
}

export async function buildTable(job: Job): Promise<void> {
  const [target, existing] = [job.target("table"), await job.existing()];
  await job.withHooks(target, () => job.createTable(target, existing, job.sql));
}

/** As in dbt, one that exists is only refreshed or given other indexes, even when its SQL has changed. */
export async function buildMaterializedView(job: Job): Promise<void> {
  const [target, existing] = [job.target("materialized_view"), await job.existing()];
  const refreshes =
    existing?.fields.type === target.fields.type && !truthy(await job.scope.call("should_full_refresh"));
  await job.withHooks(target, async () => {
    if (refreshes) await job.main(await job.text("dbt_gate_update_materialized_view", target));
    else
      await job.create(target, existing, (relation) =>
        job.text("get_create_materialized_view_as_sql", relation, job.sql),
      );
  });
}

const VOLATILITIES: Readonly<Record<string, string>> = { deterministic: "immutable", stable: "stable" };

export async function buildFunction(job: Job): Promise<void> {
  const { node } = job;
  if (node.kind !== "function" || node.returns === undefined) {
    throw new UserError(
      "This function has no return type. Describe it under `functions:` with `returns: {data_type: ...}`.",
    );
  }
  const { warehouse } = job.session;
  const parameters = node.arguments.map((argument) => {
    const [name, type, fallback] = ["name", "data_type", "default_value"].map((key) => argument.get(key) ?? null);
    return `${warehouse === "redshift" ? "" : str(name ?? null)} ${str(type ?? null)}${fallback == null ? "" : ` default ${str(fallback)}`}`;
  });
  const volatility = VOLATILITIES[configText(node, "volatility") ?? ""] ?? "volatile";
  const target = job.target("function");
  const signature = `${target.render()} (${parameters.join(", ")}) returns ${node.returns} ${volatility}`;
  const body = warehouse ? `(\n${job.sql}\n)` : quoteText(job.sql);
  await job.withHooks(target, () => job.main(`create or replace function ${signature} language sql as ${body}`));
}
