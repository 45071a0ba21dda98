import type { ReactNode } from "react";
import { Features } from "@/components/features";
import { Providers, type ProvidersProps } from "@/components/shell/providers";
import { Shell } from "@/components/shell/shell";

export default function Screens({ children, ...client }: ProvidersProps): ReactNode {
  return (
    <Providers {...client}>
      <Features>
        <Shell>{children}</Shell>
      </Features>
    </Providers>
  );
}
