// @ts-check
// The SQL engine's own process. It is JavaScript so that Node can start it from the source as well as from dist/.
import { writeSync } from "node:fs";
import { createDatabases } from "./engine-databases.js";
import { answer, configure } from "./engine-query.js";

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
  const database = await databases.take(job);
  const readsFiles = Boolean(job.files?.length);
  try {
    if (!database.isLocked) await configure(database, job);
    // The rows are never committed, so nothing of them is there for the next caller.
    if (!readsFiles) await database.connection.run("BEGIN");
    const found = await answer(database, job, limits);
    // A result that was cut is still open, and DuckDB then refuses to roll back.
    const isEmptied = !readsFiles && (await database.connection.run("ROLLBACK").catch(() => false));
    if (isEmptied && !isBloated()) databases.keep(job, database);
    else database.close();
    return { answer: found };
  } catch (error) {
    database.close();
    const { message } = /** @type {Error} */ (error);
    const isFileFault = readsFiles && !database.isLocked && /^(IO|Invalid|Invalid Input|Internal) Error/i.test(message);
    return { error: String(message).slice(0, 1500), ...(isFileFault && { isFileFault }) };
  }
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
