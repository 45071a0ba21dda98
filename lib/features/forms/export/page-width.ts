import type { Feature } from "write-excel-file/universal";
import { getOrderOfSiblings, insertElementMarkupAccordingToOrderOfSiblings } from "write-excel-file/utility";

const SHEET = "xl/worksheets/sheet{id}.xml";
/** In characters: what an upright page holds, and what a page on its side holds while it can still be read. */
const PAGE_WIDTH = { portrait: 90, shrunk: 280 };

/** Prints a sheet one page wide, and as many pages long as it needs. */
export const fitToPageWidth: Feature<Blob> = {
  files: {
    transform: {
      [SHEET]: {
        transform(xml, { columns = [] }) {
          const width = columns.reduce((sum, column) => sum + (column.width ?? 0), 0);
          const orientation = width > PAGE_WIDTH.portrait ? "landscape" : "portrait";
          const elements = [
            `<sheetPr><pageSetUpPr fitToPage="${Number(width <= PAGE_WIDTH.shrunk)}"/></sheetPr>`,
            `<pageSetup orientation="${orientation}" fitToWidth="1" fitToHeight="0"/>`,
          ];
          const order = getOrderOfSiblings(SHEET, "worksheet") ?? [];
          return elements.reduce(
            (sheet, element) => insertElementMarkupAccordingToOrderOfSiblings(sheet, element, order, "worksheet"),
            xml,
          );
        },
      },
    },
  },
};
