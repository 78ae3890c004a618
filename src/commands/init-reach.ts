import { buildAndCompare } from "../check/build-and-compare.ts";
import { planCheck } from "../check/plan.ts";
import { quoted } from "../findings/phrases.ts";
import { groupBy } from "../group.ts";
import type { Options } from "../options/options.ts";
import { isTest } from "../project/nodes.ts";
import type { Report, Result } from "../report/model.ts";
import { describeReach } from "../report/sentences.ts";
import { flatten } from "../report/text.ts";
import type { Host } from "../runtime/host.ts";
import { RunFailed } from "../runtime/problem.ts";
import { withRun } from "../runtime/with-run.ts";
import { keeping, type Selection } from "../select/selection.ts";
import { clip, compareText, counted } from "../words.ts";

const CAUSES_SHOWN = 3;
const LONGEST_CAUSE = 300;

/** The errors that keep the most models from running. A skipped model counts for the error above it. */
function topCauses(results: readonly Result[]): string[] {
  const byId = new Map(results.map((result) => [result.id, result]));
  const unbuilt = results.filter(({ kind, status }) => kind === "model" && status !== "success");
  const causes = groupBy(unbuilt, (result) => {
    const { unsupported, message } = byId.get(result.skipped_behind ?? "") ?? result;
    return unsupported ?? message ?? "It could not be run.";
  });
  return [...causes]
    .sort(([left, some], [right, others]) => others.length - some.length || compareText(left, right))
    .slice(0, CAUSES_SHOWN)
    .map(([cause, models]) => {
      const names = quoted(models.map(({ name }) => name));
      return flatten(`${counted(models.length, "model")} (${names}): ${clip(cause, LONGEST_CAUSE)}`);
    });
}

function buildModels(options: Options, host: Host): Promise<Partial<Report>> {
  return withRun({ command: "build", warmsUp: true }, { ...options, keepDatabase: false }, host, async (run) => {
    const plan = await planCheck(run, {});
    const built = (nodes: Selection): Selection => keeping(plan.head, nodes, (node) => !isTest(node));
    const models = { ...plan, chosen: built(plan.chosen), selection: built(plan.selection) };
    return models.selection.size > 0 ? buildAndCompare(run, models) : {};
  });
}

/** Builds every model as a check would, and says how far that got. */
export async function aboutReach(options: Options, host: Host): Promise<string[]> {
  try {
    const { reach, results = [] } = await buildModels(options, host);
    const [line, causes] = [describeReach({ reach, scope: { kind: "all" } }), topCauses(results)];
    const advice =
      causes.length > 0 ? ["Mending these would let the most run:", ...causes.map((one) => `  ${one}`)] : [];
    return line === undefined ? [] : [line, ...advice];
  } catch (error) {
    if (!(error instanceof RunFailed)) throw error;
    return [flatten(`The models could not be tried: ${error.message}`)];
  }
}
