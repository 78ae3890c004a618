import { UserError } from "../../errors.ts";
import { Dict } from "../../jinja/index.ts";
import { sqlName } from "../warehouse.ts";
import { Job } from "./job.ts";
import { buildView } from "./simple.ts";

/** Makes the view that gives a model's latest version its plain name, if the project asks for one. */
export async function buildLatestPointer(job: Job): Promise<void> {
  const { node, compiler, session, warehouse } = job;
  if (node.kind !== "model" || !node.pointer) return;
  if (sqlName(node.pointer) === sqlName(node.relation)) {
    throw new UserError(
      `The latest version of \`${node.name}\` is itself named \`${node.pointer.identifier}\`, so no view can point to it. Change its \`alias\`, or turn \`latest_version_pointer\` off.`,
    );
  }
  // The view has none of the model's hooks, contract or descriptions.
  const view = { ...node, relation: node.pointer, config: new Dict() };
  const pointer = new Job(compiler.scopeOf(view, session), session, warehouse, compiler);
  pointer.setSql(`select * from ${job.scope.relation.render()}`);
  await buildView(pointer);
}
