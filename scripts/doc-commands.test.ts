import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FILES = [
  "README.md",
  ...["docs", "messages/en", "messages/he"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.(md|json)$/.test(name))
      .map((name) => `${folder}/${name}`),
  ),
];

// PowerShell drops npm's `--` before a flag. Windows PowerShell has no `&&`, and its `curl` is another command.
const DROPPED_FLAG = /\bnpm (start|test|run \S+) -- [^`\n#]*?(?<![\w-])--\w/;
const POSIX_ONLY = /^(export |[A-Z_]+=\S* +\w|curl )| && |\\$/;

test("the commands in the manual and on the screens keep to what PowerShell and a POSIX shell both take", () => {
  const texts = FILES.map((file) => readFileSync(file, "utf8"));
  const blocks = texts.flatMap((text) =>
    [...text.matchAll(/^```sh\n(.*?)^```/gms)].flatMap(([, block]) => block.split("\n")),
  );
  expect(blocks.length).toBeGreaterThan(20);
  expect(blocks.filter((line) => POSIX_ONLY.test(line))).toEqual([]);
  expect(texts.flatMap((text) => text.split("\n")).filter((line) => DROPPED_FLAG.test(line))).toEqual([]);
});
