import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Some public projects have failing tests. */
  readonly mayFail?: boolean;
}

const REPEATS = Number(process.env.REPEATS ?? 5);
/** A slow command varies little, so it runs fewer times. */
const SECONDS_FOR_REPEATS = 20;

/** The seconds that a whole process takes, and what it prints. */
export async function run({ program, args, cwd, env, mayFail }: Command): Promise<{ seconds: number; output: string }> {
  const started = performance.now();
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const seconds = (performance.now() - started) / 1000;
  if (code > (mayFail ? 1 : 0))
    throw new Error(`${program} ${args.join(" ")} ended with ${code}:\n${(stdout + stderr).slice(-2000)}`);
  return { seconds, output: stdout + stderr };
}

export async function median(measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < REPEATS && times.reduce((sum, time) => sum + time, 0) < SECONDS_FOR_REPEATS)
    times.push(await measure());
  return times.sort((left, right) => left - right)[(times.length - 1) >> 1] ?? Number.NaN;
}

/** The peak memory of a Node process, in megabytes. */
export async function peakMemory(command: Command): Promise<number> {
  const report = "data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))";
  const { output } = await run({ ...command, args: ["--import", report, ...command.args] });
  return Math.round(Number([...output.matchAll(/^peak (\d+)/gm)].at(-1)?.[1]) / 1024);
}

export const seconds = (time: number | undefined): string =>
  time === undefined ? "" : `${time.toFixed(time < 10 ? 2 : 1)} s`;
export const ratio = (larger: number | undefined, smaller: number): string =>
  larger === undefined ? "" : (larger / smaller).toFixed(1);
