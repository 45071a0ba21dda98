import type { ReactNode } from "react";
import { MenuTrigger } from "react-aria-components";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { MenuGroup, MenuItem, SearchMenu } from "@/components/ui/menu";
import type { OfferedValue } from "@/lib/features/authoring/rehearse";

/** The values that one earlier call gave, under what that call did. */
export interface ValueGroup {
  id: string;
  title: string;
  values: OfferedValue[];
}

interface Props {
  groups: ValueGroup[];
  label: string;
  /** Values that read as this figure are listed first. */
  figure?: string;
  onChoose(value: OfferedValue): void;
  children: ReactNode;
}

/** What a result holds beside the fields of its rows. */
const OWN_FIELDS = ["size", "count", "row_count", "rows_read", "as_of", "currency"] as const;

function readsAs({ value }: OfferedValue, figure = ""): boolean {
  return typeof value === "string"
    ? value === figure
    : Math.abs(Math.abs(value) - Number(figure.replaceAll(",", "") || Number.NaN)) <= 0.5;
}

/** A button that offers what earlier calls gave in the last rehearsal. */
export function ValueMenu({ groups, label, figure, onChoose, children }: Props): ReactNode {
  const t = useTranslations("authoring.values");
  const language = useLocale();
  const format = useFormatter();
  const equal = groups.flatMap(({ values }) => values.filter((value) => readsAs(value, figure)));
  const listed = [{ id: "equal", title: t("equal"), values: equal }, ...groups].filter(
    ({ values }) => values.length > 0,
  );

  function describe({ field, label: own, row }: OfferedValue): string {
    const known = OWN_FIELDS.find((name) => name === field);
    const name = known ? t(known) : (own?.[language] ?? field);
    return row ? t("inRow", { name, row }) : name;
  }

  return (
    <MenuTrigger>
      <Button variant="quiet" isDisabled={listed.length === 0}>
        {children}
        {label}
      </Button>
      <SearchMenu label={label}>
        {listed.map(({ id, title, values }) => (
          <MenuGroup key={id} title={title}>
            {values.map((one) => (
              <MenuItem
                key={one.path}
                id={`${id} ${one.path}`}
                label={describe(one)}
                detail={typeof one.value === "number" ? format.number(one.value) : one.value.replace(/T\d\d:.*/, "")}
                onAction={() => onChoose(one)}
              />
            ))}
          </MenuGroup>
        ))}
      </SearchMenu>
    </MenuTrigger>
  );
}

/** A reference for people to read, in which an amount has `digits` after its point. */
export function formatFigure({ path, value }: OfferedValue, digits = 2): string {
  return typeof value === "number" && !Number.isInteger(value) ? `${path} | digits: ${digits}` : path;
}
