import { expect, test } from "vitest";
import { joinRemarks } from "@/lib/core/catalog/content";
import { remarkHtml, remarkLines } from "./remark";

const rows = (lines: string[]) => lines.map((TEXT, TEXTLINE) => ({ TEXT, TEXTLINE })).reverse();

test("HTML that is stored in lines reads whole, wherever they break", () => {
  const html = "<style> p {margin:0cm;}</style><p dir=rtl>נא לתאם &amp; לספק</p>";
  for (let width = 2; width < html.length; width++) {
    const lines = html.match(new RegExp(`.{1,${width}}`, "g"));
    expect(joinRemarks(rows(lines), width)).toEqual({ text: html, isHtml: true });
  }
  expect(joinRemarks(rows(["<style></sty", "le><p", "dir=rtl>x</p>"]), 68).text).toBe(
    "<style></style><p\ndir=rtl>x</p>",
  );
});

test("short lines of plain text stay lines", () => {
  expect(joinRemarks(rows(["Dock 4", "Fragile"]), 68)).toEqual({ text: "Dock 4\nFragile", isHtml: false });
});

test("a typed remark is cut into lines that fit, and reads back with the same words", () => {
  const html = remarkHtml(`Call <Dana> before ten\n${"x".repeat(50)} and then a word`);
  const lines = remarkLines(html, 20);
  expect(lines.filter((line) => line.length > 20 || line !== line.trim())).toEqual([]);
  expect(joinRemarks(rows(lines), 20).text.replaceAll("\n", " ")).toBe(html);
});
