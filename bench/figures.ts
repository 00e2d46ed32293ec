export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

type Measure = () => Promise<number>;

export async function repeated(count: number, measure: Measure): Promise<number[]> {
  const values: number[] = [];
  while (values.length < count) values.push(await measure());
  return values;
}

/** The medians of two measures, taken in turn so that the machine's moods touch both alike. */
export async function interleaved(
  rounds: number,
  first: Measure,
  second: Measure,
): Promise<[number, number]> {
  const seconds: number[] = [];
  const firsts = await repeated(rounds, async () => {
    seconds.push(await second());
    return first();
  });
  return [median(firsts), median(seconds)];
}

export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

export const median = (values: readonly number[]) => percentile(values, 0.5);

/** Prints a figure, and returns whether it meets its target. */
export function report(measure: string, value: number, unit: string, target?: number): boolean {
  const meets = target === undefined || value <= target;
  const figure = `${value.toFixed(value < 20 ? 2 : 0)} ${unit}`;
  console.log(
    `${measure.padEnd(56)}${figure.padStart(10)}  ${target === undefined ? '' : `${meets ? 'meets' : 'MISSES'} ${target} ${unit}`}`,
  );
  return meets;
}

export function reportPair(
  measure: string,
  against: string,
  value: number,
  other: number,
  target: number,
): void {
  report(measure, value, 'ms');
  report(`  against ${against}, at ${other.toFixed(0)} ms`, value / other, '×', target);
}
