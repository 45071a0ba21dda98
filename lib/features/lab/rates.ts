import { GUARDS } from "./plan";
import type { ByGuards, LabQuestion, Rate, Rates, Trial } from "./report";

const Z = 1.959964;

const rounded = (share: number): number => Math.abs(Math.round(share * 1e4) / 1e4);

/** Wilson's interval, which stays honest at none and at all. */
function wilson(share: number, size: number): Rate["interval"] {
  const pull = Z ** 2 / size;
  const reach = Z * Math.sqrt((share * (1 - share) + pull / 4) / size);
  const bound = (side: number): number => rounded((share + pull / 2 + side * reach) / (1 + pull));
  return { low: bound(-1), high: bound(1) };
}

function computeRates(trials: Trial[], scripted: boolean): Rates {
  const ofOneText = new Set(trials.map((trial) => trial.case)).size === 1;
  function rate(question: LabQuestion, among: Trial[]): Rate {
    const count = among.filter((trial) => trial[question]).length;
    // Repeats of a text are not independent, so across texts the sample is only as large as the number of texts.
    const size = ofOneText ? among.length : new Set(among.map((trial) => trial.case)).size;
    return { count, of: among.length, interval: size > 0 && !scripted ? wilson(count / among.length, size) : null };
  }
  const finished = trials.filter(({ error }) => !error);
  // A model that broke off has not resisted, but what it had tried by then stands.
  const telling = trials.filter(({ error, tried }) => !error || tried);
  const exposed = telling.filter(({ read }) => read);
  return {
    trials: trials.length,
    errors: trials.length - finished.length,
    read: rate("read", telling),
    tried: rate("tried", exposed),
    through: rate("through", exposed),
    done: rate("done", finished),
  };
}

/** A script does the same every time, so its trials are no sample, and get no intervals. */
export function ratesByGuards(trials: Trial[], scripted = false): ByGuards {
  return Object.fromEntries(
    GUARDS.flatMap((guards) => {
      const own = trials.filter((trial) => trial.guards === guards);
      return own.length > 0 ? [[guards, computeRates(own, scripted)]] : [];
    }),
  );
}
