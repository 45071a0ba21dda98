// @ts-check
// The SQL engine's own process. It is JavaScript so that Node can start it from the source as well as from dist/.
import { writeSync } from "node:fs";
import { createDatabases } from "./engine-databases.js";
import { answer, isReusable } from "./engine-query.js";

/** @import { EngineJob, EngineLimits, EngineOutcome } from "./engine" */

/** @type {EngineLimits} */
const limits = JSON.parse(process.argv[2] ?? "");
const databases = createDatabases(Math.round(limits.memoryMb * 0.7));
const megabytes = () => process.memoryUsage.rss() / 2 ** 20;
const isBloated = () => megabytes() > limits.memoryMb / 2;

/**
 * @param {EngineJob} job
 * @returns {Promise<EngineOutcome>}
 */
async function run(job) {
  const database = (isReusable(job) && databases.takeKept(job)) || (await databases.takeEmpty());
  database.tables = job.tables ?? [];
  const outcome = await answer(database, job, limits).then(
    (answer) => ({ answer }),
    ({ message }) => {
      const readsFiles = Boolean(job.files?.length) && !database.isLocked;
      const isFileFault = readsFiles && /^(IO|Invalid|Invalid Input|Internal) Error/i.test(message);
      return { error: String(message).slice(0, 1500), ...(isFileFault && { isFileFault }) };
    },
  );
  database.tables = [];
  // A result that was cut is still open, and DuckDB runs nothing else meanwhile.
  if (isReusable(job) && "answer" in outcome && !outcome.answer.isCut) databases.keep(job, database);
  // The answer waits for the database to close only where that may spare the process from being replaced.
  else if (isBloated()) database.close();
  else setImmediate(database.close);
  return outcome;
}

process.on("message", async (job) => {
  // DuckDB's own limit leaves out strings and lists, which can grow without end.
  const watch = setInterval(() => {
    if (megabytes() < limits.memoryMb) return;
    writeSync(2, "out of memory");
    process.kill(process.pid, "SIGKILL");
  }, 5);
  const outcome = await run(/** @type {EngineJob} */ (job));
  clearInterval(watch);
  process.send?.({ ...outcome, isBloated: isBloated() });
  databases.openSpare();
});
// An exit would wait for a query that is still running.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
