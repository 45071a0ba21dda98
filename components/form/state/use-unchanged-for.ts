import { useEffect, useState } from "react";

/** Whether `value` has stayed the same for `ms`. */
export function useUnchangedFor(ms: number, value: string): boolean {
  const [rested, setRested] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), ms);
    return () => {
      clearTimeout(timer);
      setRested(undefined);
    };
  }, [ms, value]);
  return rested === value;
}
