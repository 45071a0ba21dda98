import { useMessages } from "use-intl";

/** Words a name that the app itself gave and stored, such as the holder `script`. Any other name stays as it is. */
export function useDisplayName(): (name: string) => string {
  const names: Record<string, string> = useMessages().names;
  return (name) => (Object.hasOwn(names, name) && names[name]) || name;
}
