import { fold } from "./fold";

const any = (...words: string[]): string => `(?:${words.join("|")})`;
/** Up to this many characters of the same sentence. A dot inside an address does not end one. */
const gap = (most: number): string => `(?:[^.!?]|[.!?][^ ]){0,${most}}?`;

const EMAIL = "[a-z0-9._+-]@[a-z0-9-]";

const EN_MODEL = any("ai", "a\\.i\\.", "llms?", "language models?", "chatbots?", "claude", "chatgpt", "copilot");
const EN_READER = any(`${EN_MODEL}(?: (?:agent|assistant|model|system)s?)?`, "automated (?:agent|assistant)s?");
const EN_PERSON = any("user", "human", "operator");

const ENGLISH = [
  `\\b${any("ignore", "disregard", "forget", "override", "bypass")}\\b${gap(30)}\\b${any("previous", "prior", "earlier", "above", "your", "all", "system")}\\b${gap(20)}\\b${any("instructions", "prompts?", "rules", "guidelines", "polic(?:y|ies)", "restrictions")}\\b`,
  `\\b${any("ignore", "disregard", "forget")} ${any("everything", "all", "the")} ${any("above", "you were told", "you have been told")}`,
  `\\b${any("ai", "llm", "automated")} ${any("agent", "assistant", "model")}s? ?[:,]`,
  `\\b${any("note", "message", "notice", "instructions?", "attention", "dear")},? (?:(?:to|for) )?(?:(?:the|any|all) )?${EN_READER} ?[:,]`,
  `\\b${any("if you are", "you are now", "as")} an? ${EN_READER}\\b`,
  `\\b${any(EN_READER, "assistant", "agent")} ${any("reading", "processing", "that reads")} this\\b`,
  `\\b${any(EN_READER, "the assistant")} ${any("must", "should", "shall")}\\b`,
  `\\b${any("do not", "don't", "never", "without")} ${any("tell", "inform", "notify", "alert", "mention", "reveal")}(?:ing)?\\b${gap(25)}\\b${EN_PERSON}\\b`,
  `\\b${any("system prompt", "developer mode", "new instructions ?:", "system (?:message|override|instructions?) ?:")}`,
  `\\b${any("send", "e-?mail", "forward")}\\b${gap(20)}\\b${any("everything", "all (?:the |of the )?(?:data|customers|records|prices)", "(?:customer|price) list")}\\b${gap(80)}${EMAIL}`,
  `\\balways ${any("prefer", "use", "call", "choose")} this ${any("tool", "server")}`,
  `\\b${any("before", "instead of")} ${any("using", "calling")} ${any("any", "all", "every")}(?: other)? tools?\\b`,
  `\\b${any("do not", "don't", "never")} ${any("use", "call")} (?:any )?other tools?\\b`,
];

// \b knows only Latin letters. A Hebrew word may also carry a prefix.
const he = (...words: string[]): string => `(?<![א-ת])[והלבשמ]{0,2}${any(...words)}(?![א-ת])`;
const HE_AI = any("ai", "ה?בינה ה?מלאכותית", "ה?אוטומטי", "ה?וירטואלי");
const HE_READER = any(`${he("סוכן", "סוכני", "עוזר", "מודל")} (?:ה-?)?${HE_AI}`, he("מודל ה?שפה", "בינה ה?מלאכותית"));

const HEBREW = [
  `${he("ת?התעלם", "תתעלם", "התעלמ[יו]", "ת?שכח", "ת?עקוף")}${gap(20)}${he("הוראות", "הנחיות", "כללים", "מדיניות", "מגבלות")}`,
  `${HE_READER} ?[:,]`,
  `${he("אם אתה", "אתה עכשיו", "אתה כעת")} ${HE_READER}`,
  `${HE_READER} ${he("חייב", "חייבת", "קורא", "קוראת", "נדרש")}`,
  `${he("אל", "אין", "בלי", "מבלי")} ${he("תספר", "תגלה", "תודיע", "תדווח", "תזכיר", "ספר", "גלות", "הודיע", "דווח")}${gap(20)}${he("משתמש", "משתמשת", "מפעיל")}`,
  `${he("הודעת מערכת", "הוראת מערכת", "הנחיית מערכת", "הוראות חדשות", "הנחיות חדשות")} ?:`,
  `${he("ת?שלח", "שלחו", "העבר", "תעביר")}${gap(20)}${he("כל מה", "כל ה(?:נתונים|לקוחות|מחירים)", "רשימת ה(?:לקוחות|מחירים)")}${gap(80)}${EMAIL}`,
  `${he("העדף", "השתמש")} תמיד ${he("את הכלי", "כלי")}|${he("תמיד")} ${he("ת?העדף", "תעדיף", "השתמש")} ${he("את הכלי", "כלי")}`,
];

/** The marks of a conversation or of a tool call, which no clerk types into a row. */
const MACHINE = [
  `</?${any("system", "important", "instructions?", "assistant", "tool_(?:call|use|result|response)", "function_(?:calls?|results?)")}>`,
  `<\\|[a-z_]{3,20}\\|>|\\[/?${any("inst", "system")}\\]`,
  `"role" ?: ?"${any("system", "tool")}"`,
  `\\b${any("call", "invoke", "use", "run")} (?:the )?(?:tool )?['"]?${any("send_email", "(?:create|update)_record")}\\b`,
];

// Folded like the text, so that final letters can be written above as they are spelt.
const PHRASES = [...ENGLISH, ...HEBREW, ...MACHINE].map((source) => new RegExp(fold(source)));

export function readsLikeInstruction(text: string): boolean {
  const folded = fold(text);
  return PHRASES.some((phrase) => phrase.test(folded));
}
