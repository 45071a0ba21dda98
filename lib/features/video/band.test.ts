import { expect, test } from "vitest";
import { openBand } from "./band";

const call = { tool: "count_records", sentence: { en: "Counted 82 orders" } };
const said = (kind, text) => ({ kind, text });
const follow = (...steps) => steps.map(openBand("en").follow);

test("the band is never blank under a call, a question or a reply", () => {
  const steps = [said("question", "How many?"), said("caption", "It counts"), call, said("caption", ""), call];
  expect(follow(...steps, said("reply", "82"))).toEqual([
    "How many?",
    "It counts",
    "It counts",
    "How many?",
    "Counted 82 orders",
    "How many?",
  ]);
  expect(follow(said("question", "word ".repeat(60)), said("reply", "82"))).toEqual([
    "A request to the agent",
    "The agent’s answer",
  ]);
});

test("a question ends the caption before it", () => {
  expect(follow(said("caption", "It counts"), said("question", "And now?"), call)).toEqual([
    "It counts",
    "And now?",
    "Counted 82 orders",
  ]);
});
