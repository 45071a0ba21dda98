export interface Role {
  name: string;
  tools: readonly string[];
}

const READ_TOOLS = ["find_forms", "describe_form", "query_records", "get_record", "count_records", "aggregate_records"];

/** The role of a client with no token, where one is let in. */
export const ANONYMOUS_ROLE = "reader";

export const BUILT_IN_ROLES: ReadonlyMap<string, Role> = new Map([["reader", { name: "reader", tools: READ_TOOLS }]]);
