import Image from "next/image";
import type { CSSProperties, ReactNode } from "react";
import type { Branding } from "@/lib/core/policy/branding";
import { readableColor } from "@/lib/core/policy/color";
import styles from "./clients.module.css";

export function LogoImage({ address }: { address?: string }): ReactNode {
  return address && <Image src={address} alt="" width={32} height={32} className={styles.logo} />;
}

/** A client's name and logo on its own colours, as its top bar will have them. */
export function Banner({
  logo,
  colors,
  children,
}: Pick<Branding, "logo" | "colors"> & { children: ReactNode }): ReactNode {
  const [bar, accent] = [colors?.bar, colors?.accent].map((color) => color && readableColor(color));
  return (
    <div className={styles.banner} style={{ "--banner-bar": bar, "--banner-accent": accent } as CSSProperties}>
      <LogoImage address={logo} />
      {children}
    </div>
  );
}
