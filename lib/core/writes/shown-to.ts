import { oversees, type Person } from "@/lib/core/auth/person";
import { personsRole } from "@/lib/core/auth/token-role";
import { nameColumn } from "@/lib/core/catalog/dictionary";
import { formAt, hasField } from "@/lib/core/catalog/locate";
import { isFailure } from "@/lib/core/errors/failure";
import { problemFor } from "@/lib/core/policy/erp-words";
import { isNarrowed } from "@/lib/core/policy/roles";
import { type EstimateReader, seesColumns, seesRows, sourcesBehind } from "./preview/estimate-sources";
import type { CodeName, Estimate } from "./preview/preview";
import { listWriteForms, mayReadWrite, visibleWrite } from "./visible";
import type { Write } from "./write";
import type { WriteDeps } from "./write-context";

export type ShownToNeeds = Pick<WriteDeps, "catalog" | "profile" | "roles">;

/** Gives a write as somebody may see it, or nothing if it is outside their role. */
export type ShowWrite = (write: Write) => Write | undefined;

function visibleEstimate(reader: EstimateReader, write: Write, isAuthor: boolean): Estimate | undefined {
  const [estimate, behind] = [write.preview?.estimate, sourcesBehind(write)];
  if (!estimate || !behind) return undefined;
  const sees = (list: typeof behind.total): boolean => seesRows(reader, list, isAuthor ? write.formsWithin : []);
  // Another's document is within the reader's rows, and will show them its prices once it is saved.
  const seesPrices = (list: typeof behind.total): boolean => (isAuthor ? sees(list) : seesColumns(reader, list));
  const priced = estimate.restsOn.flatMap((part) => behind[part]);
  if (!seesColumns(reader, behind.total) || !seesPrices(priced)) return undefined;
  const [seesStock, seesUsual] = [sees(behind.stock), seesPrices(behind.prices)];
  return {
    ...estimate,
    lines: estimate.lines.map(({ stock, short, usualPrice, ...line }) => ({
      ...line,
      ...(seesStock && { stock, short }),
      ...(seesUsual && { usualPrice }),
    })),
    history: seesRows(reader, behind.total) ? estimate.history : undefined,
    credit: sees(behind.credit) ? estimate.credit : undefined,
  };
}

function cutToRole(reader: EstimateReader, whole: Write, isAuthor: boolean): Write {
  const { role, catalog } = reader;
  const write = visibleWrite(role, catalog, whole);
  const { preview, problem, said, hold } = write;
  const forms = listWriteForms(catalog, write);
  const isShown = ({ field, columns }: CodeName): boolean =>
    forms.some((form) => hasField(form, field) && columns.some((column) => hasField(form, column)));
  const estimate = visibleEstimate(reader, whole, isAuthor);
  return {
    ...write,
    name: hasField(formAt(catalog, write), nameColumn(write.form) ?? "") ? write.name : undefined,
    preview: preview && {
      names: preview.names.filter(isShown),
      subject: preview.subject.filter(isShown),
      rows: [],
      estimate,
    },
    hold: hold && { ...hold, converted: estimate && hold.converted },
    problem: problem && problemFor(role, { said, ...problem }),
    said: undefined,
  };
}

/** How the journal's writes look to a person, by the role of their agent. With no person, they are whole. */
export async function writesShownTo(services: ShownToNeeds, person: Person | undefined): Promise<ShowWrite> {
  if (!person) return (write) => write;
  const role = personsRole(services.roles, person);
  if (!role) return () => undefined;
  const catalog = isNarrowed(role) ? await services.catalog.getFor(role) : undefined;
  return (write) => {
    const isAuthor = write.agent?.person === person.id;
    if (!isAuthor && !oversees(person)) return undefined;
    if (!catalog) return write;
    if (!isAuthor && !mayReadWrite(catalog, write)) return undefined;
    try {
      return cutToRole({ profile: services.profile, catalog, role }, write, isAuthor);
    } catch (error) {
      if (isFailure(error, "unknown_form")) return undefined;
      throw error;
    }
  };
}
