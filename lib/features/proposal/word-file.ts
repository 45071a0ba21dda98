import {
  BorderStyle,
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  type IParagraphOptions,
  type IRunOptions,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from "docx";
import type { Language } from "@/lib/core/text/language";
import type { Block, Picture, ProposalLine } from "./blocks";

export interface WordStyle {
  title: string;
  author?: string;
  language: Language;
  /** As `#rrggbb`. */
  color: string;
}

// A4 with margins of 2.2 cm, in twentieths of a point.
const PAGE = { width: 11906, height: 16838, margin: 1250 };
const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
const STYLES = { title: HeadingLevel.TITLE, heading: HeadingLevel.HEADING_1, subheading: HeadingLevel.HEADING_2 };

/** A stretch that reads the other way than the page does, from its first letter or digit to its last. */
const OTHER_DIRECTION: Record<Language, RegExp> = {
  he: /(\+?[\p{sc=Latin}\d](?:[\p{sc=Latin}\d_.@/:+-]|[,](?=\d)|(?<=\p{sc=Latin}) (?=\p{sc=Latin}))*(?<=[\p{sc=Latin}\d]))/u,
  en: /(\p{sc=Hebrew}(?:[\p{sc=Hebrew}\d "'.-]*\p{sc=Hebrew})?)/u,
};

/** Word takes a text's direction from its run, and draws the marks that screens use for that as boxes. XML forbids the rest. */
const printable = (text: string): string => text.replace(/\s+/g, " ").replace(/[\p{Cf}\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "");

function toRuns(line: ProposalLine, language: Language, look: IRunOptions = {}): TextRun[] {
  return [line].flat().flatMap((part) => {
    const [text, highlight] = typeof part === "string" ? [part] : [`[${part.blank}]`, "yellow" as const];
    return printable(text)
      .split(OTHER_DIRECTION[language])
      .flatMap((piece, index) => {
        const rightToLeft = (language === "he") === (index % 2 === 0);
        return piece
          ? new TextRun({ ...look, text: piece, rightToLeft, highlight, highlightComplexScript: false })
          : [];
      });
  });
}

function toImage({ png, width, height, alt }: Picture): ImageRun {
  const name = printable(alt);
  return new ImageRun({
    type: "png",
    data: png,
    transformation: { width, height },
    altText: { name, description: name },
  });
}

function toContent(block: Block, { language, color }: WordStyle): (Paragraph | Table)[] {
  const isHebrew = language === "he";
  const paragraph = (options: IParagraphOptions): Paragraph => new Paragraph({ bidirectional: isHebrew, ...options });
  if (block.kind === "pictures") {
    const gap = (): TextRun => new TextRun({ text: "      ", rightToLeft: isHebrew });
    return [
      paragraph({ children: block.pictures.flatMap((one, index) => [...(index > 0 ? [gap()] : []), toImage(one)]) }),
    ];
  }
  if (block.kind !== "table") {
    const { kind, line } = block;
    const children = toRuns(line, language);
    if (kind === "paragraph") return [paragraph({ children })];
    if (kind === "note") return [paragraph({ children, style: "Note" })];
    if (kind === "bullet") return [paragraph({ children, bullet: { level: 0 }, spacing: { after: 50 } })];
    return [paragraph({ children, heading: STYLES[kind] })];
  }
  const whole = block.columns.reduce((sum, { share }) => sum + share, 0);
  const columnWidths = block.columns.map(({ share }) => Math.floor((TEXT_WIDTH * share) / whole));
  const row = (lines: ProposalLine[], isHeader = false): TableRow =>
    new TableRow({
      tableHeader: isHeader || undefined,
      cantSplit: true,
      children: lines.map((line, index) => {
        const children = toRuns(line, language, isHeader ? { bold: true, color: "FFFFFF" } : {});
        return new TableCell({
          width: { size: columnWidths[index] ?? 0, type: "dxa" },
          shading: isHeader ? { fill: color } : undefined,
          children: [paragraph({ children, style: "Cell", keepNext: isHeader })],
        });
      }),
    });
  const border = { style: BorderStyle.SINGLE, size: 4, color: "C8CED6" };
  const sides = ["top", "bottom", "left", "right", "insideHorizontal", "insideVertical"];
  const table = new Table({
    visuallyRightToLeft: isHebrew,
    layout: "fixed",
    width: { size: TEXT_WIDTH, type: "dxa" },
    columnWidths,
    borders: Object.fromEntries(sides.map((side) => [side, border])),
    margins: { top: 50, bottom: 50, left: 90, right: 90 },
    rows: [
      row(
        block.columns.map(({ title }) => title),
        true,
      ),
      ...block.rows.map((lines) => row(lines)),
    ],
  });
  return [table, paragraph({ style: "Cell" })];
}

/** Headings, lists and tables are Word's own, so that they can be edited as usual. */
export function toWordFile(blocks: readonly Block[], style: WordStyle): Promise<Buffer> {
  const { title, author = "", color } = style;
  const heading = (size: number, before: number): object => ({
    run: { size, bold: true, color },
    paragraph: { keepNext: true, spacing: { before, after: 120 } },
  });
  const pageNumber = new Paragraph({
    alignment: "center",
    style: "Note",
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  return Packer.toBuffer(
    new Document({
      title: printable(title),
      creator: printable(author),
      lastModifiedBy: printable(author),
      styles: {
        default: {
          document: {
            run: { font: "Arial", size: 22, language: { value: "en-GB", bidirectional: "he-IL" } },
            paragraph: { spacing: { after: 120, line: 276, lineRule: "auto" } },
          },
          title: heading(40, 240),
          heading1: heading(30, 360),
          heading2: heading(24, 240),
        },
        paragraphStyles: [
          { id: "Note", name: "Note", run: { size: 18, color: "5A6470" } },
          {
            id: "Cell",
            name: "Table Text",
            run: { size: 19 },
            paragraph: { spacing: { after: 0, line: 240, lineRule: "auto" } },
          },
        ],
      },
      sections: [
        {
          properties: {
            page: {
              size: { width: PAGE.width, height: PAGE.height },
              margin: { top: PAGE.margin, bottom: PAGE.margin, left: PAGE.margin, right: PAGE.margin },
            },
          },
          footers: { default: new Footer({ children: [pageNumber] }) },
          children: blocks.flatMap((block) => toContent(block, style)),
        },
      ],
    }),
  );
}
