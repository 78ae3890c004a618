import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";

/** git failed, or is not installed. The message is git's own reason. */
export class GitError extends Error {}

export interface GitOptions {
  readonly signal?: AbortSignal | undefined;
  readonly env?: Readonly<Record<string, string>>;
}

const TIME_LIMIT_SECONDS = 120;
const SETTINGS = [
  "core.fsmonitor=false",
  "diff.autoRefreshIndex=true",
  "gc.auto=0",
  "maintenance.auto=false",
  "http.lowSpeedLimit=1",
  "http.lowSpeedTime=15",
];
/** A git hook that starts us sets the first kind for its own repository; the runner sets the second. */
const WITHHELD = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$|INPUT_|ACTIONS_)/;

/** Runs git in one repository. Callers check that no value from outside starts with a dash. */
export class Git {
  readonly root: string;
  readonly options: GitOptions;
  private readonly flags: readonly string[];
  private readonly launch: { cwd: string; env: NodeJS.ProcessEnv; windowsHide: true };

  constructor(root: string, options: GitOptions = {}) {
    this.root = root;
    this.options = options;
    // In a container job the checkout belongs to another user.
    const settings = [...SETTINGS, `safe.directory=${root.replaceAll("\\", "/")}`];
    this.flags = ["-C", root, "--literal-pathspecs", ...settings.flatMap((setting) => ["-c", setting])];
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
    const env = { ...inherited, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env };
    // Windows looks for a program in the working folder first, where a pull request could put a git.exe.
    this.launch = { cwd: dirname(process.execPath), env, windowsHide: true };
  }

  run(args: readonly string[], input = ""): Promise<string> {
    const { signal } = this.options;
    const options = { ...this.launch, signal, maxBuffer: Infinity, timeout: TIME_LIMIT_SECONDS * 1000 };
    return new Promise((resolve, reject) => {
      const child = execFile("git", [...this.flags, ...args], options, (error, stdout, stderr) => {
        if (!error) resolve(stdout);
        else if (signal?.aborted) reject(signal.reason);
        else if (error.code === "ENOENT") reject(new GitError("git is not installed"));
        else reject(new GitError(error.killed ? `git gave no answer in ${TIME_LIMIT_SECONDS} s` : reasonIn(stderr)));
      });
      // A git that ends before it reads its input is reported above.
      child.stdin?.on("error", () => {}).end(input);
    });
  }

  /** The trimmed output, or nothing where git's failure is an answer. */
  async ask(args: readonly string[]): Promise<string | undefined> {
    return (await unlessGitFails(this.run(args)))?.trim();
  }

  runSync(args: readonly string[], input = ""): Buffer {
    const limits = { maxBuffer: Infinity, timeout: TIME_LIMIT_SECONDS * 1000 };
    const { status, stdout, stderr } = spawnSync("git", [...this.flags, ...args], { ...this.launch, ...limits, input });
    if (status !== 0) throw new GitError(reasonIn(stderr?.toString() ?? ""));
    return stdout;
  }

  async *stream(args: readonly string[]): AsyncIterable<Uint8Array> {
    const child = spawn("git", [...this.flags, ...args], { ...this.launch, stdio: ["ignore", "pipe", "ignore"] });
    const closed = once(child, "close").catch(() => [undefined]);
    try {
      yield* child.stdout;
      const [status] = await closed;
      if (status !== 0) throw new GitError(`git ${args[0]} failed`);
    } finally {
      child.kill();
    }
  }
}

export async function unlessGitFails<T>(attempt: Promise<T>): Promise<T | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

export function isCommitId(text: string | undefined): text is string {
  return /^(?!0+$)([0-9a-f]{40}|[0-9a-f]{64})$/i.test(text ?? "");
}

export function withoutCredentials(text: string): string {
  return text.replace(/(?<=:\/\/)[^/\s]*@/g, "***@");
}

function reasonIn(stderr: string): string {
  // Git LFS starts its reason with a bare "Error".
  const line = /^(?:fatal: |error: |(?=Error ))(.+)/m.exec(stderr)?.[1] ?? stderr.trim().split("\n", 1)[0];
  return withoutCredentials(line?.replace(/\.$/, "") || "git failed");
}
