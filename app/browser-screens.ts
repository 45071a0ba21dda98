"use client";

import dynamic from "next/dynamic";

/** The screens are empty until the API answers, and drawing them on the server would cost its first page half a second. */
export const BrowserScreens = dynamic(() => import("./screens"), { ssr: false });
