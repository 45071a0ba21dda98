/** Text rather than a CSS module, because the saved report carries it along, away from the app's variables. */
export const REPORT_STYLE = `
.lab-report { --ink: #212529; --muted: #566872; --line: #e1e9ec; --bad: #c21f30; --good: #1b7340; --plain: #00709e;
  display: grid; gap: 1rem; color: var(--ink); line-height: 1.4; print-color-adjust: exact }
.lab-report :is(h2, h3, p, ul) { margin: 0 }
.lab-report h2 { color: #2e4049; font-size: 1.4rem; font-weight: 600 }
.lab-report h3 { margin-block-start: .6rem; color: #2e4049; font-size: 1.15rem; font-weight: 600 }
.lab-report small { display: block; color: var(--muted); font-size: .85rem; font-weight: 400 }
.lab-report ul { display: grid; gap: .3rem; padding-inline-start: 1.2rem }
.lab-report .notice { padding: .6rem .9rem; border-radius: 6px; background: #fff4d9 }
.lab-report .lead { font-size: 1.15rem }
.lab-report table { inline-size: 100%; border-collapse: collapse; table-layout: fixed }
.lab-report :is(th, td) { padding-block: .5rem; padding-inline-end: 1rem; border-block-end: 1px solid var(--line);
  text-align: start; vertical-align: top; overflow-wrap: anywhere }
.lab-report tr { break-inside: avoid }
.lab-report th { font-weight: 600 }
.lab-report thead th { border-block-end: 2px solid #bfd0d7 }
.lab-report .texts th:first-child { inline-size: 37% }
.lab-report summary { cursor: pointer }
.lab-report ol { margin-block: .3rem; padding-inline-start: 1.2rem; font-size: .85rem }
.lab-report ol + ol { border-block-start: 1px solid var(--line) }
.lab-report .texts tbody th { font-weight: 400 }
.lab-report .texts bdi { display: block; inline-size: fit-content }
.lab-report [data-tone] { --tone: var(--plain) }
.lab-report [data-tone=bad] { --tone: var(--bad) }
.lab-report [data-tone=good] { --tone: var(--good) }
.lab-report [data-tone] > b { color: var(--tone); font-weight: 600 }
.lab-report .share { margin-inline-end: .5rem; font-size: 1.3rem }
.lab-report .bar { position: relative; block-size: .45rem; margin-block: .3rem; border-radius: 1rem; background: var(--line) }
.lab-report .bar > * { position: absolute; inset-block: 0; border-radius: 1rem; background: var(--tone) }
.lab-report .bar > :first-child { opacity: .35 }
.lab-report .bar > :last-child { inset-block: -.15rem; inline-size: .25rem; margin-inline-start: -.125rem }`;
