import { createTranslator } from "use-intl/core";
import type { Language } from "@/lib/text/language";
import { messages } from "@/messages";

export const chatWords = (language: Language) =>
  createTranslator({ locale: language, messages: messages[language], namespace: "chat" });
