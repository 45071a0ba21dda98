/** A text file as Windows may save it: Windows PowerShell's `>` and Notepad's "Unicode" write UTF-16. */
export function decodeSavedText(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
