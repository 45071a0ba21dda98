import { expect, test } from "vitest";
import { realData } from "@/testing/real-data";
import { parseRefusal } from "./errors";

test.each([
  [400, '{"error":{"code":"400","message":"API cannot be run for this form."}}', "form_closed"],
  [400, '{"FORM":{"InterfaceErrors":{"text":["Line 1- x",{"#text":"is not supported"}]}}}', "erp_refused"],
  [400, '<FORM TYPE="X"><InterfaceErrors><text>Line 2- no</text></InterfaceErrors></FORM>', "erp_refused"],
  [401, "", "auth_failed"],
  [404, "", "unknown_form"],
  [524, "<html><body><h1>A timeout occurred<br></body>", "unavailable"],
  [302, "", "bad_response"],
])("%i %s is %s, with a hint", (status, body, kind) => {
  expect(parseRefusal(status, body)).toMatchObject({ kind, status, hint: expect.stringMatching(/\w/) });
});

const KINDS_IN_ORDER = `not_found not_found unknown_form unknown_form unknown_form auth_failed unsupported unknown_field
  erp_refused erp_refused erp_refused erp_refused erp_refused form_closed form_closed auth_failed auth_failed unsupported
  unsupported unknown_field erp_refused erp_refused unavailable erp_refused erp_refused erp_refused erp_refused
  invalid_input erp_refused erp_refused unsupported unsupported not_found erp_refused erp_refused erp_refused erp_refused
  erp_refused unavailable unavailable unavailable rate_limited bad_response`.split(/\s+/);

test("every recorded error gets its kind, and keeps Priority's words", (context) => {
  const recorded = JSON.parse(realData(context, "errors.json"));
  const refusals = recorded.map(({ status, body, shape, message }) => {
    const envelope = shape === "form_json" ? { FORM: { InterfaceErrors: { text: message } } } : { error: { message } };
    return parseRefusal(status ?? 400, body ?? (message ? JSON.stringify(envelope) : ""));
  });
  expect(refusals.map(({ kind }) => kind)).toEqual(KINDS_IN_ORDER);
  expect(refusals.map(({ said }) => said)).toEqual(recorded.map(({ message }) => message?.trim()));
});
