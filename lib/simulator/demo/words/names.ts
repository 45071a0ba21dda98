import type { Localized } from "@/lib/core/text/language";

/** Reads "Hebrew/English" pairs that are set apart by commas. */
export function bilingual(list: string): Localized[] {
  return list.split(/,\s+/).map((pair) => {
    const [he = "", en = ""] = pair.split("/");
    return { he, en };
  });
}

export const FIRST_NAMES = bilingual(`אבי/Avi, יוסי/Yossi, משה/Moshe, דוד/David, רונית/Ronit, מיכל/Michal, אורית/Orit,
  שרון/Sharon, איתי/Itai, נועה/Noa, עמית/Amit, גלית/Galit, אלי/Eli, רמי/Rami, סיגל/Sigal, יעל/Yael, עומר/Omer,
  ליאת/Liat, חיים/Haim, אסף/Asaf, טלי/Tali, ניר/Nir, סמיר/Samir, ראניה/Rania, יוסף/Yosef, אלכס/Alex, מרינה/Marina,
  בוריס/Boris, אפרת/Efrat, שלומי/Shlomi, קרן/Keren, גיא/Guy, הילה/Hila, מאיר/Meir, עדי/Adi, תומר/Tomer`);

export const SURNAMES = bilingual(`כהן/Cohen, לוי/Levi, מזרחי/Mizrahi, פרץ/Peretz, ביטון/Biton, דהן/Dahan,
  אברהם/Avraham, פרידמן/Friedman, אזולאי/Azoulay, מלכה/Malka, כץ/Katz, חדד/Hadad, עמר/Amar, אוחיון/Ohayon,
  גבאי/Gabay, שפירא/Shapira, בן דוד/Ben David, אדרי/Edri, קליין/Klein, חזן/Hazan, אשכנזי/Ashkenazi, סויסה/Suissa,
  גולן/Golan, רוזן/Rosen, שוורץ/Schwartz, ברקוביץ/Berkowitz, נחום/Nahum, אלבז/Elbaz, סגל/Segal, וקנין/Vaknin,
  חורי/Khoury, מנסור/Mansour, זועבי/Zoabi, חלבי/Halabi, נסאר/Nassar, גרינברג/Greenberg, וייס/Weiss, שרעבי/Sharabi,
  טל/Tal, ברק/Barak, צור/Tzur, אלון/Alon, הראל/Harel, קפלן/Kaplan, לביא/Lavi, ששון/Sasson, ממן/Maman, יפרח/Ifrah,
  טספאי/Tesfay, פלדמן/Feldman, גורביץ/Gurevich, רחמים/Rahamim, זוהר/Zohar, שגיא/Sagi`);

export const BRANDS = bilingual(`אופק/Ofek, פסגות/Psagot, יסודות/Yesodot, אפיק/Afik, נתיב/Nativ, מעיין/Maayan,
  תבור/Tavor, ארבל/Arbel, כרמל/Carmel, ירדן/Yarden, ערבה/Arava, שקד/Shaked, רימון/Rimon, דקל/Dekel, ארז/Erez,
  ברוש/Brosh, אשל/Eshel, צוק/Tzuk, להב/Lahav, רותם/Rotem, שחף/Shahaf, מגדל/Migdal, עוגן/Ogen, קשת/Keshet,
  גלבוע/Gilboa, לכיש/Lachish, שורק/Sorek, חרמון/Hermon, עינב/Einav, בזלת/Bazelet, צור נתן/Tzur Natan, אלמוג/Almog`);

export const STREETS = `הרצל, ז'בוטינסקי, בן גוריון, ויצמן, העצמאות, התעשייה, המלאכה, היוצרים, החרושת, המסגר, הבנאים,
  האורגים, הסדנא, העמל, הנפח, המרכבה, הירקון, רוטשילד, סוקולוב, ביאליק, הגפן, הזית, דרך השלום, החרש`.split(/,\s+/);

/** Each town with its dialling code, the start of its zip codes, and its delivery zone. */
export const TOWNS = `תל אביב/03/66/01, פתח תקווה/03/49/01, חולון/03/58/01, ראשון לציון/03/75/01, בני ברק/03/51/01,
  רמת גן/03/52/01, אור יהודה/03/60/01, לוד/08/71/01, רחובות/08/76/01, נתניה/09/42/02, כפר סבא/09/44/02,
  הרצליה/09/46/02, רעננה/09/43/02, חדרה/04/38/02, חיפה/04/32/03, קרית אתא/04/28/03, כרמיאל/04/21/03, עפולה/04/18/03,
  נצרת/04/16/03, נהריה/04/22/03, טבריה/04/14/03, שפרעם/04/20/03, ירושלים/02/93/04, בית שמש/02/99/04,
  מודיעין/08/71/04, באר שבע/08/84/05, אשדוד/08/77/05, אשקלון/08/78/05, קרית גת/08/82/05, נתיבות/08/87/05`
  .split(/,\s+/)
  .map((entry) => {
    const [name = "", dial = "", zip = "", zone = ""] = entry.split("/");
    return { name, dial, zip, zone };
  });
