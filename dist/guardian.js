"use strict";
const __loadChunk = async (path) => require(path);
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var CLEAN_UP_MILLISECONDS = 12e4;
var stopping = new AbortController();
var ward;
var started;
var stopped;
function reply(message) {
  return new Promise((resolve) => process.send?.(message, void 0, void 0, resolve));
}
async function start(job) {
  const kept = job.engine === "server" ? job.keep && job.name : job.keptFolder;
  if (kept) await (await __loadChunk("./database-lock.js")).lock(kept, stopping.signal);
  if (job.engine === "server") {
    const { ServerDatabase } = await __loadChunk("./database-guardian-server.js");
    ward = new ServerDatabase(job);
  } else {
    const { LocalCluster } = await __loadChunk("./database-guardian-local.js");
    ward = new LocalCluster(job, (error) => void reply({ error }));
  }
  return ward.start(stopping.signal);
}
async function stop() {
  setTimeout(() => process.exit(1), CLEAN_UP_MILLISECONDS);
  stopping.abort();
  await started?.catch(() => {
  });
  await ward?.stop();
}
async function serve(request) {
  if (request.kind === "start") {
    started = start(request.job);
    return started;
  }
  if (request.kind === "stop") stopped ??= stop();
  await (request.kind === "stop" ? stopped : ward?.signalSession(request.kind, request.processId));
  return void 0;
}
function leave() {
  serve({ kind: "stop" }).then(
    () => process.exit(0),
    () => process.exit(1)
  );
}
process.on("message", async ({ id, request }) => {
  await serve(request).then(
    (provision) => reply({ id, provision }),
    (error) => reply({ id, error: (0, import_errors_shared.messageOf)(error) })
  );
  if (request.kind === "stop") leave();
});
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, leave);
if (!process.connected) leave();
