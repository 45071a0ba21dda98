import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map();

// Each client would compile every tool's output schema again, which takes longer than most tests.
const jsonSchemaValidator = {
  getValidator(schema: object) {
    const text = JSON.stringify(schema);
    if (!compiled.has(text)) compiled.set(text, ajv.getValidator(schema));
    return compiled.get(text);
  },
};

/** The official SDK's client. Once it has listed the tools, it checks each result against its tool's output schema. */
export const createSdkClient = (name = "Test agent") => new Client({ name, version: "1" }, { jsonSchemaValidator });
