import type { Localized } from "@/lib/core/text/language";

export interface Reply {
  status: number;
  body: string;
  headers?: Record<string, string>;
  delayMs?: number;
  /** The connection is reset instead of answered. */
  dropped?: boolean;
}

/** Ends a request early with Priority's answer to it. */
export class Rejection extends Error {
  readonly reply: Reply;

  constructor(reply: Reply) {
    super(reply.body);
    this.reply = reply;
  }
}

export function jsonReply(body: string, status = 200): Reply {
  const type = "application/json; odata.metadata=minimal; odata.streaming=true; charset=utf-8";
  return { status, body, headers: { "content-type": type, "odata-version": "4.0" } };
}

export function odataError(status: number, message: string): Rejection {
  const error = { code: String(status), message, target: "", details: {}, innererror: {} };
  return new Rejection(jsonReply(JSON.stringify({ error }), status));
}

export function emptyError(status: number): Rejection {
  return new Rejection({ status, body: "" });
}

/** The page of the gateway that stands in front of Priority Cloud. */
export function gatewayError(status: number, title: string): Rejection {
  const body = `<html><head><title>${status} ${title}</title></head><body><h1>${status} ${title}</h1></body></html>`;
  return new Rejection({ status, body, headers: { "content-type": "text/html" } });
}

export function serverFault(): Rejection {
  return new Rejection(jsonReply(JSON.stringify({ error: { code: "", message: "An error has occurred." } }), 500));
}

export function unknownProperty(name: string, type: string): Rejection {
  return odataError(400, `Could not find a property named '${name}' on type 'Priority.OData.${type}'.`);
}

export function rowNotFound(): Rejection {
  return odataError(404, "The specified entity was not found");
}

export function keyExists(): Rejection {
  return odataError(409, "A record with the specified key already exists");
}

export function methodNotAllowed(method: string): Rejection {
  return odataError(405, `The requested resource does not support the method '${method}'.`);
}

export const FORM_CLOSED: Localized = { he: "לא ניתן להפעיל API למסך זה.", en: "API cannot be run for this form." };

export const WRONG_COMPANY: Localized = {
  he: "שם החברה שנשלח לא תקין, או היתה בעיה במעבר לחברה.",
  en: "There was a problem changing companies. The company name that was sent may be wrong.",
};

export const SINCE_NEEDS_WORKFLOW: Localized = {
  he: "השימוש ב $since נתמך רק בפניה למסכים עם BPM",
  en: "$since is supported only for forms with BPM",
};

export function catchRejection(answer: () => Reply): Reply {
  try {
    return answer();
  } catch (error) {
    if (error instanceof Rejection) return error.reply;
    console.error(error);
    return serverFault().reply;
  }
}
