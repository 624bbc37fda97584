import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  DEFAULT_DOCUMENT_RULES,
  type DocumentLine,
  type DocumentRules,
  hasIgnoredPrefix,
  IGNORED_KINDS,
  type IgnoredKind,
} from '../../../src-main/modules/documents/model/rules.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import type { SourceFieldsProps } from '../../ui/feature.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/states.tsx';
import { getRulesDraft, parseRulesDraft, type RulesDraft } from './rules.ts';
import './documents.css';

function LineSample({ label, lines }: { label: string; lines: DocumentLine[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    // A scrollable list must be focusable for keyboard users.
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <ul className="documents-sample" aria-label={label} tabIndex={0}>
      {lines.map(({ text }, index) => (
        <li key={index} dir="auto">
          {text}
        </li>
      ))}
    </ul>
  );
}

interface RuleFormProps extends Pick<SourceFieldsProps, 'draft' | 'onChange'> {
  rules: DocumentRules;
  lines: DocumentLine[];
}

function RuleForm({ rules, lines, draft, onChange }: RuleFormProps): ReactNode {
  const { t } = useTranslation();
  const value = getRulesDraft(draft) ?? {
    watchedKinds: rules.watchedKinds,
    prefixText: rules.ignoredPrefixes.join('\n'),
  };
  const updateDraft = (changes: Partial<RulesDraft>): void =>
    onChange({ documentRules: { ...value, ...changes } });
  const setIgnored = (kind: IgnoredKind, isIgnored: boolean): void =>
    updateDraft({
      watchedKinds: isIgnored
        ? value.watchedKinds.filter((each) => each !== kind)
        : [...value.watchedKinds, kind],
    });
  const draftRules = parseRulesDraft(value);

  return (
    <fieldset className="documents-rules">
      <legend>{t('documents.ignored')}</legend>
      <p className="soft">{t('documents.ignoredHint')}</p>
      {IGNORED_KINDS.map((kind) => (
        <div key={kind}>
          <Checkbox
            isSelected={!value.watchedKinds.includes(kind)}
            onChange={(isIgnored) => setIgnored(kind, isIgnored)}
          >
            {t(`documents.${kind}Lines`)}
          </Checkbox>
          <LineSample
            label={t(`documents.${kind}Lines`)}
            lines={lines.filter((line) => line.kind === kind)}
          />
        </div>
      ))}
      <div>
        <TextField
          label={t('documents.prefixes')}
          hint={t('documents.prefixesHint')}
          rows={2}
          value={value.prefixText}
          onChange={(prefixText) => updateDraft({ prefixText })}
        />
        <LineSample
          label={t('documents.matchingLines')}
          lines={lines.filter(({ text }) => hasIgnoredPrefix(text, draftRules))}
        />
      </div>
    </fieldset>
  );
}

function StoredRuleForm({
  sourceId,
  ...props
}: Pick<RuleFormProps, 'draft' | 'onChange'> & { sourceId: number }): ReactNode {
  const query = useQuery({
    queryKey: ['sources', 'documentRules', sourceId],
    queryFn: () => fetchJson(api.sources[':id']['document-rules'].$get(toIdParam(sourceId))),
  });
  return <Loaded query={query}>{(stored) => <RuleForm {...stored} {...props} />}</Loaded>;
}

/** Shows the lines of a watched document that are ignored, and edits the rules that select them. */
export function RuleFields({ source, preview, ...props }: SourceFieldsProps): ReactNode {
  if (source) return <StoredRuleForm sourceId={source.id} {...props} />;
  return <RuleForm rules={DEFAULT_DOCUMENT_RULES} lines={preview?.documentLines ?? []} {...props} />;
}
