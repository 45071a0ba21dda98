import { create } from "zustand";
import type { FormPath } from "@/lib/core/catalog/address";
import { FILE_FIELD } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { describeFile, MAX_FILE_MB } from "@/lib/core/entry/attachment";
import { newEditId, type Refusal } from "./edits";
import { postWrite } from "./post-write";

/** A file on its way to Priority, or one that did not get there. */
export interface AttachmentUpload {
  /** Also the request's id, so that sending it again attaches it once. */
  id: string;
  form: Form;
  formPath: FormPath;
  file: File;
  state: "sending" | "empty" | "tooLarge" | "unreadable" | Refusal;
}

export const useUploads = create<{ uploads: AttachmentUpload[] }>(() => ({ uploads: [] }));

export function dismissUpload({ id }: AttachmentUpload): void {
  useUploads.setState(({ uploads }) => ({ uploads: uploads.filter((upload) => upload.id !== id) }));
}

function setState({ id }: AttachmentUpload, state: AttachmentUpload["state"]): void {
  useUploads.setState(({ uploads }) => ({
    uploads: uploads.map((upload) => (upload.id === id ? { ...upload, state } : upload)),
  }));
}

function readDataUri(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
    reader.readAsDataURL(file);
  });
}

export async function sendUpload(upload: AttachmentUpload, isRepeat: boolean): Promise<void> {
  const { id, form, formPath, file } = upload;
  if (file.size > MAX_FILE_MB * 2 ** 20) return setState(upload, "tooLarge");
  setState(upload, "sending");
  const content = await readDataUri(file);
  if (!content) return setState(upload, "unreadable");
  if (file.size === 0) return setState(upload, "empty");
  const values = { ...describeFile(form, file.name), [FILE_FIELD]: content };
  const result = await postWrite({ ...formPath, values, request_id: id }, isRepeat);
  return "saved" in result ? dismissUpload(upload) : setState(upload, result);
}

/** Each becomes a row of its own, in the order given. */
export async function attachFiles(form: Form, formPath: FormPath, files: Iterable<File>): Promise<void> {
  const added = [...files].map(
    (file): AttachmentUpload => ({ id: newEditId(), form, formPath, file, state: "sending" }),
  );
  useUploads.setState(({ uploads }) => ({ uploads: [...uploads, ...added] }));
  for (const upload of added) await sendUpload(upload, false);
}

/** Opens the browser's own dialog. The files go to the row that was current when it opened. */
export function chooseFiles(form: Form, formPath: FormPath): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => attachFiles(form, formPath, input.files ?? []));
  for (const end of ["change", "cancel"]) input.addEventListener(end, () => input.remove());
  document.body.append(input);
  input.click();
}
