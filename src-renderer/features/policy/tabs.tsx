import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { createUnitFormatter } from '../../../src-main/shared/unit-formatter.ts';
import { type Limit, LIMITS, getLimitValue } from '../../../src-main/crawler/model/limits.ts';
import type { Policy } from '../../../src-main/crawler/policy.ts';
import { type Problem, toProblem } from '../../../src-main/shared/problem.ts';
import { formatQuantity } from '../../../src-main/shared/quantity.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { usePolicy } from './queries.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Form, Select, TextField } from '../../ui/fields.tsx';
import { Badge, ErrorNotice, Loaded, Notice } from '../../ui/states.tsx';
import { type LimitsForm, useLimitsForm } from './useLimitsForm.ts';
import './policy.css';

const RETENTION_LIMITS = LIMITS.filter(({ group }) => group === 'retention');
const CRAWL_LIMITS = LIMITS.filter(({ group }) => group !== 'retention');
const AGES_IN_DAYS = [7, 30, 90, 180, 365, 730, 1825];

function LimitField({ limit, form }: { limit: Limit; form: LimitsForm }): ReactNode {
  const { t } = useTranslation();
  const { language, locale } = useLocaleSettings();
  const [isEditing, setEditing] = useState(false);
  const { field, unit, standard, min, max } = limit;
  const formatValue = (value: number): string => formatQuantity(value, unit, locale);
  // "7 days" rather than "10080 minutes".
  const maxText =
    unit === 'min' || unit === 'h' ? createUnitFormatter(language).formatDuration(max) : formatValue(max);
  const bounds = { min: formatValue(min), max: maxText, standard: formatValue(standard) };
  const problem = form.getProblem(limit);
  const messages: Partial<Record<Problem['code'], string>> = {
    badLimit: t('policy.unreadable', bounds),
    limitOutOfRange: t('policy.outOfRange', bounds),
  };
  /** Replaces valid text with the formatted parsed value, or shows the error. */
  function commitValue(): void {
    if (isEditing && !problem) form.setValue(limit, form.getValue(limit));
    setEditing(false);
  }
  return (
    <div className="policy-limit">
      <div>
        <p aria-hidden>{t(`policy.${field}`)}</p>
        <p className="field-hint">{t('policy.range', bounds)}</p>
      </div>
      <TextField
        label={t(`policy.${field}`)}
        hideLabel
        value={form.getTypedText(limit) ?? formatValue(form.getValue(limit))}
        error={problem && !isEditing ? (messages[problem.code] ?? describeProblem(t, problem)) : null}
        onChange={(text) => {
          setEditing(true);
          form.setValue(limit, text);
        }}
        onKeyDown={(event) => {
          if (event.key === 'Enter') commitValue();
          event.continuePropagation();
        }}
        onBlur={commitValue}
        isDisabled={!useHasRole('administrator')}
      />
    </div>
  );
}

function SaveRow({ isPending, children }: { isPending: boolean; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  if (!useHasRole('administrator')) return <p className="soft">{t('settings.administratorsOnly')}</p>;
  return (
    <div className="cluster">
      <Button type="submit" variant="primary" isPending={isPending}>
        {t('common.save')}
      </Button>
      {children}
    </div>
  );
}

function Limits({ policy }: { policy: Policy }): ReactNode {
  const { t } = useTranslation();
  const form = useLimitsForm(policy);
  const save = useMutation({ mutationFn: form.save, meta: { shownInPlace: true } });
  const isChanged = (limit: Limit): boolean => form.getValue(limit) !== limit.standard;
  const isInvalid = (limit: Limit): boolean => form.getProblem(limit) !== undefined;
  // The fields show parse errors themselves.
  const isParseError = save.error !== null && toProblem(save.error).params?.key !== undefined;
  return (
    <Form onSubmit={() => save.mutate()}>
      <p className="soft">{t('policy.intro')}</p>
      <div>
        {[...Map.groupBy(CRAWL_LIMITS, ({ group }) => group)].map(([group, limits]) => (
          <details key={group} className="policy-group" name="limits">
            <summary>
              {t(`policy.${group}`)} {limits.some(isChanged) && <Badge>{t('policy.changed')}</Badge>}{' '}
              {isParseError && limits.some(isInvalid) && <Badge tone="bad">{t('policy.invalid')}</Badge>}
            </summary>
            <div className="stack">
              {limits.map((limit) => (
                <LimitField key={limit.key} limit={limit} form={form} />
              ))}
            </div>
          </details>
        ))}
      </div>
      {isParseError ? (
        CRAWL_LIMITS.some(isInvalid) && (
          <Notice tone="warn">
            <span role="alert">{t('policy.notSaved')}</span>
          </Notice>
        )
      ) : (
        <ErrorNotice error={save.error} />
      )}
      <SaveRow isPending={save.isPending}>
        <Button
          isDisabled={!CRAWL_LIMITS.some(isChanged) && !CRAWL_LIMITS.some(isInvalid)}
          onPress={() => CRAWL_LIMITS.forEach((limit) => form.setValue(limit, limit.standard))}
        >
          {t('policy.restore')}
        </Button>
      </SaveRow>
    </Form>
  );
}

function Retention({ policy }: { policy: Policy }): ReactNode {
  const { t } = useTranslation();
  const { formatDuration: duration } = createUnitFormatter(useLocaleSettings().language);
  const canChange = useHasRole('administrator');
  const form = useLimitsForm(policy);
  const save = useMutation({ mutationFn: form.save, meta: { shownInPlace: true } });
  const [isConfirming, setConfirming] = useState(false);
  const deletesMore = RETENTION_LIMITS.some(
    (limit) => (form.getValue(limit) || Infinity) < (getLimitValue(policy, limit) || Infinity),
  );
  const getAgeOptions = (limit: Limit): number[] =>
    [...new Set([0, getLimitValue(policy, limit), ...AGES_IN_DAYS.map((days) => days * DAY)])].sort(
      (a, b) => a - b,
    );
  return (
    <>
      <Form onSubmit={() => (deletesMore ? setConfirming(true) : save.mutate())}>
        <p className="soft">{t('policy.retentionIntro')}</p>
        <div className="field-row">
          {RETENTION_LIMITS.map((limit) => (
            <Select
              key={limit.key}
              label={t(`policy.${limit.field}`)}
              options={getAgeOptions(limit).map((id) => ({
                id,
                label: id === 0 ? t('policy.never') : duration(id),
              }))}
              value={form.getValue(limit)}
              onChange={(age) => form.setValue(limit, age)}
              isDisabled={!canChange}
            />
          ))}
        </div>
        <ErrorNotice error={save.error} />
        <SaveRow isPending={save.isPending} />
      </Form>
      {isConfirming && (
        <FormDialog
          title={t('policy.retentionConfirm')}
          submitLabel={t('policy.retentionSubmit')}
          danger
          onSubmit={form.save}
          onClose={() => setConfirming(false)}
        >
          <p>{t('policy.retentionWarning')}</p>
        </FormDialog>
      )}
    </>
  );
}

export function LimitsTab(): ReactNode {
  return <Loaded query={usePolicy()}>{({ policy }) => <Limits policy={policy} />}</Loaded>;
}

export function RetentionTab(): ReactNode {
  return <Loaded query={usePolicy()}>{({ policy }) => <Retention policy={policy} />}</Loaded>;
}
