/**
 * Runs `work` while the runner ignores workflow commands, so that users' text in the log stays text. All that `work`
 * prints must go to stdout, as the runner reads stderr out of step. Our own annotations and masks are ignored too.
 */
export async function withoutWorkflowCommands<T>(work: () => T | Promise<T>): Promise<T> {
  const token = crypto.randomUUID();
  process.stdout.write(`::stop-commands::${token}\n`);
  try {
    return await work();
  } finally {
    process.stdout.write(`\n::${token}::\n`);
  }
}
