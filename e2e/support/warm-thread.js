// The simulator's thread, for one app after another. Each start makes a new company, and ends the server of the last.
import { Server } from "node:http";
import { workerData as program } from "node:worker_threads";

const { listen } = Server.prototype;
let last;
Server.prototype.listen = function (...address) {
  last?.close().closeAllConnections();
  last = this;
  return listen.apply(this, address);
};

await import(program);
