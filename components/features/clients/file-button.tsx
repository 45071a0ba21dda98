import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { FileTrigger } from "react-aria-components";
import { Button } from "@/components/ui/button";

interface Props {
  label: string;
  accepts: string[];
  isPending: boolean;
  onFile(file: File): void;
}

export function FileButton({ label, accepts, isPending, onFile }: Props): ReactNode {
  return (
    <FileTrigger acceptedFileTypes={accepts} onSelect={(files) => files?.[0] && onFile(files[0])}>
      <Button isPending={isPending}>
        <Upload />
        {label}
      </Button>
    </FileTrigger>
  );
}
