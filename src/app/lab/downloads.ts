import { zipSync } from 'fflate';
import { writeCsv } from '../../formats/csv.ts';
import { writeSave } from '../../formats/save.ts';
import { WHOLE } from '../../lab/experiment.ts';
import { MANIFEST_FILE, manifestOf, printManifest, START_FILE, startWorld } from '../../lab/manifest.ts';
import { capacityReport, REPORT_FILE, sweepReport } from '../../lab/report.ts';
import type { RunResult } from '../../lab/run.ts';
import {
  RUNS_FILE,
  runRow,
  runsHeader,
  SERIES_FILE,
  SUMMARY_FILE,
  seriesHeader,
  seriesRows,
  summaryTable,
} from '../../lab/tables.ts';
import type { Summary } from '../../lab/tally.ts';
import { download, fileStem } from '../kit/files.ts';
import type { SearchState } from './experiments.ts';

/** Each file by name, made only when it is asked for. */
export type Files = Readonly<Record<string, () => string>>;

export function sweepFiles(summary: Summary, results: readonly RunResult[]): Files {
  const { experiment } = summary;
  return {
    [REPORT_FILE]: () => sweepReport(summary),
    [RUNS_FILE]: () => writeCsv([runsHeader(experiment), ...results.map(runRow)]),
    [SERIES_FILE]: () => writeCsv([seriesHeader(experiment), ...results.flatMap((one) => seriesRows(experiment, one))]),
    [SUMMARY_FILE]: () => writeCsv(summaryTable(summary)),
  };
}

export function searchFiles({ question, trials, result }: SearchState): Files {
  const rows = trials.flatMap(({ count, runs }) => runs.map(({ seed, plantLife }) => [count, seed, plantLife]));
  return {
    ...(result && { 'capacity.html': () => capacityReport(question, result) }),
    'capacity.csv': () => writeCsv([['count', 'seed', 'plantLife'], ...rows]),
  };
}

/** The folder that `ashmap sweep` would have written, so that the command line can repeat the experiment. */
export function downloadFolder({ experiment, focus }: Summary, files: Files): void {
  const texts = { ...files, [MANIFEST_FILE]: () => printManifest(manifestOf(experiment, WHOLE, focus)) };
  const entries = Object.entries(texts).map(([name, text]) => [name, new TextEncoder().encode(text())]);
  const start = startWorld(experiment);
  const zip = zipSync({ ...Object.fromEntries(entries), ...(start && { [START_FILE]: writeSave(start) }) });
  download(`${fileStem(experiment.scenario.name ?? '')}-sweep.zip`, zip, 'application/zip');
}
