import { buildIfStale } from "./prepare.js";

await buildIfStale();
