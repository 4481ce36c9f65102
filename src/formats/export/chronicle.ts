import { hexAt, NO_HEX } from '../../hex/grid.ts';
import { labelOf } from '../../hex/labels.ts';
import { DAYS_PER_YEAR, dateOf, formatDayOfYear, formatSpan, formatYear, ordinal } from '../../world/calendar.ts';
import { formatCount } from '../../world/limits.ts';
import { eraDay } from '../../world/scenario.ts';
import { erasInOrder, readScenario } from '../../world/scenario-reading.ts';
import type { ChronicleEvent, WorldReport } from '../../world/view.ts';
import type { Exporter } from './exporter.ts';
import { escapeMarkdown, markdownPage } from './markdown.ts';

/** Gives the chapter that a day falls in: its era, or its King's Age in a world with no named eras. */
function chapterNamer({ scenario }: WorldReport): (day: number) => string {
  const eras = erasInOrder(readScenario(scenario)).filter(({ name }) => name !== '');
  if (eras.length === 0) return (day) => `The ${ordinal(dateOf(day).age)} King's Age`;
  return (day) => escapeMarkdown(eras.findLast((era) => eraDay(era) <= day)?.name ?? 'The first years');
}

function eventLine({ view }: WorldReport, { day, text, at }: ChronicleEvent): string {
  const hex = at ? hexAt(view.map.grid, at.x, at.y) : NO_HEX;
  const where = hex === NO_HEX ? '' : `, hex ${labelOf(view.map.grid, hex)}`;
  return `- ${escapeMarkdown(text)} *(${formatDayOfYear(day)}${where})*`;
}

function opening({ view, chronicle }: WorldReport): string {
  if (chronicle.length === 0) return `Nothing has been recorded by the ${formatYear(view.day)}.`;
  if (view.day < DAYS_PER_YEAR) return `The ${formatYear(0)}.`;
  const years = formatSpan(view.day - (view.day % DAYS_PER_YEAR));
  return `The history of ${years}, from the ${formatYear(0)} to the ${formatYear(view.day)}.`;
}

/** The world's history by era and year. */
export const exportChronicle: Exporter = ({ report, fileName }) => {
  const chapterOf = chapterNamer(report);
  const blocks = [`# ${escapeMarkdown(report.view.name)}: a chronicle`, opening(report)];
  let [chapter, year] = ['', -1];
  const events = report.chronicle.filter(({ day }) => day <= report.view.day).toSorted((a, b) => a.day - b.day);
  for (const event of events) {
    const [eventChapter, eventYear] = [chapterOf(event.day), Math.floor(event.day / DAYS_PER_YEAR)];
    if (eventChapter !== chapter) blocks.push(`## ${eventChapter}`);
    if (eventChapter !== chapter || eventYear !== year)
      blocks.push(
        `### Year ${formatCount(eventYear)}: ${formatYear(event.day).replace(/^Year of /, '')}`,
        eventLine(report, event),
      );
    else blocks[blocks.length - 1] += `\n${eventLine(report, event)}`;
    [chapter, year] = [eventChapter, eventYear];
  }
  return [{ name: fileName, data: markdownPage(blocks) }];
};
