/** Without what could lead out of the downloads folder, or disguise an extension by turning the text around. */
export function safeFileName(name: string, extension: string): string {
  const clean = (text: string): string =>
    text
      .replace(/\p{C}/gu, "")
      .replace(/[\\/:*?"<>|]/g, "_")
      .replace(/^[. ]+|[. ]+$/g, "");
  const [stem, suffix] = [clean(name) || "_", clean(extension)];
  return !suffix || stem.toLowerCase().endsWith(`.${suffix.toLowerCase()}`) ? stem : `${stem}.${suffix}`;
}
