export interface Point {
  x: number;
  y: number;
}

/** A part of the window, in its own pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** What is drawn over the app in one frame. */
export interface Look {
  caption: string;
  /** The part of the window that is filmed. The band and the cards are drawn to fill it. */
  view: Box;
  pointer: Point;
  /** From 0 to 1: how far a click's ring has spread. */
  ring: number;
  /** From 0 to 1: the opacity of the card. */
  card: number;
}

/** A card that fills the picture: a chapter's title, or the presenter's details. */
export interface TitleCard {
  /** A `data:` address. */
  logo?: string;
  heading: string;
  title: string;
  lines: string[];
  /** Whether the agent is a script or a replay, and the data simulated. It stays in the picture. */
  label: string;
}

export interface Overlay {
  setCard(card: TitleCard): Promise<void>;
  /** Also moves the app's own animations on by `ms`, and says whether any has further to go. */
  draw(look: Look, ms: number): boolean;
}

export const BAND_HEIGHT = 80;

export const OVERLAY_STYLE = `
  :root { --band: ${BAND_HEIGHT}px }
  /* The transform keeps fixed parts above the band too. */
  body { block-size: calc(100dvh - var(--band)); overflow: clip; transform: translateZ(0) }
  body > * { max-block-size: 100% }
  /* The film's clock moves animations on, frame by frame. */
  *, ::before, ::after { animation-play-state: paused !important; transition: none !important }
  [data-caption], [data-chat] { display: none }
  ::highlight(film-cut) { color: transparent }

  #film { position: fixed; inset: 0; z-index: 1000; transform-origin: 0 0; pointer-events: none; color: var(--text-on-dark); font-family: var(--font) }
  #film > * { position: absolute }
  #film-band { inset: auto 0 0; display: grid; grid-template-rows: minmax(0, 1fr); place-items: center; block-size: var(--band); padding: 0 24px 16px; background: var(--slate-deep) }
  #film-caption { font-weight: 500; line-height: 1.15; text-align: center; text-wrap: balance; overflow-wrap: anywhere }
  #film-label { inset-block-end: 3px; inset-inline-start: 10px; font-size: 12px; opacity: 0.75 }
  #film-pointer, #film-ring { top: 0; left: 0 }
  #film-pointer { inline-size: 22px; block-size: 30px; background: url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 22 30"><path d="M2 2v22l5.5-5 4 9 4-1.8-4-8.7H19z" fill="%23111" stroke="white" stroke-width="1.8" stroke-linejoin="round"/></svg>'); filter: drop-shadow(0 1px 2px rgb(0 0 0 / 40%)) }
  #film-ring { margin: -32px; padding: 28px; border: 4px solid var(--accent); border-radius: 50% }
  #film-card { inset: 0; display: grid; align-content: center; gap: 18px; padding-inline: 10vw; background: linear-gradient(150deg, var(--slate), var(--slate-deep)); overflow-wrap: anywhere }
  #film-logo { box-sizing: content-box; max-inline-size: 320px; block-size: 72px; padding: 12px 18px; border-radius: 10px; background: white; object-fit: contain }
  #film-heading { font-size: 24px; opacity: 0.8 }
  #film-title { padding-inline-start: 22px; border-inline-start: 7px solid var(--accent); font-size: 58px; font-weight: 700; line-height: 1.15; text-wrap: balance }
  #film-card p { max-inline-size: 34em; margin: 0; font-size: 27px; text-wrap: pretty }
  #film-footnote { margin-block-start: 22px; font-size: 18px; opacity: 0.7 }
`;

/** Runs in the browser. */
export function openOverlay(): Overlay {
  const add = (parent: Element, id: string, textContent = ""): HTMLElement =>
    parent.appendChild(Object.assign(document.createElement("div"), { id, textContent }));
  const film = add(document.documentElement, "film");
  const band = add(film, "film-band");
  const caption = add(band, "film-caption");
  const label = add(film, "film-label");
  const ring = add(film, "film-ring");
  const pointer = add(film, "film-pointer");
  const card = add(film, "film-card");

  async function setCard(next: TitleCard): Promise<void> {
    label.textContent = next.label;
    card.replaceChildren();
    if (next.logo) await card.appendChild(Object.assign(new Image(), { id: "film-logo", src: next.logo })).decode();
    add(card, "film-heading", next.heading);
    add(card, "film-title", next.title);
    for (const line of next.lines) card.appendChild(document.createElement("p")).textContent = line;
    add(card, "film-footnote", next.label);
  }

  /** A figure that the picture's edge would cut is left out, since the rest of it reads as another. */
  function hideCutFigures({ x, width }: Box): void {
    const cut = new Highlight();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (width < innerWidth && walker.nextNode()) {
      const node = walker.currentNode as Text;
      for (const { 0: figure, index } of node.data.matchAll(/[-A-Z]*\d(?:[\d,./:]*\d)?/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + figure.length);
        const { left, right } = range.getBoundingClientRect();
        if ([x, x + width].some((edge) => left < edge && edge < right)) cut.add(range);
      }
    }
    CSS.highlights.set("film-cut", cut);
  }

  function write(text: string): void {
    caption.textContent = text;
    for (let size = 26; size >= 10; size--) {
      caption.style.fontSize = `${size}px`;
      if (caption.offsetHeight < band.clientHeight - 20) break;
    }
  }

  function animate(ms: number): boolean {
    let going = false;
    for (const animation of document.getAnimations()) {
      const end = Number(animation.effect?.getComputedTiming().endTime);
      const next = Number(animation.currentTime) + ms;
      if (next >= end) animation.finish();
      else animation.currentTime = next;
      going ||= next < end && Number.isFinite(end);
    }
    return going;
  }

  return {
    setCard,
    draw(look, ms) {
      if (caption.textContent !== look.caption) write(look.caption);
      const { view } = look;
      const scale = view.width / innerWidth;
      Object.assign(film.style, { translate: `${view.x}px ${view.y}px`, scale });
      hideCutFigures(view);
      const translate = `${(look.pointer.x - view.x) / scale}px ${(look.pointer.y - view.y) / scale}px`;
      Object.assign(pointer.style, { translate });
      Object.assign(ring.style, { translate, scale: look.ring, opacity: 1 - look.ring ** 2 });
      Object.assign(card.style, { opacity: look.card });
      return animate(ms);
    },
  };
}
