/** Fields of one form that a call could reveal, by returning them or by testing them. */
export interface FieldAccess {
  /** All that the form goes by: its own name, and its entity type's. */
  names: readonly string[];
  fields: readonly string[];
}
