import type { Services } from '../../platform/services.ts';
import type { Language } from '../../shared/language.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getPolicy, findLastDisclosureExport, saveDisclosureExport } from '../../crawler/queries/policy.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { listRaisedSizeLimits } from '../../crawler/queries/source-size-limits.ts';
import { renderDisclosure } from './disclosure-serializer.ts';
import { createLocaleFormatter } from '../../platform/i18n/locale-formatter.ts';

function getRaisedSizeLimits(db: Db): number[] {
  return listRaisedSizeLimits(db, getPolicy(db).lanes.agenda.maxBytes);
}

/** Renders the disclosure page for publishers from the current policy and settings. */
export function renderDisclosurePage({ db, clock }: Services, language: Language): string {
  const settings = getSettings(db);
  return renderDisclosure(
    {
      formatter: createLocaleFormatter(language, settings),
      policy: getPolicy(db),
      settings,
      raisedSizeLimits: getRaisedSizeLimits(db),
    },
    clock.now(),
  );
}

function serializeDisclosureInputs(db: Db): string {
  const settings = getSettings(db);
  const names = (['newsroom.name', 'bot.name', 'bot.infoUrl', 'bot.contact'] as const).map(
    (key) => settings[key],
  );
  return JSON.stringify([getPolicy(db), names, getRaisedSizeLimits(db), settings['bot.signatureAgent']]);
}

/** Renders the disclosure page for external hosting, and records its inputs to detect when the export is outdated. */
export function exportDisclosure(services: Services, language: Language): string {
  saveDisclosureExport(services.db, {
    facts: serializeDisclosureInputs(services.db),
    at: services.clock.now(),
  });
  return renderDisclosurePage(services, language);
}

export interface DisclosureStatus {
  exportedAt: number | null;
  outdated: boolean;
}

export function getDisclosureStatus({ db }: Services): DisclosureStatus {
  const lastExport = findLastDisclosureExport(db);
  return {
    exportedAt: lastExport?.at ?? null,
    outdated: lastExport !== undefined && lastExport.facts !== serializeDisclosureInputs(db),
  };
}

export function hasBotContact({ db }: Services): boolean {
  return getSettings(db)['bot.contact'] !== '';
}
