import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Document } from "yaml";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import { clientsDir, PROFILE_FILE } from "@/lib/core/client-folder/folder";
import { decodeSavedText } from "@/lib/core/env/saved-text";
import { Failure } from "@/lib/core/errors/failure";
import { rewriteYaml } from "@/lib/core/input/yaml-edit";
import type { Presenter } from "@/lib/core/policy/branding";
import { readProfile } from "@/lib/core/policy/profile";
import { fold } from "@/lib/core/text/fold";
import { localize } from "@/lib/core/text/localize";
import { addClientFolder } from "./add-folder";
import type { ClientMaker } from "./client-maker";
import { parseClientName } from "./client-name";
import type { NewClient, Upload } from "./input";
import { listCardsIn } from "./listing";
import { parseLogin, saveLogin } from "./login";
import { saveLogo } from "./logo-file";
import { readUpload } from "./upload";

const HEADING = " A client of the Clients page. Change it there or here: comments are kept.";
const BUSINESS_FILE = "business.yaml";

/** Writes the files that a client's ERP needs, and gives its keys of the profile. */
type WriteErp = (folder: string) => Record<string, unknown>;

export function parseFreeName(dataDir: string, typed: string): string {
  const name = parseClientName(typed);
  const names = listCardsIn(clientsDir(dataDir)).flatMap((card) => Object.values(card.name ?? {}));
  if (names.some((other) => fold(other) === fold(name)))
    throw new Failure("invalid_input", localize("clientErrors.nameTaken", { name }), "");
  return name;
}

export function readMetadata(upload: Upload): { text: string; forms: number } {
  const text = decodeSavedText(readUpload(upload, "metadata")).trim();
  const refusal = (why: "notMetadata" | "metadataEncoding"): Failure =>
    new Failure("invalid_input", localize(`clientErrors.${why}`, { file: upload.name }), "");
  let forms: number;
  try {
    forms = parseSchema(text).sets.size;
  } catch {
    throw refusal("notMetadata");
  }
  if (text.includes("\uFFFD")) throw refusal("metadataEncoding");
  return { text, forms };
}

async function prepareErp(maker: ClientMaker, name: string, { erp, language }: NewClient): Promise<WriteErp> {
  if ("token" in erp) {
    const login = parseLogin(erp);
    maker.reachTenant(login);
    return (folder) => {
      saveLogin(folder, login);
      return { tenant: login.address };
    };
  }
  const rules = maker.startingRules(erp.trade, language);
  const schema = erp.metadata && readMetadata(erp.metadata).text;
  const business = erp.sheets.length > 0 ? await maker.makeBusiness(erp.trade, name, erp.sheets) : undefined;
  return (folder) => {
    const metadata = schema && (schema.startsWith("{") ? "metadata.json" : "metadata.xml");
    if (metadata) writeFileSync(join(folder, metadata), schema);
    if (business) writeFileSync(join(folder, BUSINESS_FILE), business);
    return { business: business ? BUSINESS_FILE : erp.trade, metadata, rules };
  };
}

/** The presenter is the same person from one client to the next. */
function findLatestPresenter(dataDir: string): Presenter | undefined {
  return listCardsIn(clientsDir(dataDir))
    .filter(({ problem }) => !problem)
    .map(({ id }) => join(clientsDir(dataDir), id, PROFILE_FILE))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    .map((file) => readProfile(file).presenter)
    .find(Boolean);
}

function writePresenter(folder: string, { name, logo, ...contact }: Presenter): object {
  const png = logo?.match(/^data:image\/png;base64,(.*)/)?.[1];
  return { name: name?.he === name?.en ? name?.he : name, ...contact, logo: png && saveLogo(folder, png) };
}

/** Gives the new client's id. */
export async function createClient(dataDir: string, maker: ClientMaker, given: NewClient): Promise<string> {
  const { language, logo, colors } = given;
  const writeErp = await prepareErp(maker, parseFreeName(dataDir, given.name), given);
  // Again, since a second click may have made it meanwhile.
  const name = parseFreeName(dataDir, given.name);
  const presenter = findLatestPresenter(dataDir);
  return addClientFolder(dataDir, name, (folder) => {
    const profile = {
      version: 1,
      company: { name, logo: logo && saveLogo(folder, logo), colors },
      language,
      presenter: presenter && writePresenter(folder, presenter),
      ...writeErp(folder),
    };
    const document = Object.assign(new Document(), { commentBefore: HEADING });
    writeFileSync(join(folder, PROFILE_FILE), rewriteYaml(document, profile));
  });
}
