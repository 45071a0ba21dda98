import { FIGURE, RANK } from "@/lib/features/scenarios/loose-figures";
import { reference, type TextPart, toParts, toTemplate } from "@/lib/features/scenarios/text-parts";
import { repeatRows, type TextLine } from "./list-lines";
import { type Candidate, type Mention, splitAtMentions } from "./mentions";
import type { ResultValue } from "./result-values";
import { findNamedRows, formatPath, type NamedRows, type Story } from "./story";

type Piece = TextPart | Mention;

const isMention = (piece: Piece): piece is Mention => typeof piece !== "string" && "candidates" in piece;

/** Splits a template into lines, with a list's numbering set apart so that it is not taken for a figure. */
function splitLines(template: string, values: ResultValue[]): TextLine<Mention>[] {
  const lines: TextLine<Mention>[] = [[]];
  for (const part of toParts(template)) {
    for (const piece of typeof part === "string" ? splitAtMentions(part, values) : [part]) {
      const [first = piece, ...others] = typeof piece === "string" ? piece.split("\n") : [];
      lines.at(-1)?.push(first);
      lines.push(...others.map((words) => [words]));
    }
  }
  return lines.map((line) => {
    const [before, number, after] = line;
    if (typeof before !== "string" || typeof after !== "string" || !number || !isMention(number as Piece)) return line;
    const { text } = number as Mention;
    const isRank = (before + text + after).search(RANK) === before.length;
    return isRank ? line.with(1, { rank: text }) : line;
  });
}

/**
 * Whether a row's place in its list is why it is quoted. A model that picks the third and the seventh row has judged
 * them, and on another day other rows stand there.
 */
function isInTurn({ item, row }: ResultValue, { used }: Story, namedRows: NamedRows): boolean {
  if (!item || item.index === 0 || namedRows.has(row)) return true;
  return used.some((other) => other.row === row || other.row === `${item.list}[${item.index - 1}]`);
}

/** The candidates in the one row that best explains a mention, beside the others in its line. */
function chooseRow(mention: Mention, line: Mention[], story: Story, namedRows: NamedRows): Candidate[] {
  const { text, isNumber, isDistinct, candidates } = mention;
  const others = line.filter((other) => other !== mention);
  const support = ({ row }: ResultValue): number =>
    others
      .filter((other) => other.candidates.some(({ source }) => source.row === row))
      .reduce((sum, other) => sum + (other.isDistinct ? 10 : 1), 0);
  const isLastRow = ({ row }: ResultValue): boolean => story.used[0]?.row === row;
  const score = (source: ResultValue): number =>
    support(source) +
    Number(isLastRow(source)) / 2 +
    Number(namedRows.has(source.row)) / 4 -
    Number(source.field === "size") / 8;
  const isAsked = story.questions.at(-1)?.match(FIGURE)?.includes(text) && !isDistinct;
  const isLikely = (source: ResultValue): boolean => {
    if (isDistinct || support(source) >= 10) return true;
    if (isAsked) return source.field === "count";
    return isLastRow(source) || namedRows.has(source.row) || (isNumber && (source.item?.size ?? 1) === 1);
  };
  const scored = candidates
    .filter(({ source }) => isLikely(source))
    .map((candidate) => ({ ...candidate, score: score(candidate.source) }))
    .sort((a, b) => b.score - a.score);
  const best = scored.filter(({ score }) => score === scored[0]?.score);
  const row = best.find(({ source }) => isInTurn(source, story, namedRows))?.source.row;
  const chosen = best.filter(({ source }) => source.row === row);
  story.used.unshift(...chosen.map(({ source }) => source));
  return chosen;
}

/** Where two columns of a row happen to be equal, the same place in the table's other lines tells which is meant. */
function chooseColumns(lines: TextLine<Mention>[]): void {
  const columns = new Map<string, Mention[]>();
  for (const line of lines) {
    const shape = JSON.stringify(line.map((piece) => (typeof piece === "string" ? piece.trim() : null)));
    for (const [place, piece] of line.entries()) {
      const id = `${place} ${shape}`;
      if (typeof piece !== "string" && "candidates" in piece) columns.set(id, [...(columns.get(id) ?? []), piece]);
    }
  }
  for (const mentions of columns.values()) {
    const tied = mentions.filter(({ candidates }) => candidates.length > 0);
    const isCommon = ({ source: { field } }: Candidate): boolean =>
      tied.every(({ candidates }) => candidates.some(({ source }) => source.field === field));
    for (const mention of tied)
      if (mention.candidates.some(isCommon)) mention.candidates = mention.candidates.filter(isCommon);
  }
}

/** Turns what a reply or a caption quotes of the results into references. A figure that is in doubt stays as it is. */
export function tieWords(template: string, story: Story): string {
  const namedRows = findNamedRows(story);
  const lines = splitLines(template, [...story.results.flat(), ...story.named, ...story.days]);
  for (const line of lines) {
    const mentions = line.filter((piece) => typeof piece !== "string" && "candidates" in piece);
    const chosen = mentions.map((mention) => chooseRow(mention, mentions, story, namedRows));
    for (const [index, mention] of mentions.entries()) mention.candidates = chosen[index] ?? [];
  }
  chooseColumns(lines);
  const tied = lines.map((line) =>
    line.map((piece) => {
      if (typeof piece === "string" || !("candidates" in piece)) return piece;
      const [first, second] = piece.candidates;
      if (!first || (second && typeof first.source.value === "number")) return piece.text;
      return namedRows.has(first.source.row) ? reference(formatPath(first.source, namedRows) + first.filters) : first;
    }),
  );
  return toTemplate(repeatRows(tied));
}

/** A question refers only to what an earlier answer named, or to the business's cast. The rest is the asker's own. */
export function tieQuestion(template: string, story: Story, cast: ResultValue[]): string {
  const namedRows = findNamedRows(story);
  const values = [...story.named, ...story.used.filter(({ row }) => !namedRows.has(row)), ...cast];
  const parts = toParts(template).flatMap<Piece>((part) =>
    typeof part === "string" ? splitAtMentions(part, values) : part,
  );
  const spelt = parts.map((piece) => (isMention(piece) ? piece.text : typeof piece === "string" ? piece : " "));
  const earlier = story.questions.join("\n");
  story.questions.push(spelt.join(""));
  return toTemplate(
    parts.map((piece) => {
      if (!isMention(piece)) return piece;
      const found = piece.candidates.find(({ source }) => typeof source.value === "string");
      const isOwn = found && earlier.includes(piece.text) && !story.named.includes(found.source);
      if (!found || !piece.isDistinct || isOwn) return piece.text;
      story.named.push(found.source);
      return reference(found.source.path + found.filters);
    }),
  );
}
