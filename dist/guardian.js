"use strict";
const __loadChunk = async (path) => require(path);
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var CLEAN_UP_MILLISECONDS = 12e4;
var stopping = new AbortController();
var ward;
var started;
var stopped;
function reply(message) {
  return new Promise((resolve) => process.send?.(message, void 0, void 0, resolve));
}
async function start(job) {
  if (job.engine === "server") {
    const { ServerDatabase } = await __loadChunk("./server-CWE4A2BF.js");
    ward = new ServerDatabase(job);
  } else {
    const { LocalCluster } = await __loadChunk("./local-ONU2MZUT.js");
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
    (error) => reply({ id, error: (0, import_chunk_OGUEMIMN.messageOf)(error) })
  );
  if (request.kind === "stop") leave();
});
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, leave);
if (!process.connected) leave();
