// The type check runs this file; vitest does not.
import { expectTypeOf } from "vitest";
import type { defineTool } from "./define-tool";

type Definition = Parameters<typeof defineTool>[0];

// A tool that did not say what it reads would pass the mail lock by.
expectTypeOf<Omit<Definition, "fieldsRead">>().not.toExtend<Definition>();
