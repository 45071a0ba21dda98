import { Hash } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Token, TokenField, TokenFieldValue, TokenInput } from "react-aria-components";
import { useTranslations } from "use-intl";
import form from "@/components/ui/form.module.css";
import { getDirection } from "@/lib/core/display/value";
import { reference, type TextPart, toParts, toTemplate } from "@/lib/features/scenarios/text-parts";
import styles from "./authoring.module.css";
import { formatFigure, type ValueGroup, ValueMenu } from "./value-menu";

type Segment = TokenFieldValue["segments"][number];

const TAGS = ["for", "if", "else", "end"] as const;

function toSegment(part: TextPart): Segment {
  return typeof part === "string" ? { type: "text", text: part } : { type: "token", text: part.code };
}

function formatValue({ segments }: TokenFieldValue): string {
  return toTemplate(segments.map(({ type, text }) => (type === "token" ? { code: text } : text)));
}

interface Props {
  label: string;
  template: string;
  groups: ValueGroup[];
  /** What a reference gave in the last rehearsal. */
  findFigure(code: string): string | undefined;
  onChange(template: string): void;
}

/** A step's words, with each reference as one piece that can be moved or deleted. What is typed is never code. */
export function WordsField({ label, template, groups, findFigure, onChange }: Props): ReactNode {
  const t = useTranslations("authoring");
  const [typed, setTyped] = useState<TokenFieldValue>();
  const parts = toParts(template);
  const value = typed && formatValue(typed) === toTemplate(parts) ? typed : new TokenFieldValue(parts.map(toSegment));
  if (value !== typed) setTyped(value);
  const words = parts.filter((part) => typeof part === "string").join("");

  function change(next: TokenFieldValue): void {
    setTyped(next);
    if (formatValue(next) !== formatValue(value)) onChange(formatValue(next));
  }

  function drawToken({ text: code }: Segment): ReactElement {
    const word = /^\{%-? *(\w+)/
      .exec(code)?.[1]
      ?.replace(/^(unless|case)$/, "if")
      .replace(/^(elsif|when)$/, "else");
    const tag = word && (TAGS.find((name) => word.startsWith(name)) ?? "other");
    return (
      <Token className={tag ? styles.tag : styles.token}>
        <bdi>{tag ? t(`tags.${tag}`) : (findFigure(code) ?? t("figure"))}</bdi>
      </Token>
    );
  }

  return (
    <div className={styles.words}>
      <TokenField className={form.field} aria-label={label} allowsNewlines value={value} onChange={change}>
        <TokenInput dir={/\p{L}/u.test(words) ? getDirection(words) : undefined}>{drawToken}</TokenInput>
      </TokenField>
      {groups.length > 0 && (
        <ValueMenu
          groups={groups}
          label={t("insert")}
          onChoose={(chosen) => {
            const { start, end } = value.selectedRange;
            change(value.replaceRangeWithSegments(start, end, [toSegment(reference(formatFigure(chosen)))]));
          }}
        >
          <Hash />
        </ValueMenu>
      )}
    </div>
  );
}
