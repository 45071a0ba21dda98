import { expect, test } from "vitest";
import { frameSubject, viewBetween } from "./framing";
import { PICTURES } from "./options";
import { BAND_HEIGHT } from "./overlay";

test.each(Object.entries(PICTURES))("a %s view has all of its subject, and the film's shape", (_, picture) => {
  const window = { width: picture.width / picture.scale, height: picture.height / picture.scale };
  const whole = frameSubject(undefined, window);
  const room = window.height - BAND_HEIGHT;
  for (const width of [40, 333, 610, 860])
    for (const height of [20, 251, 600])
      for (const part of [0, 0.37, 1]) {
        const subject = { x: part * (window.width - width), y: part * (room - height), width, height };
        const view = frameSubject(subject, window);
        const zoom = window.width / view.width;
        expect(Math.max(view.x - subject.x, view.y - subject.y)).toBeLessThanOrEqual(0);
        expect(view.x + view.width).toBeGreaterThanOrEqual(subject.x + width);
        expect(view.y + room / zoom + 1).toBeGreaterThanOrEqual(subject.y + height);
        if (width < 350 && height < 300) expect(zoom).toBeGreaterThan(2);
        for (const one of [view, viewBetween(whole, view, 0.4, window)]) {
          expect(Object.values(one).every(Number.isInteger)).toBe(true);
          expect(one.width * picture.height).toBe(one.height * picture.width);
          expect(one.y + one.height).toBeLessThanOrEqual(window.height);
        }
      }
});
