import { setMaxListeners } from "node:events";
import { BATCH_SIZE, readBatch } from "./batch";
import type { Erp, RequestOptions } from "./erp";

/**
 * An ERP for one short task. Reads that start together go out as one `$batch`, and a path is read only once, so it
 * must not outlive the moment that its answers describe.
 */
export function withBatchedReads(erp: Erp): Erp {
  const answers = new Map<string, Promise<unknown>>();
  let open: { paths: string[]; bodies: Promise<unknown[]> } | undefined;

  function openBatch(requestOptions: RequestOptions): NonNullable<typeof open> {
    const paths: string[] = [];
    // Where batches are refused, each read waits for its own turn, and listens for the abort meanwhile.
    setMaxListeners(0, requestOptions.signal);
    const bodies = new Promise((resolve) => setImmediate(resolve)).then(() => {
      if (open?.paths === paths) open = undefined;
      return readBatch(erp, paths, requestOptions);
    });
    return { paths, bodies };
  }

  async function read(path: string, requestOptions: RequestOptions): Promise<unknown> {
    if (!open || open.paths.length === BATCH_SIZE) open = openBatch(requestOptions);
    const index = open.paths.push(path) - 1;
    return (await open.bodies)[index] ?? erp.read({ method: "GET", path }, requestOptions);
  }

  return {
    ...erp,
    read(request, requestOptions) {
      if (request.method !== "GET") return erp.read(request, requestOptions);
      const answer = answers.get(request.path) ?? read(request.path, requestOptions);
      answers.set(request.path, answer);
      return answer;
    },
  };
}
