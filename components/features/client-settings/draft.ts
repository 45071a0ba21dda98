import { create } from "zustand";
import type { ProfileSettings } from "@/lib/features/client-settings/settings";

export type LogoOwner = "company" | "presenter";

/** Changes that are not saved yet. */
export interface SettingsDraft {
  /** As they were read when the first change was made. */
  before: ProfileSettings;
  after: ProfileSettings;
  /** New pictures, as PNG in base64. */
  logos: Partial<Record<LogoOwner, string>>;
}

/** Outside the page, so that a look at another screen loses nothing. */
export const useDraft = create<{ draft?: SettingsDraft }>(() => ({}));

export interface SettingsProps {
  settings: ProfileSettings;
  /** Each as a `data:` address. */
  logos: Partial<Record<LogoOwner, string>>;
  onChange(changed: ProfileSettings, logos?: SettingsDraft["logos"]): void;
}
