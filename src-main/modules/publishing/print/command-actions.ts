import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Session } from '../../../platform/cli/session.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { getTownByName } from '../../events/towns/service.ts';
import { createTownExport, getDefaultScope, previewTownExport } from '../export-service.ts';
import { MAX_EXPORT } from '../model.ts';
import { toDirectoryError } from '../output-directory.ts';
import { getPresetRange, type ListingOptions, type RangePreset } from './model.ts';
import { setPicks } from './picks.ts';

interface PrintOptions extends Pick<ListingOptions, 'sections'> {
  town?: string;
  range: RangePreset;
  from?: string;
  to?: string;
  oneLine?: boolean;
  words?: number;
  characters?: number;
}

/** Creates a temporary file before `render` runs, so that no export is recorded for an unwritable path. */
async function saveExport(file: string, render: () => Promise<Uint8Array>): Promise<void> {
  const tempFile = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(tempFile, '');
    await writeFile(tempFile, await render());
    await rename(tempFile, file);
  } catch (error) {
    await rm(tempFile).catch(() => undefined);
    throw toDirectoryError(error, dirname(file));
  }
}

export async function printListing(
  { context, user, terminal }: Session,
  file: string | undefined,
  options: PrintOptions,
): Promise<void> {
  const town = options.town ? getTownByName(context, options.town) : getDefaultScope(context);
  const preset = getPresetRange(options.range, context.clock.now(), town.timeZone);
  const [from, to] = [options.from ?? preset.from, options.to ?? options.from ?? preset.to];
  if (![from, to].every((day) => z.iso.date().safeParse(day).success))
    throw new ProblemError('exportRange', { days: MAX_EXPORT.days });
  const request = {
    from,
    to,
    sections: options.sections,
    style: options.oneLine ? 'line' : 'full',
    budget: options.characters ?? options.words ?? 0,
    unit: options.characters ? 'characters' : 'words',
  } as const;
  const { entries, length } = await previewTownExport(context, town.id, request);
  if (file) {
    const format = /\.html?$/i.test(file) ? 'cms' : 'print';
    await saveExport(resolve(file), () => createTownExport(context, user, town.id, { ...request, format }));
  }
  const omitted = entries.filter(({ state }) => state === 'omitted');
  await terminal.printRows(
    (file ? omitted : entries).map(({ eventId: id, state, when, title, place }) => ({
      id,
      state,
      when,
      title,
      place,
    })),
    Object.values,
  );
  const { t } = terminal;
  const summary = [
    t('publishing.entries', { count: entries.length - omitted.length }),
    t(`print.length_${request.unit}`, { count: length }),
    t('print.omittedCount', { total: omitted.length }),
  ];
  terminal.printMessage(summary.join(' · '));
  if (request.budget > 0 && length > request.budget) terminal.printMessage(t('print.overBudget'));
}

export function pickEvents(
  { context, user }: Session,
  ids: number[],
  { remove }: { remove?: boolean },
): void {
  setPicks(context, user, ids, !remove);
}
