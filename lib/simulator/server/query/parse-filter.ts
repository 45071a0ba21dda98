import { odataError } from "@/lib/simulator/server/model/reply";
import { syntaxError, type Token, tokenize } from "./tokens";

const OPERATORS = ["eq", "ne", "gt", "ge", "lt", "le"] as const;
const MAX_DEPTH = 100;

export type FilterOperator = (typeof OPERATORS)[number];

export type Expression =
  | { kind: "text" | "date" | "number" | "boolean" | "null"; value: string }
  | { kind: "column"; name: string }
  | { kind: "call"; name: string; terms: Expression[] }
  | { kind: "lambda"; name: "any" | "all"; property: string; condition: Expression | undefined }
  | { kind: "compare"; operator: FilterOperator; terms: [Expression, Expression] }
  | { kind: "in"; terms: [Expression, ...Expression[]] }
  | { kind: "not"; terms: [Expression] }
  | { kind: "and" | "or"; terms: Expression[] };

export function parseFilter(source: string): Expression {
  const tokens = tokenize(source);
  const variables: string[] = [];
  let next = 0;
  let depth = 0;

  function fail(): never {
    throw syntaxError(source, tokens[next]?.position ?? source.length);
  }

  function accept(word: string): boolean {
    const token = tokens[next];
    if (!token || token.kind === "text" || token.value.toLowerCase() !== word) return false;
    next++;
    return true;
  }

  function expect(word: string): void {
    if (!accept(word)) fail();
  }

  function take(): Token {
    const token = tokens[next];
    if (!token || token.kind === "sign") fail();
    next++;
    return token;
  }

  function chain(kind: "and" | "or", term: () => Expression): Expression {
    const first = term();
    const terms = [first];
    while (accept(kind)) terms.push(term());
    return terms.length === 1 ? first : { kind, terms };
  }

  function expression(): Expression {
    return chain("or", () => chain("and", comparison));
  }

  function list(): Expression[] {
    const terms = [expression()];
    while (accept(",")) terms.push(expression());
    expect(")");
    return terms;
  }

  function comparison(): Expression {
    const left = operand();
    if (accept("in")) {
      expect("(");
      return { kind: "in", terms: [left, ...nested(list)] };
    }
    const operator = OPERATORS.find(accept);
    return operator ? { kind: "compare", operator, terms: [left, operand()] } : left;
  }

  function nested<T>(parse: () => T): T {
    if (++depth > MAX_DEPTH) throw odataError(400, "The recursion limit has been exceeded.");
    const parsed = parse();
    depth--;
    return parsed;
  }

  function bracketed(): Expression {
    const inner = nested(expression);
    expect(")");
    return inner;
  }

  function lambda(property: string): Expression {
    const name = (["any", "all"] as const).find(accept) ?? fail();
    expect("(");
    if (accept(")")) return { kind: "lambda", name, property, condition: undefined };
    variables.push(take().value);
    expect(":");
    const condition = bracketed();
    variables.pop();
    return { kind: "lambda", name, property, condition };
  }

  function operand(): Expression {
    if (accept("(")) return bracketed();
    if (accept("not")) return { kind: "not", terms: [nested(operand)] };
    const { kind, value } = take();
    if (kind === "text" || kind === "date" || kind === "number") return { kind, value };
    if (value === "null") return { kind: "null", value };
    if (value === "true" || value === "false") return { kind: "boolean", value };
    if (accept("(")) return { kind: "call", name: value, terms: accept(")") ? [] : nested(list) };
    const name = value === variables.at(-1) && accept("/") ? take().value : value;
    return accept("/") ? lambda(name) : { kind: "column", name };
  }

  const filter = expression();
  if (next < tokens.length) fail();
  return filter;
}

/** An expression and all that it is made of, apart from a lambda's condition, which is about another form. */
export function listParts(expression: Expression): Expression[] {
  return "terms" in expression ? [expression, ...expression.terms.flatMap(listParts)] : [expression];
}
