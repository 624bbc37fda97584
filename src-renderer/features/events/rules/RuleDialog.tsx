import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { splitLocation } from '../../../../src-main/modules/events/model/names.ts';
import {
  hasCondition,
  RULE_ACTIONS,
  type RuleForm,
  type StandingRule,
} from '../../../../src-main/modules/events/model/standing-rule.ts';
import { REGION_ID } from '../../../../src-main/modules/events/model/town.ts';
import type { EventDetail } from '../../../../src-main/modules/events/model/vetting.ts';
import { api, fetchJson, toIdParam } from '../../../api/client.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { Checkbox, ComboBox, Segmented, Select, TextField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { useDebouncedValue } from '../../../ui/useDebouncedValue.ts';
import { toCategoryOptions, useCategories } from '../categories/useCategories.ts';
import { useTownSources } from '../queries.ts';
import { useTowns } from '../towns.ts';
import { RulePreviewPanel } from './RulePreviewPanel.tsx';
import './rules.css';

const ANY = 0;
const PREVIEW_DELAY_MS = 300;

interface RuleDialogProps {
  /** The rule to replace. */
  rule?: StandingRule | undefined;
  /** The event that a new rule starts from. */
  event?: EventDetail;
  onClose: () => void;
}

function createForm({ rule, event }: RuleDialogProps): RuleForm {
  const sourceId = rule ? rule.sourceId : (event?.listings.find((each) => each.sourceId)?.sourceId ?? null);
  const {
    venue = null,
    categoryId = null,
    words = null,
    searchesDescription = false,
    targetId = null,
  } = rule ?? {};
  const action = rule?.action ?? (event?.state === 'rejected' ? 'decline' : 'approve');
  return { sourceId, venue, categoryId, words, searchesDescription, action, targetId };
}

const needsTarget = ({ action }: RuleForm): boolean => action === 'category' || action === 'town';
const isComplete = (form: RuleForm): boolean =>
  hasCondition(form) && (!needsTarget(form) || form.targetId !== null);

/** Buttons that copy a value of `event` into a condition. */
function EventConditions(props: {
  event: EventDetail;
  form: RuleForm;
  onChange: (changes: Partial<RuleForm>) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { title, location, category } = props.event.facts;
  const categoryId = useCategories().data?.find(({ name }) => name === category)?.id;
  const conditions = [
    { field: 'title', changes: { words: title.replace(/[,;*]/g, ' ') } },
    location !== null && { field: 'location' as const, changes: { venue: splitLocation(location).name } },
    categoryId !== undefined &&
      props.form.action !== 'category' && { field: 'category' as const, changes: { categoryId } },
  ] as const;
  return (
    <div className="cluster">
      <span className="soft">{t('eventRules.fromEvent')}</span>
      {conditions.map(
        (condition) =>
          condition && (
            <Button
              key={condition.field}
              variant="quiet"
              icon={Plus}
              onPress={() => props.onChange(condition.changes)}
            >
              {t(`eventRules.use_${condition.field}`)}
            </Button>
          ),
      )}
    </div>
  );
}

export function RuleDialog(props: RuleDialogProps): ReactNode {
  const { rule, event, onClose } = props;
  const { t } = useTranslation();
  const feedback = useFeedback();
  const [form, setForm] = useState(() => createForm(props));
  const updateForm = (changes: Partial<RuleForm>): void => setForm({ ...form, ...changes });
  const categoryOptions = toCategoryOptions(useCategories().data);
  const townOptions = (useTowns().data ?? []).map(({ id, name }) => ({ id, label: name }));
  const sourceOptions = (useTownSources(REGION_ID).data ?? []).map(({ id, title }) => ({ id, label: title }));

  const previewedForm = useDebouncedValue(form, PREVIEW_DELAY_MS);
  const entries = Object.entries({ ...previewedForm, replaces: rule?.id ?? null }).filter(
    ([, value]) => value !== null,
  );
  const query = {
    ...Object.fromEntries(entries.map(([name, value]) => [name, String(value)])),
    action: previewedForm.action,
  };
  const preview = useQuery({
    queryKey: ['events', 'rule-preview', query],
    queryFn: async () => ({
      ...(await fetchJson(api['event-rules'].preview.$get({ query }))),
      action: query.action,
    }),
    enabled: isComplete(previewedForm),
    placeholderData: keepPreviousData,
  });
  const isPreviewed = form === previewedForm && preview.isSuccess && !preview.isPlaceholderData;

  async function saveRule(): Promise<void> {
    const { undo } = await (rule
      ? fetchJson(api['event-rules'][':id'].$put({ ...toIdParam(rule.id), json: form }))
      : fetchJson(api['event-rules'].$post({ json: form })));
    feedback.showUndoable({ message: t('eventRules.saved'), undo });
  }

  return (
    <FormDialog
      title={t(rule ? 'eventRules.edit' : 'eventRules.add')}
      submitLabel={t('eventRules.save')}
      size="large"
      isDisabled={!isComplete(form) || !isPreviewed}
      onSubmit={saveRule}
      onClose={onClose}
    >
      <div className="events-form-row">
        <ComboBox
          label={t('eventRules.source')}
          options={[{ id: ANY, label: t('eventRules.anySource') }, ...sourceOptions]}
          value={form.sourceId ?? ANY}
          onChange={(id) => updateForm({ sourceId: id || null })}
        />
        <TextField
          label={t('eventRules.venue')}
          value={form.venue ?? ''}
          onChange={(text) => updateForm({ venue: text || null })}
        />
        <Select
          label={t('events.field_category')}
          options={[{ id: ANY, label: t('eventRules.anyCategory') }, ...categoryOptions]}
          isDisabled={form.action === 'category'}
          value={form.categoryId ?? ANY}
          onChange={(id) => updateForm({ categoryId: id || null })}
        />
      </div>
      <TextField
        label={t('eventRules.words')}
        hint={t('eventRules.wordsHint')}
        value={form.words ?? ''}
        onChange={(text) => updateForm({ words: text || null })}
      />
      {form.words !== null && (
        <Checkbox
          isSelected={form.searchesDescription}
          onChange={(searchesDescription) => updateForm({ searchesDescription })}
        >
          {t('eventRules.searchesDescription')}
        </Checkbox>
      )}
      {event && <EventConditions event={event} form={form} onChange={updateForm} />}
      <div className="cluster event-rules-action">
        <Segmented
          label={t('eventRules.action')}
          options={RULE_ACTIONS.map((id) => ({ id, label: t(`eventRules.action_${id}`) }))}
          value={form.action}
          onChange={(action) =>
            updateForm({ action, targetId: null, ...(action === 'category' && { categoryId: null }) })
          }
        />
        {needsTarget(form) && (
          <Select
            label={t(form.action === 'town' ? 'eventRules.newTown' : 'eventRules.newCategory')}
            placeholder={t('categories.choose')}
            options={form.action === 'town' ? townOptions : categoryOptions}
            value={form.targetId}
            onChange={(targetId) => updateForm({ targetId })}
          />
        )}
      </div>
      <Section title={t('eventRules.preview')}>
        <div className="event-rules-preview">
          {isComplete(form) ? (
            <Loaded query={preview}>
              {(data) => <RulePreviewPanel preview={data} action={data.action} />}
            </Loaded>
          ) : (
            <p className="soft">{t('eventRules.incomplete')}</p>
          )}
        </div>
      </Section>
      <p className="field-hint">{t('eventRules.nameHint')}</p>
    </FormDialog>
  );
}
