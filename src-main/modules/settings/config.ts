import { LIMITS, serializeLimit, getLimitValue } from '../../crawler/model/limits.ts';
import { ProblemError } from '../../shared/problem.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { AppContext } from '../../app-context.ts';
import type { Settings } from '../../shared/settings.ts';
import { changePolicy } from '../policy/service.ts';
import { changeSettings } from './service.ts';

const POLICY_PREFIX = 'policy.';

interface ConfigEntry {
  key: string;
  value: Settings[keyof Settings];
}

/** Lists the settings and the policy limits, or only `requestedKey`. Throws if `requestedKey` is unknown. */
export function listConfigEntries({ db }: AppContext, requestedKey?: string): ConfigEntry[] {
  const settings = Object.entries(getSettings(db)).map(([key, value]) => ({ key, value }));
  const policy = getPolicy(db);
  const limits = LIMITS.map((limit) => ({
    key: POLICY_PREFIX + limit.key,
    value: serializeLimit(limit, getLimitValue(policy, limit)),
  }));
  const rows = [...settings, ...limits].filter(
    ({ key }) => requestedKey === undefined || key === requestedKey,
  );
  if (requestedKey !== undefined && rows.length === 0) {
    throw requestedKey.startsWith(POLICY_PREFIX)
      ? new ProblemError('unknownLimit', { key: requestedKey })
      : new ProblemError('unknownSetting', {
          key: requestedKey,
          keys: settings.map(({ key }) => key).join(', '),
        });
  }
  return rows;
}

export function setConfigValue(context: AppContext, key: string, value: string): void {
  if (key.startsWith(POLICY_PREFIX)) changePolicy(context, { [key.slice(POLICY_PREFIX.length)]: value });
  else changeSettings(context, { [key]: value });
}
