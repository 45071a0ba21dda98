import type { CatalogStatus } from "@/lib/core/catalog/loader";
import type { Problem } from "@/lib/core/errors/failure";

/** Where data comes from. Every screen and every tool result says so. */
export interface Source {
  company: string;
  simulated: boolean;
  /** YYYY-MM-DD. */
  today: string;
}

export interface ErpStatus {
  /** After a refused login nothing is sent until a person retries, since three failures lock the user out. */
  loginRefused: boolean;
  /** Missing where calls are not limited. */
  callsLeftThisMinute?: number;
  /** Priority answers that there are too many calls, though we kept to our limit: others use it too. */
  throttled?: true;
}

/** Why the simulator started without some of the changes that were made to its company. */
export interface SimulatorLoss {
  /** `missing`: the journal knows of writes that the file does not hold. */
  cause: "damaged" | "other_schema" | "missing" | "not_carried";
  /** Where the file that could not be used now is. */
  keptAs?: string;
  /** For `not_carried`: the file that lists the changes of an earlier release that today's company could not take. */
  listedIn?: string;
}

export interface AppStatus {
  /** Tells this ERP and profile from any other that the same address may serve. It outlives a restart. */
  clientId: string;
  /** Set while the disk is full, or the database damaged. Only the operator is told. */
  storageProblem?: Problem;
  /** Only the operator is told. */
  simulatorLoss?: SimulatorLoss;
  source: Source;
  catalog: CatalogStatus;
  erp: ErpStatus;
  /** Whether this browser is signed in as the operator. */
  operator: boolean;
  /** Whether the operator can sign in again without the printed link. */
  hasPassword: boolean;
  /** Whether anything may be written to this ERP. */
  writable: boolean;
}
