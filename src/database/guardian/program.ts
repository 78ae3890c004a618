import { type ChildProcess, spawn } from "node:child_process";
import type { SystemUser } from "./protocol.ts";
import { isWindows } from "./system.ts";

const KEPT_CHARACTERS = 2000;

/** One of Postgres's programs, running. */
export class Program {
  /** Whether it succeeded. */
  readonly exited: Promise<boolean>;
  /** Resolves when its children have ended too: they share its error stream. */
  readonly gone: Promise<unknown>;
  private readonly child: ChildProcess;
  private output = "";

  constructor(path: string, args: readonly string[], cwd: string, user: SystemUser | undefined) {
    this.child = spawn(path, args, {
      cwd,
      ...user,
      detached: !isWindows(),
      windowsHide: true,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.child.stderr?.on("data", (chunk) => this.note(String(chunk)));
    this.gone = new Promise((resolve) => this.child.once("close", resolve));
    this.exited = new Promise((resolve) => {
      this.child.once("exit", (code) => resolve(code === 0));
      this.child.once("error", (error) => {
        this.note(error.message);
        resolve(false);
      });
    });
  }

  /** The end of what it wrote to its error stream. */
  get complaint(): string {
    return this.output.trim().replaceAll(/\s+/g, " ");
  }

  signal(name: NodeJS.Signals): void {
    this.child.kill(name);
  }

  /** Ends it together with the children in its process group. */
  interrupt(): void {
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined || exitCode !== null || signalCode !== null) return;
    process.kill(isWindows() ? pid : -pid, "SIGTERM");
  }

  private note(text: string): void {
    this.output = (this.output + text).slice(-KEPT_CHARACTERS);
  }
}
