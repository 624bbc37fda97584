import type { Language } from '../../shared/language.ts';
import { sumTraffic } from '../publishers/model/publisher.ts';
import { DAY } from '../../shared/units.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { listSiteTraffic } from '../publishers/queries.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { listUserAgentsSent } from '../../crawler/queries/user-agents.ts';
import { renderReport } from './report-serializer.ts';
import { createLocaleFormatter } from '../../platform/i18n/locale-formatter.ts';
import type { AppContext } from '../../app-context.ts';
import { runAudit } from './service.ts';
import { groupExclusionsBySite } from '../publishers/list.ts';
import { inferPublisherLanguage } from '../publishers/requests/request-publisher.ts';

interface ReportOptions {
  days?: number | undefined;
  language?: Language | undefined;
}

export async function createPublisherReport(
  context: AppContext,
  site: string,
  { days, language }: ReportOptions,
): Promise<string> {
  const { db } = context;
  const audit = await runAudit(context, { site, days });
  const since = audit.at - Math.min((days ?? Infinity) * DAY, getPolicy(db).ledgerRetentionMs);
  const hours = listSiteTraffic(db, site, since);
  const settings = getSettings(db);
  const report = {
    site,
    since,
    audit,
    userAgents: listUserAgentsSent(db, site, hours[0]?.from ?? since),
    traffic: sumTraffic(hours),
    busiestHour: Math.max(0, ...hours.map(({ requests }) => requests)),
    exclusions: groupExclusionsBySite(db).get(site) ?? [],
  };
  return renderReport(
    createLocaleFormatter(language ?? inferPublisherLanguage(db, site), settings),
    report,
    settings,
  );
}
