import { createContext } from "react";

/** False inside an open form whose tab is in the background, where it spends no calls and takes no keys. */
export const OnScreen = createContext(true);
