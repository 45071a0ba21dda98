import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useDisplayName } from "@/components/ui/use-display-name";
import { type TokenInfo, tokenCode } from "@/lib/core/auth/connection";

export function TokenCode({ id }: { id: string }): ReactNode {
  return <code dir="ltr">{tokenCode(id)}</code>;
}

/** A token's holder, with the token's code if that holder has several. */
export function TokenName({ id, holder, tokens }: { id: string; holder: string; tokens: TokenInfo[] }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("panel");
  const own = tokens.filter((token) => token.holder === holder);
  const needsCode = own.length > 1 && own.some((token) => token.id === id && token.origin === "made");
  return (
    <>
      <bdi>{t("holder", { holder: displayName(holder) })}</bdi> {needsCode && <TokenCode id={id} />}
    </>
  );
}
