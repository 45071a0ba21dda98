import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/request";
import type { Edits } from "@/lib/features/replay/edits";

export interface ReplayEditing {
  edits: Edits;
  change(edits: Edits): void;
  undo?: () => void;
  saving: boolean;
  /** The edits stay on the screen, and `retry` saves them again. */
  error: Error | null;
  retry(): void;
}

export function useEdits(id: string, saved: Edits): ReplayEditing {
  const [history, setHistory] = useState<Edits[]>([]);
  // A scope sends them one after another, so the last edit is the one that stays.
  const save = useMutation({ mutationFn: (edits: Edits) => api["replay/edits"].post({ id, edits }), scope: { id } });
  function show(next: Edits[]): void {
    setHistory(next);
    save.mutate(next.at(-1) ?? saved);
  }
  return {
    edits: history.at(-1) ?? saved,
    change: (edits) => show([...history, edits]),
    undo: history.length > 0 ? () => show(history.slice(0, -1)) : undefined,
    saving: save.isPending,
    error: save.error,
    retry: () => show(history),
  };
}
