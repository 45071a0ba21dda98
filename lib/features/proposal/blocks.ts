/** Something that is not known. The file marks it, for the consultant to fill in. */
export interface Blank {
  blank: string;
}

export type ProposalLine = string | Blank | readonly (string | Blank)[];

export interface Picture {
  png: Uint8Array;
  /** In pixels, as it is to be shown. */
  width: number;
  height: number;
  alt: string;
}

/** A document, apart from its file format. */
export type Block =
  | { kind: "title" | "heading" | "subheading" | "paragraph" | "note" | "bullet"; line: ProposalLine }
  | { kind: "table"; columns: { title: string; share: number }[]; rows: ProposalLine[][] }
  | { kind: "pictures"; pictures: Picture[] };

export function countBlanks(blocks: readonly Block[]): number {
  const lines = blocks.flatMap((block): ProposalLine[] => {
    if (block.kind === "pictures") return [];
    return block.kind === "table" ? block.rows.flat() : [block.line];
  });
  return lines.flat().filter((part) => typeof part !== "string").length;
}
